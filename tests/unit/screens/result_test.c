/* What a lone player is told before, during and after a game. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

static Rig *open_in(Display display)
{
    Rig *rig = rig_new();
    rig->display = display;
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static Rig *open_classic(void)
{
    return open_in((Display){80, 24, GLYPHS_UNICODE, COLORS_256});
}

static void play_to(Rig *rig, int score)
{
    rig_keys(rig, "r");
    rig_eat(rig, score);
    rig_crash(rig);
}

static void the_first_screen_says_what_the_game_is(void)
{
    static const Display displays[] = {{80, 24, GLYPHS_UNICODE, COLORS_256},
                                       {39, 24, GLYPHS_UNICODE, COLORS_256},
                                       {22, 23, GLYPHS_ASCII, COLORS_NONE},
                                       {80, 25, GLYPHS_CONSOLE, COLORS_8}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        Rig *rig = open_in(displays[i]);
        CHECK_HAS(rig_screen(rig), "Snake");
        CHECK(i > 0 || strstr(rig_screen(rig), "▄▀")); /* the logo */
        rig_keys(rig, " ");
        CHECK_LACKS(rig_screen(rig), "Snake");
        rig_free(rig);
    }
}

static void hints_say_what_a_key_does_now(void)
{
    Rig *rig = open_classic();
    CHECK_HAS(rig_screen(rig), "arrows or wasd to start");
    CHECK_HAS(rig_screen(rig), "m menu · ? keys · q quit");
    CHECK_LACKS(rig_screen(rig), "pause");
    CHECK_INT(rig_ink(rig, "m menu"), ROLE_KEY);
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "space pause · ? keys");
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "space go on · r restart");
    CHECK_LACKS(rig_screen(rig), "space pause");
    rig_crash(rig);
    CHECK_HAS(rig_screen(rig), "space again · v replay");
    CHECK_HAS(rig_screen(rig), "m menu · t scores · q quit");
    CHECK_LACKS(rig_screen(rig), "pause");
    rig_free(rig);
}

static void the_result_gives_the_distance_from_the_best(void)
{
    static const struct {
        int score;
        const char *says;
    } games[] = {
        {3, "New best!"},
        {1, "2 short of your best"},
        {3, "Equal to your best"},
        {7, "New best! Up by 4"},
    };
    Rig *rig = open_classic();
    for (int i = 0; i < COUNT_OF(games); i++) {
        play_to(rig, games[i].score);
        char facts[32] = "";
        APPEND(facts, "Score %d", games[i].score);
        const char *score = strstr(rig_screen(rig), facts);
        CHECK(score && !strstr(score + 1, facts)); /* it is said once */
        CHECK_HAS(rig_screen(rig), games[i].says);
    }
    rig_free(rig);
}

static void the_time_played_leaves_out_pauses_and_outlives_a_save(void)
{
    Rig *rig = rig_new();
    rig->settings.rules[MODE_CLASSIC].tick_ms = 2000;
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 1);
    rig_keys(rig, "p");
    rig_wait(rig, 60000);
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "c→");
    rig_wait(rig, 60000);
    CHECK_INT(snake_board_ticks(rig_board(rig)), 10);
    CHECK_HAS(rig_screen(rig), "Time 0:20");
    rig_free(rig);
}

static void titles_are_coloured_by_what_happened(void)
{
    Rig *rig = open_classic();
    play_to(rig, 1);
    CHECK_INT(rig_ink(rig, "Game over"), ROLE_BAD);
    CHECK_INT(rig_ink(rig, "New best"), ROLE_BEST);
    CHECK_INT(rig_ink(rig, "You hit"), ROLE_PLAIN);
    CHECK_INT(rig_scene(rig).celebration, CELEBRATE_BEST);
    rig_play(rig, MODE_CAMPAIGN);
    rig_crash(rig);
    CHECK_INT(rig_ink(rig, "2 lives left"), ROLE_BAD);
    rig_wait(rig, 500);
    rig_keys(rig, " ");
    rig_eat(rig, 6);
    CHECK_INT(rig_ink(rig, "Level 1 cleared"), ROLE_GOOD);
    CHECK_HAS(rig_screen(rig), "★★★ for up to ");
    CHECK_INT(rig_scene(rig).celebration, CELEBRATE_CLEARED);
    rig_free(rig);
}

static void a_key_plays_the_replay_and_comes_back_to_the_result(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "↑pv");
    CHECK_HAS(rig_screen(rig), "r restart"); /* not before the end */
    play_to(rig, 2);
    rig_keys(rig, "v");
    CHECK_HAS(rig_screen(rig), "Replay");
    CHECK_HAS(rig_screen(rig), "Score 0");
    rig_wait(rig, 60000);
    CHECK_HAS(rig_screen(rig), "Score 2");
    CHECK_HAS(rig_screen(rig), "esc back");
    rig_keys(rig, "\x1b");
    CHECK_HAS(rig_screen(rig), "New best!");
    rig_free(rig);
}

static void a_wide_window_shows_the_rules_and_the_climb_up_the_table(void)
{
    Rig *rig = open_in((Display){120, 40, GLYPHS_UNICODE, COLORS_256});
    play_to(rig, 3);
    play_to(rig, 1);
    CHECK_HAS(rig_screen(rig), " 2. now          1");
    CHECK_LACKS(rig_screen(rig), " 3. ");
    rig_keys(rig, "r");
    rig_eat(rig, 1);
    CHECK_HAS(rig_screen(rig), " 3. now          1");
    rig_eat(rig, 2);
    CHECK_HAS(rig_screen(rig), " 1.              3");
    CHECK_HAS(rig_screen(rig), " 2. now          2");
    CHECK_HAS(rig_screen(rig), " 3.              1");
    CHECK_INT(rig_find(rig, "This game").y, rig_find(rig, "High scores").y);
    CHECK_HAS(rig_screen(rig), "Length           5");
    CHECK_HAS(rig_screen(rig), "Size         20x20");
    CHECK_LACKS(rig_screen(rig), "Wrap");
    app_resize(rig->app, 80, 24, rig->now);
    CHECK_LACKS(rig_screen(rig), "Length");
    rig_free(rig);
}

static void a_crash_shows_through_a_caption_in_the_border(void)
{
    Rig *rig = open_in((Display){42, 22, GLYPHS_ASCII, COLORS_NONE});
    rig_keys(rig, "↓");
    rig_wait(rig, 5000);
    CHECK_INT(rig_find(rig, "t scores").y, 21);
    CHECK_INT(canvas_get(&rig->app->canvas, 21, 21).ink, ROLE_HIT_GLYPH);
    rig_free(rig);
}

static void lives_are_a_number_where_there_are_no_hearts(void)
{
    Rig *rig = rig_new();
    rig->display = (Display){60, 24, GLYPHS_ASCII, COLORS_NONE};
    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rig_screen(rig), "Level 1 *** | 6 to eat | lives 3");
    rig_free(rig);
}

int main(void)
{
    RUN(the_first_screen_says_what_the_game_is);
    RUN(hints_say_what_a_key_does_now);
    RUN(the_result_gives_the_distance_from_the_best);
    RUN(the_time_played_leaves_out_pauses_and_outlives_a_save);
    RUN(titles_are_coloured_by_what_happened);
    RUN(a_key_plays_the_replay_and_comes_back_to_the_result);
    RUN(a_wide_window_shows_the_rules_and_the_climb_up_the_table);
    RUN(a_crash_shows_through_a_caption_in_the_border);
    RUN(lives_are_a_number_where_there_are_no_hearts);
    return check_report();
}
