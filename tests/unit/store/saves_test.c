/* Saved games on disk. Two stores stand for two terminals. */
#include "modes/mode.h"
#include "store/saves.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <string.h>

#define FIRST_SAVE DATA "saves/000000001.replay"

enum { MAX_SAVES = 10 };

static Notices notices;
static Store here, there;

static void open_stores(void)
{
    home_renew();
    notices = (Notices){0};
    store_init(&here, &notices);
    store_init(&there, &notices);
}

static bool write_save(Store *store, int score)
{
    Record record = unfinished_record(score);
    const bool written = saves_write(store, &record);
    record_free(&record);
    return written;
}

static void leave_game(int score)
{
    CHECK(write_save(&here, score));
    saves_release(&here, MAX_SAVES);
}

/* Claims a save and returns its score, or 0 if none is on offer. */
static int resume(Store *store)
{
    Record record = {0};
    const int score =
        saves_load(store, true, &record) == SAVE_FOUND ? standing_of(&record).score : 0;
    record_free(&record);
    return score;
}

static void a_resumed_game_has_the_same_food_to_come(void)
{
    Record record;
    Run run;
    open_stores();
    leave_game(3);
    CHECK_INT(saves_load(&there, true, &record), SAVE_FOUND);
    run_resume(&run, &record, NULL);
    run_eat(&run, 7);
    Record unbroken = unfinished_record(7);
    CHECK(result_equal(&run.record.games[0].result, &unbroken.games[0].result));
    record_free(&unbroken);
    run_free(&run);
    saves_release(&there, MAX_SAVES);
}

static void saves_come_back_newest_first_and_only_ten_are_kept(void)
{
    open_stores();
    for (int score = 1; score <= 12; score++) {
        leave_game(score);
    }
    for (int score = 12; score > 2; score--) {
        CHECK_INT(resume(&there), score);
        saves_finish(&there);
    }
    CHECK_INT(resume(&there), 0);
    CHECK_TEXT(notices_text(&notices), "");
}

static void a_save_stays_on_disk_but_is_played_in_one_terminal_only(void)
{
    Record record = {0};
    open_stores();
    leave_game(2);
    CHECK_INT(resume(&here), 2);
    CHECK(file_exists(FIRST_SAVE));
    CHECK_INT(saves_load(&there, false, &record), SAVE_IN_USE);
    CHECK(write_save(&here, 3));
    CHECK_INT(saves_load(&there, true, &record), SAVE_IN_USE);
    saves_release(&here, MAX_SAVES);
    CHECK_INT(resume(&there), 3);
    saves_finish(&there);
    CHECK_INT(saves_load(&here, false, &record), SAVE_NONE);
}

static void an_old_game_that_is_played_again_becomes_the_newest(void)
{
    open_stores();
    CHECK(write_save(&there, 1));
    leave_game(2);
    CHECK(write_save(&there, 5));
    saves_release(&there, MAX_SAVES);
    CHECK_INT(scratch_count(DATA "saves"), 2);
    CHECK_INT(resume(&here), 5);
    saves_release(&here, MAX_SAVES);
}

static void a_full_disk_leaves_the_earlier_save(void)
{
    open_stores();
    CHECK(write_save(&here, 2));
    scratch_limit_files(20);
    const bool written = write_save(&here, 4);
    scratch_limit_files(-1);
    CHECK(!written);
    saves_release(&here, MAX_SAVES);
    CHECK_HAS(notices_text(&notices), "cannot save");
    CHECK_INT(resume(&there), 2);
    saves_release(&there, MAX_SAVES);
}

/* Cut within its moves, it has fewer of them. It must never come back as another game. */
static void a_save_cut_at_any_byte_is_an_earlier_moment_or_none(void)
{
    char whole[1000] = "";
    open_stores();
    leave_game(4);
    APPEND(whole, "%s", scratch_read(FIRST_SAVE));
    for (int length = 0, best = 0; whole[length]; length++) {
        char cut[1000] = "";
        APPEND(cut, "%.*s", length, whole);
        scratch_write(FIRST_SAVE, cut);
        const int score = resume(&there);
        CHECK(score >= best && score <= 4);
        best = score;
        saves_finish(&there);
    }
}

static void a_save_that_lost_its_end_is_played_as_far_as_it_goes(void)
{
    char text[1000] = "";
    open_stores();
    leave_game(4);
    APPEND(text, "%s", scratch_read(FIRST_SAVE));
    *strstr(text, "status") = '\0';
    scratch_write(FIRST_SAVE, text);
    CHECK_INT(resume(&there), 4);
    CHECK_HAS(notices_text(&notices), "kept as 000000001.replay.damaged-1");
    CHECK_TEXT(scratch_read(FIRST_SAVE ".damaged-1"), text);
    saves_release(&there, MAX_SAVES);
}

static void a_ruined_save_does_not_hide_an_older_one(void)
{
    open_stores();
    leave_game(2);
    scratch_write(DATA "saves/000000002.replay", "ruined");
    CHECK_INT(resume(&there), 2);
    CHECK_TEXT(scratch_read(DATA "saves/000000002.replay.damaged-1"), "ruined");
    saves_release(&there, MAX_SAVES);
}

static void a_newer_save_is_never_touched(void)
{
    static const char newer[] = "format = snake replay 99\n";
    open_stores();
    scratch_write(FIRST_SAVE, newer);
    CHECK_INT(resume(&there), 0);
    CHECK_HAS(notices_text(&notices), "newer");
    for (int game = 0; game <= MAX_SAVES; game++) {
        leave_game(1);
    }
    CHECK_TEXT(scratch_read(FIRST_SAVE), newer);
}

int main(void)
{
    RUN(a_resumed_game_has_the_same_food_to_come);
    RUN(saves_come_back_newest_first_and_only_ten_are_kept);
    RUN(a_save_stays_on_disk_but_is_played_in_one_terminal_only);
    RUN(an_old_game_that_is_played_again_becomes_the_newest);
    RUN(a_full_disk_leaves_the_earlier_save);
    RUN(a_save_cut_at_any_byte_is_an_earlier_moment_or_none);
    RUN(a_save_that_lost_its_end_is_played_as_far_as_it_goes);
    RUN(a_ruined_save_does_not_hide_an_older_one);
    RUN(a_newer_save_is_never_touched);
    return check_report();
}
