/* The other modes on screen: campaign, daily, ghost, duel, replay and demo. */
#include "support/picture.h"
#include "support/rig.h"
#include "support/runs.h"

static void the_campaign_goes_from_level_to_level_and_keeps_progress(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rig_screen(rig), "Level 1: Pond");
    CHECK_HAS(rig_screen(rig), "6 to eat · ♥♥♥");
    rig_eat(rig, 5);
    CHECK_HAS(rig_screen(rig), "Bonus 9 ━━━━━━━━━");
    rig_eat(rig, 6);
    CHECK_HAS(rig_screen(rig), "Level 1 cleared");
    CHECK_INT(rig->memory.progress.reached, 2);
    rig_wait(rig, 500);
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Level 2: Pillars");
    rig_crash(rig);
    CHECK_HAS(rig_screen(rig), "2 lives left");
    CHECK_HAS(rig_screen(rig), "You hit the wall");
    CHECK_HAS(rig_screen(rig), "space go on");

    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rig_screen(rig), "locked");
    rig_choose(rig, " 3");
    rig_choose(rig, " 2 Pillars");
    CHECK_HAS(rig_screen(rig), "Level 2: Pillars");
    rig_keys(rig, "c");
    CHECK_HAS(rig_screen(rig), "7 to eat · ♥♥ ");
    rig_free(rig);
}

static void the_daily_game_races_the_best_of_that_day_only(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_DAILY);
    CHECK_HAS(rig_screen(rig), "Daily 2026-01-02");
    rig_eat(rig, 2);
    rig_crash(rig);
    rig_keys(rig, "r");
    CHECK(rig_ghost(rig)->run.game != NULL);
    CHECK_HAS(rig_screen(rig), "Best 2");
    rig->memory.today.day++;
    rig_play(rig, MODE_DAILY);
    CHECK(rig_ghost(rig)->run.game == NULL);
    CHECK_HAS(rig_screen(rig), "Best 0");
    rig_free(rig);
}

static void a_ghost_keeps_step_is_harmless_and_comes_back_on_a_restart(void)
{
    Rig *rig = rig_new();
    rig->memory.next_seed = 99;
    rig_open(rig, &(Opening){OPEN_PLAN, plan_of(MODE_CLASSIC, 0), .ghost = finished_record(3)});
    rig_eat(rig, 3); /* on the very cells of the ghost */
    const SnakePoint head = snake_board_segment(rig_board(rig), 0, 0);
    CHECK_POINT(snake_board_segment(snake_game_board(rig_ghost(rig)->run.game), 0, 0), head.x,
                head.y);
    CHECK_HAS(rig_screen(rig), "Score 3");
    rig_eat(rig, 6);
    CHECK(rig_ghost(rig)->run.game == NULL);
    rig_keys(rig, "pr");
    CHECK(rig_ghost(rig)->run.game != NULL);
    rig_free(rig);
}

static void the_ready_panel_explains_the_twists_in_force_and_a_crash_names_the_rock(void)
{
    Rig *rig = rig_new();
    rig->memory.next_seed = 15;
    rig->settings.rules[MODE_CLASSIC].rocks = true;
    rig_play(rig, MODE_CLASSIC);
    CHECK_HAS(rig_screen(rig), "Rocks fall as you eat");
    CHECK_LACKS(rig_screen(rig), "Poison");
    CHECK_TEXT(rig_table_name(rig), "classic 20x20, speed 5, rocks");
    /* Two foods bring a rock down on (3,13). */
    for (const char *key = "ddsssssawwaaaaaaaaa"; *key; key++) {
        rig_key(rig, (Key)*key);
        rig_step(rig);
    }
    CHECK_HAS(rig_screen(rig), "You hit a rock");
    rig_free(rig);
}

static Rig *open_duel(const char *rival)
{
    Rig *rig = rig_new();
    CHECK(player_parse(span_of(rival), &rig->settings.rival));
    rig_play(rig, MODE_DUEL);
    rig_keys(rig, " ");
    return rig;
}

static void each_of_two_players_has_keys_and_a_queue(void)
{
    Rig *rig = open_duel("human");
    CHECK_HAS(rig_screen(rig), "Round 1");
    CHECK_HAS(rig_screen(rig), "P1: wasd");
    CHECK_HAS(rig_screen(rig), "P2: arrows");
    rig_wait(rig, 2100);
    rig_keys(rig, "sdsdsdsd↑");
    rig_step(rig);
    CHECK_INT(snake_board_heading(rig_board(rig), 0), SNAKE_DOWN);
    CHECK_INT(snake_board_heading(rig_board(rig), 1), SNAKE_UP);
    rig_keys(rig, "pd");
    CHECK_INT(snake_board_ticks(rig_board(rig)), 2); /* nobody is caught unawares */
    rig_free(rig);
}

static void the_end_of_a_round_and_of_the_match_say_who_won_and_why(void)
{
    Rig *rig = open_duel("easy");
    for (int round = 1; round <= 3; round++) {
        rig_wait(rig, 2100);
        rig_keys(rig, "↑");
        rig_wait(rig, 3500);
        CHECK(rig_is_idle(rig));
        CHECK_HAS(rig_screen(rig), round < 3 ? "Rival wins the round" : "Rival wins the match");
        CHECK_HAS(rig_screen(rig), "You hit the wall");
        CHECK_LACKS(rig_screen(rig), "length");
        CHECK_HAS(rig_screen(rig), round < 3 ? "space next round" : "space again · v replay");
        rig_keys(rig, " ");
    }
    CHECK_HAS(rig_screen(rig), "Duel: first to 3");
    CHECK_INT(rig->memory.book.count, 0);
    rig_free(rig);
}

