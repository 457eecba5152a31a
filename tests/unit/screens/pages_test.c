/* What each page that the menu leads to says and does. */
#include "support/check.h"
#include "support/rig.h"

/* The row is selected first, if there is one, and then the keys are pressed. */
static const struct {
    const char *item, *row, *keys, *shows;
} pages[] = {
    {"Campaign", NULL, "", "One thing to steer round"},
    {"Campaign", NULL, "", "30x18 · eat 6"},
    {"Campaign", " 3 ", "", "Clear level 2 to open it"},
    {"Campaign", NULL, "\n", "Level 1 ★★★ · 6 to eat · ♥♥♥"},
    {"Daily > Classic", NULL, "↑", "  Daily            Best 0"},
    {"Levels", NULL, "", "─ Levels ─"},
    {"Levels", "Pond", "", "One thing to steer round"},
    {"Levels", NULL, "", "e edit"},
    {"Levels", "Draw a new level", "", "enter draw · esc back\n"},
    {"Levels", "broken", "", "broken.nsnake:3:"},
    {"Play together > Duel", "hard", "", "It sets traps"},
    {"Play together > Duel", "human", "", "A friend: wasd against arrows"},
    {"Play together > Duel", NULL, "\n", "space starts"},
    {"Play together > Party", NULL, "", "Snakes   ◀ 4"},
    {"Play together > Party", NULL, "", "Two can share this keyboard"},
    {"Play together > Party", NULL, "", "enter play · esc back · ←→ change"},
    {"Play together > Party", "Snake 1", "", "  You\n"},
    {"Play together > Party", "Snake 2", "→", "Snake 2  ◀ hard"},
    {"Play together > Party", "Snake 2", "→", "It sets traps"},
    {"Play together > Party", "Snake 2", "→→", "Steers with arrows"},
    {"Demo", NULL, "", "Score 0"},
    {"Demo", NULL, "", "? keys · + faster · - slower · v show path"},
    {"Demo", NULL, "v", "v hide path"},
    {"Demo", NULL, "p", "Paused"},
    {"Demo", NULL, "p", "space go on"},
    {"Demo", NULL, "?", "show the planned path"},
    {"Scores", NULL, "→", "Scores: classic 20x20, speed 5"},
    {"Scores", NULL, "", "  esc back\n"},
    {"Settings", NULL, "", "Look and sound"},
    {"Settings", NULL, "", "←→ change · esc back"},
    {"Settings > Controls", NULL, "", "in use"},
    {"Settings > Controls", NULL, "", "The built-in keys"},
    {"Settings > Controls", "Boost", "", "A key that you add"},
    {"Settings > Controls", "Boost", "\n", "esc cancel"},
    {"Settings > Controls", "Boost", "\ng", "x remove yours"},
};

static Rig *open_classic(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static void each_page_shows_what_the_menu_does_not(void)
{
    for (int i = 0; i < COUNT_OF(pages); i++) {
        Rig *rig = open_classic();
        rig_keys(rig, "m");
        rig_select(rig, pages[i].item);
        CHECK_LACKS(rig_screen(rig), pages[i].shows);
        rig_keys(rig, "\n");
        if (pages[i].row) {
            rig_select(rig, pages[i].row);
        }
        rig_keys(rig, pages[i].keys);
        CHECK_HAS(rig_screen(rig), pages[i].shows);
        rig_free(rig);
    }
}

static void the_menu_dims_what_cannot_be_chosen_and_has_the_help(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "m");
    CHECK_INT(rig_ink(rig, "Continue"), ROLE_DIM);
    CHECK_INT(rig_ink(rig, "Classic"), ROLE_SELECTED);
    CHECK_INT(rig_ink(rig, "Campaign"), ROLE_PLAIN);
    CHECK_HAS(rig_screen(rig), "enter choose · esc back · q quit · ? keys");
    rig_keys(rig, "?");
    CHECK_HAS(rig_screen(rig), "save and quit");
    rig_free(rig);
}

