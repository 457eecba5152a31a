/* Keeps the stack of screens, and hands each event to those that it concerns. It serves both the
 * loop, through app.h, and the screens, through screen.h. */
#include "screens/app.h"

#include "screens/screen.h"
#include "ui/messages.h"
#include "util/memory.h"

#include <stdlib.h>

typedef struct OpenScreen {
    const ScreenOps *ops;
    void *self;
} OpenScreen;

/* Input can arrive after the last screen has closed. It then goes to one that does nothing. */
static OpenScreen top_screen(const App *app)
{
    static const ScreenOps nothing = {0};
    return app->stack_size > 0 ? app->stack[app->stack_size - 1] : (OpenScreen){&nothing, NULL};
}

static Time top_deadline(const App *app)
{
    const OpenScreen top = top_screen(app);
    return top.ops->deadline ? top.ops->deadline(top.self) : NEVER;
}

static void close_top(App *app)
{
    const OpenScreen top = top_screen(app);
    app->stack_size--;
    if (top.ops->close) {
        top.ops->close(top.self);
    }
    free(top.self);
}

void *screen_open(App *app, const ScreenOps *ops, size_t state_size)
{
    app_interrupt(app, app->now);
    void *self = memory_require(calloc(1, state_size));
    app->stack = memory_extend(app->stack, app->stack_size, sizeof *app->stack);
    app->stack[app->stack_size++] = (OpenScreen){ops, self};
    return self;
}

void screen_uncover(App *app, const void *self)
{
    while (screen_top(app) != self) {
        close_top(app);
    }
}

void screen_close(App *app, const void *self)
{
    screen_uncover(app, self);
    close_top(app);
}

void *screen_top(const App *app)
{
    return top_screen(app).self;
}

void *screen_find(const App *app, const ScreenOps *ops)
{
    for (int i = 0; i < app->stack_size; i++) {
        if (app->stack[i].ops == ops) {
            return app->stack[i].self;
        }
    }
    return NULL;
}

void app_close_screens(App *app)
{
    while (!app_is_done(app)) {
        close_top(app);
    }
}

void app_go_home(App *app)
{
    app_close_screens(app);
    if (!app->is_kiosk) {
        app->open_home(app);
    }
}

App *app_new(const Services *services, const Settings *settings, Display display, Time now)
{
    App *app = memory_require(calloc(1, sizeof *app));
    app->services = services;
    app->settings = *settings;
    app->now = now;
    app->canvas.look = (Look){settings->theme, display.glyphs, display.colors};
    canvas_resize(&app->canvas, display.width, display.height);
    return app;
}

void app_close(App *app)
{
    app_close_screens(app);
    canvas_free(&app->canvas);
    free(app->stack);
    free(app);
}

bool app_is_done(const App *app)
{
    return app->stack_size == 0;
}

/* A key dismisses the notices that the player has seen, and ends any animation of a game at rest.
 * It then still does its own job. */
static void dismiss_with_key(App *app)
{
    app->services->notices->seen += app->notices_shown;
    app->notices_shown = 0;
    if (top_deadline(app) == NEVER) {
        motion_settle(&app->motion);
    }
}

void app_input(App *app, Input input, Time now)
{
    app->now = now;
    if (input.kind == INPUT_KEY) {
        dismiss_with_key(app);
    }
    const OpenScreen top = top_screen(app);
    const bool is_used = top.ops->intercept && top.ops->intercept(top.self, input);
    if (is_used || input.kind != INPUT_KEY) {
        return;
    }
    const Key on_qwerty = key_place(input.key, &app->alphabet);
    const Binding key = keymap_lookup(&app->settings.keymap, input.key, on_qwerty);
    if (key.action == ACTION_QUIT) {
        app_close_screens(app);
    } else if (top.ops->key) {
        top.ops->key(top.self, key);
    } else {
        keys_run(top.ops->keys, top.self, key);
    }
}

void app_receive(App *app, LinkEvent event, Time now)
{
    app->now = now;
    for (int i = 0; i < app->stack_size; i++) {
        const OpenScreen screen = app->stack[i];
        if (screen.ops->receive) {
            screen.ops->receive(screen.self, event);
        }
    }
}

