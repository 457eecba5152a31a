/* `snake levels` and `snake scores`. */
#include "cli/commands.h"

#include "store/levels/level_catalog.h"
#include "store/score_file.h"
#include "util/utf8.h"

#include <stdio.h>

enum { ID_COLUMNS = 20 };

static void print_level(const LevelEntry *entry)
{
    static const char *const sources[] = {
        [LEVEL_BUILT_IN] = "built in", [LEVEL_OWN] = "yours", [LEVEL_NSNAKE] = "nSnake"};
    const Level *level = &entry->level;
    char size[32] = "";
    APPEND(size, "%dx%d", level->width, level->height);
    /* printf pads by bytes, and an id may have characters of several bytes or two columns. */
    const int padding = larger(ID_COLUMNS - utf8_width(entry->id), 0);
    printf("%s%*s %7s  %-4s  %-8s  %s\n", entry->id, padding, "", size, level->wrap ? "wrap" : "",
           sources[entry->source], level->name);
}

Status command_levels(void)
{
    LevelList list;
    level_catalog_list(&list);
    for (int i = 0; i < list.count; i++) {
        if (list.entries[i].loads) {
            print_level(&list.entries[i]);
        }
        if (list.entries[i].problem.text[0]) {
            report_line(list.entries[i].problem.text);
        }
    }
    level_list_free(&list);
    return STATUS_OK;
}

static void print_score(const ScoreEntry *entry, int rank, bool is_first)
{
    if (rank == 1) {
        printf("%s%s\n  rank  score  date%s\n", is_first ? "" : "\n", entry->table.text,
               entry->maze > 0 ? "        maze" : "");
    }
    printf("  %4d  %5d  %s", rank, entry->score, date_text(entry->date).text);
    if (entry->maze > 0) {
        printf("  %4d", entry->maze);
    }
    printf("\n");
}

Status command_scores(const Options *options)
{
    Notices notices = {0};
    Store store;
    ScoreBook book = {0};
    store_init(&store, &notices);
    const bool is_complete = score_file_load(&store, &book);

    for (int i = 0; i < book.count; i++) {
        const ScoreEntry *entry = &book.entries[i];
        const int rank = i - scores_table_at(&book, i).first + 1;
        if (options->json) {
            json_print_score(entry, rank, score_file_replay_path(&store, entry).text);
        } else {
            print_score(entry, rank, i == 0);
        }
    }
    if (book.count == 0 && is_complete && !options->json) {
        puts("No scores yet.");
    }
    report_notices(&notices, 0);
    scores_free(&book);
    return is_complete ? STATUS_OK : STATUS_FAILED;
}
