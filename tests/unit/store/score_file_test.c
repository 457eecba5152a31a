/* High scores on disk. */
#include "store/replays/replay_file.h"
#include "store/score_file.h"
#include "support/check.h"
#include "support/retype.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static Notices notices;
static Store store;
static Problem problem;

static void open_store(void)
{
    home_renew();
    notices = (Notices){0};
    store_init(&store, &notices);
}

/* Files a game and returns its rank. */
static int file_score(int score)
{
    Record record = finished_record(score);
    const TableName name = scores_table_name(&record);
    ScoreBook book = {0};
    score_file_load(&store, &book);
    const int rank =
        score_file_add(&store, &record, &problem) ? scores_rank(&book, &name, score) : 0;
    scores_free(&book);
    record_free(&record);
    return rank;
}

static void file_each(int score)
{
    file_score(score);
}

/* The scores on disk, best first, each followed by a space. */
static const char *scores_on_disk(void)
{
    static char text[100];
    ScoreBook book = {0};
    score_file_load(&store, &book);
    text[0] = '\0';
    for (int i = 0; i < book.count; i++) {
        APPEND(text, "%d ", book.entries[i].score);
    }
    scores_free(&book);
    return text;
}

static void a_tie_goes_to_the_earlier_game(void)
{
    open_store();
    CHECK_INT(file_score(3), 1);
    CHECK_INT(file_score(5), 1);
    CHECK_INT(file_score(3), 3);
    CHECK_TEXT(scores_on_disk(), "5 3 3 ");
    CHECK_INT(scratch_count(DATA "replays"), 3);
}

static void a_score_that_drops_out_takes_its_replay_along(void)
{
    open_store();
    for (int score = 1; score <= 11; score++) {
        file_score(score);
    }
    CHECK_INT(file_score(2), 0);
    CHECK_TEXT(scores_on_disk(), "11 10 9 8 7 6 5 4 3 2 ");
    CHECK_INT(scratch_count(DATA "replays"), 10);
    CHECK(!file_exists(DATA "replays/2026-01-02-1-1.replay"));
}

static void games_that_end_at_once_all_keep_their_scores(void)
{
    open_store();
    for (int score = 1; score <= 8; score++) {
        scratch_spawn(file_each, score / 2 + 1);
    }
    while (wait(NULL) > 0) {
    }
    const char *text = scratch_read(DATA "scores");
    int entries = 0;
    for (; text && (text = strstr(text, "entry")) != NULL; text++) {
        entries++;
    }
    CHECK_INT(entries, 8);
    CHECK_TEXT(scores_on_disk(), "5 4 4 3 3 2 2 1 ");
}

static void a_file_cut_at_any_byte_loses_no_score(void)
{
    char whole[400] = "";
    open_store();
    file_score(2);
    file_score(4);
    APPEND(whole, "%s", scratch_read(DATA "scores"));
    for (int length = 0; length < (int)strlen(whole) - 1; length++) {
        char cut[400] = "";
        APPEND(cut, "%.*s", length, whole);
        scratch_write(DATA "scores", cut);
        notices = (Notices){0};
        CHECK_TEXT(scores_on_disk(), "4 2 ");
        CHECK_HAS(notices_text(&notices), "kept as scores.damaged-1");
        CHECK_TEXT(scratch_read(DATA "scores.damaged-1"), cut);
        CHECK_TEXT(scratch_read(DATA "scores"), whole);
        remove(DATA "scores.damaged-1");
    }
}

static void a_file_with_no_end_line_is_reported_as_cut_short(void)
{
    open_store();
    scratch_write(DATA "scores", "format = snake scores 1\n"
                                 "entry = 9 2026-01-02 1.replay classic\n");
    CHECK_TEXT(scores_on_disk(), "9 ");
    CHECK_HAS(notices_text(&notices), "scores:2: the file is cut short;");
}

static void the_lines_round_a_bad_one_are_used_and_no_original_is_lost(void)
{
    open_store();
    scratch_write(DATA "scores.damaged-1", "earlier");
    scratch_write(DATA "scores", "format = snake scores 1\n"
                                 "entry = 9 2026-01-02 1.replay classic\n"
                                 "entry = 8 2026-01-02 ../../precious.replay classic\n"
                                 "entry = 7 2026-01-02 3.replay classic\n"
                                 "end\n");
    CHECK_TEXT(scores_on_disk(), "9 7 ");
    CHECK_HAS(notices_text(&notices), "scores:3: this line is not a score");
    CHECK_TEXT(scratch_read(DATA "scores.damaged-1"), "earlier");
    CHECK_HAS(scratch_read(DATA "scores.damaged-2"), "precious");
}

