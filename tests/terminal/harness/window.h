/* A terminal window with a command running in it, and the checks on what it shows.
 *
 * A check waits until it holds, so a slow machine only makes a test slower. If the command ends or
 * patience runs out first, it prints the screen, and later checks on that window fail at once. */
#ifndef HARNESS_WINDOW_H
#define HARNESS_WINDOW_H

#include "support/check.h"
#include "terminal/harness/emulator.h"
#include "terminal/harness/pty.h"
#include "util/buffer.h"

#include <termios.h>

typedef struct Window {
    Pty pty;
    Emulator screen;
    Buffer output; /* every byte so far */
    struct termios modes_before;
    bool has_failed;
    bool is_clogged;
    struct Window *next_open;

    /* A test may set these two. */
    int bytes_a_second; /* that the link carries; 0 for no limit */
    bool is_mute;       /* it answers no question, as some terminals do not */
    int64_t link_free_at_ms;
} Window;

/* Runs a line such as `TERM=vt100 snake --wrap`: sh expands it, and env runs it in sh's place. */
PRINTF_LIKE(3) Window *window_open_sized(int width, int height, const char *format, ...);
#define window_open(...) window_open_sized(80, 24, __VA_ARGS__)

/* Fails the test if the output had a control sequence that we do not know to be harmless. */
void window_close(Window *window);

/* The keys arrive together, so no tick falls between them. */
void window_type(Window *window, const char *keys);
void window_resize(Window *window, int width, int height);
void window_signal(Window *window, int number);

/* Stops all output, as a stalled link does, or lets it go on. */
void window_stall(Window *window, bool stalled);

/* Stops reading, and makes the window so large that the link fills in the middle of the next
 * frame. The game must run with CLOGGING_TERM, as that type has every blank written out. */
#define CLOGGING_TERM "TERM=tmux-256color "
void window_clog(Window *window);
void window_unclog(Window *window);

/* Waits until the command has read all that was typed. */
void window_await_reading(Window *window);

/* Takes in output for that long. It is for showing that something does not happen. */
void window_watch(Window *window, int milliseconds);

int64_t milliseconds_now(void);

/* Whether the text is on the screen now. */
bool window_shows(const Window *window, const char *text);

typedef bool Condition(Window *window, const void *wanted);
bool window_await(Place place, Window *window, Condition *holds, const void *wanted,
                  const char *description);

#define SEES(window, text) window_sees(HERE, (window), (text))
#define SEES_NO(window, text) window_sees_no(HERE, (window), (text))
#define SEES_SAME(window, model) window_sees_same(HERE, (window), (model))
#define SWITCHES(window, which, on) window_switches(HERE, (window), (which), (on))
#define EXITS(window, status) window_exits(HERE, (window), (status))
#define IS_RESTORED(window) window_is_restored(HERE, (window))

bool window_sees(Place place, Window *window, const char *text);
bool window_sees_no(Place place, Window *window, const char *text);
bool window_sees_same(Place place, Window *window, Window *model);
bool window_switches(Place place, Window *window, Switch which, bool on);
bool window_exits(Place place, Window *window, int status);

/* The modes, every switch, the cursor and the pen are as before, and nothing of the board is left.
 */
bool window_is_restored(Place place, Window *window);

#endif
