/* Every service takes a `void *self`, and C cannot call a function that takes a `Store *` through
 * such a pointer. The short functions here convert the one to the other, so that the store keeps
 * its types. */
#include "cli/disk_services.h"

#include "cli/remember.h"
#include "store/levels/drafts.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_files.h"
#include "store/progress.h"
#include "store/replays/replay_file.h"
#include "store/replays/saves.h"
#include "store/score_file.h"
#include "system/clock.h"
#include "system/machine.h"
#include "util/utf8.h"

static Store *store_of(void *self)
{
    DiskServices *disk = self;
    return &disk->store;
}

static uint64_t fresh_seed(void *self)
{
    (void)self;
    return clock_fresh_seed();
}

static bool secret_bits(void *self, uint64_t *bits)
{
    (void)self;
    return machine_secret_bits(bits);
}

static Date today(void *self)
{
    (void)self;
    return clock_today();
}

static void prepare(void *self)
{
    Problem problem;
    if (!store_prepare(store_of(self), "", &problem)) {
        store_warn(store_of(self), &problem);
    }
}

static int write_save(void *self, const Record *record, bool given_up, Problem *problem)
{
    Store *store = store_of(self);
    return saves_write(store, record, given_up, problem) ? store->claimed_save : 0;
}

static void release_save(void *self, bool remove)
{
    saves_release(store_of(self), remove);
}

static SaveList list_saves(void *self)
{
    return saves_list(store_of(self));
}

static bool claim_save(void *self, const Save *save, Problem *problem)
{
    return saves_claim(store_of(self), save, problem);
}

static bool remove_save(void *self, const Save *save, Problem *problem)
{
    return saves_remove(store_of(self), save, problem);
}

static void load_scores(void *self, ScoreBook *book)
{
    score_file_load(store_of(self), book);
}

static bool add_score(void *self, const Record *record, Problem *problem)
{
    return score_file_add(store_of(self), record, problem);
}

static void remove_scores(void *self, const ScoreEntry entries[], int count)
{
    score_file_remove(store_of(self), entries, count);
}

static bool load_replay(void *self, const ScoreEntry *entry, Record *record)
{
    DiskServices *disk = self;
    Problem problem;
    if (!replay_load_stored(score_file_replay_path(&disk->store, entry).text, record, &problem)) {
        notices_add(&disk->notices, "%s", problem.text);
        return false;
    }
    return true;
}

static void fail_recording(DiskServices *disk, Problem *problem)
{
    problem_set(problem, "cannot record: %s", problem->text);
    notices_add_loss(&disk->notices, problem->text);
    disk->record_failed = true;
}

static void add_to_recording(DiskServices *disk, const Record *record)
{
    Recording *recording = &disk->recording;
    const int files_before = recording->count;
    Problem problem;
    if (!recording_add(recording, record, &problem)) {
        fail_recording(disk, &problem);
    } else if (recording->count > files_before) {
        Path printable;
        utf8_copy_printable(span_of(recording->last.text), printable.text, sizeof printable);
        buffer_format(&disk->recorded, "Game %d is recorded in %s\n", recording->count,
                      printable.text);
    }
}

static void write_replay(void *self, const Record *record)
{
    DiskServices *disk = self;
    Problem problem;
    if (!store_prepare(&disk->store, "", &problem) ||
        !replay_save(store_last_game_path(&disk->store).text, record, &problem)) {
        store_warn(&disk->store, &problem);
    }
    if (disk->recording.path[0]) {
        add_to_recording(disk, record);
    }
}

static void list_levels(void *self, LevelList *list)
{
    (void)self;
    level_catalog_list(list);
}

static bool open_level(void *self, const LevelEntry *entry, LevelFile *file, Problem *problem)
{
    (void)self;
    return level_file_open(entry, file, problem);
}

static bool save_level(void *self, LevelFile *file, const Level *level, bool overwrite,
                       Problem *problem)
{
    return level_file_save(store_of(self), file, level, overwrite, problem);
}

static bool load_draft(void *self, LevelFile *file, Level *level)
{
    return draft_load(store_of(self), file, level);
}

static bool keep_draft(void *self, LevelFile *file, const Level *level, Problem *problem)
{
    return draft_keep(store_of(self), file, level, problem);
}

static Progress add_progress(void *self, const Progress *gain)
{
    return progress_file_add(store_of(self), gain);
}

static void remember(void *self, const char *option, const char *value)
{
    remember_setting(store_of(self), option, value);
}

static void remember_keys(void *self, const Keymap *before, const Keymap *after)
{
    remember_key_change(store_of(self), before, after);
}

void disk_services_init(DiskServices *disk, const char *record_path)
{
    *disk = (DiskServices){.recording = {.path = record_path, .patience = STREAM_HURRIED}};
    store_init(&disk->store, &disk->notices);
    disk->links.exit_timeout = MILLISECONDS(250); /* short, because keys wait meanwhile */
    disk->services = (Services){
        .self = disk,
        .notices = &disk->notices,
        .exit_report = &disk->exit_report,
        .campaign = level_catalog_campaign(),
        .transport = links_transport(&disk->links),
        .fresh_seed = fresh_seed,
        .secret_bits = secret_bits,
        .today = today,
        .prepare = prepare,
        .write_save = write_save,
        .release_save = release_save,
        .list_saves = list_saves,
        .claim_save = claim_save,
        .remove_save = remove_save,
        .load_scores = load_scores,
        .add_score = add_score,
        .remove_scores = remove_scores,
        .load_replay = load_replay,
        .write_replay = write_replay,
        .list_levels = list_levels,
        .open_level = open_level,
        .save_level = save_level,
        .load_draft = load_draft,
        .keep_draft = keep_draft,
        .add_progress = add_progress,
        .remember = remember,
        .remember_keys = remember_keys,
    };
}

void disk_services_close(DiskServices *disk)
{
    const bool removes_save = false;
    saves_release(&disk->store, removes_save);
    buffer_free(&disk->recorded);
    Problem problem;
    if (!recording_close(&disk->recording, &problem)) {
        fail_recording(disk, &problem);
    }
}
