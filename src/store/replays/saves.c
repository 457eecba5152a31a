#include "store/replays/saves.h"

#include "game/playback.h"
#include "game/salvage.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_format.h"

#include <unistd.h>

/* A fixed number of digits makes the names sort by age. */
enum { NUMBER_DIGITS = 9, MAX_NUMBER = 999999999 };

static const char saves_folder[] = "saves";

/* A save that was given up ends in this comment. Being a comment, it leaves the save a valid
 * replay. */
static const char given_up_mark[] = "# given up";

static Path save_path(const Store *store, int number)
{
    Path path = store_path(store, saves_folder);
    APPEND(path.text, "/%0*d.replay", NUMBER_DIGITS, number);
    return path;
}

/* Returns 0 if the file is not a save. */
static int number_of(const FileName *file)
{
    Span name = span_of(file->text);
    int number = 0;
    if (span_take_suffix(&name, ".replay") && name.length == NUMBER_DIGITS) {
        span_to_int(name, 1, MAX_NUMBER, &number);
    }
    return number;
}

static int newest_number(const Store *store)
{
    FileList files = file_list(store_path(store, saves_folder).text);
    int newest = 0;
    for (int i = 0; i < files.count; i++) {
        newest = larger(newest, number_of(&files.names[i]));
    }
    file_list_free(&files);
    return newest;
}

/* Opens and locks a save. False if another game holds it. */
static bool try_to_lock(const Store *store, int number, int *file)
{
    *file = file_open_to_lock(save_path(store, number).text);
    if (!file_try_lock(*file)) {
        close(*file);
        *file = NO_FILE;
        return false;
    }
    return true;
}

static bool is_in_play(const Store *store, int number)
{
    int file = NO_FILE;
    const bool in_play = number == store->claimed_save || !try_to_lock(store, number, &file);
    if (file != NO_FILE) {
        close(file);
    }
    return in_play;
}

/* Releases the current claim, and claims the save of this number unless it is 0. */
static void set_claim(Store *store, int number)
{
    if (store->claim != NO_FILE) {
        close(store->claim);
    }
    store->claim = NO_FILE;
    store->claimed_save = number;
    if (number > 0) {
        try_to_lock(store, number, &store->claim);
    }
}

static bool format_save(const Record *record, bool given_up, Buffer *text, Problem *problem)
{
    const bool formatted = replay_to_text(record, text, problem);
    if (formatted && given_up) {
        buffer_format(text, "%s\n", given_up_mark);
    }
    return formatted;
}

/* If the save is damaged, its record is left with the part from which play can go on. */
static bool parse_save(Span text, void *result, Problem *problem)
{
    Save *save = result;
    Span rest = span_trim(text);
    save->given_up = span_take_suffix(&rest, given_up_mark);
    if (!replay_parse(text, &save->record, problem) || !playback_check(&save->record, problem)) {
        record_salvage(&save->record);
        return false;
    }
    return !standing_of(&save->record).finished || problem_set(problem, "this game has ended");
}

/* A damaged save is repaired if enough of it is left, and otherwise set aside. */
static bool load_save(Store *store, int number, Save *save)
{
    *save = (Save){.number = number};
    const Path path = save_path(store, number);
    StoredFile file = store_load(store, &path, MAX_REPLAY_BYTES, parse_save, save);
    if (file.state == LOAD_OK) {
        return true;
    }
    Buffer text = {0};
    Problem ignored;
    const bool salvaged = file.state == LOAD_DAMAGED && save->record.count > 0 &&
                          record_is_worth_saving(&save->record) &&
                          format_save(&save->record, save->given_up, &text, &ignored);
    if (salvaged) {
        store_rewrite(store, &file, buffer_span(&text));
    } else {
        record_free(&save->record);
        if (file.state == LOAD_DAMAGED) {
            store_set_aside(store, &file);
        }
    }
    buffer_free(&text);
    return salvaged;
}