static void a_bad_level_is_explained_even_with_no_room_for_a_picture(void)
{
    Rig *rig = rig_new();
    rig->display.width = 39;
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Levels");
    rig_select(rig, "broken");
    CHECK_LACKS(rig_screen(rig), "broken.nsnake:3:");
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "broken.nsnake:3:");
    rig_free(rig);
}

static void a_chosen_rival_plays_and_is_remembered(void)
{
    Rig *rig = open_classic();
    rig_menu(rig, "Play together > Duel");
    rig_select(rig, "easy");
    CHECK_INT(rig->memory.remembered.length, 0);
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "Rival: easy");
    CHECK_TEXT(rig->memory.remembered.text, "rival = easy\n");
    rig_free(rig);
}

static void a_change_of_settings_keeps_the_level(void)
{
    Rig *rig = open_classic();
    rig_menu(rig, "Levels > Pond");
    rig_menu(rig, "Settings");
    rig_keys(rig, "→");
    CHECK_HAS(rig_table_name(rig), "Pond");
    CHECK_HAS(rig_table_name(rig), "speed 6");
    rig_free(rig);
}

static void the_scores_open_on_a_table_that_has_some_even_from_a_duel(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 2);
    rig_crash(rig);
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), "enter watch · esc back · x delete\n");
    rig_keys(rig, "x");
    CHECK_HAS(rig_screen(rig), "▶ Keep it");
    rig_play(rig, MODE_DAILY);
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), "←→ other rules");
    rig_play(rig, MODE_DUEL);
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), " 1.     2");
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), "first to 3");
    rig_free(rig);
}

static void continue_names_each_kind_of_game(void)
{
    Rig *rig = open_classic();
    rig_menu(rig, "Levels > Pond");
    rig_eat(rig, 1);
    rig_play(rig, MODE_DAILY);
    rig_eat(rig, 2);
    rig->settings.rival = (Player){PLAYER_BOT, .bot = BOT_EASY};
    rig_play(rig, MODE_DUEL);
    rig_keys(rig, " ");
    rig_wait(rig, 2100);
    rig_crash(rig);
    rig_menu(rig, "Continue");
    CHECK_HAS(rig_screen(rig), "Duel · easy         rounds 0:1");
    CHECK_HAS(rig_screen(rig), "Daily · 2026-01-02  score 2");
    CHECK_HAS(rig_screen(rig), "Classic · Pond      score 1");
    CHECK_HAS(rig_screen(rig), "x delete");
    rig_free(rig);
}

static void a_list_keeps_its_selection_in_sight_in_any_window(void)
{
    static const char *const items[] = {
        NULL, "Campaign", "Levels", "Play together > Party", "Settings", "Settings > Controls"};
    static const int widths[] = {1, 9, 20, 39, 47, 60, 200};
    static const int heights[] = {1, 2, 3, 7, 9, 12, 60};
    for (int i = 0; i < COUNT_OF(items); i++) {
        Rig *rig = open_classic();
        if (items[i]) {
            rig_menu(rig, items[i]);
        }
        rig_keys(rig, items[i] ? "↑" : "m");
        for (int w = 0; w < COUNT_OF(widths); w++) {
            for (int h = 0; h < COUNT_OF(heights); h++) {
                app_resize(rig->app, widths[w], heights[h], rig->now);
                CHECK(rig_count(rig, ROLE_SELECTED) > 0 || widths[w] == 1 || heights[h] == 1);
            }
        }
        rig_free(rig);
    }
}

int main(void)
{
    RUN(each_page_shows_what_the_menu_does_not);
    RUN(the_menu_dims_what_cannot_be_chosen_and_has_the_help);
    RUN(a_bad_level_is_explained_even_with_no_room_for_a_picture);
    RUN(a_chosen_rival_plays_and_is_remembered);
    RUN(a_change_of_settings_keeps_the_level);
    RUN(the_scores_open_on_a_table_that_has_some_even_from_a_duel);
    RUN(continue_names_each_kind_of_game);
    RUN(a_list_keeps_its_selection_in_sight_in_any_window);
    return check_report();
}
