/* Lines of several colours, and how they give way in a narrow window. */
#include "support/check.h"
#include "ui/label.h"

static Label three_keys(void)
{
    Label hint = {0};
    label_add_key(&hint, "space", "go on");
    label_add_key(&hint, "r", "restart");
    label_add_key(&hint, "ц", "up");
    return hint;
}

static void a_key_is_picked_out_wherever_its_item_ends_up(void)
{
    Label rest = three_keys();
    CHECK_TEXT(rest.text, "space go on · r restart · ц up");
    label_take_row(&rest, 12);
    Label line = {0};
    label_add(&line, ROLE_BAD, "é");
    label_append(&line, &rest);
    Canvas canvas = {.look = {.glyphs = GLYPHS_UNICODE}};
    canvas_resize(&canvas, 20, 1);
    label_paint(&line, &canvas, 0, 0, 20);
    for (int x = 0; x < label_width(&line); x++) {
        const Role text = x == 1 || x == 13 ? ROLE_KEY : ROLE_DIM;
        CHECK_INT(canvas_get(&canvas, x, 0).ink, x == 0 ? ROLE_BAD : text);
    }
    canvas_free(&canvas);
}

static void a_hint_sheds_whole_items_from_its_end(void)
{
    const Label hint = three_keys();
    CHECK_TEXT(label_items_that_fit(&hint, 30).text, "space go on · r restart · ц up");
    CHECK_TEXT(label_items_that_fit(&hint, 29).text, "space go on · r restart");
    CHECK_TEXT(label_items_that_fit(&hint, 23).text, "space go on · r restart");
    CHECK_TEXT(label_items_that_fit(&hint, 22).text, "space go on");
    CHECK_TEXT(label_items_that_fit(&hint, 10).text, "");
}

static void a_line_breaks_between_items_then_words_then_anywhere(void)
{
    static const struct {
        int width;
        const char *rows;
    } cases[] = {
        {20, "space go on|r restart · ц up|"},
        {9, "space go|on|r restart|ц up|"},
        {4, "spac|e go|on|r|rest|art|ц up|"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char rows[100] = "";
        for (Label rest = three_keys(); rest.text[0];) {
            APPEND(rows, "%s|", label_take_row(&rest, cases[i].width).text);
        }
        CHECK_TEXT(rows, cases[i].rows);
    }
}

static void what_does_not_fit_a_label_is_dropped(void)
{
    Label label = {0};
    for (int i = 0; i < LABEL_CAPACITY; i++) {
        label_add(&label, ROLE_KEY, "ab");
        label_append(&label, &(Label){.text = "c"});
    }
    CHECK_INT(label_width(&label), LABEL_CAPACITY - 1);
}

static void a_clock_shows_hours_only_when_it_has_them(void)
{
    Label label = {0};
    static const int seconds[] = {0, 65, 3599, 3725};
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        label_next_item(&label);
        label_add_clock(&label, ROLE_PLAIN, seconds[i]);
    }
    CHECK_TEXT(label.text, "0:00 · 1:05 · 59:59 · 1:02:05");
}

int main(void)
{
    RUN(a_key_is_picked_out_wherever_its_item_ends_up);
    RUN(a_hint_sheds_whole_items_from_its_end);
    RUN(a_line_breaks_between_items_then_words_then_anywhere);
    RUN(what_does_not_fit_a_label_is_dropped);
    RUN(a_clock_shows_hours_only_when_it_has_them);
    return check_report();
}
