#include "screens/screen.h"

#include <inttypes.h>

static const Time pause_after_game = MILLISECONDS(2000);

static Time tick_length(const App *app)
{
    return MILLISECONDS(app->demo.rules.tick_ms);
}

static Layout demo_layout(const App *app)
{
    return layout_board(&app->canvas, run_board(&app->demo.run), captions_width(MODE_DEMO));
}

static void close_demo(void *self)
{
    App *app = self;
    run_free(&app->demo.run);
}

static Size board_size(const App *app)
{
    return app_board_size(app, MODE_DEMO, app->demo.rules.size);
}

static bool needs_new_size(const App *app)
{
    return !size_equal(board_size(app), app->demo.run.record.games[0].rules.size);
}

static void new_game(App *app)
{
    Demo *demo = &app->demo;
    close_demo(app);
    Record plan = record_plan(MODE_DEMO, &demo->rules);
    plan.players[0] = (Player){PLAYER_BOT, .bot = BOT_AUTOPILOT};
    plan.games[0].rules.size = board_size(app);
    plan.games[0].seed = app_seed(app);
    run_start(&demo->run, &plan, NULL);
    demo->run.forgets_moves = true;
    run_think(&demo->run); /* ahead of each tick, so that the path on show starts at the head */
    demo->viewing.next_frame = app->now + tick_length(app);
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Demo *demo = &app->demo;
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_DEMO);
    } else if (input.action == ACTION_VIEW) {
        demo->shows_path = !demo->shows_path;
    } else if (!viewing_control(&demo->viewing, input.action, tick_length(app), app->now)) {
        app_pop(app);
    }
}

static Time deadline(const void *self)
{
    const App *app = self;
    return demo_layout(app).fits ? viewing_deadline(&app->demo.viewing) : NEVER;
}

static void advance(void *self)
{
    App *app = self;
    Demo *demo = &app->demo;
    if (run_game_has_ended(&demo->run)) {
        new_game(app);
        return;
    }
    for (int due = viewing_take_ticks(&demo->viewing, tick_length(app), app->now); due > 0; due--) {
        run_tick(&demo->run);
        if (run_game_has_ended(&demo->run)) {
            demo->viewing.next_frame = app->now + pause_after_game;
            return;
        }
        run_think(&demo->run);
    }
}

/* A screensaver that fills the window starts afresh in a new one; anything else pauses. */
static void interrupt(void *self)
{
    App *app = self;
    app->demo.viewing.paused |= !needs_new_size(app);
}

static void follow_window(void *self)
{
    App *app = self;
    if (needs_new_size(app)) {
        new_game(app);
    }
}

static Panel describe_state(const App *app)
{
    const Demo *demo = &app->demo;
    Panel panel = {0};
    if (demo->viewing.paused) {
        label_set(panel_line(&panel), ROLE_ACCENT, "Paused");
        hint_add(app, panel_line(&panel), ACTION_GO, "go on");
    } else {
        const bool won = snake_board_status(run_board(&demo->run)) == SNAKE_WON;
        label_set(panel_line(&panel), won ? ROLE_GOOD : ROLE_BAD,
                  won ? "Board filled" : "Game over");
        label_set(panel_line(&panel), ROLE_PLAIN, "in %" PRIu64 " moves",
                  snake_board_ticks(run_board(&demo->run)));
    }
    return panel;
}

static void paint(void *self)
{
    App *app = self;
    Demo *demo = &app->demo;
    const Layout layout = demo_layout(app);
    Scene scene = {.board = run_board(&demo->run)};
    scene.cheer = snake_board_status(scene.board) == SNAKE_WON ? CHEER_WIN : CHEER_NONE;
    if (demo->shows_path && !run_game_has_ended(&demo->run)) {
        scene.path = demo->path;
        scene.path_length =
            autopilot_plan(demo->run.seats[0].bot.autopilot, demo->path, MAX_PATH_SHOWN);
    }
    Captions captions = {0};
    label_set(&captions.left, ROLE_TITLE, "Score %d", snake_board_score(scene.board, 0));
    label_set(&captions.right, ROLE_PLAIN, "Demo %s", viewing_speed_text(&demo->viewing).text);
    hint_add(app, &captions.hint, ACTION_HELP, "keys");
    hint_add(app, &captions.hint, ACTION_FASTER, "faster");
    hint_add(app, &captions.hint, ACTION_SLOWER, "slower");
    hint_add(app, &captions.hint, ACTION_VIEW, demo->shows_path ? "hide path" : "show path");
    if (app_paint_board(app, &layout, &scene, &captions) &&
        (demo->viewing.paused || run_game_has_ended(&demo->run))) {
        const Panel panel = describe_state(app);
        app_paint_panel(app, &panel, &layout, scene.board);
    }
}

void demo_open(App *app, Record *plan)
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = paint,
                                     .advance = advance,
                                     .deadline = deadline,
                                     .interrupt = interrupt,
                                     .resize = follow_window,
                                     .close = close_demo};
    app_push(app, &screen);
    app->demo = (Demo){.rules = plan->games[0].rules};
    record_free(plan);
    new_game(app);
}
