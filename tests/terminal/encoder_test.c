/* Canvases painted at random, and what an emulator makes of the bytes for each type of terminal. */
#include "term/encoder.h"

#include "core/random.h"
#include "support/check.h"
#include "terminal/harness/emulator.h"

#include <stdio.h>

enum { WIDTH = 9, HEIGHT = 3 };

/* Static, as it is large. */
static struct {
    Terminfo terminfo;
    Buffer output;
    Encoder encoder;
    Canvas canvas;
    Emulator emulator;
} stage;

static bool start(const char *type)
{
    Problem problem;
    if (!CHECK(terminfo_load(&stage.terminfo, type, &problem))) {
        return false;
    }
    stage.encoder = (Encoder){.terminfo = &stage.terminfo, .output = &stage.output};
    stage.canvas.look = (Look){.glyphs = GLYPHS_UNICODE, .colors = stage.terminfo.colors};
    canvas_resize(&stage.canvas, WIDTH, HEIGHT);
    emulator_open(&stage.emulator, WIDTH, HEIGHT);
    encoder_clear(&stage.encoder, WIDTH, HEIGHT);
    return true;
}

static void stop(void)
{
    CHECK_TEXT(stage.emulator.unknown, "");
    emulator_close(&stage.emulator);
    canvas_free(&stage.canvas);
    encoder_free(&stage.encoder);
    terminfo_unload();
}

/* Returns how many bytes it took. */
static size_t show(void)
{
    encoder_show(&stage.encoder, &stage.canvas);
    const size_t length = stage.output.length;
    emulator_feed(&stage.emulator, buffer_span(&stage.output));
    buffer_free(&stage.output);
    return length;
}

static void paint_something(Random *random)
{
    static const uint32_t glyphs[] = {' ', ' ', 'a', U'─', U'蛇'};
    const uint32_t glyph = glyphs[random_below(random, COUNT_OF(glyphs))];
    const int x = random_below(random, WIDTH);
    const int y = random_below(random, HEIGHT);
    const Role ink = (Role)random_below(random, ROLE_COUNT);
    const Role paper = (Role)random_below(random, ROLE_COUNT);
    canvas_put(&stage.canvas, x, y, glyph, ink, paper);
    if (glyph == U'蛇') {
        canvas_put(&stage.canvas, x + 1, y, WIDE_TAIL, ink, paper);
    }
}

static bool is_color(Tint tint, int color)
{
    if (color == PEN_OWN || tint.kind == TINT_OWN) {
        return color == PEN_OWN && tint.kind == TINT_OWN;
    }
    return tint.kind == TINT_RGB ? stage.terminfo.has_direct_color : tint.value == color;
}

/* What is left of a wide character that was painted over is a `?` or a blank. */
static bool is_shown(int x, int y)
{
    const CanvasCell cell = canvas_get(&stage.canvas, x, y);
    if (cell.glyph == WIDE_TAIL && canvas_get(&stage.canvas, x - 1, y).glyph == U'蛇') {
        return true;
    }
    const bool has_tail = canvas_get(&stage.canvas, x + 1, y).glyph == WIDE_TAIL;
    uint32_t glyph = cell.glyph == WIDE_TAIL ? ' ' : cell.glyph;
    glyph = glyph == U'蛇' && !has_tail ? '?' : glyph;

    const Pen pen = theme_pen(stage.canvas.look, (Role)cell.ink, (Role)cell.paper);
    const Spot spot = stage.emulator.grid.rows[y][x];
    const bool shows_ink = glyph != ' ' || pen.reverse;
    return (spot.glyph ? spot.glyph : ' ') == glyph && spot.pen.reverse == pen.reverse &&
           is_color(spot.pen.paper, pen.paper) &&
           (!shows_ink || (is_color(spot.pen.ink, pen.ink) && spot.pen.bold == pen.bold));
}

static bool shows_the_canvas(void)
{
    bool all = true;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        all &= is_shown(i % WIDTH, i / WIDTH);
    }
    return all;
}

static void changes_add_up_to_the_canvas(void)
{
    static const char *const types[] = {"xterm-256color", "xterm-direct", "tmux-256color",
                                        "screen",         "linux",        "vt100"};
    for (int i = 0; i < COUNT_OF(types) && start(types[i]); i++) {
        Random random = {1};
        for (int frame = 0; frame < 2000; frame++) {
            for (int count = random_below(&random, 4); count >= 0; count--) {
                paint_something(&random);
            }
            show();
            if (!CHECK(shows_the_canvas())) {
                printf("frame %d on %s\n", frame, types[i]);
                grid_print(&stage.emulator.grid);
                break;
            }
        }
        stop();
    }
}

static void what_looks_the_same_is_not_sent(void)
{
    if (!start("xterm-256color")) {
        return;
    }
    canvas_put(&stage.canvas, 1, 1, ' ', ROLE_PLAIN, ROLE_FOOD);
    CHECK(show() > 0);
    CHECK_INT(show(), 0);
    canvas_put(&stage.canvas, 1, 1, ' ', ROLE_DIM, ROLE_FOOD);
    CHECK_INT(show(), 0);
    stop();
}

static void the_bell_rings_once(void)
{
    if (!start("vt100")) {
        return;
    }
    stage.canvas.bell = true;
    show();
    show();
    CHECK_INT(stage.emulator.bells, 1);
    stop();
}

/* The emulator would not scroll, so the bytes must show that it was not simply written. */
static void a_corner_that_would_scroll_is_filled_from_beside_it(void)
{
    if (!start("xterm-256color")) {
        return;
    }
    stage.terminfo.corner_scrolls = true;
    canvas_text(&stage.canvas, WIDTH - 3, HEIGHT - 1, 3, "abc", ROLE_PLAIN);
    encoder_show(&stage.encoder, &stage.canvas);
    CHECK_LACKS(stage.output.text, "abc");
    show();
    CHECK(shows_the_canvas());
    stop();
}

static void the_blanks_beside_a_block_are_wiped_with_it(void)
{
    static const uint32_t glyphs[] = {'a', U'▄'};
    size_t lengths[COUNT_OF(glyphs)] = {0};
    for (int i = 0; i < COUNT_OF(glyphs) && start("xterm-256color"); i++) {
        canvas_put(&stage.canvas, 2, 1, glyphs[i], ROLE_PLAIN, ROLE_PAGE);
        show();
        canvas_clear(&stage.canvas);
        lengths[i] = show();
        stop();
    }
    CHECK_INT(lengths[1], lengths[0] + 2);
}

int main(void)
{
    RUN(changes_add_up_to_the_canvas);
    RUN(what_looks_the_same_is_not_sent);
    RUN(the_bell_rings_once);
    RUN(a_corner_that_would_scroll_is_filled_from_beside_it);
    RUN(the_blanks_beside_a_block_are_wiped_with_it);
    return check_report();
}
