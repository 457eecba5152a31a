/* What the real host does with a run, the campaign's progress and a choice from the menu. */
#include "app/keeper.h"
#include "cli/disk_host.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

static DiskHost disk;
static const Host *const host = &disk.host;

static void open_host(const char *record_path)
{
    home_renew();
    disk_host_init(&disk, record_path);
}

static void leave_game(int score)
{
    Record record = unfinished_record(score);
    keeper_leave(host, &record);
    record_free(&record);
}

static int finish_game(int score)
{
    Record record = finished_record(score);
    const int rank = keeper_finish(host, &record);
    record_free(&record);
    return rank;
}

static bool claim_save(void)
{
    Record record = {0};
    const bool found = host->load_save(host->self, true, &record);
    record_free(&record);
    return found;
}

static void a_game_goes_from_a_save_to_a_score_with_its_replay(void)
{
    ScoreBook book = {0};
    Record record = {0};
    open_host("asked.replay");
    leave_game(2);
    CHECK(claim_save());
    CHECK_INT(finish_game(5), 1);
    CHECK(!claim_save());
    CHECK_HAS(scratch_read(DATA "last.replay"), "score = 5\n");
    CHECK_HAS(scratch_read("asked.replay"), "score = 5\n");
    host->load_scores(host->self, &book);
    CHECK(book.count == 1 && host->load_replay(host->self, &book.entries[0], &record));
    CHECK_INT(disk.notices.count, 0);
    record_free(&record);
    scores_free(&book);
}

static void a_game_with_no_score_is_neither_saved_nor_filed(void)
{
    open_host("");
    leave_game(0);
    CHECK(!claim_save());
    CHECK(!file_exists(DATA "scores"));
}

static void a_save_outlives_a_score_that_cannot_be_written(void)
{
    open_host("");
    leave_game(2);
    CHECK(claim_save());
    scratch_limit_files(0);
    const int rank = finish_game(5);
    scratch_limit_files(-1);
    CHECK_INT(rank, 0);
    CHECK_INT(scratch_count(DATA "saves"), 1);
}

static void try_to_keep_everything(void)
{
    host->prepare(host->self);
    CHECK_HAS(notices_text(&disk.notices), "cannot save");
    leave_game(2);
    finish_game(3);
    host->reach_stage(host->self, 3);
    host->remember(host->self, "wrap", "yes");
    CHECK(!claim_save());
    CHECK(!disk.left_a_save);
    CHECK_INT(host->reach_stage(host->self, 1), 1);
    CHECK_INT(disk.notices.count, 1);
}

static void a_read_only_home_is_reported_once(void)
{
    open_host("");
    chmod(".", 0500);
    scratch_obey_permissions(try_to_keep_everything);
    chmod(".", 0700);
}

static void a_missing_home_is_reported_once(void)
{
    home_renew();
    unsetenv("HOME");
    disk_host_init(&disk, "");
    try_to_keep_everything();
    CHECK_INT(scratch_count("."), 0);
}

static void a_recording_that_fails_is_reported(void)
{
    open_host("no/such/folder.replay");
    CHECK_INT(finish_game(1), 1);
    CHECK(disk.record_failed);
    CHECK_HAS(notices_text(&disk.notices), "cannot record: no/such/folder.replay");
}

static void progress_only_goes_up(void)
{
    open_host("");
    host->reach_stage(host->self, 4);
    host->reach_stage(host->self, 2);
    CHECK_INT(host->reach_stage(host->self, 1), 4);
}

static void damaged_progress_is_used_and_newer_progress_left_alone(void)
{
    static const char newer[] = "format = snake progress 2\n";
    open_host("");
    scratch_write(DATA "progress", "form\x01\nreached = 7\n");
    CHECK_INT(host->reach_stage(host->self, 1), 7);
    CHECK(file_exists(DATA "progress.damaged-1"));
    scratch_write(DATA "progress", newer);
    host->reach_stage(host->self, 9);
    CHECK_TEXT(scratch_read(DATA "progress"), newer);
}

int main(void)
{
    RUN(a_game_goes_from_a_save_to_a_score_with_its_replay);
    RUN(a_game_with_no_score_is_neither_saved_nor_filed);
    RUN(a_save_outlives_a_score_that_cannot_be_written);
    RUN(a_read_only_home_is_reported_once);
    RUN(a_missing_home_is_reported_once);
    RUN(a_recording_that_fails_is_reported);
    RUN(progress_only_goes_up);
    RUN(damaged_progress_is_used_and_newer_progress_left_alone);
    return check_report();
}