static void the_rival_has_chosen_before_its_tick_is_due(void)
{
    Rig *rig = open_duel("normal");
    rig_wait(rig, 2100);
    CHECK(rig_run(rig)->seats[1].has_chosen);
    rig_free(rig);
}

static void a_replay_steps_both_ways_changes_speed_and_sleeps_at_its_end(void)
{
    Rig *rig = rig_new();
    rig_open(rig, &(Opening){.kind = OPEN_REPLAY, .record = finished_record(3)});
    rig_wait(rig, 240);
    CHECK_HAS(rig_screen(rig), " 2/24");
    CHECK_HAS(rig_screen(rig), "Score 1");
    rig_keys(rig, "←");
    CHECK(rig_is_idle(rig));
    CHECK_HAS(rig_screen(rig), "Score 0");
    rig_keys(rig, "←←→→→++ ");
    rig_wait(rig, 120);
    CHECK_HAS(rig_screen(rig), " 7/24");
    rig_wait(rig, 2000);
    CHECK(rig_is_idle(rig));
    CHECK_HAS(rig_screen(rig), "Game over");
    rig_keys(rig, "r");
    CHECK_HAS(rig_screen(rig), " 0/24");
    rig_free(rig);
}

static void the_demo_fills_the_window_and_follows_a_resize(void)
{
    Rig *rig = rig_new();
    rig_open(rig, &(Opening){OPEN_DEMO, .record = settings_plan(&rig->settings, MODE_DEMO)});
    CHECK(snake_board_width(run_board(&rig_demo(rig)->run)) == 39 &&
          snake_board_height(run_board(&rig_demo(rig)->run)) == 22);
    app_resize(rig->app, 43, 12, rig->now);
    CHECK(snake_board_width(run_board(&rig_demo(rig)->run)) == 20 &&
          snake_board_height(run_board(&rig_demo(rig)->run)) == 10);
    rig_keys(rig, "p");
    CHECK(rig_is_idle(rig));
    rig_keys(rig, "x");
    CHECK(app_is_done(rig->app));
    rig_free(rig);
}

static void the_demo_starts_again_after_a_win_and_files_nothing(void)
{
    Rig *rig = rig_new();
    Record plan = plan_of(MODE_DEMO, 0);
    plan.games[0].rules.size.width = plan.games[0].rules.size.height = 6;
    rig_open(rig, &(Opening){.kind = OPEN_DEMO, .record = plan});
    rig_keys(rig, "v++++++++++");
    rig_wait(rig, 200);
    CHECK_HAS(rig_screen(rig), "Board filled");
    CHECK_HAS(rig_screen(rig), "moves");
    CHECK(rig->wakeups < 5);
    rig_step(rig);
    CHECK_INT(snake_board_ticks(run_board(&rig_demo(rig)->run)), 0);
    CHECK_INT(rig->memory.book.count, 0);
    rig_free(rig);
}

static void a_ghost_catches_up_with_a_resumed_daily_game(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_DAILY);
    rig_eat(rig, 3);
    rig_crash(rig);
    rig_keys(rig, "r");
    rig_eat(rig, 1);
    rig_play(rig, MODE_DAILY);
    rig_keys(rig, "c");
    CHECK(snake_board_ticks(rig_board(rig)) > 0);
    CHECK_INT(rig_ghost(rig)->position, snake_board_ticks(rig_board(rig)));
    rig_free(rig);
}

static void the_demo_shows_its_path_from_the_head_when_asked(void)
{
    Rig *rig = rig_new();
    rig->memory.next_seed = 3; /* whose food is far away */
    rig_open(rig, &(Opening){.kind = OPEN_DEMO, .record = plan_of(MODE_DEMO, 0)});
    for (int tick = 0; tick < 2; tick++) {
        const int without = rig_count(rig, role_of_mark(SKIN_GHOST));
        rig_keys(rig, "v");
        CHECK(rig_count(rig, role_of_mark(SKIN_GHOST)) > without);
        const SnakePoint next = rig_demo(rig)->path[0];
        rig_keys(rig, "v");
        rig_step(rig);
        CHECK_POINT(snake_board_segment(run_board(&rig_demo(rig)->run), 0, 0), next.x, next.y);
    }
    rig_free(rig);
}

int main(void)
{
    RUN(the_campaign_goes_from_level_to_level_and_keeps_progress);
    RUN(the_daily_game_races_the_best_of_that_day_only);
    RUN(the_ready_panel_explains_the_twists_in_force_and_a_crash_names_the_rock);
    RUN(a_ghost_keeps_step_is_harmless_and_comes_back_on_a_restart);
    RUN(each_of_two_players_has_keys_and_a_queue);
    RUN(the_end_of_a_round_and_of_the_match_say_who_won_and_why);
    RUN(the_rival_has_chosen_before_its_tick_is_due);
    RUN(a_replay_steps_both_ways_changes_speed_and_sleeps_at_its_end);
    RUN(the_demo_fills_the_window_and_follows_a_resize);
    RUN(the_demo_starts_again_after_a_win_and_files_nothing);
    RUN(a_ghost_catches_up_with_a_resumed_daily_game);
    RUN(the_demo_shows_its_path_from_the_head_when_asked);
    return check_report();
}
