/* The page that every menu is, and what the menus put on it. */
#include "support/check.h"
#include "support/rig.h"
#include "ui/list.h"

static void describe(const void *context, int index, ListRow *row)
{
    (void)context;
    row->heading = index == 0 ? "Odd" : index == 2 ? "Even" : NULL;
    label_set(&row->name, ROLE_PLAIN, "row %d", index);
    label_set(&row->detail, ROLE_DIM, "%d", index * index);
    label_set(&row->about, ROLE_PLAIN, "about %d", index);
}

static void paint_digit(const void *context, Canvas *canvas, Rect area)
{
    const int *selected = context;
    canvas_fill(canvas, area, '0' + (uint32_t)*selected, ROLE_PLAIN);
}

static void check_page(int width, int height, int selected, const char *expected)
{
    List list = {"Title",
                 {.text = "hint"},
                 4,
                 selected,
                 .describe = describe,
                 .picture = paint_digit,
                 .context = &selected};
    Canvas canvas = {0};
    canvas_resize(&canvas, width, height);
    list_paint(&list, &canvas, canvas_bounds(&canvas));
    Buffer text = {0};
    CHECK_TEXT(canvas_as_text(&canvas, &text), expected);
    buffer_free(&text);
    canvas_free(&canvas);
}

static void a_page_has_headings_and_the_picture_and_words_of_its_selection(void)
{
    check_page(44, 10, 2,
               "\n"
               "  +-- Title -----+  2222222222222222222222\n"
               "  | Odd          |  2222222222222222222222\n"
               "  |   row 0  0   |  2222222222222222222222\n"
               "  |   row 1  1   |  2222222222222222222222\n"
               "  | Even         |  2222222222222222222222\n"
               "  | > row 2  4   |  2222222222222222222222\n"
               "  |   row 3  9   |  2222222222222222222222\n"
               "  +--------------+         about 2\n"
               "                    hint\n");
}

static void a_small_page_loses_its_picture_and_scrolls(void)
{
    check_page(20, 7, 0,
               "  +-- Title -----+\n"
               "  | Odd          |\n"
               "  | > row 0  0   |\n"
               "  |   row 1  1   v\n"
               "  +--------------+\n"
               "      about 0\n"
               "        hint\n");
    check_page(20, 7, 3,
               "  +-- Title -----+\n"
               "  | Even         ^\n"
               "  |   row 2  4   |\n"
               "  | > row 3  9   |\n"
               "  +--------------+\n"
               "      about 3\n"
               "        hint\n");
}

/* A number that tells apart what is painted in the right half of the window, but for text. */
static uint64_t picture_on_show(Rig *rig)
{
    const Canvas *canvas = app_paint(rig->app);
    uint64_t sum = 0;
    for (int y = canvas->height / 3; y < canvas->height; y++) {
        for (int x = canvas->width / 2; x < canvas->width; x++) {
            const CanvasCell cell = canvas_get(canvas, x, y);
            sum = sum * 31 + cell.paper;
        }
    }
    return sum;
}

static void each_item_of_the_menu_has_its_own_picture_under_the_logo(void)
{
    static const char *const items[] = {"Classic", "Campaign", "Daily",  "Play together",
                                        "Levels",  "Demo",     "Scores", "Settings"};
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "m");
    uint64_t pictures[COUNT_OF(items)];
    for (int i = 0; i < COUNT_OF(items); i++) {
        rig_select(rig, items[i]);
        pictures[i] = picture_on_show(rig);
        for (int other = 0; other < i; other++) {
            CHECK(pictures[other] != pictures[i]);
        }
    }
    rig_select(rig, "Daily");
    CHECK(rig_count(rig, role_of_head(SKIN_GHOST)) > 0);
    rig_select(rig, "Campaign");
    const int with_maze = rig_count(rig, ROLE_FLOOR) + rig_count(rig, ROLE_CHECKER);
    rig_select(rig, "Classic");
    CHECK(with_maze + 30 < rig_count(rig, ROLE_FLOOR) + rig_count(rig, ROLE_CHECKER));
    rig_select(rig, "Settings");
    CHECK_HAS(rig_screen(rig), "Rules, looks and controls");
    CHECK(rig_find(rig, "••").y < rig_find(rig, "Continue").y); /* the eyes of the logo's S */
    rig_free(rig);
}

static void continue_shows_the_game_that_is_waiting(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "m");
    rig_select(rig, "Continue");
    CHECK_INT(rig_count(rig, ROLE_FOOD), 0);
    rig_keys(rig, "\x1b");
    rig_eat(rig, 2);
    rig_keys(rig, "m");
    CHECK_INT(rig_count(rig, ROLE_FOOD), 1);
    const uint64_t under_way = picture_on_show(rig);
    rig_keys(rig, "\x1b");
    rig_eat(rig, 3);
    rig_keys(rig, "m");
    const uint64_t further_on = picture_on_show(rig);
    CHECK(further_on != under_way);
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "m");
    CHECK(picture_on_show(rig) == further_on);
    rig_free(rig);
}

static void each_setting_explains_itself_beside_a_board_that_follows_it(void)
{
    Rig *rig = rig_new();
    rig->display.width = 120;
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Settings");
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_specs[rule].label) {
            rig_select(rig, rule_specs[rule].label);
            CHECK_HAS(rig_screen(rig), rule_specs[rule].field.help + 1);
            CHECK_LACKS(rig_screen(rig), preference_specs[0].field.help + 1);
        }
    }
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        rig_select(rig, preference_specs[preference].label);
        CHECK_HAS(rig_screen(rig), preference_specs[preference].field.help + 1);
    }
    rig_select(rig, "Theme");
    rig_keys(rig, "→");
    CHECK_INT(rig->app->canvas.look.theme, THEME_LCD);
    CHECK(rig_count(rig, role_of_head(0)) > 0 && rig_count(rig, ROLE_FLOOR) > 0);
    const int one_food = rig_count(rig, ROLE_FOOD);
    rig_select(rig, "Food");
    rig_keys(rig, "→→");
    CHECK_INT(rig_count(rig, ROLE_FOOD), 3 * one_food);
    rig_free(rig);
}

static void the_help_scrolls_to_its_last_line_in_a_low_window(void)
{
    Rig *rig = rig_new();
    rig->display.height = 11;
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "?");
    CHECK_HAS(rig_screen(rig), "Steering");
    CHECK_HAS(rig_screen(rig), "esc back · ↑↓ more");
    CHECK_LACKS(rig_screen(rig), "save and quit");
    rig_keys(rig, "↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓");
    CHECK_HAS(rig_screen(rig), "save and quit");
    rig_keys(rig, "↑");
    CHECK_LACKS(rig_screen(rig), "save and quit");
    rig_free(rig);
}

int main(void)
{
    RUN(a_page_has_headings_and_the_picture_and_words_of_its_selection);
    RUN(a_small_page_loses_its_picture_and_scrolls);
    RUN(each_item_of_the_menu_has_its_own_picture_under_the_logo);
    RUN(continue_shows_the_game_that_is_waiting);
    RUN(each_setting_explains_itself_beside_a_board_that_follows_it);
    RUN(the_help_scrolls_to_its_last_line_in_a_low_window);
    return check_report();
}
