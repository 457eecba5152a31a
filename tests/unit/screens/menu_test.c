/* The menu, and the screens that it leads to. */
#include "screens/help.h"
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

static Rig *open_classic(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

/* What each shows is on no other screen, and least of all on the menu. */
static const struct {
    const char *item, *then_keys, *shows;
} paths[] = {
    {"Classic", "", "Ready"},
    {"Campaign", "", "locked"},
    {"Campaign", "\n", "Level 1: Pond"},
    {"Endless", "", "Endless: maze 1"},
    {"Daily > Endless", "", "Daily run of 2026-01-02"},
    {"Daily > Classic", "", "Daily 2026-01-02"},
    {"Levels", "", "Pillars"},
    {"Play together > Duel", "", "human"},
    {"Play together > Duel", "\n", "Duel: first to 3"},
    {"Play together > Party", "\n", "Party: first to 3"},
    {"Demo", "", "Demo +"},
    {"Scores", "", "No scores yet"},
    {"Settings", "", "Speed-up"},
    {"Settings", "\x1b\x1b", "Ready"},
};

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text < 0x7F) {
        text++;
    }
    return *text == '\0';
}

static void everything_can_be_reached_in_a_small_plain_window_and_survives_a_resize(void)
{
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Rig *rig = rig_new();
        rig->display = (Display){44, 23, GLYPHS_ASCII, COLORS_NONE};
        rig_play(rig, MODE_CLASSIC);
        rig_keys(rig, "m");
        rig_select(rig, paths[i].item);
        CHECK_LACKS(rig_screen(rig), paths[i].shows);
        rig_keys(rig, "\n");
        rig_keys(rig, paths[i].then_keys);
        CHECK_HAS(rig_screen(rig), paths[i].shows);
        CHECK(is_ascii(rig_screen(rig)));
        app_resize(rig->app, 1, 1, rig->now);
        app_paint(rig->app);
        app_resize(rig->app, 80, 24, rig->now);
        CHECK_HAS(rig_screen(rig), paths[i].shows);
        rig_free(rig);
    }
}

static void continue_leads_back_to_the_paused_game(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 2);
    rig_keys(rig, "m");
    CHECK(rig_is_idle(rig));
    CHECK_HAS(rig_screen(rig), "This game (score 2)");
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "Paused");
    rig_menu(rig, "Classic");
    rig_keys(rig, "m");
    CHECK_HAS(rig_screen(rig), "Saved game (score 2)");
    rig_keys(rig, "q");
    CHECK(app_is_done(rig->app));
    rig_free(rig);
}

static void the_picker_previews_a_level_and_explains_a_bad_one(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "m");
    rig_select(rig, "Levels > Pond");
    CHECK_HAS(rig_screen(rig), "30x18");
    rig_choose(rig, "broken");
    CHECK_HAS(rig_screen(rig), "broken.nsnake:3:");
    CHECK_LACKS(rig_screen(rig), "30x18");
    rig_select(rig, "Warren");
    rig_keys(rig, "\n");
    CHECK_HAS(rig_table_name(rig), "Warren");
    CHECK(snake_board_wraps(rig_board(rig)));
    rig_free(rig);
}

static void settings_are_remembered_and_change_a_game_that_has_not_begun(void)
{
    Rig *rig = open_classic();
    rig_menu(rig, "Settings");
    rig_select(rig, "Speed");
    rig_keys(rig, "→");
    rig_select(rig, "Size");
    rig_keys(rig, "←");
    rig_choose(rig, "Wrap");
    rig_select(rig, "Speed-up");
    rig_keys(rig, "→");
    rig_select(rig, "Bonus");
    rig_keys(rig, "→");
    rig_select(rig, "Grace");
    rig_keys(rig, "→");
    rig_select(rig, "Food");
    rig_keys(rig, "←");
    rig_select(rig, "Wilt");
    rig_keys(rig, "→");
    rig_select(rig, "Theme");
    rig_keys(rig, "→");
    CHECK_TEXT(rig->memory.remembered.text,
               "speed = 6\nsize = 15x15\nwrap = yes\nspeed-up = yes\n"
               "bonus = yes\ngrace = yes\nfood = 9\nlone-wilt = yes\ntheme = lcd\n");
    CHECK_TEXT(rig_table_name(rig),
               "classic 15x15, wrap, speed 6, speed-up, bonus, grace, food 9, wilt");
    CHECK_INT(rig->app->canvas.look.theme, THEME_LCD);
    rig_free(rig);
}

static void a_game_under_way_keeps_its_rules_until_it_is_restarted(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "↑");
    rig_menu(rig, "Settings");
    rig_select(rig, "Size");
    rig_keys(rig, "→\x1b\x1b");
    CHECK_INT(snake_board_width(rig_board(rig)), 20);
    rig_keys(rig, "r");
    CHECK_INT(snake_board_width(rig_board(rig)), 30);
    rig_free(rig);
}

