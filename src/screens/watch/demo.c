#include "screens/watch/demo.h"

#include "screens/help.h"
#include "screens/steering.h"
#include "screens/watch/state.h"

#include <inttypes.h>

static const Time pause_after_game = MILLISECONDS(2000);
static const Time time_to_start_program = MILLISECONDS(2000);

static bool is_trial(const void *self)
{
    const Demo *demo = self;
    return demo->is_trial;
}

static bool is_demo(const void *self)
{
    return !is_trial(self);
}

static bool steers_itself(const Demo *demo)
{
    return demo->player.kind != PLAYER_HUMAN;
}

static bool is_finished_trial(const void *self)
{
    const Demo *demo = self;
    return demo->is_trial && run_game_has_ended(&demo->run);
}

static bool shows_path(const void *self)
{
    const Demo *demo = self;
    return demo->shows_path;
}

static bool can_show_path(const void *self)
{
    const Demo *demo = self;
    return is_demo(demo) && player_plays_alone(demo->player) && !shows_path(demo);
}

static Layout layout_of(const Demo *demo)
{
    return layout_board(&demo->app->canvas, run_board(&demo->run),
                        captions_width(demo->run.record.mode));
}

static Size wanted_size(const Demo *demo)
{
    return app_board_size(demo->app, MODE_DEMO, demo->rules.size);
}

static bool needs_new_size(const Demo *demo)
{
    return !size_equal(wanted_size(demo), demo->run.record.games[0].rules.size);
}

static void new_game(void *self)
{
    Demo *demo = self;
    Record plan = record_plan(steers_itself(demo) ? MODE_DEMO : MODE_CLASSIC, &demo->rules);
    plan.players[0] = demo->player;
    plan.games[0].rules.size = wanted_size(demo);
    plan.games[0].seed = app_seed(demo->app);
    run_free(&demo->run);
    run_start(&demo->run, &plan, NULL);
    demo->run.forgets_moves = true;
    const bool is_live = true;
    run_connect(&demo->run, &demo->app->services->transport, is_live);
    demo->answer_by = demo->app->now + time_to_start_program;

    /* The autopilot thinks ahead of each tick, so that the path on show starts at the head. */
    run_think(&demo->run);
    if (demo->is_trial) {
        demo->pace = (Pace){.is_paused = !steers_itself(demo), .next_frame = demo->app->now};
    } else {
        demo->pace.next_frame = demo->app->now + run_tick_length(&demo->run);
    }
}

/* As in play, a turn also starts a game that is paused. */
static void steer(void *self, Binding key)
{
    Demo *demo = self;
    if (!steers_itself(demo) && steer_snake(demo->run.game, 0, key.action) &&
        demo->pace.is_paused) {
        demo->pace = (Pace){.next_frame = demo->app->now};
    }
}

static void pause_demo(void *self)
{
    Demo *demo = self;
    demo->pace.is_paused = true;
}

static void toggle_pause(void *self)
{
    Demo *demo = self;
    pace_toggle_pause(&demo->pace, run_tick_length(&demo->run), demo->app->now);

    /* The same trouble comes back with each game, after its notice has been dismissed. */
    Problem problem;
    if (demo->pace.is_paused && !run_check_seat(&demo->run, 0, &problem)) {
        notices_add_again(demo->app->services->notices, problem.text);
    }
}

static void change_speed(void *self, Binding key)
{
    Demo *demo = self;
    const int step = key.action == ACTION_FASTER ? 1 : -1;
    pace_change_speed(&demo->pace, step, run_tick_length(&demo->run), demo->app->now);
}

static void toggle_path(void *self)
{
    Demo *demo = self;
    demo->shows_path = !demo->shows_path;
}

static void leave(void *self)
{
    const Demo *demo = self;
    screen_close(demo->app, demo);
}

static void show_help(void *self)
{
    const Demo *demo = self;
    help_show(demo->app, demo_ops.keys, 1);
}

/* clang-format off */
static const KeyRow key_rows[] = {
    {{ACTION_UP, ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT}, .when = is_trial, .run_key = steer},
    {{ACTION_TURN_LEFT, ACTION_TURN_RIGHT}, .when = is_trial, .run_key = steer},
    {{ACTION_RESTART}, .when = is_trial, .run = new_game},
    {{ACTION_BACK}, .when = is_trial, .run = leave, .hint = "back to the editor", .hint_order = 1},
    {.takes_any_key = true, .when = is_finished_trial, .run = leave},

    {{ACTION_GO, ACTION_PAUSE}, .run = toggle_pause, .heading = "Demo", .help = "pause, go on"},
    {{ACTION_BACK}, .run = pause_demo},
    {{ACTION_FASTER}, .run_key = change_speed, .hint = "faster", .hint_order = 2, .help = "faster"},
    {{ACTION_SLOWER}, .run_key = change_speed, .hint = "slower", .hint_order = 3, .help = "slower"},
    {{ACTION_VIEW}, .when = shows_path, .run = toggle_path, .hint = "hide path", .hint_order = 4},
    {{ACTION_VIEW}, .when = can_show_path, .run = toggle_path, .hint = "show path", .hint_order = 4,
        .help = "show the planned path"},
    {{ACTION_HELP}, .when = is_demo, .run = show_help, .hint = "keys", .hint_order = 1},
    {.takes_any_key = true, .run = leave, .help = "leave", .help_keys = "any other"},
};
/* clang-format on */

