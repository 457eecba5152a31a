#include "term/loop.h"

#include "system/clock.h"
#include "term/signals.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    App *app;
    bool has_news; /* for the app, since its last frame; the terminal's answers are none */
} Loop;

/* All that the loop wakes for, besides a deadline and the links. */
enum { AWAIT_SIGNALS, AWAIT_INPUT, AWAIT_ROOM, AWAIT_COUNT };

static void sleep_until(Time deadline, Links *links, Awaited awaited[AWAIT_COUNT])
{
    awaited[AWAIT_SIGNALS] = (Awaited){.descriptor = signals_descriptor()};
    awaited[AWAIT_INPUT] = (Awaited){.descriptor = STDIN_FILENO};
    awaited[AWAIT_ROOM] = (Awaited){terminal_is_behind() ? STDOUT_FILENO : -1, .to_write = true};
    links_wait(links, awaited, AWAIT_COUNT, deadline);
}

static void redraw(App *app)
{
    int width = 0;
    int height = 0;
    terminal_clear(&width, &height);
    app_resize(app, width, height, clock_now());
}

static void handle_signals(App *app)
{
    const SignalEvents events = signals_take();
    if (events.suspend) {
        app_interrupt(app, clock_now());
        terminal_release();
        signals_suspend();
    }
    const bool was_stopped = events.suspend || events.continued;
    if (was_stopped ? terminal_reclaim() : events.resized) {
        redraw(app);
    }
}

static void handle_input(void *context, Input input, Time now)
{
    Loop *loop = context;
    loop->has_news = true;
    if (input.kind == INPUT_KEY && input.key == PRESS_REDRAW) {
        redraw(loop->app);
    } else {
        app_input(loop->app, input, now);
    }
}

static void handle_link(void *context, LinkEvent event)
{
    Loop *loop = context;
    loop->has_news = true;
    app_receive(loop->app, event, clock_now());
}

/* A frame is sent only when the terminal can take it, so a slow one gets the newest, and the game
 * never waits. Keys come before the tick, so that one pressed in time is never late for it. */
static bool run(App *app, Links *links)
{
    Loop loop = {app, .has_news = true};
    Canvas *canvas = NULL;
    while (!app_is_done(app) && !signals_fatal()) {
        canvas = loop.has_news ? app_paint(app) : canvas;
        Time now = clock_now();
        if (terminal_catch_up(now)) {
            terminal_show(canvas, app_wants_mouse(app), now);
        }
        app_think(app);

        Awaited awaited[AWAIT_COUNT];
        sleep_until(earlier(app_deadline(app), terminal_deadline(now)), links, awaited);
        now = clock_now();
        loop.has_news = awaited[AWAIT_SIGNALS].is_ready;
        if (loop.has_news) {
            handle_signals(app);
            continue;
        }
        if (!terminal_read(awaited[AWAIT_INPUT].is_ready, handle_input, &loop, now)) {
            return false;
        }
        links_deliver(links, handle_link, &loop);
        now = clock_now();
        loop.has_news |= now >= app_deadline(app);
        app_advance(app, now);
    }
    return true;
}

bool loop_run(const Services *services, Links *links, const Settings *settings, Opening *opening,
              TerminalOptions options, Problem *problem)
{
    if (!signals_install(terminal_release)) {
        return problem_set(problem, "cannot start: %s", strerror(errno));
    }
    Display display;
    if (!terminal_open(options, &display, problem)) {
        return false;
    }
    App *app = app_new(services, settings, opening, display, clock_now());
    const bool terminal_lasted = run(app, links);
    app_close(app); /* first, as restoring the terminal can block */
    terminal_close();
    return terminal_lasted || signals_fatal() || problem_set(problem, "the terminal has gone away");
}
