#include "cli/commands.h"

#include "cli/json.h"
#include "store/score_file.h"
#include "util/utf8.h"

#include <stdio.h>

static void print_row(const ScoreEntry *entry, int rank, const char *replay)
{
    Path printable;
    utf8_copy_printable(span_of(replay), printable.text, sizeof printable.text);
    if (rank == 1) {
        printf("%s\n", entry->table.text);
    }
    printf("  %2d. %5d  %s  %s\n", rank, entry->score, date_text(entry->date).text, printable.text);
}

Status command_scores(const Options *options)
{
    Notices notices = {0};
    Store store;
    ScoreBook book = {0};
    store_init(&store, &notices);
    const bool whole = score_file_load(&store, &book);

    for (int i = 0; i < book.count; i++) {
        const Path replay = score_file_replay_path(&store, &book.entries[i]);
        const int rank = i - scores_table_at(&book, i).first + 1;
        (options->json ? json_print_score : print_row)(&book.entries[i], rank, replay.text);
    }
    if (book.count == 0 && whole && !options->json) {
        puts("No scores yet.");
    }
    for (int i = 0; i < notices.count; i++) {
        report_line(notices.text[i]);
    }
    scores_free(&book);
    return whole ? STATUS_OK : STATUS_FAILED;
}
