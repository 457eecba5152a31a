/* `snake replay`, which shows a recording, or with --check only verifies it. */
#include "cli/commands.h"

#include "store/replays/replay_file.h"
#include "store/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Loads the file that the command line names, or else the last game. */
static bool load_replay(const Options *options, Record *record, Problem *problem)
{
    if (options->argument) {
        const bool is_stdin = strcmp(options->argument, "-") == 0;
        return replay_load(is_stdin ? "/dev/stdin" : options->argument, record, problem);
    }
    Store store;
    store_init(&store, NULL);
    if (replay_load_stored(store_last_game_path(&store).text, record, problem)) {
        return true;
    }
    if (problem->kind == PROBLEM_MISSING) {
        problem_set(problem, "there is no last game to replay yet");
    }
    return false;
}

static void print_games(const Record *record, bool show_moves)
{
    for (int i = 0; i < record->count; i++) {
        Run run;
        run_replay(&run, &record->games[i]);
        run_to_end(&run);
        json_print_game(&record->games[i], run_board(&run),
                        (JsonExtras){.shows_moves = show_moves});
        run_free(&run);
    }
}

Status command_replay(Options *options)
{
    Problem problem;
    if (!options->check && (options->json || options->show_moves)) {
        problem_set(&problem, "--%s needs --check", options->json ? "json" : "show-moves");
        return report_problem(&problem, STATUS_USAGE);
    }
    Record record;
    if (!load_replay(options, &record, &problem)) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (!options->check) {
        return command_play(options, &record);
    }
    if (options->json || options->show_moves) {
        print_games(&record, options->show_moves);
    } else {
        const uint64_t ticks = record_ticks(&record);
        printf("ok: %s, score %d, %" PRIu64 " tick%s, %s\n", mode_of(&record)->name,
               standing_of(&record).score, ticks, ticks == 1 ? "" : "s",
               status_names[record_last_game(&record)->result.status]);
    }
    record_free(&record);
    return STATUS_OK;
}