static void a_replay_with_no_entry_is_taken_in_even_if_another_is_missing(void)
{
    Record record = finished_record(6);
    open_store();
    file_score(2);
    remove(DATA "replays/2026-01-02-2-1.replay");
    CHECK(replay_save(DATA "replays/2026-01-02-6-1.replay", &record, &problem));
    CHECK_TEXT(scores_on_disk(), "6 2 ");
    record_free(&record);
}

static void a_retyped_file_reads_like_a_clean_one(void)
{
    for (Retyping how = WITH_CRLF; how < RETYPINGS; how++) {
        Buffer text =
            retype("format = snake scores 1\nentry = 9 2026-01-02 1.replay a\nend\n", how);
        open_store();
        scratch_write(DATA "scores", text.text);
        CHECK_TEXT(scores_on_disk(), "9 ");
        CHECK_INT(notices.count, 0);
        buffer_free(&text);
    }
}

static void a_newer_file_is_never_overwritten_and_the_replay_is_kept(void)
{
    static const char newer[] = "format = snake scores 3\n";
    open_store();
    scratch_write(DATA "scores", newer);
    file_score(3);
    CHECK_TEXT(scratch_read(DATA "scores"), newer);
    CHECK_HAS(notices_text(&notices), "newer");
    CHECK_INT(scratch_count(DATA "replays"), 1);
}

static void a_full_disk_leaves_the_old_scores(void)
{
    open_store();
    file_score(2);
    scratch_limit_files(50);
    const int rank = file_score(5);
    scratch_limit_files(-1);
    CHECK_INT(rank, 0);
    CHECK_HAS(problem.text, "File too large");
    CHECK_TEXT(scores_on_disk(), "2 ");
}

static void a_no_break_space_does_not_split_a_table(void)
{
    open_store();
    scratch_write(DATA "scores", "format = snake scores 1\n"
                                 "entry = 9 2026-01-02 1.replay classic\u00A020x20, speed 5\n"
                                 "end\n");
    CHECK_INT(file_score(3), 2);
}

static void a_deleted_score_stays_deleted(void)
{
    ScoreBook book = {0};
    open_store();
    for (int score = 1; score <= 4; score++) {
        file_score(score);
    }
    score_file_load(&store, &book);
    file_score(3); /* as another terminal might, meanwhile */
    score_file_remove(&store, &book.entries[1], 2);
    CHECK_TEXT(scores_on_disk(), "4 3 1 ");
    remove(DATA "scores");
    CHECK_TEXT(scores_on_disk(), "4 3 1 ");
    scores_free(&book);
}

static void a_score_that_cannot_be_deleted_keeps_its_replay(void)
{
    ScoreBook book = {0};
    open_store();
    file_score(2);
    score_file_load(&store, &book);
    scratch_limit_files(0);
    score_file_remove(&store, book.entries, 1);
    scratch_limit_files(-1);
    CHECK_HAS(notices_text(&notices), "cannot save");
    CHECK_INT(scratch_count(DATA "replays"), 1);
    scores_free(&book);
}

int main(void)
{
    RUN(a_tie_goes_to_the_earlier_game);
    RUN(a_score_that_drops_out_takes_its_replay_along);
    RUN(games_that_end_at_once_all_keep_their_scores);
    RUN(a_file_cut_at_any_byte_loses_no_score);
    RUN(a_file_with_no_end_line_is_reported_as_cut_short);
    RUN(the_lines_round_a_bad_one_are_used_and_no_original_is_lost);
    RUN(a_replay_with_no_entry_is_taken_in_even_if_another_is_missing);
    RUN(a_retyped_file_reads_like_a_clean_one);
    RUN(a_newer_file_is_never_overwritten_and_the_replay_is_kept);
    RUN(a_full_disk_leaves_the_old_scores);
    RUN(a_no_break_space_does_not_split_a_table);
    RUN(a_deleted_score_stays_deleted);
    RUN(a_score_that_cannot_be_deleted_keeps_its_replay);
    return check_report();
}
