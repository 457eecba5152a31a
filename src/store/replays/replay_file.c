#include "store/replays/replay_file.h"

#include "game/playback.h"
#include "store/io/files.h"
#include "store/io/lines.h"
#include "store/replays/replay_format.h"

bool replay_load(const char *path, Record *record, Problem *problem)
{
    *record = (Record){0};
    Buffer text = {0};
    const bool parsed =
        file_read_checked(path, MAX_REPLAY_BYTES, replay_check_start, &text, problem) &&
        replay_parse(buffer_span(&text), record, problem);
    buffer_free(&text);
    if (parsed && playback_check(record, problem)) {
        return true;
    }
    record_free(record);
    return problem_in_file(problem, path);
}

bool replay_load_stored(const char *path, Record *record, Problem *problem)
{
    if (!file_check_not_pipe(path, problem)) {
        *record = (Record){0};
        return problem_in_file(problem, path);
    }
    return replay_load(path, record, problem);
}

bool replay_is_newer(const char *path, Problem *problem)
{
    Buffer text = {0};
    file_read_start(path, &text);
    Lines lines = lines_of(buffer_span(&text));
    const bool newer = !lines_expect_format(&lines, "replay", REPLAY_VERSION, problem) &&
                       problem->kind == PROBLEM_NEWER;
    buffer_free(&text);
    return newer;
}

bool replay_to_text(const Record *record, Buffer *text, Problem *problem)
{
    if (record_ticks(record) > MAX_RECORD_TICKS) {
        return problem_set(problem, "the game is too long to record: the limit is %d ticks",
                           MAX_RECORD_TICKS);
    }
    replay_format(record, text);
    return true;
}

bool replay_save(const char *path, const Record *record, Problem *problem)
{
    Buffer text = {0};
    const bool written = !replay_is_newer(path, problem) &&
                         replay_to_text(record, &text, problem) &&
                         file_write(path, buffer_span(&text), problem);
    buffer_free(&text);
    return written || problem_in_file(problem, path);
}
