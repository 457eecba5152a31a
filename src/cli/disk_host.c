#include "cli/disk_host.h"

#include "cli/config.h"
#include "modes/standing.h"
#include "store/level_catalog.h"
#include "store/progress.h"
#include "store/replay_file.h"
#include "store/saves.h"
#include "store/score_keeper.h"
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

static void write_replays(DiskHost *disk, const Record *record)
{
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

static void prepare(void *self)
{
    store_prepare(&((DiskHost *)self)->store, "");
}

static void checkpoint(void *self, const Record *record)
{
    DiskHost *disk = self;
    disk->left_a_save = record_is_worth_saving(record) && saves_write(&disk->store, record);
}

static void leave(void *self, const Record *record)
{
    DiskHost *disk = self;
    checkpoint(disk, record);
    saves_release(&disk->store);
    write_replays(disk, record);
}

static int finish(void *self, const Record *record)
{
    DiskHost *disk = self;
    int rank = 0;
    if (!scores_accept(record) || score_keeper_file(&disk->store, record, &rank)) {
        saves_finish(&disk->store);
    } else {
        saves_release(&disk->store); /* with the disk full, the save is all that is left of it */
    }
    disk->left_a_save = false;
    write_replays(disk, record);
    return rank;
}

static bool load_save(void *self, bool claim, Record *record)
{
    DiskHost *disk = self;
    return (claim ? saves_claim : saves_peek)(&disk->store, record) == SAVE_FOUND;
}

static void load_scores(void *self, ScoreBook *book)
{
    score_keeper_load(&((DiskHost *)self)->store, book);
}

static bool load_replay(void *self, const ScoreEntry *entry, Record *record)
{
    DiskHost *disk = self;
    Problem problem;
    if (!replay_load(score_keeper_replay_path(&disk->store, entry).text, record, &problem)) {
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

static int stage_reached(void *self)
{
    return progress_load(&((DiskHost *)self)->store);
}

static void reach_stage(void *self, int stage)
{
    progress_reach(&((DiskHost *)self)->store, stage);
}

static void remember(void *self, const char *option, const char *value)
{
    Problem problem;
    if (!config_remember(option, value, &problem)) {
        store_warn(&((DiskHost *)self)->store, &problem);
    }
}

void disk_host_init(DiskHost *disk, const char *record_path)
{
    *disk = (DiskHost){.record_path = record_path};
    store_init(&disk->store, &disk->notices);
    disk->host = (Host){
        .self = disk,
        .notices = &disk->notices,
        .campaign = level_catalog_campaign(),
        .fresh_seed = fresh_seed,
        .today = today,
        .prepare = prepare,
        .checkpoint = checkpoint,
        .leave = leave,
        .finish = finish,
        .load_save = load_save,
        .load_scores = load_scores,
        .load_replay = load_replay,
        .list_levels = list_levels,
        .stage_reached = stage_reached,
        .reach_stage = reach_stage,
        .remember = remember,
    };
}
