/* Saved games on disk. Two stores stand for two terminals. */
#include "game/mode.h"
#include "store/replays/saves.h"
#include "support/check.h"
#include "support/retype.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define FIRST_SAVE DATA "saves/000000001.replay"

static Notices notices;
static Store here, there;
static Problem problem;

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
    const bool written = saves_write(store, &record, false, &problem);
    record_free(&record);
    return written;
}

static void leave_game(int score)
{
    CHECK(write_save(&here, score));
    saves_release(&here, false);
}

/* Claims a save and returns its score, or 0 if none is on offer. */
static int resume(Store *store)
{
    SaveList list = saves_list(store);
    const bool claimed = list.count > 0 && saves_claim(store, &list.saves[0], &problem);
    const int score = claimed ? standing_of(&list.saves[0].record).score : 0;
    save_list_free(&list);
    return score;
}

static int count_in_play(Store *store)
{
    SaveList list = saves_list(store);
    const int count = list.in_play;
    save_list_free(&list);
    return count;
}

static void a_resumed_game_has_the_same_food_to_come(void)
{
    Run run;
    open_stores();
    leave_game(3);
    SaveList list = saves_list(&there);
    run_resume(&run, &list.saves[0].record, NULL);
    save_list_free(&list);
    run_eat(&run, 7);
    Record unbroken = unfinished_record(7);
    CHECK(result_equal(&run.record.games[0].result, &unbroken.games[0].result));
    record_free(&unbroken);
    run_free(&run);
    saves_release(&there, false);
}

static void saves_come_back_newest_first(void)
{
    open_stores();
    for (int score = 1; score <= 12; score++) {
        leave_game(score);
    }
    for (int score = 12; score > 0; score--) {
        CHECK_INT(resume(&there), score);
        saves_release(&there, true);
    }
    CHECK_INT(resume(&there), 0);
    CHECK_TEXT(notices_text(&notices), "");
}

static void a_save_stays_on_disk_but_is_played_in_one_terminal_only(void)
{
    open_stores();
    leave_game(2);
    CHECK_INT(resume(&here), 2);
    CHECK(file_exists(FIRST_SAVE));
    CHECK_INT(count_in_play(&there), 1);
    CHECK(write_save(&here, 3));
    CHECK_INT(resume(&there), 0);
    saves_release(&here, false);
    CHECK_INT(resume(&there), 3);
    saves_release(&there, true);
    CHECK_INT(scratch_count(DATA "saves"), 0);
}

static void an_old_game_that_is_played_again_becomes_the_newest(void)
{
    open_stores();
    CHECK(write_save(&there, 1));
    leave_game(2);
    CHECK(write_save(&there, 5));
    saves_release(&there, false);
    CHECK_INT(scratch_count(DATA "saves"), 2);
    CHECK_INT(resume(&here), 5);
    saves_release(&here, false);
}

static void a_full_disk_leaves_the_earlier_save(void)
{
    open_stores();
    CHECK(write_save(&here, 2));
    scratch_limit_files(20);
    const bool written = write_save(&here, 4);
    scratch_limit_files(-1);
    CHECK(!written);
    saves_release(&here, false);
    CHECK_HAS(problem.text, "000000001.replay: File too large");
    CHECK_INT(resume(&there), 2);
    saves_release(&there, false);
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
        saves_release(&there, true);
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
    saves_release(&there, false);
}

static void a_ruined_save_does_not_hide_an_older_one(void)
{
    open_stores();
    leave_game(2);
    scratch_write(DATA "saves/000000002.replay", "ruined");
    CHECK_INT(resume(&there), 2);
    CHECK_TEXT(scratch_read(DATA "saves/000000002.replay.damaged-1"), "ruined");
    saves_release(&there, false);
}

static void a_newer_save_is_never_touched(void)
{
    static const char newer[] = "format = snake replay 99\n";
    open_stores();
    scratch_write(FIRST_SAVE, newer);
    CHECK_INT(resume(&there), 0);
    CHECK_HAS(notices_text(&notices), "newer");
    leave_game(1);
    CHECK_TEXT(scratch_read(FIRST_SAVE), newer);
}

static void a_game_given_up_is_known_again_however_it_is_retyped(void)
{
    Record record = unfinished_record(2);
    open_stores();
    leave_game(1);
    CHECK(saves_write(&here, &record, true, &problem));
    saves_release(&here, false);
    char whole[1000] = "";
    APPEND(whole, "%s", scratch_read(DATA "saves/000000002.replay"));
    for (Retyping how = WITH_CRLF; how < RETYPINGS; how++) {
        Buffer text = retype(whole, how);
        scratch_write(DATA "saves/000000002.replay", text.text);
        SaveList list = saves_list(&there);
        CHECK(list.count == 2 && list.saves[0].given_up && !list.saves[1].given_up);
        save_list_free(&list);
        buffer_free(&text);
    }
    CHECK_INT(notices.count, 0);
    record_free(&record);
}

