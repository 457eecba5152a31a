#include "app/screen.h"

#include "util/memory.h"

#include <inttypes.h>

static const Time pause_after_game = MILLISECONDS(2000);

static const SnakeBoard *board_of(const Demo *demo)
{
    return snake_game_board(demo->game);
}

static bool has_ended(const Demo *demo)
{
    return snake_board_status(board_of(demo)) != SNAKE_PLAYING;
}

static Time tick_length(const App *app)
{
    return MILLISECONDS(app->settings.demo_tick_ms);
}

static Layout demo_layout(const App *app)
{
    return layout_board(&app->canvas, board_of(&app->demo), captions_width(MODE_CLASSIC));
}

static void close_demo(App *app)
{
    autopilot_free(app->demo.pilot);
    snake_game_free(app->demo.game);
    app->demo.pilot = NULL;
    app->demo.game = NULL;
}

/* Sizes the board to the window if it should fill it. Returns whether the size changed. */
static bool fit_window(App *app)
{
    Rules *rules = &app->demo.rules;
    if (!app->settings.demo_fills_window || rules->on_level) {
        return false;
    }
    const int rows_above = app->canvas.width <= captions_width(MODE_CLASSIC) ? 1 : 0;
    const int width = clamp((app->canvas.width - 3) / 2, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    const int height = clamp(app->canvas.height - 2 - rows_above, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    const bool changed = width != rules->width || height != rules->height;
    rules->width = width;
    rules->height = height;
    return changed;
}

static void new_game(App *app)
{
    Demo *demo = &app->demo;
    close_demo(app);
    demo->game = rules_new_game(&demo->rules, app_seed(app));
    demo->pilot = memory_require(autopilot_new(board_of(demo)));
    demo->next_move = autopilot_choose(demo->pilot, board_of(demo));
    demo->viewing.next_frame = app->now + tick_length(app);
}

static void handle_input(App *app, Binding input)
{
    Demo *demo = &app->demo;
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_DEMO);
    } else if (input.action == ACTION_PATH) {
        demo->shows_path = !demo->shows_path;
    } else if (!viewing_control(&demo->viewing, input.action, tick_length(app), app->now)) {
        app_pop(app);
    }
}

static Time deadline(const App *app)
{
    return demo_layout(app).fits ? viewing_deadline(&app->demo.viewing) : NEVER;
}

static void advance(App *app)
{
    Demo *demo = &app->demo;
    if (fit_window(app) || has_ended(demo)) {
        new_game(app);
        return;
    }
    for (int due = viewing_take_ticks(&demo->viewing, tick_length(app), app->now); due > 0; due--) {
        snake_game_turn(demo->game, 0, demo->next_move);
        snake_game_tick(demo->game);
        if (has_ended(demo)) {
            demo->viewing.next_frame = app->now + pause_after_game;
            return;
        }
        demo->next_move = autopilot_choose(demo->pilot, board_of(demo));
    }
}

/* A screensaver that fills the window starts afresh in a new one; anything else pauses. */
static void interrupt(App *app)
{
    if (fit_window(app)) {
        new_game(app);
    } else {
        app->demo.viewing.paused = true;
    }
}

static Panel describe_state(const App *app)
{
    const Demo *demo = &app->demo;
    Panel panel = {0};
    if (demo->viewing.paused) {
        label_set(panel_line(&panel), ROLE_ACCENT, "Paused");
        label_set(panel_line(&panel), ROLE_DIM, "%s go on", HINT(app, ACTION_GO));
    } else {
        const bool won = snake_board_status(board_of(demo)) == SNAKE_WON;
        label_set(panel_line(&panel), ROLE_ACCENT, won ? "Board filled" : "Game over");
        label_set(panel_line(&panel), ROLE_PLAIN, "in %" PRIu64 " moves",
                  snake_board_ticks(board_of(demo)));
    }
    return panel;
}

static void paint(App *app)
{
    Demo *demo = &app->demo;
    const Layout layout = demo_layout(app);
    Scene scene = {.board = board_of(demo)};
    if (demo->shows_path && !has_ended(demo)) {
        scene.path = demo->path;
        scene.path_length = autopilot_plan(demo->pilot, demo->path, MAX_PATH_SHOWN);
    }
    Captions captions = {0};
    label_set(&captions.left, ROLE_TITLE, "Score %d", snake_board_score(scene.board, 0));
    label_set(&captions.right, ROLE_PLAIN, "Demo %s", viewing_speed_text(&demo->viewing).text);
    label_set(&captions.hint, ROLE_DIM, "%s/%s speed · %s path · %s keys", HINT(app, ACTION_SLOWER),
              HINT(app, ACTION_FASTER), HINT(app, ACTION_PATH), HINT(app, ACTION_HELP));
    if (app_paint_board(app, &layout, &scene, &captions) &&
        (demo->viewing.paused || has_ended(demo))) {
        const Panel panel = describe_state(app);
        app_paint_panel(app, &panel, layout.frame);
    }
}

void demo_open(App *app, const Rules *rules)
{
    static const Screen screen = {handle_input, paint, advance,   deadline,
                                  interrupt,    NULL,  close_demo};
    app_push(app, &screen);
    app->demo = (Demo){.rules = *rules};
    app->demo.rules.bonus = app->demo.rules.grace = false;
    fit_window(app);
    new_game(app);
}
