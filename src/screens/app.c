#include "screens/screen.h"

#include "ui/messages.h"
#include "util/memory.h"

#include <stdlib.h>

/* After the last screen has closed, this one takes whatever still arrives. */
static const Screen no_screen = {0};

static const Screen *top_screen(const App *app)
{
    return app->depth > 0 ? &app->screens[app->depth - 1] : &no_screen;
}

static void call(App *app, void (*function)(App *))
{
    if (function) {
        function(app);
    }
}

static Time screen_deadline(const App *app)
{
    return top_screen(app)->deadline ? top_screen(app)->deadline(app) : NEVER;
}

void app_push(App *app, const Screen *screen)
{
    call(app, top_screen(app)->interrupt);
    app->screens = memory_extend(app->screens, app->depth, sizeof *app->screens);
    app->screens[app->depth++] = *screen;
}

void app_pop_to(App *app, int depth)
{
    for (; app->depth > depth; app->depth--) {
        call(app, top_screen(app)->close);
    }
}

void app_pop(App *app)
{
    app_pop_to(app, app->depth - 1);
}

uint64_t app_seed(const App *app)
{
    return app->settings.has_seed ? app->settings.seed
                                  : app->services->fresh_seed(app->services->self);
}

Size app_board_size(const App *app, Mode mode, Size chosen)
{
    return size_equal(chosen, SIZE_FIT) ? layout_fill(&app->canvas, captions_width(mode)) : chosen;
}

App *app_new(const Services *services, const Settings *settings, Opening *opening, Display display,
             Time now)
{
    App *app = memory_require(calloc(1, sizeof *app));
    app->services = services;
    app->settings = *settings;
    app->now = now;
    app->canvas.look = (Look){settings->theme, display.glyphs, display.colors};
    canvas_resize(&app->canvas, display.width, display.height);

    if (opening->kind == OPEN_REPLAY) {
        watch_open(app, &opening->record);
    } else if (opening->kind == OPEN_EDITOR) {
        editor_open(app, &opening->level, NULL);
    } else if (opening->kind == OPEN_DEMO) {
        demo_open(app, &opening->record);
    } else if (opening->kind == OPEN_HOST) {
        online_host(app, opening->lobby);
    } else if (opening->kind == OPEN_JOIN) {
        online_join(app, &opening->lobby.invitation, settings->name, false);
    } else {
        play_open(app, opening);
    }
    return app;
}

void app_close(App *app)
{
    app_pop_to(app, 0);
    canvas_free(&app->canvas);
    free(app->screens);
    free(app);
}

static void obey_key(App *app, Key key)
{
    const Key place = key_place(key, &app->alphabet);
    const Binding binding = keymap_lookup(&app->settings.keymap, key, place);
    if (binding.action == ACTION_QUIT) {
        app_pop_to(app, 0);
    } else if (app->depth > 0) {
        top_screen(app)->input(app, binding);
    }
}

void app_input(App *app, Input input, Time now)
{
    app->now = now;
    if (input.kind == INPUT_KEY) {
        app->services->notices->seen += app->notices_shown;
        app->notices_shown = 0;
    }
    if (input.kind == INPUT_KEY && screen_deadline(app) == NEVER) {
        motion_settle(&app->motion);
    }
    const Screen *screen = top_screen(app);
    const bool is_taken = screen->intercept && screen->intercept(app, input);
    if (!is_taken && input.kind == INPUT_KEY) {
        obey_key(app, input.key);
    }
}

void app_receive(App *app, LinkEvent event, Time now)
{
    app->now = now;
    for (int i = 0; i < app->depth; i++) {
        if (app->screens[i].receive) {
            app->screens[i].receive(app, event);
        }
    }
}

bool app_wants_mouse(const App *app)
{
    return top_screen(app)->wants_mouse;
}

void app_interrupt(App *app, Time now)
{
    app->now = now;
    call(app, top_screen(app)->interrupt);
}

void app_resize(App *app, int width, int height, Time now)
{
    canvas_resize(&app->canvas, width, height);
    app_interrupt(app, now);
    for (int i = 0; i < app->depth; i++) {
        call(app, app->screens[i].resize);
    }
}

void app_advance(App *app, Time now)
{
    app->now = now;
    if (now >= screen_deadline(app)) {
        call(app, top_screen(app)->advance);
    }
    for (int i = 0; i < app->depth; i++) {
        call(app, app->screens[i].tend);
    }
}

Time app_deadline(const App *app)
{
    Time deadline = earlier(screen_deadline(app), app->next_frame);
    for (int i = 0; i < app->depth; i++) {
        if (app->screens[i].tending_time) {
            deadline = earlier(deadline, app->screens[i].tending_time(app));
        }
    }
    return deadline;
}

bool app_paint_board(App *app, const Layout *layout, const Scene *scene, const Captions *captions)
{
    app->scene = *scene;
    app->layout = *layout;
    if (layout->fits) {
        const bool smooth = app->settings.smooth && layout_has_detail(layout, app->canvas.look);
        motion_follow(&app->motion, scene, app->now, screen_deadline(app), smooth);
        app->next_frame = motion_deadline(&app->motion);
        Scene moving = *scene;
        moving.motion = &app->motion;
        moving.emoji = app->settings.emoji;
        frame_paint(&app->canvas, layout, &moving, captions);
    } else {
        Label keys = captions->way_out;
        hint_add(app, &keys, ACTION_QUIT, "quit");
        messages_paint_too_small(&app->canvas, layout, &keys);
    }
    return layout->fits;
}

static void paint_notices(App *app)
{
    app->notices_shown = messages_paint_notices(&app->canvas, app->services->notices);
    app->has_overlay = true;
}

void app_paint_panel(App *app, const Panel *panel, const Layout *layout, const SnakeBoard *board)
{
    paint_notices(app);
    panel_paint(panel, &app->canvas, layout, board);
}

void hint_add(const App *app, Label *hint, Action action, const char *does)
{
    label_add_key(hint, HINT(app, action), does);
}

Canvas *app_paint(App *app)
{
    app->next_frame = NEVER;
    app->has_overlay = false;
    app->notices_shown = 0;
    canvas_clear(&app->canvas);
    call(app, top_screen(app)->paint);
    if (screen_deadline(app) == NEVER && !app->has_overlay) {
        paint_notices(app);
    }
    return &app->canvas;
}

void app_think(App *app)
{
    call(app, top_screen(app)->think);
}

bool app_is_done(const App *app)
{
    return app->depth == 0;
}
