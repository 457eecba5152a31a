#include "cli/disk_services.h"

#include "cli/config.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_files.h"
#include "store/progress.h"
#include "store/replays/replay_file.h"
#include "store/replays/saves.h"
#include "store/score_file.h"
#include "system/clock.h"
#include "system/machine.h"

Path last_game_path(const Store *store)
{
    return store_path(store, "last.replay");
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

static void prepare(void *store)
{
    Problem problem;
    if (!store_prepare(store, "", &problem)) {
        store_warn(store, &problem);
    }
}

static int write_save(void *self, const Record *record, bool given_up, Problem *problem)
{
    Store *store = self;
    return saves_write(store, record, given_up, problem) ? store->claimed_save : 0;
}

static void release_save(void *store, bool remove)
{
    saves_release(store, remove);
}

static SaveList list_saves(void *store)
{
    return saves_list(store);
}

static bool claim_save(void *store, const Save *save, Problem *problem)
{
    return saves_claim(store, save, problem);
}

static bool remove_save(void *store, const Save *save, Problem *problem)
{
    return saves_remove(store, save, problem);
}

static void load_scores(void *store, ScoreBook *book)
{
    score_file_load(store, book);
}

static bool add_score(void *store, const Record *record, Problem *problem)
{
    return score_file_add(store, record, problem);
}

static void remove_scores(void *store, const ScoreEntry entries[], int count)
{
    score_file_remove(store, entries, count);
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
    notices_tell_loss(&disk->notices, problem->text);
    disk->record_failed = true;
}

static void write_replay(void *self, const Record *record)
{
    DiskServices *disk = self;
    Problem problem;
    if (!store_prepare(&disk->store, "", &problem) ||
        !replay_save(last_game_path(&disk->store).text, record, &problem)) {
        store_warn(&disk->store, &problem);
    }
    if (disk->recording.path[0] && !recording_add(&disk->recording, record, &problem)) {
        fail_recording(disk, &problem);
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

static bool save_level(void *store, LevelFile *file, const Level *level, bool overwrite,
                       Problem *problem)
{
    return level_file_save(store, file, level, overwrite, problem);
}

static bool load_draft(void *store, LevelFile *file, Level *level)
{
    return draft_load(store, file, level);
}

static bool keep_draft(void *store, LevelFile *file, const Level *level, Problem *problem)
{
    return draft_keep(store, file, level, problem);
}

static Progress add_progress(void *store, const Progress *gain)
{
    return progress_file_add(store, gain);
}

static void remember(void *store, const char *option, const char *value)
{
    Problem problem;
    if (!config_remember(option, value, &problem)) {
        store_warn(store, &problem);
    }
}

void disk_services_init(DiskServices *disk, const char *record_path)
{
    *disk = (DiskServices){.recording = {.path = record_path, .patience = STREAM_HURRIED}};
    store_init(&disk->store, &disk->notices);
    disk->links.exit_timeout = MILLISECONDS(50); /* too short to hold up a key */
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
    };
}

void disk_services_close(DiskServices *disk)
{
    saves_release(&disk->store, false);
    Problem problem;
    if (!recording_close(&disk->recording, &problem)) {
        fail_recording(disk, &problem);
    }
}
