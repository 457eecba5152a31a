#include "modes/run.h"

static GameRecord *game_in_play(const Run *run)
{
    return record_last_game(&run->record);
}

const SnakeBoard *run_board(const Run *run)
{
    return snake_game_board(run->game);
}

void run_seat(Run *run, int snake, Player player)
{
    seat_take(&run->seats[snake], player, run_board(run), snake, game_in_play(run)->seed);
}

static void use_game(Run *run, SnakeGame *game)
{
    snake_game_free(run->game);
    run->game = game;
    run->answered = 0;
    game_in_play(run)->result = result_of(run_board(run));
    for (int snake = 0; snake < snake_board_players(run_board(run)); snake++) {
        run_seat(run, snake, run->record.players[snake]);
    }
}

static void begin_game(Run *run, GameRecord game)
{
    *game_in_play(run) = game;
    use_game(run, rules_new_game(&game.rules, game.seed));
}

void run_start(Run *run, Record *plan, const Campaign *campaign)
{
    *run = (Run){.record = record_take(plan), .campaign = campaign};
    if (mode_of(&run->record)->has_stages) {
        run->record.stages = campaign->stages;
        run->record.first_tick_ms = game_in_play(run)->rules.tick_ms;
    }
    begin_game(run, mode_plan_game(&run->record, 0, campaign));
}

void run_next_game(Run *run)
{
    record_add_game(&run->record);
    begin_game(run, mode_plan_game(&run->record, run->record.count - 1, run->campaign));
}

void run_replay(Run *run, const GameRecord *game)
{
    *run = (Run){.forgets_moves = true};
    record_add_game(&run->record);
    begin_game(run, (GameRecord){.rules = game->rules, .seed = game->seed, .quota = game->quota});
    for (int snake = 0; snake < game->rules.snakes; snake++) {
        run_seat(run, snake, (Player){.kind = PLAYER_RECORDING, .recording = &game->moves[snake]});
    }
}

void run_resume(Run *run, Record *record, const Campaign *campaign)
{
    *run = (Run){.record = record_take(record), .campaign = campaign};
    Run replay;
    run_replay(&replay, game_in_play(run));
    run_to_end(&replay);
    use_game(run, replay.game);
    replay.game = NULL;
    run_free(&replay);
    if (run_game_has_ended(run)) {
        run_next_game(run);
    }
}

void run_free(Run *run)
{
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        seat_free(&run->seats[snake]);
    }
    snake_game_free(run->game);
    record_free(&run->record);
    *run = (Run){0};
}

void run_think(Run *run)
{
    for (int snake = 0; snake < COUNT_OF(run->seats) && !run_game_has_ended(run); snake++) {
        seat_think(&run->seats[snake], run_board(run));
    }
}

/* A script that has run out goes straight on while another lasts. Any other loss stops the game. */
static bool has_players(const Run *run, int snakes)
{
    bool script_is_gone = false;
    bool script_lasts = false;
    for (const Seat *seat = run->seats; seat < run->seats + snakes; seat++) {
        const PlayerKind kind = seat->player.kind;
        if (seat->is_gone && kind != PLAYER_SCRIPT) {
            return false;
        }
        script_is_gone |= seat->is_gone;
        script_lasts |= !seat->is_gone && (kind == PLAYER_SCRIPT || kind == PLAYER_STREAM);
    }
    return script_lasts || !script_is_gone;
}

static bool gather_turns(Run *run)
{
    const int snakes = game_in_play(run)->rules.snakes;
    for (; run->answered < snakes; run->answered++) {
        Seat *seat = &run->seats[run->answered];
        const Answer answer = seat_answer(seat, run->game, run->answered);
        if (answer == ANSWER_NOT_YET) {
            return false;
        }
        seat->is_gone = answer == ANSWER_GONE;
    }
    return has_players(run, snakes);
}

SnakeEvents run_tick(Run *run)
{
    if (run_game_has_ended(run) || !gather_turns(run)) {
        return 0;
    }
    run->answered = 0;
    const SnakeEvents events = snake_game_tick(run->game);
    const SnakeBoard *board = run_board(run);
    GameRecord *game = game_in_play(run);
    game->result = result_of(board);
    for (int snake = 0; snake < game->rules.snakes && !run->forgets_moves; snake++) {
        move_log_add(&game->moves[snake], snake_board_heading(board, snake), 1);
    }
    return events;
}

Seat *run_awaited(Run *run)
{
    const bool waits = !run_game_has_ended(run) && run->answered < game_in_play(run)->rules.snakes;
    return waits ? &run->seats[run->answered] : NULL;
}

void run_to_end(Run *run)
{
    while (run_tick(run)) {
    }
}

bool run_game_has_ended(const Run *run)
{
    const GameRecord *game = game_in_play(run);
    return game_has_ended(game, &game->result);
}
