/* `snake sim`: a run with no terminal, no settings and no clock. */
#include "cli/commands.h"

#include "cli/sim.h"
#include "store/replays/recording.h"

#include <stdio.h>
#include <unistd.h>

static int count_snakes(const Options *options)
{
    const bool has_rival =
        option_given(options, OPTION_RIVAL_BOT) || option_given(options, OPTION_RIVAL_MOVES);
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
    if (option_given(options, OPTION_GAMES) && !option_given(options, OPTION_BOT) &&
        options->player_count == 0) {
        return problem_set(problem, "--games needs --bot or --player");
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
        if (!sim_play_game(options, &rules, &tally, &problem)) {
            return report_problem(&problem, STATUS_FAILED);
        }
        if (shows_progress) {
            tally_show_progress(&tally, options->games);
        }
    }
    if (option_given(options, OPTION_GAMES) && !prints_lines) {
        tally_print(&tally, rules.snakes);
        for (int i = 0; i < options->player_count; i++) {
            tally_print_player(&tally, i, options->players[i]);
        }
    }
    return STATUS_OK;
}