SaveList saves_list(Store *store)
{
    SaveList list = {0};
    store_lock(store);
    FileList files = file_list(store_path(store, saves_folder).text);
    for (int i = files.count - 1; i >= 0; i--) {
        const int number = number_of(&files.names[i]);
        Save save;
        if (number > 0 && is_in_play(store, number)) {
            list.in_play++;
        } else if (number > 0 && load_save(store, number, &save)) {
            save_list_add(&list, &save);
        }
    }
    file_list_free(&files);
    store_unlock(store);
    return list;
}

/* Since the list was made, another process may have played the save or reused its number. */
static bool check_unchanged(Store *store, const Save *listed, Problem *problem)
{
    Save save = {0};
    const bool unchanged = !is_in_play(store, listed->number) &&
                           load_save(store, listed->number, &save) && save_equal(&save, listed);
    record_free(&save.record);
    return unchanged || problem_set(problem, "that game has been taken up in another terminal");
}

static bool remove_save_file(const Store *store, int number, Problem *problem)
{
    const Path path = save_path(store, number);
    return file_remove(path.text, problem) || problem_in_file(problem, path.text);
}

bool saves_claim(Store *store, const Save *save, Problem *problem)
{
    store_lock(store);
    const bool unchanged = check_unchanged(store, save, problem);
    if (unchanged) {
        set_claim(store, save->number);
    }
    store_unlock(store);
    return unchanged;
}

bool saves_remove(Store *store, const Save *save, Problem *problem)
{
    store_lock(store);
    const bool removed =
        check_unchanged(store, save, problem) && remove_save_file(store, save->number, problem);
    store_unlock(store);
    return removed;
}

static bool create_save(Store *store, Span text, Problem *problem)
{
    for (int number = newest_number(store) + 1; number <= MAX_NUMBER; number++) {
        const Path path = save_path(store, number);
        if (file_create(path.text, text, problem)) {
            set_claim(store, number);
            return true;
        }
        if (problem->kind != PROBLEM_TAKEN) {
            return problem_in_file(problem, path.text);
        }
    }
    return problem_set(problem, "the saves have run out of numbers");
}

/* Renames a save so that it is the newest, and returns its number. Another process may take a
 * number first. If the rename fails in any other way, the save keeps its old number. */
static int make_newest(const Store *store, int number)
{
    const int newest = newest_number(store);
    if (number >= newest) {
        return number;
    }
    for (int next = newest + 1; next <= MAX_NUMBER; next++) {
        Problem problem;
        if (file_move(save_path(store, number).text, save_path(store, next).text, &problem)) {
            return next;
        }
        if (problem.kind != PROBLEM_TAKEN) {
            break;
        }
    }
    return number;
}

/* The save is replaced under its old number and only then renamed, so that it exists at every
 * moment. The new version is another file, which has to be locked afresh. */
static bool replace_save(Store *store, Span text, Problem *problem)
{
    const Path path = save_path(store, store->claimed_save);
    if (!file_write(path.text, text, problem)) {
        return problem_in_file(problem, path.text);
    }
    set_claim(store, make_newest(store, store->claimed_save));
    return true;
}

bool saves_write(Store *store, const Record *record, bool given_up, Problem *problem)
{
    Buffer text = {0};
    if (!store_prepare(store, saves_folder, problem) ||
        !format_save(record, given_up, &text, problem)) {
        return false;
    }
    store_lock(store);
    const bool written = store->claimed_save > 0 ? replace_save(store, buffer_span(&text), problem)
                                                 : create_save(store, buffer_span(&text), problem);
    store_unlock(store);
    buffer_free(&text);
    return written;
}

void saves_release(Store *store, bool remove)
{
    Problem problem;
    if (remove && store->claimed_save > 0 &&
        !remove_save_file(store, store->claimed_save, &problem)) {
        store_warn(store, &problem);
    }
    set_claim(store, 0);
}