static void an_old_list_neither_claims_nor_removes_another_game(void)
{
    open_stores();
    leave_game(2);
    SaveList old = saves_list(&there);
    CHECK_INT(resume(&here), 2);
    CHECK(!saves_remove(&there, &old.saves[0], &problem));
    saves_release(&here, true);
    leave_game(5); /* under the same number */
    CHECK(!saves_remove(&there, &old.saves[0], &problem));
    CHECK(!saves_claim(&there, &old.saves[0], &problem));
    CHECK(file_exists(FIRST_SAVE));
    save_list_free(&old);
}

static void a_damaged_save_stays_in_place_until_its_repair_is_written(void)
{
    char text[1000] = "";
    open_stores();
    leave_game(4);
    APPEND(text, "%s", scratch_read(FIRST_SAVE));
    *strstr(text, "status") = '\0';
    scratch_write(FIRST_SAVE, text);
    scratch_limit_files(0);
    const int score = resume(&there);
    scratch_limit_files(-1);
    saves_release(&there, false);
    CHECK_INT(score, 4);
    CHECK_TEXT(scratch_read(FIRST_SAVE), text);
    CHECK_INT(scratch_count(DATA "saves"), 1);
    CHECK_HAS(notices_text(&notices), "cannot be mended");
}

static void a_pipe_under_the_next_number_is_passed_over(void)
{
    open_stores();
    CHECK(folder_make(DATA "saves", &problem) && mkfifo(FIRST_SAVE, 0600) == 0);
    leave_game(2);
    CHECK_INT(resume(&there), 2);
    saves_release(&there, false);
}

static void save_without_the_lock(int score)
{
    here.lock_is_stuck = true; /* which spares it the wait */
    leave_game(score);
}

static void games_are_all_saved_while_a_stopped_process_holds_the_lock(void)
{
    enum { GAMES = 8 };
    open_stores();
    CHECK(store_prepare(&there, "saves", &problem));
    store_lock(&there);
    leave_game(1);
    CHECK(here.lock_is_stuck);
    for (int score = 2; score <= GAMES; score++) {
        scratch_spawn(save_without_the_lock, score);
    }
    while (wait(NULL) > 0) {
    }
    store_unlock(&there);
    SaveList list = saves_list(&here);
    CHECK_INT(list.count, GAMES);
    CHECK(!here.lock_is_stuck);
    save_list_free(&list);
}

static void a_round_is_kept_up_to_a_move_that_cannot_be_read(void)
{
    Run run;
    Record plan = plan_of(MODE_DUEL, 15);
    open_stores();
    run_start(&run, &plan, NULL);
    run_seat(&run, 1, (Player){.kind = PLAYER_BOT, .bot = BOT_EASY});
    run_eat(&run, 3);
    CHECK(saves_write(&here, &run.record, false, &problem));
    saves_release(&here, false);
    run_free(&run);

    char text[1000] = "";
    APPEND(text, "%s", scratch_read(FIRST_SAVE));
    strstr(text, "\nrival-moves")[-1] = '?';
    scratch_write(FIRST_SAVE, text);
    CHECK_INT(resume(&there), 2);
    saves_release(&there, false);
}

int main(void)
{
    RUN(a_resumed_game_has_the_same_food_to_come);
    RUN(saves_come_back_newest_first);
    RUN(a_save_stays_on_disk_but_is_played_in_one_terminal_only);
    RUN(an_old_game_that_is_played_again_becomes_the_newest);
    RUN(a_full_disk_leaves_the_earlier_save);
    RUN(a_save_cut_at_any_byte_is_an_earlier_moment_or_none);
    RUN(a_save_that_lost_its_end_is_played_as_far_as_it_goes);
    RUN(a_ruined_save_does_not_hide_an_older_one);
    RUN(a_newer_save_is_never_touched);
    RUN(a_game_given_up_is_known_again_however_it_is_retyped);
    RUN(an_old_list_neither_claims_nor_removes_another_game);
    RUN(a_damaged_save_stays_in_place_until_its_repair_is_written);
    RUN(a_pipe_under_the_next_number_is_passed_over);
    RUN(games_are_all_saved_while_a_stopped_process_holds_the_lock);
    RUN(a_round_is_kept_up_to_a_move_that_cannot_be_read);
    return check_report();
}
