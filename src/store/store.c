#include "store/store.h"

#include <poll.h>
#include <unistd.h>

enum { LOCK_WAIT_MS = 1500, LONGEST_PAUSE_MS = 50 };

void store_init(Store *store, Notices *notices)
{
    *store = (Store){.notices = notices, .lock = NO_FILE, .claim = NO_FILE};
    store->has_folder = path_of_data(&store->folder);
}

void store_warn(Store *store, const Problem *problem)
{
    notices_add(store->notices, "cannot save: %s", problem->text);
}

bool store_prepare(Store *store, const char *folder, Problem *problem)
{
    if (!store->has_folder) {
        return problem_set(problem, "there is no home folder");
    }
    const Path path = folder[0] ? store_path(store, folder) : store->folder;
    const Path any_new_file = path_join(&path, "new");
    if (!folder_make(path.text, problem) || !file_check_writable(any_new_file.text, problem)) {
        return problem_in_file(problem, store->folder.text);
    }
    return true;
}

Path store_path(const Store *store, const char *name)
{
    return path_join(&store->folder, name);
}

Path store_last_game_path(const Store *store)
{
    return store_path(store, "last.replay");
}

/* If the lock file cannot be made, nothing else can be written either, so no lock is needed.
 * A process that holds the lock past the timeout has probably been stopped. We do not wait for it a
 * second time, or every later save would stall the game. */
void store_lock(Store *store)
{
    const Path path = store_path(store, "lock");
    const int timeout_ms = store->lock_is_stuck ? 0 : LOCK_WAIT_MS;
    file_touch(path.text);
    store->lock = file_open_to_lock(path.text);
    store->lock_is_stuck = false;
    int waited_ms = 0;
    while (!file_try_lock(store->lock)) {
        if (waited_ms >= timeout_ms) {
            store->lock_is_stuck = true;
            return;
        }
        /* The pauses double, so that a short wait ends soon and a long one wakes seldom. */
        const int pause_ms = clamp(waited_ms, 1, LONGEST_PAUSE_MS);
        poll(NULL, 0, pause_ms); /* with no descriptors, this only sleeps */
        waited_ms += pause_ms;
    }
}

void store_unlock(Store *store)
{
    if (store->lock != NO_FILE) {
        close(store->lock);
    }
    store->lock = NO_FILE;
}

StoredFile store_load(Store *store, const Path *path, size_t limit, FileParser *parse, void *result)
{
    StoredFile file = {.path = *path, .state = LOAD_OK};
    Buffer text = {0};
    const bool parsed = file_read_stored(path->text, limit, &text, &file.fault) &&
                        parse(buffer_span(&text), result, &file.fault);
    buffer_free(&text);
    if (parsed) {
        return file;
    }
    problem_in_file(&file.fault, path->text);
    if (file.fault.kind == PROBLEM_MISSING) {
        file.state = LOAD_MISSING;
    } else if (file.fault.kind == PROBLEM_INVALID) {
        file.state = LOAD_DAMAGED;
    } else {
        file.state = LOAD_OFF_LIMITS;
        notices_add(store->notices, "%s; it is left as it is", file.fault.text);
    }
    return file;
}

static bool repair(Store *store, StoredFile *file, Span text)
{
    Path aside;
    Problem problem;
    if (!file_repair(file->path.text, text, &aside, &problem)) {
        notices_add(store->notices, "%s; what was whole is used, but it cannot be mended: %s",
                    file->fault.text, problem.text);
        return false;
    }
    notices_add(store->notices, "%s; the damaged file is kept as %s, and what was whole is used",
                file->fault.text, path_name(aside.text));
    file->state = LOAD_OK;
    return true;
}

bool store_rewrite(Store *store, StoredFile *file, Span text)
{
    if (file->state == LOAD_OFF_LIMITS) {
        return false;
    }
    if (file->state == LOAD_DAMAGED) {
        return repair(store, file, text);
    }
    Problem problem;
    if (file_write(file->path.text, text, &problem)) {
        return true;
    }
    problem_in_file(&problem, file->path.text);
    store_warn(store, &problem);
    return false;
}

void store_set_aside(Store *store, const StoredFile *file)
{
    Path aside;
    Problem ignored;
    if (file_set_aside(file->path.text, &aside, &ignored)) {
        notices_add(store->notices, "%s; the damaged file is kept as %s", file->fault.text,
                    path_name(aside.text));
    } else {
        notices_add(store->notices, "%s; it is left as it is", file->fault.text);
    }
}