static void the_table_marks_the_new_score_and_plays_its_replay(void)
{
    Rig *rig = open_classic();
    for (int score = 3; score >= 2; score--) {
        rig_keys(rig, "r");
        rig_eat(rig, score);
        rig_crash(rig);
    }
    CHECK_HAS(rig_screen(rig), "Rank 2");
    rig_keys(rig, "t→←");
    const char *new_row = strstr(rig_screen(rig), " 2.     2");
    CHECK(new_row && strstr(new_row, "← new") && strstr(rig->screen.text, "← new") > new_row);
    rig_keys(rig, "\n");
    rig_wait(rig, 60000);
    CHECK_HAS(rig_screen(rig), "Score 3");
    rig_keys(rig, "\x1b\x1b");
    CHECK_HAS(rig_screen(rig), "Rank 2");
    rig_free(rig);
}

static void best_is_never_a_score_that_no_table_has(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 2);
    CHECK_HAS(rig_screen(rig), "Best 2");
    rig_keys(rig, "pr");
    CHECK_HAS(rig_screen(rig), "Best 0");

    rig->settings.rival = (Player){PLAYER_BOT, .bot = BOT_EASY};
    rig_play(rig, MODE_DUEL);
    rig_keys(rig, " ");
    rig_eat(rig, 1);
    CHECK_INT(snake_board_score(rig_board(rig), 0), 1);
    rig_menu(rig, "Classic");
    CHECK_HAS(rig_screen(rig), "Best 0");
    rig_free(rig);
}

static void the_settings_show_and_change_the_rules_of_the_mode_in_play(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CAMPAIGN);
    rig_menu(rig, "Settings");
    CHECK_HAS(rig_screen(rig), "Bonus       yes");
    CHECK_HAS(rig_screen(rig), "Grace       yes");
    CHECK_HAS(rig_screen(rig), "in Classic, Campaign, Duel, Party, Endless");
    rig_select(rig, "Size");
    CHECK_HAS(rig_screen(rig), "in Classic and Duel");
    rig_select(rig, "Bonus");
    CHECK_HAS(rig_screen(rig), "in Campaign");
    rig_keys(rig, "→");
    CHECK_HAS(rig_screen(rig), "Bonus     ◀ no");
    CHECK_TEXT(rig_table_name(rig), "campaign, speed 5, grace");
    CHECK_INT(rig->memory.remembered.length, 0);
    rig_free(rig);
}

static void wilt_on_a_duels_page_leaves_the_classic_game_alone(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_DUEL);
    rig_menu(rig, "Settings");
    rig_select(rig, "Wilt");
    CHECK_HAS(rig_screen(rig), "in Duel and Party");
    rig_keys(rig, "→→");
    CHECK(!rig->app->settings.rules[MODE_CLASSIC].wilt);
    CHECK_TEXT(rig->memory.remembered.text, "match-wilt = no\nmatch-wilt = yes\n");
    rig_free(rig);
}

static void every_rule_has_room_to_name_its_modes(void)
{
    Rig *rig = open_classic();
    rig_menu(rig, "Settings");
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_specs[rule].label) {
            rig_select(rig, rule_specs[rule].label);
            const char *modes = strstr(rig_screen(rig), "in Classic");
            CHECK(modes && modes[strcspn(modes, "\n") - 1] != ',');
        }
    }
    rig_free(rig);
}

static void screens_stack_to_any_depth(void)
{
    static const KeyRow rows[] = {{{ACTION_UP}, .heading = "Steering", .help = "go up"}};
    Rig *rig = open_classic();
    for (int depth = 0; depth < 40; depth++) {
        help_show(rig->app, (KeyTable)KEY_TABLE(rows), 1);
    }
    for (int depth = 0; depth < 40; depth++) {
        CHECK_HAS(rig_screen(rig), "Steering");
        rig_keys(rig, "\x1b");
    }
    CHECK_HAS(rig_screen(rig), "Ready");
    rig_free(rig);
}

int main(void)
{
    RUN(everything_can_be_reached_in_a_small_plain_window_and_survives_a_resize);
    RUN(continue_leads_back_to_the_paused_game);
    RUN(the_picker_previews_a_level_and_explains_a_bad_one);
    RUN(settings_are_remembered_and_change_a_game_that_has_not_begun);
    RUN(a_game_under_way_keeps_its_rules_until_it_is_restarted);
    RUN(the_table_marks_the_new_score_and_plays_its_replay);
    RUN(best_is_never_a_score_that_no_table_has);
    RUN(the_settings_show_and_change_the_rules_of_the_mode_in_play);
    RUN(wilt_on_a_duels_page_leaves_the_classic_game_alone);
    RUN(every_rule_has_room_to_name_its_modes);
    RUN(screens_stack_to_any_depth);
    return check_report();
}
