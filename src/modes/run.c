#include "modes/run.h"

#include "modes/playback.h"
#include "modes/standing.h"

#include <stdlib.h>

static void use_game(Run *run, SnakeGame *game)
{
    static const BotKind bots[] = {
        [RIVAL_EASY] = BOT_EASY, [RIVAL_NORMAL] = BOT_NORMAL, [RIVAL_HARD] = BOT_HARD};
    snake_game_free(run->game);
    bot_free(&run->bot);
    run->game = game;
    run->bot_has_chosen = false;

    const Record *record = &run->record;
    if (record->mode == MODE_DUEL && record->rival != RIVAL_HUMAN &&
        !bot_init(&run->bot, bots[record->rival], snake_game_board(game), 1,
                  record_last_game(record)->seed)) {
        abort();
    }
}

static void add_game(Run *run, const GameRecord *game)
{
    GameRecord *added = record_add_game(&run->record);
    *added = *game;
    use_game(run, rules_new_game(&game->rules, game->seed));
    added->result = result_of(snake_game_board(run->game));
}

static void move_to_stage(const Run *run, GameRecord *game, int stage)
{
    Level level;
    run->campaign->load(smaller(stage, run->campaign->stages), &level);
    rules_use_level(&game->rules, &level);
    game->rules.tick_ms = campaign_tick_ms(run->record.first_tick_ms, stage);
    game->stage = stage;
    game->quota = campaign_quota(stage);
}

static uint64_t daily_seed(Date date)
{
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

void run_start(Run *run, const RunPlan *plan, const Campaign *campaign)
{
    *run = (Run){.record = {.mode = plan->mode, .date = plan->date}, .campaign = campaign};
    GameRecord game = {.rules = plan->rules, .seed = plan->seed};
    if (plan->mode == MODE_DAILY) {
        game.rules = rules_standard();
        game.seed = daily_seed(plan->date);
    } else if (plan->mode == MODE_CAMPAIGN) {
        run->record.stages = campaign->stages;
        run->record.first_tick_ms = plan->rules.tick_ms;
        move_to_stage(run, &game, plan->stage);
    } else if (plan->mode == MODE_DUEL) {
        run->record.rival = plan->rival;
        game.rules.duel = true;
        game.rules.on_level = game.rules.bonus = game.rules.grace = game.rules.speed_up = false;
    }
    add_game(run, &game);
}

void run_resume(Run *run, Record *record, const Campaign *campaign)
{
    *run = (Run){.record = *record, .campaign = campaign};
    *record = (Record){0};
    use_game(run, playback_to_end(record_last_game(&run->record)));
    if (run_game_has_ended(run)) {
        run_next_game(run);
    }
}

void run_free(Run *run)
{
    snake_game_free(run->game);
    bot_free(&run->bot);
    record_free(&run->record);
    *run = (Run){0};
}

RunPlan run_plan_again(const Run *run)
{
    const Record *record = &run->record;
    RunPlan plan = {
        .mode = record->mode,
        .rules = record->games[0].rules,
        .seed = record->games[0].seed,
        .date = record->date,
        .rival = record->rival,
    };
    if (record->mode == MODE_CAMPAIGN) {
        plan.rules.tick_ms = record->first_tick_ms;
        plan.stage = standing_of(record).victory ? 1 : record_last_game(record)->stage;
    }
    return plan;
}

void run_think(Run *run)
{
    if (run->bot.kind != BOT_AUTOPILOT && !run->bot_has_chosen && !run_game_has_ended(run)) {
        run->bot_choice = bot_choose(&run->bot, snake_game_board(run->game));
        run->bot_has_chosen = true;
    }
}

SnakeEvents run_tick(Run *run)
{
    if (run_game_has_ended(run)) {
        return 0;
    }
    run_think(run);
    if (run->bot_has_chosen) {
        snake_game_turn(run->game, 1, run->bot_choice);
        run->bot_has_chosen = false;
    }
    const SnakeEvents events = snake_game_tick(run->game);
    game_record_tick(record_last_game(&run->record), snake_game_board(run->game));
    return events;
}

bool run_game_has_ended(const Run *run)
{
    const GameRecord *game = record_last_game(&run->record);
    return game_has_ended(game, &game->result);
}

void run_next_game(Run *run)
{
    const GameRecord *last = record_last_game(&run->record);
    GameRecord next = {.rules = last->rules, .seed = last->seed + 1, .stage = last->stage};
    if (run->record.mode == MODE_CAMPAIGN) {
        if (game_is_cleared(last, &last->result)) {
            move_to_stage(run, &next, last->stage + 1);
        } else {
            /* What was eaten still counts, so there are no points to be had from dying. */
            next.quota = last->quota - last->result.eaten;
        }
    }
    add_game(run, &next);
}
