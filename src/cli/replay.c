#include "cli/commands.h"

#include "cli/disk_host.h"
#include "cli/game_json.h"
#include "modes/playback.h"
#include "modes/standing.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <stdio.h>

bool replay_argument_load(const Options *options, Record *record, Problem *problem)
{
    if (options->file) {
        return replay_load(span_is(span_of(options->file), "-") ? "/dev/stdin" : options->file,
                           record, problem);
    }
    Store store;
    store_init(&store, NULL);
    if (replay_load(last_game_path(&store).text, record, problem)) {
        return true;
    }
    return problem->kind == PROBLEM_MISSING &&
           problem_set(problem, "there is no last game to replay yet");
}

static void print_games(const Record *record, bool show_moves)
{
    for (int i = 0; i < record->count; i++) {
        SnakeGame *game = playback_to_end(&record->games[i]);
        game_json_print(&record->games[i], snake_game_board(game), show_moves);
        snake_game_free(game);
    }
}

Status command_replay(Options *options)
{
    Problem problem;
    if (!options->check && (options->json || options->show_moves)) {
        problem_set(&problem, "--%s needs --check", options->json ? "json" : "show-moves");
        return report_problem(&problem, STATUS_USAGE);
    }
    if (!options->check) {
        return command_play(options);
    }
    Record record;
    if (!replay_argument_load(options, &record, &problem)) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (options->json || options->show_moves) {
        print_games(&record, options->show_moves);
    } else {
        const uint64_t ticks = record_ticks(&record);
        printf("ok: %s, score %d, %" PRIu64 " tick%s, %s\n", mode_names[record.mode],
               standing_of(&record).score, ticks, ticks == 1 ? "" : "s",
               status_names[record_last_game(&record)->result.status]);
    }
    record_free(&record);
    return STATUS_OK;
}
