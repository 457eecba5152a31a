/* The paging keys, the wheel and the clicks that every list takes, and where the cursor stands. */
#include "support/check.h"
#include "support/rig.h"

static Rig *open_menu(int width, int height)
{
    Rig *rig = rig_new();
    rig->display.width = width;
    rig->display.height = height;
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "m");
    rig_wait(rig, 1000);
    return rig;
}

static void send_mouse(Rig *rig, Mouse mouse)
{
    rig_input(rig, (Input){INPUT_MOUSE, .mouse = mouse});
}

static void home_and_end_reach_the_ends_of_every_kind_of_list(void)
{
    static const struct {
        const char *item, *keys, *first, *last;
    } lists[] = {
        {"Play together", "", "▶ Duel", "▶ Level"},
        {"Play together > Join", "", "▶ Address", "▶ Name"},
        {"Campaign", "", "▶  1 Pond", "▶ 18 "},
        {"Settings", "", "▶ Speed ", "▶ Controls"},
        {"Settings > Controls", "", "▶ QWERTY", "▶ View"},
        {"Levels > Draw", "n", "▶ Name", "▶ Wrap"},
        {"Classic", "?", "Steering", "save and quit"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Rig *rig = open_menu(60, 14);
        rig_choose(rig, lists[i].item);
        rig_keys(rig, lists[i].keys);
        rig_key(rig, PRESS_END);
        CHECK_HAS(rig_screen(rig), lists[i].last);
        CHECK_LACKS(rig_screen(rig), lists[i].first);
        rig_key(rig, PRESS_HOME);
        CHECK_HAS(rig_screen(rig), lists[i].first);
        CHECK_LACKS(rig_screen(rig), lists[i].last);
        rig_free(rig);
    }
}

static void a_page_is_one_line_less_than_the_view_and_stops_at_the_ends(void)
{
    Rig *rig = open_menu(40, 14);
    rig_choose(rig, "Campaign");
    CHECK_HAS(rig_screen(rig), "  9 ");
    CHECK_LACKS(rig_screen(rig), " 10 ");
    rig_key(rig, PRESS_PAGE_DOWN);
    CHECK_HAS(rig_screen(rig), "▶ 10 ");
    rig_key(rig, PRESS_PAGE_DOWN);
    CHECK_HAS(rig_screen(rig), "▶ 18 ");
    rig_key(rig, PRESS_PAGE_DOWN);
    CHECK_HAS(rig_screen(rig), "▶ 18 ");
    rig_key(rig, PRESS_PAGE_UP); /* The second chapter's heading takes a line. */
    CHECK_HAS(rig_screen(rig), "▶ 10 ");
    rig_key(rig, PRESS_PAGE_UP);
    CHECK_HAS(rig_screen(rig), "▶  1 ");
    CHECK_HAS(rig_screen(rig), "Chapter 1");
    rig_key(rig, PRESS_PAGE_UP);
    CHECK_HAS(rig_screen(rig), "▶  1 ");
    rig_free(rig);
}

static void the_help_scrolls_by_the_page_and_the_notch_and_stays_open(void)
{
    Rig *rig = open_menu(60, 10);
    rig_keys(rig, "?");
    send_mouse(rig, (Mouse){.move = MOUSE_WHEEL_DOWN});
    CHECK_LACKS(rig_screen(rig), "Steering");
    rig_key(rig, PRESS_PAGE_UP);
    rig_click_on(rig, "Steering");
    CHECK_HAS(rig_screen(rig), "Steering");
    for (int presses = 0; presses < 5; presses++) {
        rig_key(rig, PRESS_PAGE_DOWN);
    }
    CHECK_HAS(rig_screen(rig), "save and quit");
    rig_free(rig);
}

static void a_key_that_the_player_has_bound_does_not_page(void)
{
    Rig *rig = open_menu(80, 24);
    const Binding binding = {.key = PRESS_PAGE_DOWN, .action = ACTION_DOWN};
    CHECK(keymap_add(&rig->app->settings.keymap, binding, &(Problem){0}));
    rig_key(rig, PRESS_PAGE_DOWN);
    CHECK_HAS(rig_screen(rig), "▶ Campaign");
    rig_free(rig);
}

static void a_notch_moves_one_row_and_does_not_wrap(void)
{
    Rig *rig = open_menu(80, 24);
    send_mouse(rig, (Mouse){.move = MOUSE_WHEEL_DOWN});
    CHECK_HAS(rig_screen(rig), "▶ Campaign");
    for (int notches = 0; notches < 3; notches++) {
        send_mouse(rig, (Mouse){.move = MOUSE_WHEEL_UP});
    }
    CHECK_HAS(rig_screen(rig), "▶ Continue");
    rig_key(rig, PRESS_END);
    send_mouse(rig, (Mouse){.move = MOUSE_WHEEL_DOWN});
    CHECK_HAS(rig_screen(rig), "▶ Settings");
    rig_free(rig);
}

static void a_click_chooses_an_item_and_a_double_click_chooses_only_one(void)
{
    Rig *rig = open_menu(80, 24);
    rig_click_on(rig, "Play together");
    rig_click_on(rig, "Party");
    CHECK_HAS(rig_screen(rig), "▶ Party");
    rig_wait(rig, 500);
    rig_click_on(rig, "Duel");
    CHECK_HAS(rig_screen(rig), "▶ normal");
    rig_free(rig);
}

static void the_right_button_and_a_click_beside_the_rows_do_nothing(void)
{
    Rig *rig = open_menu(80, 24);
    const SnakePoint daily = rig_find(rig, "Daily");
    send_mouse(rig, (Mouse){MOUSE_PRESS, .is_right = true, .x = daily.x, .y = daily.y});
    rig_click(rig, (SnakePoint){60, daily.y});
    rig_click_on(rig, "Menu");
    CHECK_HAS(rig_screen(rig), "▶ Classic");
    rig_choose(rig, "Settings");
    rig_click_on(rig, "Look and sound");
    CHECK_HAS(rig_screen(rig), "▶ Speed ");
    rig_free(rig);
}

static void a_row_of_a_long_list_stays_under_the_mouse_for_its_second_click(void)
{
    Rig *rig = open_menu(40, 14);
    rig_choose(rig, "Levels");
    rig_key(rig, PRESS_END);
    const SnakePoint warren = rig_find(rig, "Warren");
    rig_click(rig, warren);
    CHECK_INT(rig_find(rig, "▶ Warren").y, warren.y);
    rig_click(rig, warren);
    CHECK_HAS(rig_table_name(rig), "Warren");
    rig_free(rig);
}

static void a_click_on_an_arrow_changes_a_choice(void)
{
    Rig *rig = open_menu(80, 24);
    rig_choose(rig, "Settings");
    const SnakePoint left = rig_find(rig, "◀");
    rig_click(rig, left);
    rig_click(rig, left);
    rig_click(rig, (SnakePoint){left.x + 13, left.y}); /* the right arrow */
    rig_click(rig, (SnakePoint){left.x, left.y + 1});  /* where no arrow is shown yet */
    CHECK_HAS(rig_screen(rig), "▶ Size");
    CHECK_TEXT(rig->memory.remembered.text, "speed = 4\nspeed = 3\nspeed = 4\n");
    rig_free(rig);
}

static void one_click_never_deletes(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 1);
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "m\nx");
    rig_wait(rig, 1000);
    rig_click_on(rig, "Delete it");
    rig_keys(rig, "↑↓");
    rig_click_on(rig, "Delete it");
    CHECK_INT(rig->memory.save_count, 1);
    rig_click_on(rig, "Delete it");
    CHECK_INT(rig->memory.save_count, 0);
    rig_free(rig);
}

