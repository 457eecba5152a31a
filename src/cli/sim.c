/* `snake sim`: plays games with no terminal and no settings file, as fast as the players answer.
 * The first half of this file plays one game, and the second half checks the options and runs the
 * series. */
#include "cli/commands.h"

#include "cli/repeat.h"
#include "cli/tally.h"
#include "store/io/files.h"
#include "store/replays/recording.h"
#include "system/links.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SEED = 1 };

/* One game of the series. */
typedef struct {
    const Options *options;
    Run run;
    Links links;
    Time deadline; /* for the answers to this tick; NEVER until one is waited for */
    GameSetup setup;
} Sim;

typedef enum {
    TICK_PLAYED,
    TICK_NONE_LEFT, /* the game has ended, or its scripts have */
    TICK_FAILED,    /* a player is at fault, and the problem says how */
} TickResult;

/* Reads the next bytes of standard input into the seat's script. */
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

static void handle_link_event(void *run, LinkEvent event)
{
    run_receive(run, event);
}

/* Waits for a program to send something. The first wait of a tick sets the deadline, and a later
 * one returns false if the deadline has passed. */
static bool wait_for_programs(Sim *sim)
{
    if (sim->deadline == NEVER) {
        sim->deadline = clock_now() + MILLISECONDS(sim->options->timeout_ms);
    } else if (clock_now() >= sim->deadline) {
        return false;
    }
    links_wait(&sim->links, NULL, 0, sim->deadline);
    links_deliver(&sim->links, handle_link_event, &sim->run);
    return true;
}

static bool blame_for_timeout(const Sim *sim, Seat *seat, Problem *problem)
{
    problem_set(problem,
                "did not answer in %d ms; it must flush each line, and --timeout gives it longer",
                sim->options->timeout_ms);
    return seat_blame(seat, (int)(seat - sim->run.seats), problem);
}

/* A game that stops early has asked for one more answer. It is not used, but a program that is
 * working on it gets the usual time to finish. */
static void wait_for_last_answers(Sim *sim)
{
    while (!run_is_ready(&sim->run)) {
        if (!wait_for_programs(sim)) {
            return;
        }
    }
}

static bool check_seats(Run *run, Problem *problem)
{
    for (int snake = 0; snake < COUNT_OF(run->seats); snake++) {
        if (!run_check_seat(run, snake, problem)) {
            return false;
        }
    }
    return true;
}

/* Waits for every player's turns, and ticks once. */
static TickResult play_tick(Sim *sim, Problem *problem)
{
    Run *run = &sim->run;
    while (run_tick(run) == 0) {
        Seat *seat = run_awaited(run);
        if (!seat) { /* nobody is left to wait for, because play is over or a player has failed */
            return check_seats(run, problem) ? TICK_NONE_LEFT : TICK_FAILED;
        }
        bool may_go_on = false;
        if (seat->player.kind == PLAYER_STREAM) {
            may_go_on = feed_stream(seat, problem);
            sim->deadline = NEVER; /* the wait for standard input counts against no program */
        } else {
            may_go_on = wait_for_programs(sim) || blame_for_timeout(sim, seat, problem);
        }
        if (!may_go_on) {
            return TICK_FAILED;
        }
    }
    sim->deadline = NEVER;
    return TICK_PLAYED;
}

/* A lone bot or program can go round in circles for ever, so it gets a limit even without
 * --max-ticks. */
static uint64_t tick_limit(const Options *options, const Rules *rules)
{
    if (option_given(options, OPTION_MAX_TICKS)) {
        return options->max_ticks;
    }
    const uint64_t cells = (uint64_t)rules->size.width * (uint64_t)rules->size.height;
    const PlayerKind kind = options->players[0].kind;
    const bool may_never_end = rules->snakes == 1 && (kind == PLAYER_BOT || kind == PLAYER_PROGRAM);
    return may_never_end ? cells * cells : UINT64_MAX;
}

