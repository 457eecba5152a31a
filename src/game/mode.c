#include "game/mode.h"

#include "game/endless.h"
#include "game/maze/maze.h"

#include <string.h>

#define ARCADE_RULES (ONLY(RULE_BONUS) | ONLY(RULE_GRACE))
#define SPEED_RULES (ONLY(RULE_SPEED) | ONLY(RULE_TICK))
/* These make sense only for a snake that plays alone. */
#define LONE_RULES (ARCADE_RULES | ONLY(RULE_SPEED_UP))

/* clang-format off */
const ModeSpec mode_specs[MODE_COUNT] = {
    [MODE_CLASSIC] = {
        .name = "classic", .title = "Classic", .fewest_snakes = 1, .most_snakes = 1,
        .takes_level = true, .is_ranked = true},
    [MODE_DAILY] = {
        .name = "daily", .title = "Daily", .fewest_snakes = 1, .most_snakes = 1,
        .fixed = EVERY_RULE, .is_ranked = true, .has_day = true},
    [MODE_CAMPAIGN] = {
        .name = "campaign", .title = "Campaign", .fewest_snakes = 1, .most_snakes = 1,
        .defaults = {[RULE_BONUS] = "yes", [RULE_GRACE] = "yes"},
        .fixed = EVERY_RULE & ~(SPEED_RULES | ARCADE_RULES), .own = ARCADE_RULES,
        .is_ranked = true, .has_stages = true, .has_stars = true},
    [MODE_DUEL] = {
        .name = "duel", .title = "Duel", .fewest_snakes = 2, .most_snakes = 2,
        .defaults = {[RULE_WILT] = "yes"},
        .fixed = LONE_RULES | TWIST_RULES, .takes_level = true, .has_rounds = true,
        .unchecked = ONLY(RULE_SPEED_UP)}, /* version 1.0 of `snake sim` recorded it in a duel */
    [MODE_PARTY] = {
        .name = "party", .title = "Party", .fewest_snakes = 2, .most_snakes = SNAKE_MAX_SNAKES,
        .defaults = {[RULE_WILT] = "yes"},
        .fixed = LONE_RULES | TWIST_RULES, .own = ONLY(RULE_SIZE) | ONLY(RULE_FOOD),
        .takes_level = true, .has_rounds = true, .format = 2},
    [MODE_DEMO] = {
        .name = "demo", .title = "Demo", .fewest_snakes = 1, .most_snakes = 1,
        .defaults = {[RULE_SPEED] = "9", [RULE_SIZE] = "fit"},
        .fixed = LONE_RULES, .own = SPEED_RULES | ONLY(RULE_SIZE), .takes_level = true},
    [MODE_ENDLESS] = {
        .name = "endless", .title = "Endless", .fewest_snakes = 1, .most_snakes = 1,
        .format = 3, .defaults = {[RULE_BONUS] = "yes", [RULE_GRACE] = "yes"},
        .fixed = EVERY_RULE & ~SPEED_RULES,
        .is_ranked = true, .has_stages = true, .is_endless = true},
    [MODE_ENDLESS_DAILY] = {
        .name = "endless-daily", .title = "Daily Endless", .fewest_snakes = 1, .most_snakes = 1,
        .format = 3, .defaults = {[RULE_BONUS] = "yes", [RULE_GRACE] = "yes"},
        .fixed = EVERY_RULE,
        .is_ranked = true, .has_stages = true, .is_endless = true, .has_day = true},
};
/* clang-format on */

bool mode_parse(Span name, Mode *mode)
{
    for (Mode candidate = 0; candidate < MODE_COUNT; candidate++) {
        if (candidate != MODE_DEMO && span_is(name, mode_specs[candidate].name)) {
            *mode = candidate;
            return true;
        }
    }
    return false;
}

Mode mode_for_snakes(int snakes)
{
    Mode mode = MODE_CLASSIC;
    while (mode_specs[mode].most_snakes < snakes) {
        mode++;
    }
    return mode;
}

/* Gives some of the rules the mode's default values. */
static void reset_rules(Rules *rules, const ModeSpec *mode, Set which)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (which & ONLY(rule)) {
            const char *text = mode->defaults[rule];
            rules_set(rules, rule, span_of(text ? text : rule_specs[rule].standard));
        }
    }
}

Rules mode_default_rules(Mode mode)
{
    Rules rules = {.snakes = mode_specs[mode].fewest_snakes};
    reset_rules(&rules, &mode_specs[mode], EVERY_RULE & ~ONLY(RULE_TICK)); /* the speed sets it */
    return rules;
}

void mode_set_party_size(Rules *rules, int snakes, Set keep)
{
    /* The widest still fits a window of 80x24. */
    static const int widths[SNAKE_MAX_SNAKES + 1] = {
        [2] = 20, [3] = 26, [4] = 30, [5] = 34, [6] = 38};
    rules->snakes = snakes;
    if (!(keep & ONLY(RULE_SIZE))) {
        rules->size = (Size){widths[snakes], 20};
    }
    if (!(keep & ONLY(RULE_FOOD))) {
        rules->food = snakes - 1; /* one too few, so that there is something to fight over */
    }
}

