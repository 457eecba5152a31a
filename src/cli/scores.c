#include "cli/commands.h"

#include "cli/json.h"
#include "store/score_file.h"
#include "util/utf8.h"

#include <stdio.h>

static void print_json(const ScoreEntry *entry, int rank, const Path *replay)
{
    printf("{\"rules\":");
    json_print_string(entry->table.text);
    printf(",\"rank\":%d,\"score\":%d,\"date\":\"%s\",\"replay\":", rank, entry->score,
           date_text(entry->date).text);
    json_print_string(replay->text);
    puts("}");
}

static void print_row(const ScoreEntry *entry, int rank, const Path *replay)
{
    Path printable;
    utf8_copy_printable(span_of(replay->text), printable.text, sizeof printable.text);
    if (rank == 1) {
        printf("%s\n", entry->table.text);
    }
    printf("  %2d. %5d  %s  %s\n", rank, entry->score, date_text(entry->date).text, printable.text);
}

Status command_scores(Options *options)
{
    Notices notices = {0};
    Store store;
    ScoreBook book = {0};
    store_init(&store, &notices);
    const bool whole = score_file_load(&store, &book);

    for (int i = 0; i < book.count; i++) {
        const Path replay = score_file_replay_path(&store, &book.entries[i]);
        const int rank = i - scores_table_at(&book, i).first + 1;
        (options->json ? print_json : print_row)(&book.entries[i], rank, &replay);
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
