#include "terminal/harness/window.h"

#include "util/memory.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PATIENCE_MS = 30000, GLANCE_MS = 2 };

static Window *open_windows;

int64_t milliseconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Window *window_open_sized(int width, int height, const char *format, ...)
{
    char line[512] = "exec env ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + strlen(line), sizeof line - strlen(line), format, arguments);
    va_end(arguments);

    Window *window = memory_require(calloc(1, sizeof *window));
    window->pty = pty_open(width, height);
    emulator_open(&window->screen, width, height);
    /* An odd setting tells putting the modes back from resetting them. */
    tcgetattr(window->pty.slave, &window->modes_before);
    window->modes_before.c_cc[VERASE] = '\b';
    tcsetattr(window->pty.slave, TCSANOW, &window->modes_before);
    pty_run(&window->pty, (const char *const[]){"/bin/sh", "-c", line, NULL});
    window->next_open = open_windows;
    open_windows = window;
    return window;
}

void window_close(Window *window)
{
    if (window->screen.unknown[0]) {
        CHECK_TEXT(window->screen.unknown, "");
    }
    Window **link = &open_windows;
    while (*link != window) {
        link = &(*link)->next_open;
    }
    *link = window->next_open;
    pty_close(&window->pty);
    emulator_close(&window->screen);
    buffer_free(&window->output);
    free(window);
}

void window_type(Window *window, const char *keys)
{
    if (!pty_has_ended(&window->pty)) {
        pty_type(&window->pty, keys);
    }
}

void window_resize(Window *window, int width, int height)
{
    emulator_resize(&window->screen, width, height);
    pty_resize(&window->pty, width, height);
}

void window_signal(Window *window, int number)
{
    if (!pty_has_ended(&window->pty)) {
        kill(window->pty.pid, number);
    }
}

void window_stall(Window *window, bool stalled)
{
    require(tcflow(window->pty.slave, stalled ? TCOOFF : TCOON) == 0, "tcflow");
}

/* How many bytes the link can carry now. */
static size_t await_link(Window *window, size_t most, int timeout_ms)
{
    enum { SLICE_MS = 10 };
    if (window->is_clogged) {
        poll(NULL, 0, timeout_ms);
        return 0;
    }
    if (window->bytes_a_second == 0) {
        return most;
    }
    if (milliseconds_now() < window->link_free_at_ms) {
        poll(NULL, 0, timeout_ms);
        return 0;
    }
    window->link_free_at_ms = milliseconds_now() + SLICE_MS;
    return (size_t)smaller(window->bytes_a_second * SLICE_MS / 1000, (int)most);
}

/* False if there was none. */
static bool take_output(Window *window, int timeout_ms)
{
    char bytes[4096];
    const size_t room = await_link(window, sizeof bytes, timeout_ms);
    const Span output = {bytes, room > 0 ? pty_read(&window->pty, bytes, room, timeout_ms) : 0};
    buffer_add(&window->output, output);
    emulator_feed(&window->screen, output);
    for (; window->screen.questions > 0; window->screen.questions--) {
        pty_type(&window->pty, window->is_mute ? "" : "\033[0n");
    }
    return output.length > 0;
}

/* The other windows go on answering, as a guest takes a terminal that stops for a lost one. */
static void glance(Window *window, int timeout_ms)
{
    for (Window *each = open_windows; each; each = each->next_open) {
        take_output(each, each == window ? timeout_ms : 0);
    }
}

void window_watch(Window *window, int milliseconds)
{
    const int64_t end = milliseconds_now() + milliseconds;
    do {
        glance(window, smaller(milliseconds, GLANCE_MS));
    } while (milliseconds_now() < end);
}

static void report_failure(Window *window, const char *description)
{
    printf("waited in vain for: %s\n", description);
    if (pty_has_ended(&window->pty)) {
        printf("the command ended with status %d\n", window->pty.status);
    }
    grid_print(&window->screen.grid);
    window->has_failed = true;
}

