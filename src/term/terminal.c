#include "term/terminal.h"

#include "term/palette.h"
#include "term/tty.h"
#include "util/basics.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

/* Bounds the memory that an absurd window size can ask for. */
enum { MAX_WINDOW_SIDE = 2000 };

static struct {
    SCREEN *screen;
    Palette palette;
} terminal;

static bool wants_color(ColorChoice choice)
{
    const char *no_color = getenv("NO_COLOR");
    return choice == COLORS_AUTO ? !no_color || !no_color[0] : choice == COLORS_ALWAYS;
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
    palette_init(&terminal.palette, wants_color(options.color));
    const bool unicode = !options.ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    display->glyphs = unicode ? GLYPHS_UNICODE : GLYPHS_ASCII;
    display->colors = terminal.palette.depth;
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
                 palette_pair(&terminal.palette, pen), NULL);
        mvadd_wch(y, x, &character); /* which fails in the last cell, yet draws it */
        x += text[0] < 0x80 ? 1 : wcwidth(text[0]);
    }
}

void terminal_show(Canvas *canvas)
{
    bool changed = false;
    for (int y = 0; y < canvas->height; y++) {
        const Damage damage = canvas_take_damage(canvas, y);
        if (damage.end > 0) {
            show_row(canvas, y, damage);
            changed = true;
        }
    }
    if (changed) {
        refresh();
    }
}
