/* What the views paint. */
#include "support/check.h"
#include "support/rig.h"
#include "support/runs.h"

static Rig *open_on(Display display, int width, int height)
{
    Rig *rig = rig_new();
    rig->display = display;
    rig->settings.rules[MODE_CLASSIC].size.width = width;
    rig->settings.rules[MODE_CLASSIC].size.height = height;
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static void check_bend(Display display, const char *expected)
{
    Rig *rig = open_on(display, 13, 4);
    rig_eat(rig, 3);
    motion_settle(&rig->app->motion);
    CHECK_TEXT(rig_screen(rig), expected);
    rig_free(rig);
}

static void head_body_and_food_differ_without_colour(void)
{
    check_bend((Display){29, 6, GLYPHS_UNICODE, COLORS_NONE}, "▒ Score 3 ▒▒▒▒▒▒▒▒▒ Best 3 ▒\n"
                                                              "▒                  ●●      ▒\n"
                                                              "▒    ▘▝                    ▒\n"
                                                              "▒        ··                ▒\n"
                                                              "▒                          ▒\n"
                                                              "▒▒▒ space pause · ? keys ▒▒▒\n");
    check_bend((Display){29, 6, GLYPHS_ASCII, COLORS_NONE}, "+ Score 3 --------- Best 3 +\n"
                                                            "|                  *       |\n"
                                                            "|    o                     |\n"
                                                            "|    o   @                 |\n"
                                                            "|    o-o-o                 |\n"
                                                            "+-- space pause | ? keys --+\n");
}

static void the_board_has_the_largest_square_scale_that_fits(void)
{
    static const struct {
        Display display;
        int columns, half_rows;
    } cases[] = {
        {{200, 62, GLYPHS_UNICODE, COLORS_256}, 6, 6},
        {{200, 60, GLYPHS_UNICODE, COLORS_256}, 5, 5},
        {{200, 60, GLYPHS_UNICODE, COLORS_NONE}, 4, 4},
        {{120, 40, GLYPHS_UNICODE, COLORS_256}, 3, 3},
        {{120, 40, GLYPHS_CONSOLE, COLORS_8}, 2, 2},
        {{61, 60, GLYPHS_UNICODE, COLORS_256}, 2, 2},
        {{42, 22, GLYPHS_UNICODE, COLORS_256}, 2, 2},
        {{80, 21, GLYPHS_UNICODE, COLORS_256}, 1, 1},
        {{41, 23, GLYPHS_UNICODE, COLORS_NONE}, 1, 2},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = open_on(cases[i].display, 20, 20);
        const Layout layout = rig_layout(rig);
        CHECK(layout.fits);
        CHECK_INT(layout.scale.columns, cases[i].columns);
        CHECK_INT(layout.scale.half_rows, cases[i].half_rows);
        rig_free(rig);
    }
}

static void game_over_leaves_the_crash_in_sight_wherever_it_is(void)
{
    static const char *const ways[] = {"↑", "↓", "→", "↑←", "↓←", "↑→", "↓→"};
    for (int side = 8; side <= 20; side += 4) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            Rig *rig = open_on((Display){80, side + 3, GLYPHS_ASCII, COLORS_NONE}, side, side);
            rig_keys(rig, ways[i]);
            rig_wait(rig, 5000);
            const Layout layout = rig_layout(rig);
            const Rect head = layout_cell(&layout, snake_board_segment(rig_board(rig), 0, 0));
            CHECK_HAS(rig_screen(rig), "Game over");
            CHECK_INT(canvas_get(&rig->app->canvas, head.x, head.y).glyph, '@');
            rig_free(rig);
        }
    }
}

/* The columns that changed since the last call. */
static int take_damage(Rig *rig)
{
    int columns = 0;
    for (int y = 0; y < rig->app->canvas.height; y++) {
        const Damage damage = canvas_take_damage(&rig->app->canvas, y);
        columns += larger(damage.end - damage.first, 0);
    }
    return columns;
}

static void a_move_changes_a_few_cells_however_large_the_window(void)
{
    Rig *rig = open_on((Display){200, 60, GLYPHS_UNICODE, COLORS_256}, 90, 50);
    rig_keys(rig, "↑");
    rig_wait(rig, 360);
    take_damage(rig);
    rig_step(rig);
    const int columns = take_damage(rig);
    CHECK(columns > 0 && columns <= 8);
    rig_free(rig);
}

static void wide_characters_take_two_columns_and_are_never_split(void)
{
    Canvas canvas = {.look = {.glyphs = GLYPHS_UNICODE}};
    canvas_resize(&canvas, 6, 1);
    CHECK_INT(canvas_text(&canvas, 0, 0, 6, "é蛇a", ROLE_PLAIN), 4);
    CHECK_INT(canvas_get(&canvas, 2, 0).glyph, WIDE_TAIL);
    CHECK(canvas_text(&canvas, 4, 0, 2, "a蛇", ROLE_PLAIN) <= 2);
    CHECK(canvas_get(&canvas, 5, 0).glyph != U'蛇');
    canvas_free(&canvas);
}

int main(void)
{
    RUN(head_body_and_food_differ_without_colour);
    RUN(the_board_has_the_largest_square_scale_that_fits);
    RUN(game_over_leaves_the_crash_in_sight_wherever_it_is);
    RUN(a_move_changes_a_few_cells_however_large_the_window);
    RUN(wide_characters_take_two_columns_and_are_never_split);
    return check_report();
}
