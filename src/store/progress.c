#include "store/progress.h"

#include "store/io/lines.h"

#include <string.h>

enum { PROGRESS_VERSION = 2, MAX_PROGRESS_BYTES = 1 << 20 };

static bool read_stars(Span words, Progress *progress)
{
    for (int i = 0; i < MAX_STAGES && span_trim(words).length > 0; i++) {
        if (!span_to_int(span_take_word(&words), 0, MAX_STARS, &progress->stars[i])) {
            return false;
        }
    }
    return true;
}

/* Format 1 has no stars, so each level that was cleared gets one. Its `reached` could not go past
 * the last level of the first chapter, so it does not say whether that level was cleared. A player
 * who got that far is let into the second chapter. */
static void migrate_from_format_1(Progress *progress)
{
    for (int stage = 1; stage < progress->reached; stage++) {
        progress->stars[stage - 1] = 1;
    }
    if (progress->reached == FIRST_CHAPTER_STAGES) {
        progress->reached++;
    }
}

static bool is_format_1(Span text)
{
    Lines lines = lines_of(text);
    Problem ignored;
    return lines_expect_format(&lines, "progress", 1, &ignored);
}

/* Even if the format line is damaged, the other lines are read, so that a repair keeps them. */
static bool parse_progress(Span text, void *result, Problem *problem)
{
    Progress *progress = result;
    Lines lines = lines_of(text);
    const bool has_format = lines_expect_format(&lines, "progress", PROGRESS_VERSION, problem);
    if (!has_format && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    bool has_reached = false;
    bool has_stars = false;
    bool has_end = false;
    lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        if (key_is(pair.key, "reached") &&
            span_to_int(pair.value, 1, MAX_STAGES, &progress->reached)) {
            has_reached = true;
        } else if (key_is(pair.key, "stars") && read_stars(pair.value, progress)) {
            has_stars = true;
        } else if (key_is(pair.key, "end")) {
            has_end = true;
        }
    }
    if (!has_format) {
        return false;
    }
    if (!has_stars && is_format_1(text)) {
        migrate_from_format_1(progress);
        has_stars = true;
    }
    if (!has_reached || !has_stars || !has_end) {
        return problem_set(problem, "it lacks a sound `reached`, `stars` or `end` line");
    }
    return true;
}

static void write_progress(Store *store, StoredFile *file, const Progress *progress)
{
    Buffer text = {0};
    buffer_format(&text, "format = snake progress %d\nreached = %d\nstars =", PROGRESS_VERSION,
                  progress->reached);
    for (int i = 0; i < progress->reached; i++) {
        buffer_format(&text, " %d", progress->stars[i]);
    }
    buffer_format(&text, "\nend\n");
    store_rewrite(store, file, buffer_span(&text));
    buffer_free(&text);
}

Progress progress_file_add(Store *store, const Progress *gain)
{
    const Path path = store_path(store, "progress");
    Progress stored = {.reached = 1};
    Problem problem;
    /* Merely reading the progress must not make the data folder. */
    const bool has_gain = gain->reached > 1;
    const bool writable = !has_gain || store_prepare(store, "", &problem);
    if (!writable) {
        store_warn(store, &problem);
    }
    store_lock(store);
    StoredFile file = store_load(store, &path, MAX_PROGRESS_BYTES, parse_progress, &stored);
    const Progress sum = progress_merge(&stored, gain);
    if (writable && (file.state == LOAD_DAMAGED || memcmp(&sum, &stored, sizeof sum) != 0)) {
        write_progress(store, &file, &sum);
    }
    store_unlock(store);
    return sum;
}
