/* A score's replay is written before its entry, and a replay that has no entry gets one when the
 * scores are read. So no score is lost by a crash between the two writes, or by a damaged `scores`
 * file. */
#include "store/score_file.h"

#include "store/io/lines.h"
#include "store/replays/replay_file.h"
#include "util/memory.h"
#include "util/utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SCORES_VERSION = 2, MAX_SCORES_BYTES = 16 << 20 };

static const char replays_folder[] = "replays";

/* Version 2 added the `maze` line. A book that needs none stays readable for earlier releases. */
static int oldest_version_for(const ScoreBook *book)
{
    for (int i = 0; i < book->count; i++) {
        if (book->entries[i].maze > 0) {
            return 2;
        }
    }
    return 1;
}

void scores_format(const ScoreBook *book, Buffer *text)
{
    buffer_format(text, "format = snake scores %d\n", oldest_version_for(book));
    for (int i = 0; i < book->count; i++) {
        const ScoreEntry *entry = &book->entries[i];
        buffer_format(text, "entry = %d %s %s %s\n", entry->score, date_text(entry->date).text,
                      entry->replay, entry->table.text);
        if (entry->maze > 0) {
            buffer_format(text, "maze = %d\n", entry->maze);
        }
    }
    buffer_format(text, "end\n");
}

/* Whether the name has the form that create_replay gives. The replay of a dropped entry is deleted,
 * so an entry must not be able to name any other file. */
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

/* A `maze` line belongs to the entry on the line before it. */
static bool read_maze(Pair pair, ScoreBook *book)
{
    return key_is(pair.key, "maze") &&
           span_to_int(pair.value, 1, MAX_RECORD_GAMES, &book->entries[book->count - 1].maze);
}