static void print_json(const Sim *sim)
{
    const Options *options = sim->options;
    const bool seats_change = options->player_count > 1 && option_given(options, OPTION_GAMES);
    const JsonExtras extras = {.shows_moves = options->show_moves,
                               .players = seats_change ? sim->setup.seating : NULL};
    json_print_game(&sim->run.record.games[0], run_board(&sim->run), extras);
}

static bool play_ticks(Sim *sim, Problem *problem)
{
    const GameRecord *game = &sim->run.record.games[0];
    const uint64_t limit = tick_limit(sim->options, &game->rules);
    TickResult result = TICK_PLAYED;
    while (result == TICK_PLAYED) {
        if (sim->options->trace) {
            print_json(sim);
            fflush(stdout);
        }
        if (game->result.ticks == limit || ferror(stdout)) {
            break;
        }
        result = play_tick(sim, problem);
    }
    return result != TICK_FAILED;
}

/* Some starting places are a little better than others. The players that --player names therefore
 * move on by one seat for each game. */
static void seat_players(Sim *sim, int snakes, int games_played)
{
    const Options *options = sim->options;
    const int shift = options->player_count > 0 ? games_played % snakes : 0;
    for (int index = 0; index < snakes; index++) {
        Player player = options->players[index];
        if (player.kind == PLAYER_HUMAN) {
            /* No option has named a player, so the snake gets an empty script. */
            player = (Player){.kind = PLAYER_SCRIPT};
        }
        const int snake = (index + shift) % snakes;
        sim->setup.seating[snake] = index + 1;
        run_seat(&sim->run, snake, player);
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
    fflush(stdout); /* to show each game as it ends, and before a replay on the same stream */
}

/* For a single game --record names a file, unless there is a folder of that name. */
static bool records_in_folder(const Options *options)
{
    return options->games > 1 || (option_given(options, OPTION_GAMES) &&
                                  file_exists(path_join(&options->record, ".").text));
}

static Path replay_path(const Options *options, uint64_t seed)
{
    if (!records_in_folder(options)) {
        return options->record;
    }
    FileName name = {""};
    APPEND(name.text, "seed-%" PRIu64 ".replay", seed);
    return path_join(&options->record, name.text);
}

static uint64_t first_seed(const Options *options)
{
    return options->settings.has_seed ? options->settings.seed : DEFAULT_SEED;
}

static bool prepare_recording(const Options *options, Problem *problem)
{
    if (records_in_folder(options) && !folder_make(options->record.text, problem)) {
        return problem_in_file(problem, options->record.text);
    }
    return recording_check(replay_path(options, first_seed(options)).text, problem);
}

static bool record_game(const Sim *sim, Problem *problem)
{
    const Path path = replay_path(sim->options, sim->setup.seed);
    Recording recording = {.path = path.text, .patience = STREAM_PATIENT};
    const bool recorded = recording_add(&recording, &sim->run.record, problem);
    return recording_close(&recording, problem) && recorded;
}

/* Plays the next game of the series, prints it, adds it to the tally and records it. */
static bool play_game(const Options *options, const Rules *rules, Tally *tally, Problem *problem)
{
    const uint64_t seed = first_seed(options) + (uint64_t)tally->games;
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    plan.games[0].seed = seed;
    Sim sim = {.options = options,
               .setup.seed = seed,
               .links.exit_timeout = MILLISECONDS(1000),
               .deadline = NEVER};
    const Transport transport = links_transport(&sim.links);
    run_start(&sim.run, &plan, NULL);
    const bool is_live = false;
    run_connect(&sim.run, &transport, is_live);
    sim.run.timeout_ms = options->timeout_ms;
    sim.run.forgets_moves = !options->show_moves && !options->record.text[0];
    seat_players(&sim, rules->snakes, tally->games);

    bool done = play_ticks(&sim, problem);
    if (done && !options->trace) {
        print_outcome(&sim);
    } else if (!done && options->games > 1) {
        problem_set(problem, "on seed %" PRIu64 ", %s", seed, problem->text);
    }
    tally_add(tally, run_board(&sim.run), &sim.setup);
    /* The game is recorded even after a player's fault, but the fault is the problem to report. */
    Problem record_problem;
    if (options->record.text[0] && !record_game(&sim, &record_problem) && done) {
        *problem = record_problem;
        done = false;
    }
    wait_for_last_answers(&sim);
    run_free(&sim.run);
    links_free(&sim.links);
    return done;
}

static int count_snakes(const Options *options)
{
    const bool has_rival =
        option_given(options, OPTION_RIVAL_BOT) || option_given(options, OPTION_RIVAL_MOVES);
    return has_rival ? 2 : larger(options->player_count, 1);
}

static bool check_players(const Options *options, Problem *problem)
{
    const int snakes = count_snakes(options);
    int streams = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (options->players[snake].kind == PLAYER_STREAM) {
            streams++;
        }
        if (snakes > 1 && player_plays_alone(options->players[snake])) {
            return problem_set(problem, "the autopilot plays alone; with other snakes use random, "
                                        "greedy, easy, normal or hard");
        }
    }
    if (option_given(options, OPTION_BOT) && snakes == 1 &&
        !player_plays_alone(options->players[0])) {
        return problem_set(problem, "--bot %s plays duels: add --rival, or use --bot autopilot",
                           player_name(options->players[0]));
    }
    if (streams > 1 || (streams > 0 && options->games > 1)) {
        return problem_set(problem, "standard input can feed only one snake, in one game");
    }
    return true;
}