/* The date as the number YYYYMMDD. */
static uint64_t seed_of_day(Date date)
{
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

/* A size that was chosen for another mode may have no room for the snakes' starts. */
static void make_room_for_party(Rules *rules)
{
    enum { LEAST_WIDTH = 8 };
    rules->size.width = larger(rules->size.width, LEAST_WIDTH);
    rules->size.height = larger(rules->size.height, rules->snakes + 1);
}

GameRecord mode_plan_game(const Record *record, int index, const Campaign *campaign)
{
    const ModeSpec *mode = mode_of(record);
    const GameRecord *previous = index > 0 ? &record->games[index - 1] : NULL;
    const GameRecord *source = &record->games[index > 0 ? index - 1 : 0];
    GameRecord game = {.rules = source->rules, .seed = source->seed, .stage = source->stage};
    if (previous) {
        game.seed++;
    } else {
        reset_rules(&game.rules, mode, mode->fixed);
        if (!mode->takes_level) {
            game.rules.on_level = false;
            game.rules.maze = false;
        }
    }
    if (mode->has_day && !previous) {
        game.seed = seed_of_day(record->date);
    }
    if (mode->has_stages && previous && !game_is_cleared(previous, &previous->result)) {
        /* The stage is tried again. What was eaten still counts towards its quota, so dying is no
         * way to earn more points. */
        game.quota = previous->quota - previous->result.eaten;
    } else if (mode->has_stars) {
        campaign_plan_stage(record, previous, campaign, &game);
    } else if (mode->is_endless) {
        endless_plan_stage(record, previous, &game);
    }
    if (game.rules.maze) {
        const Level maze = maze_make(game.rules.size, game.seed);
        rules_use_level(&game.rules, &maze);
    }
    if (mode_seats_vary(mode) && game.rules.snakes > 2 && !game.rules.on_level) {
        make_room_for_party(&game.rules);
    }
    return game;
}

static bool have_same_level(const Rules *a, const Rules *b)
{
    return a->on_level == b->on_level &&
           (!a->on_level || level_fingerprint(&a->level) == level_fingerprint(&b->level));
}

/* The name of the first thing in which a game differs from its plan, or NULL. */
static const char *find_difference(const GameRecord *game, const GameRecord *plan, Set unchecked)
{
    if (!have_same_level(&game->rules, &plan->rules)) {
        return "level";
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!(unchecked & ONLY(rule)) &&
            strcmp(rules_text(&game->rules, rule).text, rules_text(&plan->rules, rule).text) != 0) {
            return rule_specs[rule].field.name;
        }
    }
    if (game->stage != plan->stage) {
        return "stage";
    }
    if (game->quota != plan->quota) {
        return "quota";
    }
    return game->seed != plan->seed ? "seed" : NULL;
}

bool mode_check_game(const Record *record, int index, Problem *problem)
{
    const ModeSpec *mode = mode_of(record);
    const GameRecord *game = &record->games[index];
    GameRecord plan = mode_plan_game(record, index, NULL);
    /* The level that a record holds for a stage is not compared with the campaign's, so that the
     * record stays valid if a later release changes that level. */
    if (mode->has_stars && (index == 0 || plan.stage != record->games[index - 1].stage)) {
        rules_use_level(&plan.rules, &game->rules.level);
    }
    const char *difference = find_difference(game, &plan, mode->unchecked);
    if (difference) {
        return problem_set(problem, "game %d does not have the %s that the %s mode gives it",
                           index + 1, difference, mode->name);
    }
    return true;
}

Record mode_plan_again(const Record *record)
{
    Record plan = record_plan(record->mode, &record->games[0].rules);
    memcpy(plan.players, record->players, sizeof plan.players);
    if (mode_of(record)->has_stars) {
        plan.games[0].rules.tick_ms = record->first_tick_ms;
        plan.games[0].stage = standing_of(record).victory ? 1 : record_last_game(record)->stage;
    }
    return plan;
}

/* Adds the result of one game to the standing of a run. */
static void count_game(Standing *standing, const ModeSpec *mode, const GameRecord *game,
                       const Result *result)
{
    standing->score += result->scores[0];
    if (mode->has_stages) {
        if (result->status == SNAKE_DEAD) {
            standing->lives--;
        } else if (mode->is_endless && game_is_cleared(game, result) &&
                   endless_returns_life(game->stage)) {
            standing->lives = smaller(standing->lives + 1, MOST_LIVES);
        }
        standing->finished = standing->lives <= 0;
    } else if (!mode->has_rounds) {
        standing->victory = result->status == SNAKE_WON;
        standing->finished = result->status != SNAKE_PLAYING;
    } else if (result->winner != SNAKE_NOBODY) {
        standing->rounds[result->winner]++;
        if (standing->rounds[result->winner] >= ROUNDS_TO_WIN) {
            standing->victory = result->winner == 0;
            standing->finished = true;
        }
    }
}

Standing standing_at(const Record *record, int index, const Result *result)
{
    Standing standing = {.lives = MOST_LIVES};
    for (int i = 0; i < index; i++) {
        count_game(&standing, mode_of(record), &record->games[i], &record->games[i].result);
    }
    const GameRecord *game = &record->games[index];
    count_game(&standing, mode_of(record), game, result);
    const bool is_last_stage = mode_of(record)->has_stars && game->stage >= record->stages;
    if (is_last_stage && game_is_cleared(game, result)) {
        standing.victory = true;
    }
    /* A run also ends when its record is full, which takes a long string of drawn rounds. */
    const bool is_full = index == MAX_RECORD_GAMES - 1 && game_has_ended(game, result);
    if (standing.victory || is_full) {
        standing.finished = true;
    }
    return standing;
}

Standing standing_of(const Record *record)
{
    return standing_at(record, record->count - 1, &record_last_game(record)->result);
}

bool record_is_worth_saving(const Record *record)
{
    const Standing standing = standing_of(record);
    const Result *first = &record->games[0].result;
    bool under_way = standing.score > 0 || first->status == SNAKE_OVER;
    for (int snake = 0; snake < COUNT_OF(first->scores); snake++) {
        if (first->scores[snake] > 0) {
            under_way = true;
        }
    }
    return under_way && !standing.finished;
}
