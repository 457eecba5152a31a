#include "store/replays/recording.h"

#include "game/mode.h"
#include "store/io/files.h"
#include "store/replays/replay_file.h"
#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

bool recording_check(const char *path, Problem *problem)
{
    return stream_exists(path) ||
           (!replay_is_newer(path, problem) && file_check_writable(path, problem)) ||
           problem_in_file(problem, path);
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

/* The player named only the first file, so no other is replaced. */
static bool write_beside(const Recording *recording, Span text, Path *file, Problem *problem)
{
    for (int number = recording->count + 1;; number++) {
        *file = numbered_path(recording->path, number);
        if (!file_exists(file->text)) {
            const bool written = file_create(file->text, text, problem);
            if (written || problem->kind != PROBLEM_TAKEN) {
                return written;
            }
        }
    }
}

static bool write_file(Recording *recording, Span text, Problem *problem)
{
    const bool is_new = recording->count == 0 || recording->last_is_finished;
    Path file = {""};
    APPEND(file.text, "%s", is_new ? recording->path : recording->files[recording->count - 1].text);
    const bool written = recording->last_is_finished ? write_beside(recording, text, &file, problem)
                                                     : !replay_is_newer(file.text, problem) &&
                                                           file_write(file.text, text, problem);
    if (written && is_new) {
        recording->files = memory_extend(recording->files, recording->count, sizeof file);
        recording->files[recording->count++] = file;
    }
    return written;
}

static bool write_text(Recording *recording, Span text, Problem *problem)
{
    if (stream_is_device(recording->path)) {
        buffer_add(&recording->held, text);
        return true;
    }
    return stream_exists(recording->path)
               ? stream_write(recording->path, text, recording->patience, problem)
               : write_file(recording, text, problem);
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
    const bool written = recording->held.length == 0 ||
                         stream_write(recording->path, buffer_span(&recording->held),
                                      recording->patience, problem) ||
                         problem_in_file(problem, recording->path);
    buffer_free(&recording->held);
    free(recording->files);
    *recording = (Recording){0};
    return written;
}