bool window_await(Place place, Window *window, Condition *holds, const void *wanted,
                  const char *description)
{
    const int64_t deadline = milliseconds_now() + PATIENCE_MS;
    while (!window->has_failed) {
        /* In this order, so that all it wrote has been read once it is seen to have ended. */
        const bool has_ended = pty_has_ended(&window->pty);
        window->bytes_a_second = has_ended ? 0 : window->bytes_a_second;
        while (take_output(window, 0) && milliseconds_now() < deadline) {
        }
        if (holds(window, wanted)) {
            break;
        }
        if (has_ended || milliseconds_now() > deadline) {
            report_failure(window, description);
        }
        glance(window, GLANCE_MS);
    }
    return check_true(place, !window->has_failed, description);
}

static bool is_readable(int descriptor)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 0) > 0;
}

static bool has_read_all(Window *window, const void *unused)
{
    (void)unused;
    return !is_readable(window->pty.slave);
}

void window_await_reading(Window *window)
{
    window_await(HERE, window, has_read_all, NULL, "the keys to be read");
}

static bool has_begun_a_frame(Window *window, const void *unused)
{
    (void)unused;
    return is_readable(window->pty.master);
}

void window_clog(Window *window)
{
    window_watch(window, 100);
    window->is_clogged = true;
    pty_resize(&window->pty, 1000, 200);
    window_await(HERE, window, has_begun_a_frame, NULL, "the start of a frame");
}

void window_unclog(Window *window)
{
    pty_resize(&window->pty, window->screen.width, window->screen.height);
    window->is_clogged = false;
}

bool window_shows(const Window *window, const char *text)
{
    return grid_find(&window->screen.grid, text, &(Position){0});
}

static bool shows(Window *window, const void *text)
{
    return window_shows(window, text);
}

static bool lacks(Window *window, const void *text)
{
    return !shows(window, text);
}

bool window_sees(Place place, Window *window, const char *text)
{
    return window_await(place, window, shows, text, text);
}

bool window_sees_no(Place place, Window *window, const char *text)
{
    return window_await(place, window, lacks, text, "a screen without that text");
}

static bool is_switched_on(Window *window, const void *which)
{
    return window->screen.is_on[*(const Switch *)which];
}

static bool is_switched_off(Window *window, const void *which)
{
    return !is_switched_on(window, which);
}

bool window_switches(Place place, Window *window, Switch which, bool on)
{
    return window_await(place, window, on ? is_switched_on : is_switched_off, &which,
                        on ? "that switch to be on" : "that switch to be off");
}

static bool looks_like(Window *window, const void *wanted)
{
    Window *model = *(Window *const *)wanted;
    take_output(model, 0);
    return grid_equal(&window->screen.grid, &model->screen.grid);
}

bool window_sees_same(Place place, Window *window, Window *model)
{
    return window_await(place, window, looks_like, &model, "the same screen as the model's");
}

static bool has_exited(Window *window, const void *status)
{
    return window->pty.has_ended && window->pty.status == *(const int *)status;
}

bool window_exits(Place place, Window *window, int status)
{
    return window_await(place, window, has_exited, &status, "an exit with that status");
}

static bool has_old_modes(Window *window, const void *unused)
{
    (void)unused;
    const struct termios *before = &window->modes_before;
    struct termios now;
    return tcgetattr(window->pty.slave, &now) == 0 && now.c_iflag == before->c_iflag &&
           now.c_oflag == before->c_oflag && now.c_cflag == before->c_cflag &&
           now.c_lflag == before->c_lflag && memcmp(now.c_cc, before->c_cc, sizeof now.c_cc) == 0;
}

static bool is_fit_for_a_prompt(Window *window, const void *unused)
{
    (void)unused;
    const Emulator *screen = &window->screen;
    return emulator_is_plain(screen) && screen->cursor.x == 0 && lacks(window, "Score ");
}

bool window_is_restored(Place place, Window *window)
{
    return window_await(place, window, has_old_modes, NULL, "the modes as they were") &&
           window_await(place, window, is_fit_for_a_prompt, NULL, "a screen fit for a prompt");
}