MouseReports app_mouse_reports(const App *app)
{
    const OpenScreen top = top_screen(app);
    return top.ops->mouse_reports ? top.ops->mouse_reports(top.self) : REPORT_CLICKS;
}

void app_interrupt(App *app, Time now)
{
    app->now = now;
    const OpenScreen top = top_screen(app);
    if (top.ops->interrupt) {
        top.ops->interrupt(top.self);
    }
}

bool app_minds_silence(const App *app)
{
    return app->minds_silence;
}

void app_note_silence(App *app, bool terminal_is_silent)
{
    app->terminal_is_silent = terminal_is_silent;
}

void app_resize(App *app, int width, int height, Time now)
{
    canvas_resize(&app->canvas, width, height);
    app_interrupt(app, now);
    for (int i = 0; i < app->stack_size; i++) {
        const OpenScreen screen = app->stack[i];
        if (screen.ops->resize) {
            screen.ops->resize(screen.self);
        }
    }
}

void app_advance(App *app, Time now)
{
    app->now = now;
    const OpenScreen top = top_screen(app);
    if (top.ops->advance && now >= top_deadline(app)) {
        top.ops->advance(top.self);
    }
    for (int i = 0; i < app->stack_size; i++) {
        const OpenScreen screen = app->stack[i];
        if (screen.ops->background) {
            screen.ops->background(screen.self);
        }
    }
}

Time app_deadline(const App *app)
{
    Time deadline = earlier(top_deadline(app), app->next_frame);
    for (int i = 0; i < app->stack_size; i++) {
        const OpenScreen screen = app->stack[i];
        if (screen.ops->background_deadline) {
            deadline = earlier(deadline, screen.ops->background_deadline(screen.self));
        }
    }
    return deadline;
}

void app_think(App *app)
{
    const OpenScreen top = top_screen(app);
    if (top.ops->think) {
        top.ops->think(top.self);
    }
}

static void paint_notices(App *app)
{
    app->notices_shown = messages_paint_notices(&app->canvas, app->services->notices);
    app->painted_notices = true;
}

/* Notices would cover a game in motion, so they wait until the screen is at rest. */
Canvas *app_paint(App *app)
{
    app->next_frame = NEVER;
    app->painted_notices = false;
    app->notices_shown = 0;
    canvas_clear(&app->canvas);
    const OpenScreen top = top_screen(app);
    if (top.ops->paint) {
        top.ops->paint(top.self);
    }
    if (top_deadline(app) == NEVER && !app->painted_notices) {
        paint_notices(app);
    }
    return &app->canvas;
}

bool app_paint_board(App *app, const Layout *layout, const Scene *scene, const Captions *captions)
{
    if (!layout->fits) {
        Label keys = captions->too_small_keys;
        hint_add(app, &keys, ACTION_QUIT, "quit");
        frame_paint_too_small(&app->canvas, layout, &keys);
        return false;
    }
    const Look look = app->canvas.look;
    const bool glides = app->settings.smooth && layout_has_detail(layout, look);
    const MotionStyle style = {
        .glide_steps = glides ? layout->scale.columns : 1,
        .has_effects = app->settings.effects && look.glyphs != GLYPHS_ASCII,
    };
    motion_follow(&app->motion, scene, app->now, top_deadline(app), style);
    app->next_frame = motion_deadline(&app->motion);
    Scene moving = *scene;
    moving.motion = &app->motion;
    moving.emoji = app->settings.emoji;
    frame_paint(&app->canvas, layout, &moving, captions);
    return true;
}

/* The notices go first, so that the panel can find a place that they have left free. */
void app_paint_panel(App *app, const Panel *panel, const Layout *layout, const SnakeBoard *board)
{
    paint_notices(app);
    overlay_paint_panel(panel, &app->canvas, layout, board);
}

void hint_add(const App *app, Label *line, Action action, const char *does)
{
    label_add_key(line, keymap_hint(&app->settings.keymap, action).text, does);
}

uint64_t app_seed(const App *app)
{
    const Services *services = app->services;
    return app->settings.has_seed ? app->settings.seed : services->fresh_seed(services->self);
}

Size app_board_size(const App *app, Mode mode, Size chosen)
{
    return size_equal(chosen, SIZE_FIT) ? layout_fill(&app->canvas, captions_width(mode)) : chosen;
}
