/* What the real services do with a run, the campaign's progress and a choice from the menu. */
#include "cli/disk_services.h"
#include "screens/saving.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static DiskServices disk;
static const Services *const services = &disk.services;

static void open_services(const char *record_path)
{
    home_renew();
    if (disk.services.self) {
        disk_services_close(&disk);
    }
    disk_services_init(&disk, record_path);
}

static int reach_stage(int stage)
{
    return services->add_progress(services->self, &(Progress){.reached = stage}).reached;
}

static void leave_game(int score)
{
    Record record = unfinished_record(score);
    saving_leave(services, &record, LEAVE_FOR_NOW);
    record_free(&record);
}

static int finish_game(int score)
{
    Record record = finished_record(score);
    const int rank = saving_finish(services, &record);
    record_free(&record);
    return rank;
}

static bool claim_save(void)
{
    Problem problem;
    SaveList list = services->list_saves(services->self);
    const bool found = list.count > 0 && saving_resume(services, &list.saves[0], NULL, &problem);
    save_list_free(&list);
    return found;
}

static void a_game_goes_from_a_save_to_a_score_with_its_replay(void)
{
    ScoreBook book = {0};
    Record record = {0};
    open_services("asked.replay");
    leave_game(2);
    CHECK(claim_save());
    CHECK_INT(finish_game(5), 1);
    CHECK(!claim_save());
    CHECK_HAS(scratch_read(DATA "last.replay"), "score = 5\n");
    CHECK_HAS(scratch_read("asked.replay"), "score = 5\n");
    services->load_scores(services->self, &book);
    CHECK(book.count == 1 && services->load_replay(services->self, &book.entries[0], &record));
    CHECK_INT(disk.notices.count, 0);
    record_free(&record);
    scores_free(&book);
}

static void a_game_with_no_score_is_neither_saved_nor_filed(void)
{
    open_services("");
    leave_game(0);
    CHECK(!claim_save());
    CHECK(!file_exists(DATA "scores"));
}

static void a_save_outlives_a_score_that_cannot_be_written(void)
{
    open_services("");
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
    services->prepare(services->self);
    CHECK_HAS(notices_text(&disk.notices), "cannot save");
    leave_game(2);
    finish_game(3);
    reach_stage(3);
    services->remember(services->self, "wrap", "yes");
    CHECK(!claim_save());
    CHECK(!disk.exit_report.left_a_save);
    CHECK_INT(reach_stage(1), 1);
    CHECK_HAS(disk.notices.text[1], "the classic game with score 2 was not saved");
    CHECK_HAS(disk.notices.text[2], "the classic game with score 3 was not saved");
    CHECK(disk.notices.count <= 4); /* the settings may fail for a cause of their own */
}

static void a_read_only_home_is_reported_once_and_so_is_each_game(void)
{
    open_services("");
    chmod(".", 0500);
    scratch_obey_permissions(try_to_keep_everything);
    chmod(".", 0700);
}

static void a_missing_home_is_reported_once_and_so_is_each_game(void)
{
    home_renew();
    unsetenv("HOME");
    disk_services_init(&disk, "");
    try_to_keep_everything();
    CHECK_INT(scratch_count("."), 0);
}

static void a_recording_that_fails_is_reported(void)
{
    open_services("no/such/folder.replay");
    CHECK_INT(finish_game(1), 1);
    CHECK(disk.record_failed);
    CHECK_HAS(notices_text(&disk.notices), "cannot record: no/such/folder.replay");
}

static void progress_only_goes_up(void)
{
    open_services("");
    reach_stage(4);
    reach_stage(2);
    CHECK_INT(reach_stage(1), 4);
}

static void damaged_progress_is_used_and_newer_progress_left_alone(void)
{
    static const char newer[] = "format = snake progress 3\n";
    open_services("");
    scratch_write(DATA "progress", "form\x01\nreached = 7\n");
    CHECK_INT(reach_stage(1), 7);
    CHECK(file_exists(DATA "progress.damaged-1"));
    scratch_write(DATA "progress", newer);
    reach_stage(9);
    CHECK_TEXT(scratch_read(DATA "progress"), newer);
}

