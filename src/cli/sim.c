/* `snake sim`: a run with no terminal, no settings and no clock. */
#include "cli/commands.h"

#include "cli/sim_tally.h"
#include "store/recording.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_SEED = 1 };

static int count_snakes(const Options *options)
{
    const bool has_rival = options->given & (ONLY(OPTION_RIVAL_BOT) | ONLY(OPTION_RIVAL_MOVES));
    return has_rival ? 2 : larger(options->player_count, 1);
}

static int count_players(const Options *options, PlayerKind kind)
{
    int count = 0;
    for (int snake = 0; snake < COUNT_OF(options->players); snake++) {
        count += options->players[snake].kind == kind;
    }
    return count;
}

static bool check_players(const Options *options, Problem *problem)
{
    const int snakes = count_snakes(options);
    for (int snake = 0; snake < snakes && snakes > 1; snake++) {
        if (player_plays_alone(options->players[snake])) {
            return problem_set(problem, "the autopilot plays alone; with other snakes use random, "
                                        "greedy, easy, normal or hard");
        }
    }
    if (option_given(options, OPTION_BOT) && snakes == 1 &&
        !player_plays_alone(options->players[0])) {
        return problem_set(problem, "--bot %s plays duels: add --rival, or use --bot autopilot",
                           player_name(options->players[0]));
    }
    const int streams = count_players(options, PLAYER_STREAM);
    if (streams > 1 || (streams > 0 && options->games > 1)) {
        return problem_set(problem, "standard input can feed only one snake, in one game");
    }
    return true;
}

static bool check_usage(const Options *options, const Rules *rules, Problem *problem)
{
    const bool has_bot = option_given(options, OPTION_BOT) ||
                         (options->player_count > 0 && count_players(options, PLAYER_BOT) > 0);
    if (option_given(options, OPTION_GAMES) && !has_bot) {
        return problem_set(problem, "--games needs --bot, or a --player that is a bot");
    }
    if (options->games > 1 && options->record.text[0]) {
        return problem_set(problem, "--record holds one game, so it cannot be used with --games");
    }
    if (rules->snakes > 1 && option_given(options, OPTION_LEVEL)) {
        return problem_set(problem, "--level is for one snake");
    }
    const char *reason = rules_check(rules);
    return reason ? problem_set(problem, "%s", reason) : check_players(options, problem);
}

/* Hands a seat whatever standard input has next. */
static bool feed_seat(Seat *seat, Problem *problem)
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

/* Ticks once, unless the players have gone. False if standard input is at fault. */
static bool play_tick(Run *run, bool *ticked, Problem *problem)
{
    while (!(*ticked = run_tick(run) != 0) && run_awaited(run)) {
        if (!feed_seat(run_awaited(run), problem)) {
            return false;
        }
    }
    for (int snake = 0; snake < COUNT_OF(run->seats) && !*ticked; snake++) {
        if (run->seats[snake].script.failed) {
            *problem = run->seats[snake].script.problem;
            return problem_in_file(problem, "standard input");
        }
    }
    return true;
}

static uint64_t tick_limit(const Options *options, const Rules *rules)
{
    const uint64_t cells = (uint64_t)rules->size.width * (uint64_t)rules->size.height;
    if (option_given(options, OPTION_MAX_TICKS)) {
        return options->max_ticks;
    }
    return options->players[0].kind == PLAYER_BOT && rules->snakes == 1 ? cells * cells
                                                                        : UINT64_MAX;
}

static bool play_ticks(const Options *options, Run *run, Problem *problem)
{
    const GameRecord *game = &run->record.games[0];
    const uint64_t limit = tick_limit(options, &game->rules);
    for (bool ticked = true; ticked;) {
        if (options->trace) {
            json_print_game(game, run_board(run), options->show_moves);
            fflush(stdout);
        }
        if (game->result.ticks == limit || ferror(stdout)) {
            break;
        }
        if (!play_tick(run, &ticked, problem)) {
            return false;
        }
    }
    return true;
}

static bool play_game(const Options *options, const Rules *rules, Tally *tally, Problem *problem)
{
    const Settings *settings = &options->settings;
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    plan.games[0].seed =
        (settings->has_seed ? settings->seed : DEFAULT_SEED) + (uint64_t)tally->games;
    Run run;
    run_start(&run, &plan, NULL);
    run.forgets_moves = !options->show_moves && !options->record.text[0];
    for (int snake = 0; snake < rules->snakes; snake++) {
        const Player player = options->players[snake];
        run_seat(&run, snake,
                 player.kind == PLAYER_HUMAN ? (Player){.kind = PLAYER_SCRIPT} : player);
    }

    bool done = play_ticks(options, &run, problem);
    if (done && !options->trace && (options->json || !option_given(options, OPTION_GAMES))) {
        (options->json ? json_print_game : picture_print_game)(
            &run.record.games[0], run_board(&run), options->show_moves);
    }
    tally_add(tally, run_board(&run));
    /* Also after a bad move on standard input, so that the game up to it is not lost. */
    if (options->record.text[0]) {
        Problem later; /* the first problem is the one to report */
        fflush(stdout);
        Recording recording = {.path = options->record.text, .patience = STREAM_PATIENT};
        done = recording_add(&recording, &run.record, done ? problem : &later) && done;
        recording_free(&recording);
    }
    run_free(&run);
    return done;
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
        (options->record.text[0] && !recording_check(options->record.text, &problem))) {
        return report_problem(&problem, STATUS_FAILED);
    }
    report_unseen(&notices);
    const bool prints_lines = options->json || options->trace;
    const bool shows_progress =
        options->games > 1 && isatty(STDERR_FILENO) && !(prints_lines && isatty(STDOUT_FILENO));
    Tally tally = {0};
    while (tally.games < options->games && !ferror(stdout)) {
        if (!play_game(options, &rules, &tally, &problem)) {
            return report_problem(&problem, STATUS_FAILED);
        }
        if (shows_progress) {
            tally_show_progress(&tally, options->games);
        }
    }
    if (option_given(options, OPTION_GAMES) && !prints_lines) {
        tally_print(&tally, rules.snakes > 1);
    }
    return STATUS_OK;
}
