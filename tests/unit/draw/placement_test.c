/* Which of its places a panel or a name tag takes. */
#include "draw/overlay.h"
#include "support/easel.h"

static void paint_title(Easel *easel)
{
    Panel panel = {0};
    label_set(panel_line(&panel), ROLE_ACCENT, "Ready");
    overlay_paint_panel(&panel, &easel->canvas, &easel->layout, easel->scene.board);
}

/* The first row of the board that a panel or a tag covers, or -1. */
static int first_covered_row(const Easel *easel)
{
    const Rect board = easel->layout.inside;
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < board.width; x++) {
            if (canvas_get(&easel->canvas, board.x + x, board.y + y).paper == ROLE_PANEL) {
                return y;
            }
        }
    }
    return -1;
}

/* A board with a snake across its middle, and those two rows. */
static Easel *open_board(const char *upper_row, const char *lower_row)
{
    const Picture picture = PICTURE(".........", upper_row, ".........", ".........", ">>@......",
                                    ".........", ".........", ".........", lower_row, ".........");
    return easel_new(picture_game(0, picture), IN_COLOR, 2);
}

static void a_panel_takes_the_upper_half_unless_food_or_a_portal_is_there(void)
{
    static const struct {
        const char *upper_row, *lower_row;
        int first_covered;
    } cases[] = {
        {".........", "*........", 1},
        {"....*....", ".........", 6},
        {"....a....", "*a.......", 6},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Easel *easel = open_board(cases[i].upper_row, cases[i].lower_row);
        paint_title(easel);
        CHECK_INT(first_covered_row(easel), cases[i].first_covered);
        easel_free(easel);
    }
}

static void check_tag_row(Picture picture, int row)
{
    Easel *easel = easel_new(picture_game(0, picture), IN_COLOR, 2);
    Tag tag = {.snake = 0};
    label_set(&tag.label, ROLE_PLAIN, "You");
    overlay_paint_tag(&tag, &easel->canvas, &easel->layout, easel->scene.board);
    CHECK_INT(first_covered_row(easel), row);
    easel_free(easel);
}

static void a_tag_keeps_off_a_portal_if_it_can(void)
{
    check_tag_row(PICTURE("*.....", "......", ">>@...", "......", "......"), 1);
    check_tag_row(PICTURE("*.....", "...a..", ">>@...", "......", ".a....", "......"), 3);
    check_tag_row(PICTURE("*.....", "...a..", ">>@...", "...a..", "......"), 1);
}

int main(void)
{
    RUN(a_panel_takes_the_upper_half_unless_food_or_a_portal_is_there);
    RUN(a_tag_keeps_off_a_portal_if_it_can);
    return check_report();
}
