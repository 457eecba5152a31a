#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

void store_init(Store *store, Notices *notices)
{
    *store = (Store){.notices = notices, .lock = NO_FILE, .claim = NO_FILE};
    store->has_folder = path_of_data(&store->folder);
}

bool store_warn(Store *store, const Problem *problem)
{
    if (!store->has_warned) {
        notices_add(store->notices, "cannot save: %s", problem->text);
    }
    store->has_warned = true;
    return false;
}

bool store_prepare(Store *store, const char *folder)
{
    Problem problem;
    const Path path = folder[0] ? store_path(store, folder) : store->folder;
    if (!store->has_folder) {
        problem_set(&problem, "there is no home folder");
    } else if (folder_make(path.text, &problem) &&
               file_check_writable(path_join(&path, "new").text, &problem)) {
        return true;
    } else {
        problem_in_file(&problem, store->folder.text);
    }
    return store_warn(store, &problem);
}

Path store_path(const Store *store, const char *name)
{
    return path_join(&store->folder, name);
}

/* Where the lock cannot be made nothing can be written either, so there is nothing to guard. */
void store_lock(Store *store)
{
    store->lock = open(store_path(store, "lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    while (store->lock != NO_FILE && flock(store->lock, LOCK_EX) != 0 && errno == EINTR) {
    }
}

void store_unlock(Store *store)
{
    if (store->lock != NO_FILE) {
        close(store->lock);
    }
    store->lock = NO_FILE;
}

/* Renames a file to NAME.damaged-1, or the first such name that is free. */
static bool move_aside(const Path *path, Path *aside)
{
    int number = 0;
    do {
        *aside = *path;
        APPEND(aside->text, ".damaged-%d", ++number);
    } while (file_exists(aside->text));
    return rename(path->text, aside->text) == 0;
}

LoadResult store_load(Store *store, const Path *path, size_t limit, Parser *parse, void *result)
{
    Buffer text = {0};
    Problem problem;
    const bool sound = file_read(path->text, limit, &text, &problem) &&
                       parse(buffer_span(&text), result, &problem);
    buffer_free(&text);
    if (sound) {
        return LOAD_SOUND;
    }
    if (problem.kind == PROBLEM_MISSING) {
        return LOAD_MISSING;
    }
    problem_in_file(&problem, path->text);
    Path aside;
    if (problem.kind == PROBLEM_INVALID && move_aside(path, &aside)) {
        notices_add(store->notices,
                    "%s; the damaged file is kept as %s, and what was whole is used", problem.text,
                    path_name(aside.text));
        return LOAD_DAMAGED;
    }
    notices_add(store->notices, "%s; it is left as it is", problem.text);
    return LOAD_OFF_LIMITS;
}

bool store_write(Store *store, const Path *path, Span text)
{
    Problem problem;
    if (file_write(path->text, text, &problem)) {
        return true;
    }
    problem_in_file(&problem, path->text);
    return store_warn(store, &problem);
}
