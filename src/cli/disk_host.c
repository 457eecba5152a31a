#include "cli/disk_host.h"

#include "cli/config.h"
#include "store/level_catalog.h"
#include "store/progress.h"
#include "store/replay_file.h"
#include "store/saves.h"
#include "store/score_file.h"
#include "term/clock.h"

Path last_game_path(const Store *store)
{
    return store_path(store, "last.replay");
}

static uint64_t fresh_seed(void *self)
{
    (void)self;
    return clock_fresh_seed();
}

static Date today(void *self)
{
    (void)self;
    return clock_today();
}

static void write_replay(void *self, const Record *record)
{
    DiskHost *disk = self;
    Problem problem;
    if (store_prepare(&disk->store, "") &&
        !replay_save(last_game_path(&disk->store).text, record, &problem)) {
        store_warn(&disk->store, &problem);
    }
    if (disk->record_path[0] && !replay_save(disk->record_path, record, &problem)) {
        notices_add(&disk->notices, "cannot record: %s", problem.text);
        disk->record_failed = true;
    }
}

static void prepare(void *store)
{
    store_prepare(store, "");
}

static bool write_save(void *store, const Record *record)
{
    return saves_write(store, record);
}

static void remove_save(void *store)
{
    saves_finish(store);
}

static void release_save(void *store, int most)
{
    saves_release(store, most);
}

static bool add_score(void *store, const Record *record)
{
    return score_file_add(store, record);
}

static bool load_save(void *store, bool claim, Record *record)
{
    return saves_load(store, claim, record) == SAVE_FOUND;
}

static void load_scores(void *store, ScoreBook *book)
{
    score_file_load(store, book);
}

static bool load_replay(void *self, const ScoreEntry *entry, Record *record)
{
    DiskHost *disk = self;
    Problem problem;
    if (!replay_load(score_file_replay_path(&disk->store, entry).text, record, &problem)) {
        notices_add(&disk->notices, "%s", problem.text);
        return false;
    }
    return true;
}

static void list_levels(void *self, LevelList *list)
{
    (void)self;
    level_catalog_list(list);
}

static int reach_stage(void *store, int stage)
{
    return progress_reach(store, stage);
}

static void remember(void *store, const char *option, const char *value)
{
    Problem problem;
    if (!config_remember(option, value, &problem)) {
        store_warn(store, &problem);
    }
}

void disk_host_init(DiskHost *disk, const char *record_path)
{
    *disk = (DiskHost){.record_path = record_path};
    store_init(&disk->store, &disk->notices);
    disk->host = (Host){
        .self = disk,
        .notices = &disk->notices,
        .left_a_save = &disk->left_a_save,
        .campaign = level_catalog_campaign(),
        .fresh_seed = fresh_seed,
        .today = today,
        .prepare = prepare,
        .write_save = write_save,
        .remove_save = remove_save,
        .release_save = release_save,
        .add_score = add_score,
        .write_replay = write_replay,
        .load_save = load_save,
        .load_scores = load_scores,
        .load_replay = load_replay,
        .list_levels = list_levels,
        .reach_stage = reach_stage,
        .remember = remember,
    };
}
