#include "term/terminal.h"

#include "system/clock.h"
#include "term/output.h"
#include "term/tty.h"
#include "util/buffer.h"
#include "util/memory.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* These come last, as term.h defines a macro for every capability, such as `lines` and `bell`. */
#include <curses.h>
#include <term.h>

/* terminfo seldom lists these modes, and an ANSI terminal ignores those that it lacks.
 *   2004        marks the start and the end of a paste
 *   1004        reports a change of focus
 *   1007        turns the mouse wheel into arrows. It is saved, and restored if the terminal can
 *               do that. If not, it is left on, as it is in nearly all such terminals.
 *   1000, 1002  report the mouse's buttons and wheel, and its drags; 1006 does so in decimal */
#define MODES_ON "\033[?2004h\033[?1004h\033[?1007s\033[?1007l"
#define MODES_OFF "\033[?2004l\033[?1004l\033[?1007h\033[?1007r"
#define CLICKS_ON "\033[?1000h\033[?1006h"
#define DRAGS_ON CLICKS_ON "\033[?1002h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define PLAIN_PEN "\033[0m"
#define SCROLL_ALL_ROWS "\033[r"

#define TERM_ADVICE "try TERM=xterm-256color"

/* Bounds the memory that an absurd window size can ask for. */
enum { MAX_WINDOW_SIDE = 2000 };

/* Input that is still arriving, as the rest of a paste may be, pauses for less than this. */
static const Time input_gap = MILLISECONDS(20);
static const Time longest_discard = MILLISECONDS(2000);

/* This is global because the crash handler has to find it. */
static struct {
    SCREEN *screen;
    bool is_ansi;
    bool is_gnu_screen;
    bool synchronises;
    MouseReports mouse_reports;
    Buffer enter_codes; /* the bytes that set the terminal up for the game */
    Buffer leave_codes; /* the bytes that undo those, and whatever a frame may have left on */
} terminal;

/* ---- Characters and colours ---- */

/* The locale that the player asks for, which this system may lack. */
static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0]) {
            return name;
        }
    }
    return "";
}

/* Looks for a name such as `en_GB.UTF-8`, `de_DE.utf8@euro`, or the bare `UTF-8` of macOS. */
static bool locale_names_utf8(void)
{
    const char *name = locale_name();
    const char *dot = strchr(name, '.');
    const char *codeset = dot ? dot + 1 : name;
    return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
}

/* Sets the locale that ncurses writes characters in, and returns whether the terminal takes UTF-8.
 * Over ssh, the player's locale is often one that this system lacks. If its name says UTF-8, any
 * other locale of UTF-8 will do in its place. One is set even for a terminal that does not take
 * UTF-8, which is then only sent ASCII, so that no other locale's rules apply to the bytes of keys.
 */
static bool start_locale(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    const bool has_utf8 = setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
    return has_utf8 && locale_names_utf8();
}

/* In a Chinese, Japanese or Korean locale, GNU screen takes a block for two columns wide. */
static bool doubles_blocks(void)
{
    const char *name = locale_name();
    return terminal.is_gnu_screen && (strncmp(name, "zh_", 3) == 0 ||
                                      strncmp(name, "ja_", 3) == 0 || strncmp(name, "ko_", 3) == 0);
}

static GlyphSet choose_glyphs(bool use_utf8, const char *type)
{
    if (!use_utf8 || doubles_blocks()) {
        return GLYPHS_ASCII;
    }
    /* On the Linux console, GNU screen sets TERM to `screen.linux`. */
    return strstr(type, "linux") ? GLYPHS_CONSOLE : GLYPHS_UNICODE;
}

static bool wants_color(ColorChoice choice)
{
    if (choice != COLOR_CHOICE_AUTO) {
        return choice == COLOR_CHOICE_ALWAYS;
    }
    const char *no_color = getenv("NO_COLOR");
    return !no_color || !no_color[0];
}

static ColorDepth start_colors(ColorChoice choice)
{
    /* use_default_colors makes the colour -1, which is PEN_OWN, stand for the terminal's own. */
    if (!wants_color(choice) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR) {
        return COLORS_NONE;
    }
    if (COLORS >= 256) {
        return COLORS_256;
    }
    return COLORS >= 8 ? COLORS_8 : COLORS_NONE;
}

