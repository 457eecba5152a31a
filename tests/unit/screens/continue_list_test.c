/* The list of games to go on with, and the save that the ready screen offers. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

/* Leaves a campaign on its second level with two lives, and then a classic game. */
static Rig *rig_with_two_saves(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CAMPAIGN);
    rig_crash(rig);
    rig_wait(rig, 3000);
    rig_keys(rig, " ");
    rig_eat(rig, 99);
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 2);
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static void every_save_is_listed_newest_first_and_any_can_be_resumed(void)
{
    Rig *rig = rig_with_two_saves();
    rig_keys(rig, "m");
    CHECK_HAS(rig_screen(rig), "2 saved games");
    rig_keys(rig, "\n");
    const char *newest = strstr(rig_screen(rig), "Classic · 20x20          score 2");
    CHECK(newest && strstr(newest, "Campaign · level 2 · ♥♥  score "));
    rig_choose(rig, "Campaign");
    CHECK_HAS(rig_screen(rig), "Paused");
    CHECK_INT(rig_run(rig)->record.mode, MODE_CAMPAIGN);
    rig_free(rig);
}

static void a_game_under_way_heads_the_list_and_is_saved_on_leaving_it(void)
{
    Rig *rig = rig_with_two_saves();
    rig_eat(rig, 1);
    rig_keys(rig, "m\nx");
    CHECK_HAS(rig_screen(rig), "The game that you are playing");
    rig_keys(rig, "\n");
    CHECK_INT(snake_board_score(rig_board(rig), 0), 1);
    rig_menu(rig, "Continue");
    rig_choose(rig, "Classic · 20x20          score 2");
    CHECK_INT(snake_board_score(rig_board(rig), 0), 2);
    rig_keys(rig, "m\n");
    CHECK_HAS(rig_screen(rig), "Classic · 20x20          score 1");
    CHECK_INT(rig->memory.save_count, 3);
    rig_free(rig);
}

static void a_save_is_deleted_only_after_a_question(void)
{
    Rig *rig = rig_with_two_saves();
    rig_keys(rig, "m\nx");
    CHECK_HAS(rig_screen(rig), "Delete Classic · 20x20, score 2?");
    rig_keys(rig, "\nx");
    rig_select(rig, "Delete it");
    rig_keys(rig, "\x1b");
    CHECK_INT(rig->memory.save_count, 2);
    rig_keys(rig, "x");
    rig_choose(rig, "Delete it");
    CHECK_LACKS(rig_screen(rig), "Classic ·");
    CHECK_HAS(rig_screen(rig), "Campaign ·");
    rig_keys(rig, "x");
    rig_choose(rig, "Delete it");
    CHECK_INT(rig->memory.save_count, 0);
    CHECK_HAS(rig_screen(rig), "No game to go on with");
    rig_keys(rig, "\x1b");
    CHECK_LACKS(rig_screen(rig), "resumes");
    CHECK(!rig->memory.exit_report.left_a_save);
    rig_free(rig);
}

static void each_mode_offers_only_its_own_save(void)
{
    Rig *rig = rig_with_two_saves();
    rig_play(rig, MODE_DUEL);
    CHECK_LACKS(rig_screen(rig), "resumes");
    rig_keys(rig, "c");
    CHECK_INT(rig_run(rig)->record.mode, MODE_DUEL);
    rig_play(rig, MODE_CAMPAIGN);
    rig_keys(rig, "\x1b");
    CHECK_HAS(rig_screen(rig), "resumes");
    rig_keys(rig, "c");
    CHECK_INT(rig_run(rig)->record.mode, MODE_CAMPAIGN);
    CHECK_INT(record_last_game(&rig_run(rig)->record)->stage, 2);
    rig_free(rig);
}

static void restarting_gives_a_game_up(void)
{
    Rig *rig = rig_with_two_saves();
    for (int restart = 0; restart < 3; restart++) {
        rig_eat(rig, 1);
        rig_keys(rig, "pr");
    }
    CHECK_INT(rig->memory.save_count, 3);
    rig_keys(rig, "m\n");
    CHECK_HAS(rig_screen(rig), "Given up");
    rig_free(rig);
}

static void a_save_that_has_gone_leaves_the_game_as_it_was(void)
{
    Rig *rig = rig_with_two_saves();
    rig_eat(rig, 1);
    rig_menu(rig, "Continue");
    rig_select(rig, "Classic · 20x20          score 2");
    rig->memory.saves[1].number = 99;
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "that save has gone");
    CHECK_INT(snake_board_score(rig_board(rig), 0), 1);
    rig_free(rig);
}

static void the_campaigns_page_offers_a_saved_run_first(void)
{
    Rig *rig = rig_with_two_saves();
    rig_menu(rig, "Campaign");
    CHECK_HAS(rig_screen(rig), "▶ Continue");
    CHECK_HAS(rig_screen(rig), "Your run: level 2 · ♥♥ · score ");
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "Paused");
    const Standing standing = standing_of(&rig_run(rig)->record);
    CHECK_INT(standing.lives, 2);

    /* Now it is the game under way. A level's row still starts a new run there. */
    rig_menu(rig, "Campaign > Continue");
    CHECK_INT(standing_of(&rig_run(rig)->record).score, standing.score);
    rig_menu(rig, "Campaign >  2 ");
    CHECK_INT(record_last_game(&rig_run(rig)->record)->stage, 2);
    CHECK_INT(standing_of(&rig_run(rig)->record).score, 0);
    rig_free(rig);
}

static void a_run_that_was_given_up_is_not_in_progress(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CAMPAIGN);
    rig_eat(rig, 1);
    rig_keys(rig, "pr");
    CHECK_INT(rig->memory.save_count, 1);
    rig_menu(rig, "Campaign");
    CHECK_HAS(rig_screen(rig), "▶  1 Pond");
    CHECK_LACKS(rig_screen(rig), "Continue");
    rig_free(rig);
}

int main(void)
{
    RUN(the_campaigns_page_offers_a_saved_run_first);
    RUN(a_run_that_was_given_up_is_not_in_progress);
    RUN(every_save_is_listed_newest_first_and_any_can_be_resumed);
    RUN(a_game_under_way_heads_the_list_and_is_saved_on_leaving_it);
    RUN(a_save_is_deleted_only_after_a_question);
    RUN(each_mode_offers_only_its_own_save);
    RUN(restarting_gives_a_game_up);
    RUN(a_save_that_has_gone_leaves_the_game_as_it_was);
    return check_report();
}
