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

/* Format 1 has no stars, but a level that was cleared earns one. Its `reached` stops at the last
 * level of the first chapter, whether that was cleared or not, so that opens the second. */
static void migrate_from_format_1(Progress *progress)
{
    for (int stage = 1; stage < progress->reached; stage++) {
        progress->stars[stage - 1] = 1;
    }
    progress->reached += progress->reached == FIRST_CHAPTER_STAGES;
}

static bool parse_progress(Span text, void *result, Problem *problem)
{
    Progress *progress = result;
    Lines lines = lines_of(text);
    const bool has_format = lines_expect_format(&lines, "progress", PROGRESS_VERSION, problem);
    if (!has_format && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    bool has_stage = false;
    bool has_stars = false;
    bool ended = false;
    Pair pair;
    for (lines = lines_of(text); lines_next_pair(&lines, &pair);) {
        has_stage |= key_is(pair.key, "reached") &&
                     span_to_int(pair.value, 1, MAX_STAGES, &progress->reached);
        has_stars |= key_is(pair.key, "stars") && read_stars(pair.value, progress);
        ended |= key_is(pair.key, "end");
    }
    lines = lines_of(text);
    if (!has_stars && lines_expect_format(&lines, "progress", 1, &(Problem){0})) {
        migrate_from_format_1(progress);
        has_stars = true;
    }
    return has_format &&
           ((has_stage && has_stars && ended) ||
            problem_set(problem, "it lacks a sound `reached`, `stars` or `end` line"));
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
    const bool writable =
        gain->reached <= 1 || store_prepare(store, "", &problem) || store_warn(store, &problem);
    store_lock(store);
    StoredFile file = store_load(store, &path, MAX_PROGRESS_BYTES, parse_progress, &stored);
    const Progress sum = progress_join(&stored, gain);
    if (writable && (file.state == LOAD_DAMAGED || memcmp(&sum, &stored, sizeof sum) != 0)) {
        write_progress(store, &file, &sum);
    }
    store_unlock(store);
    return sum;
}
