#include "store/replays/recording.h"

#include "game/mode.h"
#include "store/io/files.h"
#include "store/replays/replay_file.h"

#include <stdio.h>
#include <string.h>

bool recording_check(const char *path, Problem *problem)
{
    if (stream_exists(path)) {
        return true;
    }
    if (replay_is_newer(path, problem) || !file_check_writable(path, problem)) {
        return problem_in_file(problem, path);
    }
    return true;
}

/* The number goes before the extension. */
static Path numbered_path(const char *path, int number)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    const char *extension = dot && dot != name ? dot : name + strlen(name);
    Path numbered = {""};
    APPEND(numbered.text, "%.*s-%d%s", (int)(extension - path), path, number, extension);
    return numbered;
}

static void add_file(Recording *recording, const char *path)
{
    snprintf(recording->last.text, sizeof recording->last.text, "%s", path);
    recording->count++;
}

/* The player named only the first file, so this never replaces a file. It takes the first number
 * that is free. */
static bool write_beside(Recording *recording, Span text, Problem *problem)
{
    for (int number = recording->count + 1;; number++) {
        const Path file = numbered_path(recording->path, number);
        if (file_exists(file.text)) {
            continue;
        }
        if (file_create(file.text, text, problem)) {
            add_file(recording, file.text);
            return true;
        }
        if (problem->kind != PROBLEM_TAKEN) {
            return false;
        }
    }
}

/* Writes the first file, or replaces the unfinished run in the last one. */
static bool write_in_place(Recording *recording, Span text, Problem *problem)
{
    const bool is_first = recording->count == 0;
    const char *path = is_first ? recording->path : recording->last.text;
    if (replay_is_newer(path, problem) || !file_write(path, text, problem)) {
        return false;
    }
    if (is_first) {
        add_file(recording, path);
    }
    return true;
}

static bool write_text(Recording *recording, Span text, Problem *problem)
{
    if (stream_is_device(recording->path)) {
        buffer_add(&recording->held, text);
        return true;
    }
    if (stream_exists(recording->path)) {
        return stream_write(recording->path, text, recording->patience, problem);
    }
    if (recording->last_is_finished) {
        return write_beside(recording, text, problem);
    }
    return write_in_place(recording, text, problem);
}

bool recording_add(Recording *recording, const Record *record, Problem *problem)
{
    Buffer text = {0};
    const bool written = replay_to_text(record, &text, problem) &&
                         write_text(recording, buffer_span(&text), problem);
    buffer_free(&text);
    if (!written) {
        return problem_in_file(problem, recording->path);
    }
    recording->last_is_finished = standing_of(record).finished;
    return true;
}

bool recording_close(Recording *recording, Problem *problem)
{
    const Span held = buffer_span(&recording->held);
    const bool written =
        held.length == 0 || stream_write(recording->path, held, recording->patience, problem);
    if (!written) {
        problem_in_file(problem, recording->path);
    }
    buffer_free(&recording->held);
    *recording = (Recording){0};
    return written;
}
