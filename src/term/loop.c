#include "term/loop.h"

#include "term/clock.h"
#include "term/decoder.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { PRESS_REDRAW = 'L' - '@' };

typedef struct {
    bool keys;
    bool signals;
} Wakeup;

/* pselect, because it counts in nanoseconds and every system has it. */
static Wakeup sleep_until(Time deadline)
{
    const Time second = MILLISECONDS(1000);
    const Time left = deadline - earlier(deadline, clock_now());
    const struct timespec timeout = {(time_t)(left / second), (long)(left % second)};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(signals_descriptor(), &readable);
    if (pselect(signals_descriptor() + 1, &readable, NULL, NULL,
                deadline == NEVER ? NULL : &timeout, NULL) < 0) {
        /* Any failure but a signal lies with the terminal, and reading from it will tell. */
        return (Wakeup){.keys = errno != EINTR, .signals = errno == EINTR};
    }
    return (Wakeup){FD_ISSET(STDIN_FILENO, &readable), FD_ISSET(signals_descriptor(), &readable)};
}

static void redraw(App *app)
{
    int width = 0;
    int height = 0;
    terminal_measure(&width, &height);
    app_resize(app, width, height, clock_now());
}

static void handle_signals(App *app)
{
    const SignalEvents events = signals_take();
    if (events.suspend) {
        app_interrupt(app, clock_now());
        tty_release();
        signals_suspend();
    }
    if (events.suspend || events.continued) {
        if (!tty_await_foreground()) {
            return;
        }
        tty_reclaim();
    }
    if (events.suspend || events.continued || events.resized) {
        redraw(app);
    }
}

/* False if the terminal has gone. */
static bool read_keys(App *app, Decoder *decoder)
{
    unsigned char bytes[256];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count <= 0) {
        return count < 0 && (errno == EINTR || errno == EAGAIN);
    }
    const Time now = clock_now();
    for (ssize_t i = 0; i < count; i++) {
        Key keys[MAX_KEYS_A_BYTE];
        const int key_count = decoder_feed(decoder, bytes[i], now, keys);
        for (int k = 0; k < key_count; k++) {
            if (keys[k] == PRESS_REDRAW) {
                redraw(app);
            } else {
                app_key(app, keys[k], now);
            }
        }
    }
    return true;
}

/* Keys come before the tick, so that one pressed in time is never late for it. */
static bool run(App *app)
{
    Decoder decoder = {0};
    while (!app_is_done(app) && !signals_fatal()) {
        terminal_show(app_paint(app));
        app_think(app);
        const Wakeup wakeup = sleep_until(earlier(app_deadline(app), decoder_deadline(&decoder)));
        if (wakeup.signals) {
            handle_signals(app);
            continue; /* what was readable before a stop may not be after it */
        }
        if (wakeup.keys && !read_keys(app, &decoder)) {
            return false;
        }
        const Time now = clock_now();
        if (decoder_take_escape(&decoder, now)) {
            app_key(app, PRESS_ESCAPE, now);
        }
        app_advance(app, now);
    }
    return true;
}

bool loop_run(const Host *host, const Settings *settings, Opening *opening, TerminalOptions options,
              Problem *problem)
{
    if (!signals_install(tty_release)) {
        return problem_set(problem, "cannot start: %s", strerror(errno));
    }
    Display display;
    if (!terminal_open(options, &display, problem)) {
        return false;
    }
    App *app = app_new(host, settings, opening, display, clock_now());
    const bool terminal_lasted = run(app);
    app_close(app); /* first, as restoring the terminal can block */
    terminal_close();
    return terminal_lasted || signals_fatal() || problem_set(problem, "the terminal has gone away");
}
