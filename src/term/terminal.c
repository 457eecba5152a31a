#include "term/terminal.h"

#include "term/tty.h"
#include "util/basics.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

/* Bounds the memory that an absurd window size can ask for. */
enum { MAX_WINDOW_SIDE = 2000 };

enum { DIRECT_COLORS = 1 << 24 };

/* Without the extended calls, a colour's number must fit in a short. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
#define HAS_DIRECT_COLOR true
#define make_pair init_extended_pair
#else
#define HAS_DIRECT_COLOR false
#define make_pair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

static struct {
    SCREEN *screen;
    bool direct;           /* a colour's number is red, green and blue, not a place in a palette */
    bool has_own_colors;   /* the terminal's own two can be asked for */
    short pairs[257][257]; /* by ink and paper, made as needed, as some terminals have few */
    short pair_count;
} terminal;

static ColorDepth start_colors(ColorChoice choice)
{
    const char *no_color = getenv("NO_COLOR");
    const bool wanted = choice == COLORS_AUTO ? !no_color || !no_color[0] : choice == COLORS_ALWAYS;
    if (!wanted || !has_colors() || start_color() == ERR || COLORS < 8) {
        return COLORS_NONE;
    }
    terminal.has_own_colors = use_default_colors() == OK;
    terminal.direct = COLORS >= DIRECT_COLORS && HAS_DIRECT_COLOR;
    return terminal.direct || COLORS == 256 ? COLORS_256 : COLORS_8;
}

/* xterm's palette is a cube of 6x6x6 colours from 16, and a ramp of greys from 232. */
static int shade_to_rgb(int shade)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (shade >= 232) {
        return (8 + 10 * (shade - 232)) * 0x010101;
    }
    const int cube = shade - 16;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

static int color_of(int color, int stand_in)
{
    if (color == PEN_OWN) {
        return terminal.has_own_colors ? PEN_OWN : stand_in;
    }
    return terminal.direct && color >= 16 ? shade_to_rgb(color) : color;
}

static short pair_of(Pen pen)
{
    short *pair = &terminal.pairs[pen.ink - PEN_OWN][pen.paper - PEN_OWN];
    const bool plain = pen.ink == PEN_OWN && pen.paper == PEN_OWN;
    if (*pair == 0 && !plain && terminal.pair_count + 1 < COLOR_PAIRS) {
        *pair = ++terminal.pair_count;
        make_pair(*pair, color_of(pen.ink, COLOR_WHITE), color_of(pen.paper, COLOR_BLACK));
    }
    return *pair;
}

static bool start_curses(void)
{
    setlocale(LC_CTYPE, "");
    /* These would pin the size, whatever became of the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen) {
        return false;
    }
    /* Until it has once come back from endwin, ncurses flushes after each move of the cursor, and
     * a frame takes several writes. */
    endwin();
    doupdate();
    curs_set(0);
    leaveok(stdscr, TRUE); /* a hidden cursor need not be moved back */
    typeahead(-1);         /* or curses would poll the keyboard in the middle of each frame */
    return true;
}

bool terminal_open(TerminalOptions options, Display *display, Problem *problem)
{
    if (!tty_check(problem)) {
        return false;
    }
    if (!tty_await_foreground()) {
        return problem_set(problem, "ended in the background");
    }
    tty_claim();
    if (!start_curses()) {
        tty_release();
        return problem_set(problem, "curses cannot start");
    }
    const bool unicode = !options.ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    display->glyphs = unicode ? GLYPHS_UNICODE : GLYPHS_ASCII;
    display->colors = start_colors(options.color);
    terminal_measure(&display->width, &display->height);
    return true;
}

void terminal_close(void)
{
    tty_release();
    delscreen(terminal.screen);
}

void terminal_measure(int *width, int *height)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(smaller(size.ws_row, MAX_WINDOW_SIDE), smaller(size.ws_col, MAX_WINDOW_SIDE));
    }
    clearok(curscr, TRUE);
    *width = COLS;
    *height = LINES;
}

/* The canvas only estimates widths, and a wrong one would shift the rest of the row. */
static wchar_t showable(const Canvas *canvas, int x, int y)
{
    const uint32_t glyph = canvas_get(canvas, x, y).glyph;
    if (glyph == WIDE_TAIL) {
        return L' ';
    }
    const int width = canvas_get(canvas, x + 1, y).glyph == WIDE_TAIL ? 2 : 1;
    return glyph < 0x80 || wcwidth((wchar_t)glyph) == width ? (wchar_t)glyph : L'?';
}

static void show_row(const Canvas *canvas, int y, Damage damage)
{
    int x = damage.first;
    if (x > 0 && canvas_get(canvas, x, y).glyph == WIDE_TAIL) {
        x--;
    }
    while (x < damage.end) {
        const CanvasCell cell = canvas_get(canvas, x, y);
        const wchar_t text[] = {showable(canvas, x, y), L'\0'};
        const Pen pen = theme_pen(canvas->look, (Role)cell.ink, (Role)cell.paper);
        cchar_t character;
        setcchar(&character, text, (pen.bold ? A_BOLD : 0) | (pen.reverse ? A_REVERSE : 0),
                 pair_of(pen), NULL);
        mvadd_wch(y, x, &character); /* which fails in the last cell, yet draws it */
        x += text[0] < 0x80 ? 1 : wcwidth(text[0]);
    }
}

void terminal_show(Canvas *canvas)
{
    bool changed = false;
    for (int y = 0; y < canvas->height; y++) {
        const Damage damage = canvas_take_damage(canvas, y);
        show_row(canvas, y, damage);
        changed |= damage.end > 0;
    }
    if (changed) {
        refresh();
    }
}