static bool pause_if_unfocused(void *self, Input input)
{
    if (input.kind == INPUT_FOCUS_LOST && !steers_itself(self)) {
        pause_demo(self);
    }
    return false;
}

/* A demo that fills the window is a screensaver, so after a resize it starts afresh and runs on. */
static void interrupt(void *self)
{
    if (!needs_new_size(self)) {
        pause_demo(self);
    }
}

static void follow_window(void *self)
{
    if (needs_new_size(self)) {
        new_game(self);
    }
}

static Time deadline(const void *self)
{
    const Demo *demo = self;
    if (!layout_of(demo).fits || is_finished_trial(demo)) {
        return NEVER;
    }
    const Time next_frame = pace_deadline(&demo->pace);
    return run_is_ready(&demo->run) ? next_frame : later(next_frame, demo->answer_by);
}

static void advance(void *self)
{
    Demo *demo = self;
    if (run_game_has_ended(&demo->run)) {
        new_game(demo);
        return;
    }
    const int ticks = pace_take_ticks(&demo->pace, run_tick_length(&demo->run), demo->app->now);
    for (int i = 0; i < ticks; i++) {
        run_tick(&demo->run);
        demo->answer_by = demo->app->now + run_tick_length(&demo->run);
        if (run_game_has_ended(&demo->run)) {
            demo->pace.next_frame = demo->app->now + pause_after_game;
            break;
        }
        if (!run_is_ready(&demo->run)) {
            break;
        }
        run_think(&demo->run);
    }
    run_report_seats(&demo->run, demo->app->services->notices);
}

static void receive(void *self, LinkEvent event)
{
    Demo *demo = self;
    run_receive(&demo->run, event);
}

/* The panel for a game that is paused or has ended. */
static Panel panel_of(const Demo *demo)
{
    const Result *result = &record_last_game(&demo->run.record)->result;
    Panel panel = {0};
    if (demo->pace.is_paused && !is_finished_trial(demo)) {
        const bool is_ready = demo->is_trial && result->ticks == 0;
        label_set(panel_line(&panel), ROLE_ACCENT, is_ready ? "Ready" : "Paused");
        hint_add(demo->app, panel_line(&panel), ACTION_GO, is_ready ? "start" : "go on");
        return panel;
    }
    const bool won = result->status == SNAKE_WON;
    label_set(panel_line(&panel), won ? ROLE_GOOD : ROLE_BAD, won ? "Board filled" : "Game over");
    label_set(panel_line(&panel), ROLE_PLAIN, "in %" PRIu64 " moves", result->ticks);
    if (demo->is_trial) {
        hint_add(demo->app, panel_line(&panel), ACTION_RESTART, "again");
    }
    return panel;
}

static const char *name_of(const Demo *demo)
{
    if (!demo->is_trial) {
        return "Demo";
    }
    return steers_itself(demo) ? "Autopilot" : "Your level";
}

static void paint(void *self)
{
    Demo *demo = self;
    const Layout layout = layout_of(demo);
    const bool has_ended = run_game_has_ended(&demo->run);
    Scene scene = {.board = run_board(&demo->run), .game = demo->run.game};
    if (!demo->is_trial && snake_board_status(scene.board) == SNAKE_WON) {
        scene.celebration = CELEBRATE_WIN;
    }
    if (demo->shows_path && !has_ended) {
        scene.path = demo->path;
        scene.path_length =
            autopilot_plan(demo->run.seats[0].bot.autopilot, demo->path, MAX_PATH_SHOWN);
    }

    Captions captions = {.hint = keys_hint(demo_ops.keys, demo, &demo->app->settings.keymap)};
    if (demo->run.seats[0].program.has_problem && !demo->pace.is_paused) {
        label_set(&captions.hint, ROLE_NOTICE, "The program is in trouble");
        hint_add(demo->app, &captions.hint, ACTION_PAUSE, "see why");
    }
    label_set(&captions.left, ROLE_TITLE, "Score %d", snake_board_score(scene.board, 0));
    label_set(&captions.right, ROLE_PLAIN, "%s", name_of(demo));
    pace_add_speed(&demo->pace, &captions.right);
    if (app_paint_board(demo->app, &layout, &scene, &captions) &&
        (demo->pace.is_paused || has_ended)) {
        Panel panel = panel_of(demo);
        panel.is_result = has_ended;
        app_paint_panel(demo->app, &panel, &layout, scene.board);
    }
}

static void close_demo(void *self)
{
    Demo *demo = self;
    run_free(&demo->run);
}

const ScreenOps demo_ops = {.keys = KEY_TABLE(key_rows),
                            .paint = paint,
                            .close = close_demo,
                            .deadline = deadline,
                            .advance = advance,
                            .interrupt = interrupt,
                            .intercept = pause_if_unfocused,
                            .resize = follow_window,
                            .receive = receive};

void demo_open(App *app, const Rules *rules, Player player)
{
    Demo *demo = screen_open(app, &demo_ops, sizeof *demo);
    demo->app = app;
    demo->rules = *rules;
    demo->player = player;
    new_game(demo);
}

void demo_open_trial(App *app, const Level *level, Player player)
{
    Demo *demo = screen_open(app, &demo_ops, sizeof *demo);
    demo->app = app;
    demo->player = player;
    demo->is_trial = true;
    demo->rules = app->settings.rules[steers_itself(demo) ? MODE_DEMO : MODE_CLASSIC];
    rules_use_level(&demo->rules, level);
    new_game(demo);
}
