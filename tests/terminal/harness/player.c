#include "terminal/harness/player.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Last, as it names every capability with a macro. */
#include <term.h>

enum { STATUS_SKIPPED = 77 };

static void skip(const char *missing)
{
    printf("skipped: this system has no %s\n", missing);
    exit(STATUS_SKIPPED);
}

static const char *find_utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (setlocale(LC_CTYPE, names[i])) {
            return names[i];
        }
    }
    skip("UTF-8 locale");
    return NULL;
}

/* ncurses has many variables of its own, which change what it sends. */
static void clear_curses_variables(void)
{
    static const char *const variables[] = {
        "TERMINFO_DIRS",      "TERMCAP",           "ESCDELAY", "BAUDRATE", "NCURSES_ASSUMED_COLORS",
        "NCURSES_NO_PADDING", "NCURSES_NO_SETBUF", "LINES",    "COLUMNS",  "CC"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
}

void player_prepare(const char *terminal_type)
{
    clear_curses_variables();
    unsetenv("STY"); /* The tests may themselves be run in GNU screen or tmux. */
    unsetenv("TMUX");
    unsetenv("SNAKE_CODE");
    setenv("TERMINFO", TERMINFO_FOLDER, 1);
    /* Some builds of ncurses ignore TERMINFO for root. Only types.ti has this type. */
    int problem = 0;
    if (setupterm("scrolling-corner", STDOUT_FILENO, &problem) != 0) {
        skip("ncurses that reads the tests' terminfo");
    }
    del_curterm(cur_term);
    setenv("TERM", terminal_type, 1);
    setenv("LANG", find_utf8_locale(), 1);

    const char *old_path = getenv("PATH");
    Buffer path = {0};
    buffer_format(&path, "%s:%s", SNAKE_FOLDER, old_path ? old_path : "/usr/bin:/bin");
    setenv("PATH", path.text, 1);
    buffer_free(&path);

    /* A sanitizer's finding must not pass for the game's status 1, nor a crash for a finding. */
    const char *options = "exitcode=99:handle_segv=0:handle_sigbus=0:handle_sigfpe=0";
    setenv("ASAN_OPTIONS", options, 1);
    setenv("UBSAN_OPTIONS", options, 1);
}

Window *player_ready(Place place, Window *window)
{
    window_sees(place, window, "Score ");
    return window;
}

/* From rest a direction key moves the snake at once, and `p` pauses it again. */
void player_step(Window *window, const char *moves)
{
    for (; *moves; moves++) {
        window_type(window, (const char[]){*moves, 'p', '\0'});
    }
}

bool player_find(const Window *window, const char *glyph, Position *cell)
{
    Position corner;
    Position found;
    if (!grid_find(&window->screen.grid, "+ Score", &corner) ||
        !grid_find(&window->screen.grid, glyph, &found)) {
        return false;
    }
    *cell = (Position){(found.x - corner.x - 1) / 2, found.y - corner.y - 1};
    return true;
}

typedef struct {
    const char *glyph;
    Position cell;
} Sighting;

static bool is_sighted(Window *window, const void *wanted)
{
    const Sighting *sighting = wanted;
    Position cell;
    return player_find(window, sighting->glyph, &cell) && cell.x == sighting->cell.x &&
           cell.y == sighting->cell.y;
}

bool player_sees_at(Place place, Window *window, const char *glyph, Position cell)
{
    char description[64] = "";
    APPEND(description, "%s at (%d,%d)", glyph, cell.x, cell.y);
    return window_await(place, window, is_sighted, &(Sighting){glyph, cell}, description);
}

void player_quit(Place place, Window *window)
{
    window_type(window, "q");
    window_exits(place, window, 0);
    window_is_restored(place, window);
    window_close(window);
}

void player_runs(Place place, const char *command, int status, const char *text)
{
    Window *window = window_open("%s", command);
    window_exits(place, window, status);
    check_has(place, buffer_span(&window->output).start, text, true);
    window_close(window);
}