/* ---- Starting ncurses ---- */

/* Returns the type to play as, or NULL. One that is too new for this system's terminfo, as is
 * common over ssh, behaves much like an xterm. */
static const char *find_known_type(const char *type)
{
    const char *const candidates[] = {type, "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int reason = 0; /* With nowhere to store this, setupterm would exit on failure. */
        if (setupterm(candidates[i], STDOUT_FILENO, &reason) == OK) {
            del_curterm(cur_term);
            return candidates[i];
        }
    }
    return NULL;
}

static void end_curses(void)
{
    endwin();
    delscreen(terminal.screen);
    output_close();
}

static bool start_curses(const char *type, Problem *problem)
{
    const char *known_type = find_known_type(type);
    if (!known_type) {
        return problem_set(problem, "terminfo has neither TERM=%s nor xterm; install ncurses-base",
                           type);
    }
    /* ncurses would take these for the window's size, though they may be long out of date. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    FILE *stream = output_open();
    terminal.screen = stream ? newterm(known_type, stream, stdin) : NULL;
    if (!terminal.screen) {
        return problem_set(problem, "cannot start ncurses: %s", strerror(errno));
    }
    if (!cursor_address || strcmp(type, "dumb") == 0 || strcmp(type, "unknown") == 0) {
        end_curses();
        return problem_set(problem, "TERM=%s cannot move the cursor; " TERM_ADVICE, type);
    }
    terminal.is_ansi = strncmp(cursor_address, "\033[", 2) == 0;
    /* GNU screen sets STY. Over ssh only TERM arrives, but tmux may also set that to `screen`. */
    terminal.is_gnu_screen = getenv("STY") || (strstr(type, "screen") && !getenv("TMUX"));
    return true;
}

static void configure_curses(void)
{
    idcok(stdscr, FALSE);  /* A change is drawn in place, and never by shifting its row. */
    leaveok(stdscr, TRUE); /* The cursor is hidden, so it can stay wherever a frame ends. */
    typeahead(-1);         /* A key that is waiting must not cut a frame short. */
    noecho();
    meta(stdscr, TRUE); /* Keys keep their eighth bit. */

    /* Until it has once come back from endwin, ncurses writes after each move of the cursor, and
     * not once for a frame. The terminal needs none of the bytes up to here. */
    endwin();
    output_collect();
    output_reset((OutputOptions){.can_ask = terminal.is_ansi});
    refresh();
    curs_set(0);
    keypad(stdscr, TRUE); /* The terminal is to send its keys as terminfo lists them. */
}

/* ---- Taking the terminal and giving it back ---- */

/* Call it straight after configure_curses, whose last calls have written all that sets the terminal
 * up. Those bytes are kept, to send again after a stop. */
static void record_enter_codes(void)
{
    output_collect();
    buffer_add(&terminal.enter_codes, output_queued());
    if (terminal.is_ansi) {
        /* ncurses has set a scrolling region, for a size that the window may not have. */
        buffer_add(&terminal.enter_codes, span_of(SCROLL_ALL_ROWS MODES_ON));
    }
}

static int add_leave_byte(int byte)
{
    const char text = (char)byte;
    buffer_add(&terminal.leave_codes, (Span){&text, 1});
    return byte;
}

/* endwin is not safe in the handler of a crash, and it assumes that every frame was sent whole.
 * So the way out is prepared now, and every exit takes it. It clears the screen, as not every
 * terminal that claims an alternate screen has one. */
static void record_leave_codes(void)
{
    if (terminal.synchronises) {
        buffer_add(&terminal.leave_codes, span_of(SHOW_PICTURE));
    }
    if (terminal.is_ansi) {
        buffer_add(&terminal.leave_codes, span_of(MOUSE_OFF MODES_OFF));
    }
    const char *const capabilities[] = {
        exit_attribute_mode, orig_pair,     auto_right_margin ? enter_am_mode : NULL,
        clear_screen,        cursor_normal, keypad_local,
        exit_ca_mode};
    for (int i = 0; i < COUNT_OF(capabilities); i++) {
        if (capabilities[i]) {
            tputs(capabilities[i], 1, add_leave_byte);
        }
    }
}