static void damaged_progress_stays_in_place_on_a_full_disk(void)
{
    open_services("");
    scratch_write(DATA "progress", "reached = 7\n");
    scratch_limit_files(0);
    const int reached = reach_stage(1);
    scratch_limit_files(-1);
    CHECK_INT(reached, 7);
    CHECK_TEXT(scratch_read(DATA "progress"), "reached = 7\n");
    CHECK(!file_exists(DATA "progress.damaged-1"));
}

static void a_save_that_fails_after_another_warning_is_reported(void)
{
    open_services("");
    scratch_write(".config", "");
    services->remember(services->self, "wrap", "yes");
    CHECK_INT(disk.notices.count, 1);
    scratch_limit_files(0);
    leave_game(2);
    scratch_limit_files(-1);
    CHECK_HAS(notices_text(&disk.notices), "score 2 was not saved");
}

static void keep_one_of_everything(void)
{
    leave_game(2);
    finish_game(3);
    reach_stage(3);
    services->remember(services->self, "wrap", "yes");
}

static void no_pipe_in_the_place_of_a_file_is_waited_for(void)
{
    static const char *const pipes[] = {DATA "scores",           DATA "progress",
                                        DATA "last.replay",      DATA "lock",
                                        DATA "replays/1.replay", ".config/snake/config"};
    Problem problem;
    Record record;
    open_services("");
    for (int i = 0; i < COUNT_OF(pipes); i++) {
        CHECK(folder_make(path_folder(pipes[i]).text, &problem) && mkfifo(pipes[i], 0600) == 0);
    }
    keep_one_of_everything();
    CHECK(!services->load_replay(services->self, &(ScoreEntry){.replay = "1.replay"}, &record));
    CHECK_HAS(notices_text(&disk.notices), "scores: this is a pipe");
    CHECK(claim_save());
    CHECK(file_exists(DATA "replays/2026-01-02-3-1.replay"));
}

static void what_root_makes_in_a_home_belongs_to_its_owner(void)
{
    static const char *const made[] = {
        ".local",        ".local/share",     DATA,
        DATA "lock",     DATA "saves",       DATA "saves/000000001.replay",
        DATA "scores",   DATA "replays",     DATA "replays/2026-01-02-3-1.replay",
        DATA "progress", DATA "last.replay", ".config",
        ".config/snake", "asked.replay",     ".config/snake/config"};
    const uid_t owner = geteuid() == 0 ? 12345 : geteuid(); /* only root can show it */
    open_services("asked.replay");
    CHECK(chown(".", owner, (gid_t)-1) == 0);
    keep_one_of_everything();
    for (int i = 0; i < COUNT_OF(made); i++) {
        struct stat status;
        CHECK_TEXT(stat(made[i], &status) == 0 && status.st_uid == owner ? made[i] : "", made[i]);
    }
}

int main(void)
{
    RUN(a_game_goes_from_a_save_to_a_score_with_its_replay);
    RUN(a_game_with_no_score_is_neither_saved_nor_filed);
    RUN(a_save_outlives_a_score_that_cannot_be_written);
    RUN(a_read_only_home_is_reported_once_and_so_is_each_game);
    RUN(a_missing_home_is_reported_once_and_so_is_each_game);
    RUN(a_recording_that_fails_is_reported);
    RUN(progress_only_goes_up);
    RUN(damaged_progress_is_used_and_newer_progress_left_alone);
    RUN(damaged_progress_stays_in_place_on_a_full_disk);
    RUN(a_save_that_fails_after_another_warning_is_reported);
    RUN(no_pipe_in_the_place_of_a_file_is_waited_for);
    RUN(what_root_makes_in_a_home_belongs_to_its_owner);
    return check_report();
}
