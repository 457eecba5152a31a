/* Canvases that no game would paint, drawn through ncurses, and what an emulator makes of them. */
#include "term/render.h"

#include "core/random.h"
#include "term/output.h"
#include "terminal/harness/player.h"

#include <curses.h>

enum { WIDTH = 9, HEIGHT = 3 };

/* Static, as it is large. */
static struct {
    SCREEN *screen;
    Canvas canvas;
    ColorPairs pairs;
    Emulator emulator;
} stage;

static void start_sized(const char *type, int width, int height)
{
    stage.screen = newterm(type, output_open(), stdin);
    require(stage.screen != NULL, type);
    stage.pairs = (ColorPairs){0};
    resize_term(height, width);
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    stage.canvas.look = (Look){.glyphs = GLYPHS_UNICODE, .colors = COLORS_NONE};
    if (has_colors()) {
        start_color();
        use_default_colors();
        stage.canvas.look.colors = COLORS >= 256 ? COLORS_256 : COLORS_8;
    }
    canvas_resize(&stage.canvas, width, height);
    emulator_open(&stage.emulator, width, height);
}

static void start(const char *type)
{
    start_sized(type, WIDTH, HEIGHT);
}

static void stop(void)
{
    CHECK_TEXT(stage.emulator.unknown, "");
    emulator_close(&stage.emulator);
    canvas_free(&stage.canvas);
    endwin();
    delscreen(stage.screen);
    output_close();
}

/* Returns how many bytes it took. */
static size_t show(void)
{
    render_canvas(&stage.canvas, &stage.pairs);
    const size_t length = output_queued().length;
    emulator_feed(&stage.emulator, output_queued());
    output_reset((OutputOptions){0});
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
    return tint.kind == TINT_RGB ? COLORS > 256 : tint.value == color;
}

static bool has_room_for_wide_glyph(int x, int y)
{
    const bool is_beside_corner = x == WIDTH - 3 && y == HEIGHT - 1;
    return canvas_get(&stage.canvas, x + 1, y).glyph == WIDE_TAIL && !is_beside_corner;
}

/* A wide character that has no room shows as a `?` or a blank. */
static bool is_shown(int x, int y)
{
    const CanvasCell cell = canvas_get(&stage.canvas, x, y);
    if (cell.glyph == WIDE_TAIL && canvas_get(&stage.canvas, x - 1, y).glyph == U'蛇' &&
        has_room_for_wide_glyph(x - 1, y)) {
        return true;
    }
    uint32_t glyph = cell.glyph == WIDE_TAIL ? ' ' : cell.glyph;
    glyph = glyph == U'蛇' && !has_room_for_wide_glyph(x, y) ? '?' : glyph;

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
    for (int i = 0; i < COUNT_OF(types); i++) {
        start(types[i]);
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
    start("xterm-256color");
    canvas_put(&stage.canvas, 1, 1, ' ', ROLE_PLAIN, ROLE_FOOD);
    CHECK(show() > 0);
    CHECK_INT(show(), 0);
    canvas_put(&stage.canvas, 1, 1, ' ', ROLE_DIM, ROLE_FOOD);
    CHECK_INT(show(), 0);
    stop();
}

static void the_bell_rings_once(void)
{
    start("vt100");
    stage.canvas.bell = true;
    show();
    show();
    CHECK_INT(stage.emulator.bells, 1);
    stop();
}

/* The emulator would not scroll, so the bytes must show that it was not simply written. */
static void a_corner_that_would_scroll_is_filled_from_beside_it(void)
{
    start("scrolling-corner");
    canvas_text(&stage.canvas, WIDTH - 3, HEIGHT - 1, 3, "abc", ROLE_PLAIN);
    render_canvas(&stage.canvas, &stage.pairs);
    CHECK_LACKS(output_queued().start, "abc");
    show();
    CHECK(shows_the_canvas());
    stop();
}

/* Each `%` stands for a line of pixels that has spilt, and that only the emulator knows of. */
static void the_blanks_beside_a_block_are_wiped_with_it(void)
{
    static const uint32_t glyphs[] = {'a', U'▄'};
    static const char *const results[] = {"|%b%|", "| b |"};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        start("xterm-256color");
        canvas_text(&stage.canvas, 0, 1, WIDTH, "|   |", ROLE_PLAIN);
        canvas_put(&stage.canvas, 2, 1, glyphs[i], ROLE_PLAIN, ROLE_PAGE);
        show();
        emulator_feed(&stage.emulator, span_of("\0337\033[2;2H%\033[C%\0338"));
        canvas_put(&stage.canvas, 2, 1, 'b', ROLE_PLAIN, ROLE_PAGE);
        show();
        CHECK(grid_find(&stage.emulator.grid, results[i], &(Position){0}));
        stop();
    }
}

static void paint_stripes(int first_row)
{
    for (int y = 0; y < stage.canvas.height; y++) {
        canvas_put(&stage.canvas, 0, y, (uint32_t)('a' + first_row + y), ROLE_PLAIN, ROLE_PAGE);
    }
}

/* A scroll would move the mark, which the emulator alone knows of. */
static void rows_that_move_are_not_scrolled(void)
{
    start_sized("xterm-256color", WIDTH, 20);
    paint_stripes(0);
    show();
    emulator_feed(&stage.emulator, span_of("\0337\033[10;5H#\0338"));
    paint_stripes(1);
    show();
    CHECK_INT(stage.emulator.grid.rows[9][4].glyph, '#');
    stop();
}

/* If ncurses filled the pipe, this would never return. */
static void the_widest_and_busiest_frame_passes_through_the_pipe(void)
{
    enum { WIDEST = 2000, PIPE_CAPACITY = 65536 };
    start_sized("xterm-direct", WIDEST, 1);
    for (int x = 0; x < WIDEST; x++) {
        canvas_put(&stage.canvas, x, 0, U'▄', x % 2 ? ROLE_TITLE : ROLE_FOOD,
                   x % 2 ? ROLE_FOOD : ROLE_LEAF);
    }
    render_canvas(&stage.canvas, &stage.pairs);
    CHECK(output_queued().length > PIPE_CAPACITY);
    stop();
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN(changes_add_up_to_the_canvas);
    RUN(what_looks_the_same_is_not_sent);
    RUN(the_bell_rings_once);
    RUN(a_corner_that_would_scroll_is_filled_from_beside_it);
    RUN(the_blanks_beside_a_block_are_wiped_with_it);
    RUN(rows_that_move_are_not_scrolled);
    RUN(the_widest_and_busiest_frame_passes_through_the_pipe);
    return check_report();
}