bool scores_parse(Span text, ScoreBook *book, Problem *problem)
{
    Lines lines = lines_of(text);
    bool is_valid = lines_expect_format(&lines, "scores", SCORES_VERSION, problem);
    if (!is_valid && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    if (!is_valid) {
        lines = lines_of(text); /* the first line may be an entry */
    }
    bool has_end = false;
    bool follows_entry = false;
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        if (key_is(pair.key, "end")) {
            has_end = true;
            continue;
        }
        /* If the file was cut in the middle of a line, the table's name may be incomplete. */
        if (!has_end && lines.rest.length == 0 && !text_ends_a_line(text)) {
            break;
        }
        const bool is_maze = follows_entry && read_maze(pair, book);
        const bool is_entry = read_entry(pair, book);
        follows_entry = is_entry;
        if (!is_entry && !is_maze && is_valid) {
            problem_set(problem, "this line is not a score");
            problem_on_line(problem, lines.number);
            is_valid = false;
        }
    }
    scores_sort(book);
    if (is_valid && !has_end) {
        problem_set(problem, "the file is cut short");
        return problem_on_line(problem, lines.number);
    }
    return is_valid;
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

static void add_entry_for(const Path *folder, const char *name, ScoreBook *book)
{
    Record record;
    Problem ignored;
    if (replay_load_stored(path_join(folder, name).text, &record, &ignored) &&
        scores_is_ranked(&record)) {
        const ScoreEntry entry = scores_entry(&record, name);
        scores_add(book, &entry);
    }
    record_free(&record);
}

/* Adds an entry for each replay in the folder that has none. Returns whether it added any. There
 * can be thousands of replays, so this does not search the whole book for each of them. */
static bool add_missing_entries(const Store *store, ScoreBook *book)
{
    const int count = book->count;
    const Path folder = store_path(store, replays_folder);
    FileList files = file_list(folder.text);
    /* One more than needed, because calloc may return NULL for none. */
    bool *has_entry = memory_require(calloc((size_t)files.count + 1, sizeof *has_entry));
    for (int i = 0; i < count; i++) {
        const int index = file_list_find(&files, book->entries[i].replay);
        if (index >= 0) {
            has_entry[index] = true;
        }
    }
    for (int i = 0; i < files.count; i++) {
        if (!has_entry[i] && is_replay_name(span_of(files.names[i].text))) {
            add_entry_for(&folder, files.names[i].text, book);
        }
    }
    free(has_entry);
    file_list_free(&files);
    return book->count > count;
}

static void remove_replay(Store *store, const ScoreEntry *entry)
{
    const Path replay = score_file_replay_path(store, entry);
    Problem problem;
    if (!replay_is_newer(replay.text, &problem) && !file_remove(replay.text, &problem)) {
        notices_add(store->notices, "cannot delete %s: %s", replay.text, problem.text);
    }
}

/* Trims the tables to their size and writes them. The entries that do not fit join `dropped`, whose
 * replays are deleted only after the write has succeeded. This frees `dropped` and empties it. */
static void write_book(Store *store, StoredFile *file, ScoreBook *book, ScoreBook *dropped)
{
    Buffer text = {0};
    scores_sort(book);
    scores_trim(book, dropped);
    scores_format(book, &text);
    const bool written = store_rewrite(store, file, buffer_span(&text));
    for (int i = 0; written && i < dropped->count; i++) {
        if (!has_entry_for(book, dropped->entries[i].replay)) {
            remove_replay(store, &dropped->entries[i]);
        }
    }
    buffer_free(&text);
    scores_free(dropped);
}

static bool parse_book(Span text, void *book, Problem *problem)
{
    return scores_parse(text, book, problem);
}

/* Reads the scores, and repairs the file if it is damaged or lacks entries. The store must be
 * locked. */
static StoredFile read_book(Store *store, ScoreBook *book)
{
    const Path path = store_path(store, "scores");
    StoredFile file = store_load(store, &path, MAX_SCORES_BYTES, parse_book, book);
    ScoreBook dropped = {0};
    if (add_missing_entries(store, book) || file.state == LOAD_DAMAGED) {
        write_book(store, &file, book, &dropped);
    }
    scores_trim(book, &dropped); /* a file that was edited by hand may have too many entries */
    scores_free(&dropped);
    return file;
}

bool score_file_load(Store *store, ScoreBook *book)
{
    store_lock(store);
    const bool is_complete = read_book(store, book).state != LOAD_OFF_LIMITS;
    store_unlock(store);
    return is_complete;
}

/* Writes DATE-SCORE-N.replay, with the first N that is free. */
static bool create_replay(const Store *store, const ScoreBook *book, ScoreEntry *entry, Span text,
                          Problem *problem)
{
    for (int number = 1;; number++) {
        entry->replay[0] = '\0';
        APPEND(entry->replay, "%s-%d-%d.replay", date_text(entry->date).text, entry->score, number);
        const Path path = score_file_replay_path(store, entry);
        if (has_entry_for(book, entry->replay) || file_exists(path.text)) {
            continue;
        }
        if (file_create(path.text, text, problem)) {
            return true;
        }
        if (problem->kind != PROBLEM_TAKEN) {
            return problem_in_file(problem, path.text);
        }
    }
}

bool score_file_add(Store *store, const Record *record, Problem *problem)
{
    Buffer text = {0};
    if (!store_prepare(store, replays_folder, problem) || !replay_to_text(record, &text, problem)) {
        return false;
    }
    store_lock(store);
    ScoreBook book = {0};
    StoredFile file = read_book(store, &book);
    ScoreEntry entry = scores_entry(record, "");
    const bool kept = create_replay(store, &book, &entry, buffer_span(&text), problem);
    if (kept) {
        scores_add(&book, &entry);
        write_book(store, &file, &book, &(ScoreBook){0});
    }
    store_unlock(store);
    scores_free(&book);
    buffer_free(&text);
    return kept;
}

void score_file_remove(Store *store, const ScoreEntry entries[], int count)
{
    ScoreBook book = {0};
    ScoreBook dropped = {0};
    store_lock(store);
    StoredFile file = read_book(store, &book);
    for (int i = 0; i < count; i++) {
        if (scores_remove(&book, &entries[i])) {
            scores_add(&dropped, &entries[i]);
        }
    }
    write_book(store, &file, &book, &dropped);
    store_unlock(store);
    scores_free(&book);
}
