#include "term/loop.h"

#include "system/clock.h"
#include "term/keyboard.h"
#include "term/output.h"
#include "term/render.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* If the loop wakes this much later than it asked to, the machine has been asleep. */
static const Time longest_holdup = MILLISECONDS(3000);

typedef struct {
    App *app;
    Links *links;
    Keyboard keyboard;
    ColorPairs color_pairs;
    Canvas *canvas;   /* the newest frame, which a slow terminal may not have been sent yet */
    bool needs_paint; /* something has happened to the app since that frame was painted */
    Time woke_at;     /* by the wall clock */
} Loop;

/* What has woken the loop. If it is neither of these, it was a link or a deadline. */
typedef struct {
    bool has_signal;
    bool has_input;
} Wakeup;

/* A frame is sent only when the terminal can take it. So the game never waits for a slow
 * terminal, which skips some frames and always gets the newest. */
static void show_frame(Loop *loop, Time now)
{
    if (loop->needs_paint) {
        loop->canvas = app_paint(loop->app);
        loop->needs_paint = false;
    }
    output_send_rest(now);
    if (output_is_ready(now)) {
        terminal_report_mouse(app_mouse_reports(loop->app));
        render_canvas(loop->canvas, &loop->color_pairs);
        output_send(now);
    }
    if (app_minds_silence(loop->app)) {
        output_probe(now);
    }
}

/* Nobody is ready to steer at the moment when a laptop wakes. */
static void pause_if_overslept(Loop *loop, Time planned_sleep)
{
    const Time wall = clock_wall();
    const Time slept = wall - loop->woke_at;
    if (slept - longest_holdup > planned_sleep) { /* A sum would overflow with no deadline. */
        app_interrupt(loop->app, clock_now());
        loop->needs_paint = true;
    }
    loop->woke_at = wall;
}

/* The app's deadline is its next tick or frame. While it is paused it has none, and the process
 * sleeps until a key is pressed. */
static Wakeup sleep_until_needed(Loop *loop, Time now)
{
    Time deadline = app_deadline(loop->app);
    deadline = earlier(deadline, keyboard_deadline(&loop->keyboard));
    deadline = earlier(deadline, output_deadline(now));
    if (app_minds_silence(loop->app)) {
        deadline = earlier(deadline, output_next_probe_at());
    }

    enum { SIGNALS, INPUT, ROOM_TO_WRITE };
    Awaited awaited[] = {
        [SIGNALS] = {.descriptor = signals_descriptor()},
        [INPUT] = {.descriptor = STDIN_FILENO},
        [ROOM_TO_WRITE] = {.descriptor = output_is_stalled() ? STDOUT_FILENO : -1,
                           .to_write = true},
    };
    links_wait(loop->links, awaited, COUNT_OF(awaited), deadline);
    pause_if_overslept(loop, later(deadline - now, 0));
    return (Wakeup){.has_signal = awaited[SIGNALS].is_ready, .has_input = awaited[INPUT].is_ready};
}

/* Starts again from a clear screen, at the size that the window now has. */
static void redraw(App *app)
{
    int width = 0;
    int height = 0;
    terminal_clear(&width, &height);
    app_resize(app, width, height, clock_now());
}

static void handle_signals(Loop *loop)
{
    const SignalEvents events = signals_take();
    loop->needs_paint = true;
    if (events.suspend) {
        app_interrupt(loop->app, clock_now());
        terminal_release();
        signals_suspend();
    }
    if (events.suspend || events.continued) {
        if (terminal_reclaim()) {
            keyboard_reset(&loop->keyboard);
            redraw(loop->app);
        }
    } else if (events.resized) {
        redraw(loop->app);
    }
}

static void handle_input(void *context, Input input, Time now)
{
    Loop *loop = context;
    loop->needs_paint = true;
    output_note_input();
    if (input.kind == INPUT_KEY && input.key == PRESS_REDRAW) {
        redraw(loop->app);
    } else {
        app_input(loop->app, input, now);
    }
}

static void handle_link(void *context, LinkEvent event)
{
    Loop *loop = context;
    loop->needs_paint = true;
    app_receive(loop->app, event, clock_now());
}

static void advance(Loop *loop, Time now)
{
    if (now >= app_deadline(loop->app)) {
        loop->needs_paint = true;
    }
    app_note_silence(loop->app, output_is_silent(now));
    app_advance(loop->app, now);
}

/* Returns false if the terminal has gone away. */
static bool run(Loop *loop)
{
    while (!app_is_done(loop->app) && !signals_fatal()) {
        const Time frame_time = clock_now();
        show_frame(loop, frame_time);
        app_think(loop->app);

        const Wakeup wakeup = sleep_until_needed(loop, frame_time);
        if (wakeup.has_signal) {
            handle_signals(loop);
            continue;
        }

        /* Keys come before the tick, so that a key pressed in time is never late for it. */
        const Time now = clock_now();
        if (wakeup.has_input || now >= keyboard_deadline(&loop->keyboard)) {
            const int count = keyboard_read(&loop->keyboard, now);
            /* Input that is always ready and never yields a key is the end of the file. */
            if (wakeup.has_input && count == 0 && tty_is_readable()) {
                return false;
            }
        }
        links_deliver(loop->links, handle_link, loop);
        advance(loop, clock_now());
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
    Loop loop = {.links = links, .needs_paint = true, .woke_at = clock_wall()};
    keyboard_open(&loop.keyboard, handle_input, &loop);
    loop.app = app_new(services, settings, display, clock_now());
    opening_show(opening, loop.app);

    const bool terminal_lasted = run(&loop);

    app_close(loop.app); /* This saves the game. It comes first, as the terminal can block. */
    keyboard_close(&loop.keyboard);
    terminal_close();
    if (!terminal_lasted && !signals_fatal()) {
        return problem_set(problem, "the terminal has gone away");
    }
    return true;
}
