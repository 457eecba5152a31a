#include "game/run.h"

#include "game/board_json.h"

static GameRecord *game_in_play(const Run *run)
{
    return record_last_game(&run->record);
}

const SnakeBoard *run_board(const Run *run)
{
    return snake_game_board(run->game);
}

bool run_is_at_round_start(const Run *run)
{
    return mode_of(&run->record)->has_rounds && snake_board_ticks(run_board(run)) == 0;
}

Time run_tick_length(const Run *run)
{
    const GameRecord *game = game_in_play(run);
    return MICROSECONDS(rules_tick_us(&game->rules, game->result.eaten));
}

/* Sends the board to the program that steers a snake. It must answer if that snake is in play. */
static void tell_program(Run *run, int snake)
{
    const SnakeBoard *board = run_board(run);
    const bool is_in_play = !run_game_has_ended(run) && snake_board_length(board, snake) > 0;
    const int tick_ms = (int)(run_tick_length(run) / MILLISECONDS(1));
    const JsonExtras extras = {.you = snake + 1,
                               .deadline_ms = run->is_live ? tick_ms : run->timeout_ms};
    Buffer line = {0};
    board_json_add(game_in_play(run), board, extras, &line);
    program_tell(&run->seats[snake].program, buffer_span(&line), is_in_play);
    buffer_free(&line);
}

void run_seat(Run *run, int snake, Player player)
{
    Seat *seat = &run->seats[snake];
    seat_take(seat, player, run_board(run), snake, game_in_play(run)->seed);
    if (seat->player.kind == PLAYER_PROGRAM && run->transport) {
        program_start(&seat->program, run->transport, player.command, run->is_live);
        tell_program(run, snake);
    }
}

void run_connect(Run *run, const Transport *transport, bool is_live)
{
    run->transport = transport;
    run->is_live = is_live;
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        if (run->seats[snake].player.kind == PLAYER_PROGRAM) {
            run_seat(run, snake, run->seats[snake].player);
        }
    }
}

void run_receive(Run *run, LinkEvent event)
{
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        program_receive(&run->seats[snake].program, event);
    }
}

bool run_is_ready(const Run *run)
{
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        if (!program_is_ready(&run->seats[snake].program)) {
            return false;
        }
    }
    return true;
}

/* Takes over a game of the core, and seats the players at it. */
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
    if (mode_of(&run->record)->has_stars) {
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
    if (mode_of(&run->record)->has_stars) {
        /* A run that was begun when the campaign was shorter goes on into the new levels. */
        run->record.stages = larger(run->record.stages, campaign->stages);
    }
    /* A record has no board, so the last game is played again to get one. */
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
    if (run_game_has_ended(run)) {
        return;
    }
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        seat_think(&run->seats[snake], run_board(run));
    }
}

/* Whether there is a script, and no script or stream has moves left. */
static bool scripts_have_run_out(const Run *run)
{
    bool has_script = false;
    for (int snake = 0; snake < game_in_play(run)->rules.snakes; snake++) {
        const Seat *seat = &run->seats[snake];
        const PlayerKind kind = seat->player.kind;
        if ((kind == PLAYER_SCRIPT || kind == PLAYER_STREAM) && !seat->is_gone) {
            return false;
        }
        if (kind == PLAYER_SCRIPT) {
            has_script = true;
        }
    }
    return has_script;
}

/* The game stops as soon as any player is gone, unless that player is a script. The snake of a
 * script that has run out goes straight on, until the last script has run out too. */
static bool has_players(const Run *run)
{
    for (int snake = 0; snake < game_in_play(run)->rules.snakes; snake++) {
        const Seat *seat = &run->seats[snake];
        if (seat->is_gone && seat->player.kind != PLAYER_SCRIPT) {
            return false;
        }
    }
    return !scripts_have_run_out(run);
}

bool run_check_seat(const Run *run, int snake, Problem *problem)
{
    const Seat *seat = &run->seats[snake];
    if (seat->script.failed) {
        *problem = seat->script.problem;
        return problem_in_file(problem, "standard input");
    }
    if (seat->program.has_problem && !scripts_have_run_out(run)) {
        *problem = seat->program.problem;
        return seat_blame(seat, snake, problem);
    }
    return true;
}

void run_report_seats(const Run *run, Notices *notices)
{
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        Problem problem;
        if (!run_check_seat(run, snake, &problem)) {
            notices_add(notices, "%s", problem.text);
        }
    }
}

/* Asks each seat that has not answered yet. Returns whether the tick can now go ahead. */
static bool gather_turns(Run *run)
{
    const int snakes = game_in_play(run)->rules.snakes;
    for (int snake = 0; snake < snakes; snake++) {
        if (!(run->answered & ONLY(snake))) {
            const Answer answer = seat_answer(&run->seats[snake], run->game, snake);
            if (answer != ANSWER_NOT_YET) {
                run->answered |= ONLY(snake);
            }
            run->seats[snake].is_gone = answer == ANSWER_GONE;
        }
    }
    return run->answered == ALL_BELOW(snakes) && has_players(run);
}

SnakeEvents run_tick(Run *run)
{
    if (run_game_has_ended(run) || !gather_turns(run)) {
        return 0;
    }
    run->answered = 0; /* every seat will be asked again for the next tick */
    const SnakeEvents events = snake_game_tick(run->game);
    const SnakeBoard *board = run_board(run);
    GameRecord *game = game_in_play(run);
    game->result = result_of(board);
    for (int snake = 0; snake < game->rules.snakes; snake++) {
        if (!run->forgets_moves) {
            move_log_add(&game->moves[snake], snake_board_heading(board, snake), 1);
        }
        if (run->seats[snake].player.kind == PLAYER_PROGRAM) {
            tell_program(run, snake);
        }
    }
    return events;
}

Seat *run_awaited(Run *run)
{
    if (run_game_has_ended(run) || !has_players(run)) {
        return NULL;
    }
    for (int snake = 0; snake < game_in_play(run)->rules.snakes; snake++) {
        if (!(run->answered & ONLY(snake))) {
            return &run->seats[snake];
        }
    }
    return NULL;
}

void run_to_end(Run *run)
{
    while (run_tick(run)) {
        /* Each call has played one tick. */
    }
}

bool run_game_has_ended(const Run *run)
{
    const GameRecord *game = game_in_play(run);
    return game_has_ended(game, &game->result);
}
