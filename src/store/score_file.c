/* A score's replay is written before its entry, and a replay with no entry is taken back in.
 * So neither a crash between the two writes nor a damaged `scores` file loses a score. */
#include "store/score_file.h"

#include "store/lines.h"
#include "store/replay_file.h"
#include "util/memory.h"
#include "util/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SCORES_VERSION = 1, MAX_SCORES_BYTES = 16 << 20 };

static const char replays_folder[] = "replays";

void scores_format(const ScoreBook *book, Buffer *text)
{
    buffer_format(text, "format = snake scores %d\n", SCORES_VERSION);
    for (int i = 0; i < book->count; i++) {
        const ScoreEntry *entry = &book->entries[i];
        buffer_format(text, "entry = %d %s %s %s\n", entry->score, date_text(entry->date).text,
                      entry->replay, entry->table.text);
    }
    buffer_format(text, "end\n");
}

/* No other name is used, as dropped replays are deleted. */
static bool is_replay_name(Span name)
{
    if (name.length >= REPLAY_NAME_CAPACITY || !span_take_suffix(&name, ".replay")) {
        return false;
    }
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.start[i];
        if ((c < '0' || c > '9') && c != '-') {
            return false;
        }
    }
    return name.length > 0;
}

static bool read_entry(Pair pair, ScoreBook *book)
{
    ScoreEntry entry = {0};
    Span rest = pair.value;
    const Span score = span_take_word(&rest);
    const Span date = span_take_word(&rest);
    const Span replay = span_take_word(&rest);
    utf8_copy_name(rest, entry.table.text, sizeof entry.table.text);
    if (!key_is(pair.key, "entry") || !span_to_int(score, 1, INT_MAX, &entry.score) ||
        !date_parse(date, &entry.date) || !is_replay_name(replay) || !entry.table.text[0] ||
        memchr(rest.start, '\0', rest.length)) {
        return false;
    }
    utf8_copy_printable(replay, entry.replay, sizeof entry.replay);
    scores_add(book, &entry);
    return true;
}

bool scores_parse(Span text, ScoreBook *book, Problem *problem)
{
    Lines lines = lines_of(text);
    bool sound = lines_expect_format(&lines, "scores", SCORES_VERSION, problem);
    if (!sound && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    if (!sound) {
        lines = lines_of(text);
    }
    bool ended = false;
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        /* A line that the file stops in may have lost the end of its table's name. */
        const bool cut = lines.rest.length == 0 && !text_ends_a_line(text);
        if (key_is(pair.key, "end")) {
            ended = true;
        } else if ((ended || !cut) && !read_entry(pair, book) && sound) {
            problem_set(problem, "this line is not a score");
            sound = problem_on_line(problem, lines.number);
        }
    }
    scores_sort(book);
    if (sound && !ended) {
        problem_set(problem, "the file is cut short");
        return problem_on_line(problem, lines.number);
    }
    return sound;
}

Path score_file_replay_path(const Store *store, const ScoreEntry *entry)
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
        if (!has_entry[i] && is_replay_name(span_of(files.names[i].text))) {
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
        const Path replay = score_file_replay_path(store, &dropped.entries[i]);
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

bool score_file_load(Store *store, ScoreBook *book)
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
             file_exists(score_file_replay_path(store, entry).text));
}

bool score_file_add(Store *store, const Record *record)
{
    if (!store_prepare(store, replays_folder)) {
        return false;
    }
    store_lock(store);
    ScoreBook book = {0};
    const bool writable = read_book(store, &book);
    ScoreEntry entry = scores_entry(record, "");
    Problem problem;
    name_replay(store, &book, &entry);
    const bool kept = replay_save(score_file_replay_path(store, &entry).text, record, &problem) ||
                      store_warn(store, &problem);
    if (kept && writable) {
        scores_add(&book, &entry);
        write_book(store, &book);
    }
    scores_free(&book);
    store_unlock(store);
    return kept;
}
