/* A score's replay is written before its entry, and a replay with no entry is taken back in.
 * So neither a crash between the two writes nor a damaged `scores` file loses a score. */
#include "store/score_keeper.h"

#include "store/replay_file.h"
#include "store/scores_format.h"
#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

static const char replays_folder[] = "replays";

Path score_keeper_replay_path(const Store *store, const ScoreEntry *entry)
{
    const Path folder = store_path(store, replays_folder);
    return path_join(&folder, entry->replay);
}

static bool has_entry_for(const ScoreBook *book, const char *replay)
{
    for (int i = 0; i < book->count; i++) {
        if (strcmp(book->entries[i].replay, replay) == 0) {
            return true;
        }
    }
    return false;
}

static void adopt_replay(const Path *folder, const char *name, ScoreBook *book)
{
    Record record;
    Problem ignored;
    if (replay_load(path_join(folder, name).text, &record, &ignored) && scores_accept(&record)) {
        const ScoreEntry entry = scores_entry(&record, name);
        scores_add(book, &entry);
    }
    record_free(&record);
}

/* Returns whether it found any. */
static bool adopt_stray_replays(const Store *store, ScoreBook *book)
{
    const int count = book->count;
    const Path folder = store_path(store, replays_folder);
    FileList files = file_list(folder.text);
    bool *has_entry = memory_require(calloc((size_t)files.count + 1, sizeof *has_entry));
    for (int i = 0; i < count; i++) {
        has_entry[file_list_find(&files, book->entries[i].replay)] = true;
    }
    for (int i = 0; i < files.count; i++) {
        if (!has_entry[i] && scores_is_replay_name(span_of(files.names[i].text))) {
            adopt_replay(&folder, files.names[i].text, book);
        }
    }
    free(has_entry);
    file_list_free(&files);
    return book->count > count;
}

/* Cuts the tables to size, writes them, and only then removes the replays that dropped out. */
static void write_book(Store *store, ScoreBook *book)
{
    ScoreBook dropped = {0};
    Buffer text = {0};
    scores_sort(book);
    scores_trim(book, &dropped);
    scores_format(book, &text);
    const Path path = store_path(store, "scores");
    const bool written = store_write(store, &path, buffer_span(&text));
    for (int i = 0; written && i < dropped.count; i++) {
        Problem ignored;
        const Path replay = score_keeper_replay_path(store, &dropped.entries[i]);
        if (!has_entry_for(book, dropped.entries[i].replay) &&
            !replay_is_newer(replay.text, &ignored)) {
            file_remove(replay.text, &ignored);
        }
    }
    buffer_free(&text);
    scores_free(&dropped);
}

static bool parse_book(Span text, void *book, Problem *problem)
{
    return scores_parse(text, book, problem);
}

/* Call with the store locked. Returns whether the file may be written. */
static bool read_book(Store *store, ScoreBook *book)
{
    const Path path = store_path(store, "scores");
    const LoadResult result = store_load(store, &path, MAX_SCORES_BYTES, parse_book, book);
    const bool mended = adopt_stray_replays(store, book) || result == LOAD_DAMAGED;
    if (mended && result != LOAD_OFF_LIMITS) {
        write_book(store, book);
    } else {
        ScoreBook dropped = {0};
        scores_sort(book);
        scores_trim(book, &dropped);
        scores_free(&dropped);
    }
    return result != LOAD_OFF_LIMITS;
}

bool score_keeper_load(Store *store, ScoreBook *book)
{
    store_lock(store);
    const bool whole = read_book(store, book);
    store_unlock(store);
    return whole;
}

/* DATE-SCORE-N.replay, with the first N that is free. */
static void name_replay(const Store *store, const ScoreBook *book, ScoreEntry *entry)
{
    int number = 0;
    do {
        entry->replay[0] = '\0';
        APPEND(entry->replay, "%s-%d-%d.replay", date_text(entry->date).text, entry->score,
               ++number);
    } while (has_entry_for(book, entry->replay) ||
             file_exists(score_keeper_replay_path(store, entry).text));
}

bool score_keeper_file(Store *store, const Record *record, int *rank)
{
    *rank = 0;
    if (!store_prepare(store, replays_folder)) {
        return false;
    }
    store_lock(store);
    ScoreBook book = {0};
    const bool writable = read_book(store, &book);
    ScoreEntry entry = scores_entry(record, "");
    const int place = scores_rank(&book, &entry.table, entry.score);
    bool kept = true;
    if (place > 0) {
        Problem problem;
        name_replay(store, &book, &entry);
        kept = replay_save(score_keeper_replay_path(store, &entry).text, record, &problem) ||
               store_warn(store, &problem);
    }
    if (place > 0 && kept && writable) {
        scores_add(&book, &entry);
        write_book(store, &book);
    }
    *rank = kept ? place : 0;
    scores_free(&book);
    store_unlock(store);
    return kept;
}