static void no_click_sends_a_form(void)
{
    Rig *rig = open_menu(80, 24);
    rig_choose(rig, "Levels > Draw");
    rig_keys(rig, "n");
    rig_click_on(rig, "Width");
    rig_click_on(rig, "Width");
    rig_keys(rig, "1");
    rig_click_on(rig, "Height");
    rig_keys(rig, "9");
    CHECK_HAS(rig_screen(rig), "▶ Height  9 ");
    rig_free(rig);
}

static void the_mouse_is_ignored_while_a_key_is_awaited(void)
{
    Rig *rig = open_menu(80, 24);
    rig_choose(rig, "Settings > Controls > Up");
    send_mouse(rig, (Mouse){.move = MOUSE_WHEEL_UP});
    rig_click_on(rig, "AZERTY");
    rig_keys(rig, "i");
    CHECK_INT(keymap_lookup(&rig->app->settings.keymap, 'i', 'i').action, ACTION_UP);
    rig_free(rig);
}

static void only_a_list_asks_for_the_cursor(void)
{
    Rig *rig = open_menu(80, 24);
    const SnakePoint classic = rig_find(rig, "Classic");
    const Cursor cursor = app_paint(rig->app)->cursor;
    CHECK(cursor.is_set);
    CHECK_INT(cursor.x, classic.x);
    CHECK_INT(cursor.y, classic.y);
    rig_keys(rig, "\n");
    CHECK(!app_paint(rig->app)->cursor.is_set);
    rig_free(rig);
}

int main(void)
{
    RUN(home_and_end_reach_the_ends_of_every_kind_of_list);
    RUN(a_page_is_one_line_less_than_the_view_and_stops_at_the_ends);
    RUN(the_help_scrolls_by_the_page_and_the_notch_and_stays_open);
    RUN(a_key_that_the_player_has_bound_does_not_page);
    RUN(a_notch_moves_one_row_and_does_not_wrap);
    RUN(a_click_chooses_an_item_and_a_double_click_chooses_only_one);
    RUN(the_right_button_and_a_click_beside_the_rows_do_nothing);
    RUN(a_row_of_a_long_list_stays_under_the_mouse_for_its_second_click);
    RUN(a_click_on_an_arrow_changes_a_choice);
    RUN(one_click_never_deletes);
    RUN(no_click_sends_a_form);
    RUN(the_mouse_is_ignored_while_a_key_is_awaited);
    RUN(only_a_list_asks_for_the_cursor);
    return check_report();
}
