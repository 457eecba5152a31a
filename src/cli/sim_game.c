/* One game of `snake sim`, which waits for standard input and for programs. */
#include "cli/sim.h"

#include "cli/output.h"
#include "store/replays/recording.h"
#include "system/links.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SEED = 1 };

typedef struct {
    const Options *options;
    Run run;
    Links links;
    Seating seating;
} Sim;

/* Hands a seat whatever standard input has next. */
static bool feed_stream(Seat *seat, Problem *problem)
{
    char bytes[4096];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count < 0) {
        return errno == EINTR || problem_set(problem, "cannot read standard input");
    }
    script_add(&seat->script, (Span){bytes, (size_t)count});
    seat->script.is_open = count > 0;
    return true;
}

static void hand_to_run(void *run, LinkEvent event)
{
    run_receive(run, event);
}

/* Ticks once, unless the game has ended or its scripts have. False if a player is at fault. */
static bool play_tick(Sim *sim, bool *ticked, Problem *problem)
{
    Run *run = &sim->run;
    const int timeout_ms = sim->options->timeout_ms;
    Time deadline = NEVER;
    while (!(*ticked = run_tick(run) != 0) && run_awaited(run)) {
        Seat *seat = run_awaited(run);
        if (seat->player.kind == PLAYER_STREAM) {
            if (!feed_stream(seat, problem)) {
                return false;
            }
            deadline = NEVER;
        } else if (clock_now() < deadline) {
            deadline = earlier(deadline, clock_now() + MILLISECONDS(timeout_ms));
            links_wait(&sim->links, NULL, 0, deadline);
            links_deliver(&sim->links, hand_to_run, run);
        } else {
            problem_set(problem,
                        "did not answer in %d ms; it must flush each line, and --timeout "
                        "gives it longer",
                        timeout_ms);
            return seat_blame(seat, (int)(seat - run->seats), problem);
        }
    }
    for (int snake = 0; snake < COUNT_OF(run->seats) && !*ticked; snake++) {
        if (!run_check_seat(run, snake, problem)) {
            return false;
        }
    }
    return true;
}

static uint64_t tick_limit(const Options *options, const Rules *rules)
{
    const uint64_t cells = (uint64_t)rules->size.width * (uint64_t)rules->size.height;
    const PlayerKind kind = options->players[0].kind;
    const bool may_never_end = rules->snakes == 1 && (kind == PLAYER_BOT || kind == PLAYER_PROGRAM);
    if (option_given(options, OPTION_MAX_TICKS)) {
        return options->max_ticks;
    }
    return may_never_end ? cells * cells : UINT64_MAX;
}

static void print_json(const Sim *sim)
{
    const Options *options = sim->options;
    const bool seats_change = options->player_count > 1 && option_given(options, OPTION_GAMES);
    const JsonExtras extras = {options->show_moves, 0, seats_change ? sim->seating.players : NULL};
    json_print_game(&sim->run.record.games[0], run_board(&sim->run), extras);
}

static bool play_ticks(Sim *sim, Problem *problem)
{
    const GameRecord *game = &sim->run.record.games[0];
    const uint64_t limit = tick_limit(sim->options, &game->rules);
    for (bool ticked = true; ticked;) {
        if (sim->options->trace) {
            print_json(sim);
            fflush(stdout);
        }
        if (game->result.ticks == limit || ferror(stdout)) {
            break;
        }
        if (!play_tick(sim, &ticked, problem)) {
            return false;
        }
    }
    return true;
}

/* No start is quite as good as another, so those named by --player move on a seat each game. */
static void seat_players(Sim *sim, int snakes, int games_played)
{
    const Options *options = sim->options;
    const int shift = options->player_count > 0 ? games_played % snakes : 0;
    for (int index = 0; index < snakes; index++) {
        const Player player = options->players[index];
        const int snake = (index + shift) % snakes;
        sim->seating.players[snake] = index + 1;
        run_seat(&sim->run, snake,
                 player.kind == PLAYER_HUMAN ? (Player){.kind = PLAYER_SCRIPT} : player);
    }
}

static void print_outcome(const Sim *sim)
{
    const Options *options = sim->options;
    if (options->json) {
        print_json(sim);
    } else if (!option_given(options, OPTION_GAMES)) {
        picture_print_game(&sim->run.record.games[0], run_board(&sim->run), options->show_moves);
    }
}

static bool record_game(const Sim *sim, Problem *problem)
{
    fflush(stdout);
    Recording recording = {.path = sim->options->record.text, .patience = STREAM_PATIENT};
    const bool recorded = recording_add(&recording, &sim->run.record, problem);
    return recording_close(&recording, problem) && recorded;
}

bool sim_play_game(const Options *options, const Rules *rules, Tally *tally, Problem *problem)
{
    const Settings *settings = &options->settings;
    const uint64_t first_seed = settings->has_seed ? settings->seed : DEFAULT_SEED;
    const uint64_t seed = first_seed + (uint64_t)tally->games;
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    plan.games[0].seed = seed;
    Sim sim = {options, .links.exit_timeout = MILLISECONDS(1000)};
    const Transport transport = links_transport(&sim.links);
    run_start(&sim.run, &plan, NULL);
    run_connect(&sim.run, &transport, false);
    sim.run.forgets_moves = !options->show_moves && !options->record.text[0];
    seat_players(&sim, rules->snakes, tally->games);

    bool done = play_ticks(&sim, problem);
    if (done && !options->trace) {
        print_outcome(&sim);
    } else if (!done && options->games > 1) {
        problem_set(problem, "on seed %" PRIu64 ", %s", seed, problem->text);
    }
    tally_add(tally, run_board(&sim.run), &sim.seating);
    /* Also after a player's fault, so that the game up to it is not lost. */
    if (options->record.text[0]) {
        Problem second; /* the first problem is the one to report */
        done = record_game(&sim, done ? problem : &second) && done;
    }
    run_free(&sim.run);
    links_free(&sim.links);
    return done;
}