static bool check_usage(const Options *options, const Rules *rules, Problem *problem)
{
    if (option_given(options, OPTION_GAMES) && !option_given(options, OPTION_BOT) &&
        options->player_count == 0) {
        return problem_set(problem, "--games needs --bot or --player");
    }
    const char *reason = rules_check(rules);
    if (reason) {
        return problem_set(problem, "%s", reason);
    }
    return check_players(options, problem);
}

static bool prints_json(const Options *options)
{
    return options->json || options->trace;
}

static bool play_series(const Options *options, const Rules *rules, Tally *tally, Problem *problem)
{
    /* A progress bar would garble lines of JSON on the same terminal. */
    const bool shows_progress = options->games > 1 && isatty(STDERR_FILENO) &&
                                !(prints_json(options) && isatty(STDOUT_FILENO));
    bool played = true;
    while (played && tally->games < options->games && !ferror(stdout)) {
        if (shows_progress) {
            tally_show_progress(tally, options->games);
        }
        played = play_game(options, rules, tally, problem);
    }
    if (shows_progress) {
        tally_erase_progress();
    }
    return played;
}

static void print_summary(const Options *options, const Tally *tally, int snakes)
{
    tally_print(tally, snakes);
    for (int i = 0; i < options->player_count; i++) {
        tally_print_player(tally, i, options->players[i]);
    }
    if (tally_losses(tally) > 0) {
        printf("first loss: ");
        repeat_print_command(options, tally->first_loss.seed, tally->first_loss.seating);
    }
}

Status command_sim(const Options *options)
{
    Problem problem;
    Rules rules = options->settings.rules[MODE_CLASSIC];
    rules.snakes = count_snakes(options);
    if (!check_usage(options, &rules, &problem)) {
        return report_problem(&problem, STATUS_USAGE);
    }
    Notices notices = {0};
    if (!options_use_level(options, &rules, &notices, &problem) ||
        (options->record.text[0] && !prepare_recording(options, &problem))) {
        return report_problem(&problem, STATUS_FAILED);
    }
    report_notices(&notices, 0);
    Tally tally = {0};
    if (!play_series(options, &rules, &tally, &problem)) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (option_given(options, OPTION_GAMES) && !prints_json(options)) {
        print_summary(options, &tally, rules.snakes);
    }
    return STATUS_OK;
}