static void claim(void)
{
    tty_claim();
    terminal.mouse_reports = REPORT_NOTHING;
    output_reset(
        (OutputOptions){.can_ask = terminal.is_ansi, .synchronises = terminal.synchronises});
    /* These go ahead of the first frame, so that the first status request times an idle link. */
    output_add(buffer_span(&terminal.enter_codes));
    output_send(clock_now());
}

bool terminal_open(TerminalOptions options, Display *display, Problem *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_set(problem, "standard %s is not a terminal; `snake sim` runs without one",
                           isatty(STDIN_FILENO) ? "output" : "input");
    }
    const char *type = getenv("TERM");
    if (!type || !type[0]) {
        return problem_set(problem, "TERM is not set; " TERM_ADVICE);
    }
    const bool takes_utf8 = start_locale();
    if (!start_curses(type, problem)) {
        return false;
    }
    if (!tty_await_foreground()) {
        end_curses();
        return problem_set(problem, "ended in the background");
    }
    configure_curses();
    display->glyphs = choose_glyphs(takes_utf8 && !options.ascii, type);
    display->colors = start_colors(options.color);
    /* A frame in ASCII is too small to tear. */
    terminal.synchronises = terminal.is_ansi && display->glyphs != GLYPHS_ASCII;
    record_enter_codes();
    record_leave_codes();
    claim();
    terminal_clear(&display->width, &display->height);
    return true;
}

/* How many bytes of a status answer have come in a row, now that this one follows `matched` of
 * them.
 */
static size_t match_answer(size_t matched, char byte)
{
    if (byte == STATUS_ANSWER[matched]) {
        return matched + 1;
    }
    return byte == STATUS_ANSWER[0] ? 1 : 0;
}

/* Reads until the terminal is silent and owes no answer, or else the shell would get the rest.
 * This can run after a crash, so it does not read through ncurses. */
static void discard_input(void)
{
    const Time limit = clock_now() + longest_discard;
    size_t matched = 0;
    while (clock_now() < limit) {
        const Time quiet_at = later(clock_now() + input_gap, output_expects_answer_until());
        char bytes[4096];
        const size_t count = tty_read(bytes, sizeof bytes, earlier(quiet_at, limit));
        if (count == 0) {
            return;
        }
        for (size_t i = 0; i < count; i++) {
            matched = match_answer(matched, bytes[i]);
            if (STATUS_ANSWER[matched] == '\0') {
                output_note_answer(clock_now());
                matched = 0;
            }
        }
    }
}

void terminal_release(void)
{
    if (tty_is_ours()) {
        discard_input();
    }
    tty_release(buffer_span(&terminal.leave_codes));
}

bool terminal_reclaim(void)
{
    if (!tty_await_foreground()) {
        return false;
    }
    /* SIGSTOP cannot be caught, so the terminal may not have been released. */
    tty_release(buffer_span(&terminal.leave_codes));
    claim();
    return true;
}

void terminal_close(void)
{
    terminal_release();
    end_curses();
    buffer_free(&terminal.enter_codes);
    buffer_free(&terminal.leave_codes);
}

void terminal_clear(int *width, int *height)
{
    /* A serial line may not know its size. It then keeps the size that terminfo gives its type. */
    *width = COLS;
    *height = LINES;
    tty_measure(width, height);
    *width = smaller(*width, MAX_WINDOW_SIDE);
    *height = smaller(*height, MAX_WINDOW_SIDE);

    if (resize_term(*height, *width) == ERR) {
        memory_fail();
    }
    clear();
    if (terminal.is_ansi) {
        output_add(span_of(PLAIN_PEN)); /* Another program may have left a colour on. */
    }
}

void terminal_report_mouse(MouseReports wanted)
{
    /* In xterm, turning off one kind of report turns off all. So each change starts from none. */
    static const char *const codes[] = {[REPORT_CLICKS] = MOUSE_OFF CLICKS_ON,
                                        [REPORT_DRAGS] = MOUSE_OFF DRAGS_ON,
                                        [REPORT_NOTHING] = MOUSE_OFF};
    /* While GNU screen reports the mouse, it holds Esc back until the next key. */
    if (terminal.is_gnu_screen && wanted == REPORT_CLICKS) {
        wanted = REPORT_NOTHING;
    }
    if (terminal.is_ansi && wanted != terminal.mouse_reports) {
        output_add(span_of(codes[wanted]));
        terminal.mouse_reports = wanted;
    }
}
