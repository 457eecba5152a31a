#include "store/saves.h"

#include "modes/mode.h"
#include "modes/playback.h"
#include "store/replay_file.h"
#include "store/replay_format.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A fixed number of digits makes the names sort by age. */
enum { NUMBER_DIGITS = 9, MAX_NUMBER = 999999999 };

static const char saves_folder[] = "saves";

static Path save_path(const Store *store, int number)
{
    Path path = store_path(store, saves_folder);
    APPEND(path.text, "/%0*d.replay", NUMBER_DIGITS, number);
    return path;
}

/* The number of the newest save older than `number`, or 0 if there is none. */
static int save_before(const Store *store, int number)
{
    FileList files = file_list(store_path(store, saves_folder).text);
    int newest = 0;
    for (int i = 0; i < files.count; i++) {
        Span name = span_of(files.names[i].text);
        if (span_take_suffix(&name, ".replay") && name.length == NUMBER_DIGITS) {
            span_to_int(name, newest, number - 1, &newest);
        }
    }
    file_list_free(&files);
    return newest;
}

/* Opens and locks a save. False if another game holds it. */
static bool try_to_lock(const Path *path, int *file)
{
    /* A lock over NFS needs the file open for writing, which a read-only home does not allow. */
    *file = open(path->text, O_RDWR | O_CLOEXEC);
    if (*file == NO_FILE) {
        *file = open(path->text, O_RDONLY | O_CLOEXEC);
    }
    if (*file != NO_FILE && flock(*file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(*file);
        *file = NO_FILE;
        return false;
    }
    return true;
}

static bool is_in_use(const Path *path)
{
    int file = NO_FILE;
    const bool locked = try_to_lock(path, &file);
    if (file != NO_FILE) {
        close(file);
    }
    return !locked;
}

/* Moves the claim to another save, or with 0 to none. */
static void set_claim(Store *store, int number)
{
    if (store->claim != NO_FILE) {
        close(store->claim);
    }
    store->claim = NO_FILE;
    store->claimed_save = number;
    if (number > 0) {
        const Path path = save_path(store, number);
        try_to_lock(&path, &store->claim);
    }
}

static bool parse_save(Span text, void *record, Problem *problem)
{
    if (!replay_parse(text, record, problem) || !playback_check(record, problem)) {
        return false;
    }
    return !standing_of(record).finished || problem_set(problem, "this game has ended");
}

static bool load_save(Store *store, const Path *path, Record *record)
{
    *record = (Record){0};
    const LoadResult result = store_load(store, path, MAX_REPLAY_BYTES, parse_save, record);
    if (result == LOAD_SOUND) {
        return true;
    }
    if (result == LOAD_DAMAGED && playback_salvage(record) && record_is_worth_saving(record)) {
        Problem problem;
        if (!replay_save(path->text, record, &problem)) {
            store_warn(store, &problem);
        }
        return true;
    }
    record_free(record);
    return false;
}

SaveSearch saves_load(Store *store, bool claim, Record *record)
{
    SaveSearch search = SAVE_NONE;
    store_lock(store);
    int number = save_before(store, MAX_NUMBER);
    for (; number > 0; number = save_before(store, number)) {
        const Path path = save_path(store, number);
        if (is_in_use(&path)) {
            search = SAVE_IN_USE;
        } else if (load_save(store, &path, record)) {
            search = SAVE_FOUND;
            break;
        }
    }
    if (claim) {
        set_claim(store, number);
    }
    store_unlock(store);
    return search;
}

/* It is replaced under its old number and then renamed, so that there are never two of it. */
bool saves_write(Store *store, const Record *record)
{
    if (!store_prepare(store, saves_folder)) {
        return false;
    }
    store_lock(store);
    const int newest = save_before(store, MAX_NUMBER) + 1;
    const int number = store->claimed_save > 0 ? store->claimed_save : newest;
    const Path path = save_path(store, number);
    Problem problem;
    const bool written = replay_save(path.text, record, &problem) || store_warn(store, &problem);
    if (written) {
        const bool renamed =
            number + 1 < newest && rename(path.text, save_path(store, newest).text) == 0;
        set_claim(store, renamed ? newest : number);
    }
    store_unlock(store);
    return written;
}

void saves_release(Store *store, int most)
{
    if (store->claimed_save == 0) {
        return;
    }
    store_lock(store);
    set_claim(store, 0);
    int count = 0;
    int number = save_before(store, MAX_NUMBER);
    for (; number > 0; number = save_before(store, number)) {
        const Path path = save_path(store, number);
        Problem ignored;
        if (!replay_is_newer(path.text, &ignored) && ++count > most && !is_in_use(&path)) {
            file_remove(path.text, &ignored);
        }
    }
    store_unlock(store);
}

void saves_finish(Store *store)
{
    if (store->claimed_save == 0) {
        return;
    }
    store_lock(store);
    const Path path = save_path(store, store->claimed_save);
    Problem problem;
    if (!file_remove(path.text, &problem)) {
        problem_in_file(&problem, path.text);
        store_warn(store, &problem);
    }
    set_claim(store, 0);
    store_unlock(store);
}
