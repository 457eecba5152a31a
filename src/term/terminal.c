#include "term/terminal.h"

#include "term/palette.h"
#include "util/buffer.h"
#include "util/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

/* Bounds the memory that an absurd window size can ask for. */
enum { MAX_WINDOW_SIDE = 2000 };

/* Global because the crash handler has to find it. */
static struct {
    SCREEN *screen;
    Palette palette;
    struct termios original_modes;
    char farewell[256]; /* the codes that undo what curses has set */
    volatile sig_atomic_t is_held;
} terminal;

static const char *capability(const char *name)
{
    const char *codes = tigetstr(name);
    return codes ? codes : "";
}

/* Leaves out terminfo's delays, such as `$<2>`, which only curses can act on. */
static void add_to_farewell(const char *name)
{
    bool in_delay = false;
    for (const char *code = capability(name); *code; code++) {
        in_delay |= code[0] == '$' && code[1] == '<';
        if (!in_delay) {
            APPEND(terminal.farewell, "%c", *code);
        }
        in_delay &= *code != '>';
    }
}

static bool check_terminal(Problem *problem)
{
    const char *name = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_set(problem, "standard %s is not a terminal; `snake sim` runs without one",
                           isatty(STDIN_FILENO) ? "output" : "input");
    }
    if (!name || !name[0]) {
        return problem_set(problem, "TERM is not set; try TERM=xterm-256color");
    }
    tcgetattr(STDIN_FILENO, &terminal.original_modes);
    terminal.screen = newterm(name, stdout, stdin);
    if (!terminal.screen) {
        return problem_set(problem, "TERM=%s is not a known terminal; try TERM=xterm-256color",
                           name);
    }
    if (!capability("cup")[0]) {
        endwin();
        delscreen(terminal.screen);
        return problem_set(problem, "TERM=%s cannot move the cursor; try TERM=xterm-256color",
                           name);
    }
    return true;
}

static bool wants_color(ColorChoice choice)
{
    const char *no_color = getenv("NO_COLOR");
    return choice == COLORS_AUTO ? !no_color || !no_color[0] : choice == COLORS_ALWAYS;
}

static void set_modes(void)
{
    cbreak();
    noecho();
    nonl();
    /* `s` steers, and with Ctrl held it would freeze the screen while the snake ran on. */
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag |= NOFLSH; /* so that Ctrl-C and Ctrl-Z cut no frame in half */
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    curs_set(0);
    leaveok(stdscr, TRUE); /* a hidden cursor need not be moved back */
    typeahead(-1);         /* or curses would poll the keyboard in the middle of each frame */
}

bool terminal_open(TerminalOptions options, Display *display, Problem *problem)
{
    setlocale(LC_CTYPE, "");
    /* These would pin the size, whatever became of the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (!check_terminal(problem)) {
        return false;
    }
    static const char *const undoings[] = {"sgr0", "op", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT_OF(undoings); i++) {
        add_to_farewell(undoings[i]);
    }
    terminal.is_held = true;
    set_modes();
    palette_init(&terminal.palette, wants_color(options.color));
    display->unicode = !options.ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    display->color = terminal.palette.depth != DEPTH_NONE;
    terminal_measure(&display->width, &display->height);
    return true;
}

void terminal_release(void)
{
    if (terminal.is_held) {
        endwin();
        /* curses does this through standard output, which a stalled link may have cost us. */
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.original_modes);
        terminal.is_held = false;
    }
}

void terminal_reclaim(void)
{
    /* After a stop that could not be caught, curses still thinks that it holds the screen. */
    terminal_release();
    terminal.is_held = true;
    reset_prog_mode();
    doupdate();
}

void terminal_close(void)
{
    terminal_release();
    delscreen(terminal.screen);
}

void terminal_rescue(void)
{
    if (terminal.is_held) {
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.original_modes);
        terminal.is_held = write(STDOUT_FILENO, terminal.farewell, strlen(terminal.farewell)) < 0;
    }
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

/* The canvas only estimates widths. A character of another width would shift the rest of its row.
 */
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
        cchar_t character;
        setcchar(&character, text, palette_attributes(&terminal.palette, (Role)cell.ink),
                 palette_pair(&terminal.palette, (Role)cell.ink, (Role)cell.paper), NULL);
        mvadd_wch(y, x, &character); /* which fails in the last cell, yet draws it */
        x += text[0] < 0x80 ? 1 : wcwidth(text[0]);
    }
}

void terminal_show(Canvas *canvas)
{
    const bool new_theme = canvas->look.theme != terminal.palette.theme;
    if (new_theme) {
        palette_set_theme(&terminal.palette, canvas->look.theme);
    }
    bool changed = false;
    for (int y = 0; y < canvas->height; y++) {
        const Damage damage = canvas_take_damage(canvas, y);
        if (new_theme || damage.end > 0) {
            show_row(canvas, y, new_theme ? (Damage){0, canvas->width} : damage);
            changed = true;
        }
    }
    if (changed) {
        refresh();
    }
}
