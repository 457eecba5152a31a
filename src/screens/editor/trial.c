/* A game on the level that is being drawn, by its author or the autopilot. Nothing is kept of it.
 */
#include "screens/screen.h"

#include <inttypes.h>

static bool is_watched(const Trial *trial)
{
    return trial->run.record.players[0].kind == PLAYER_BOT;
}

static Layout trial_layout(const App *app)
{
    const Run *run = &app->editor.trial.run;
    return layout_board(&app->canvas, run_board(run), captions_width(run->record.mode));
}

static void close_trial(void *self)
{
    App *app = self;
    run_free(&app->editor.trial.run);
}

static void start(App *app, Player player)
{
    Trial *trial = &app->editor.trial;
    Record plan =
        settings_plan(&app->settings, player.kind == PLAYER_BOT ? MODE_DEMO : MODE_CLASSIC);
    rules_use_level(&plan.games[0].rules, editor_level(&app->editor));
    plan.players[0] = player;
    plan.games[0].seed = app_seed(app);
    close_trial(app);
    run_start(&trial->run, &plan, NULL);
    trial->run.forgets_moves = true;
    trial->viewing = (Viewing){.paused = !is_watched(trial), .next_frame = app->now};
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Trial *trial = &app->editor.trial;
    const bool has_ended = run_game_has_ended(&trial->run);
    if (input.action == ACTION_RESTART) {
        start(app, trial->run.record.players[0]);
    } else if (action_steers(input.action)) {
        if (!is_watched(trial) && steer_snake(trial->run.game, 0, input.action) &&
            trial->viewing.paused) {
            trial->viewing = (Viewing){.next_frame = app->now};
        }
    } else if (has_ended || input.action == ACTION_BACK ||
               !viewing_control(&trial->viewing, input.action, run_tick_length(&trial->run),
                                app->now)) {
        app_pop(app);
    }
}

static Time deadline(const void *self)
{
    const App *app = self;
    const Trial *trial = &app->editor.trial;
    const bool can_run = !run_game_has_ended(&trial->run) && trial_layout(app).fits;
    return can_run ? viewing_deadline(&trial->viewing) : NEVER;
}

static void advance(void *self)
{
    App *app = self;
    Trial *trial = &app->editor.trial;
    for (int due = viewing_take_ticks(&trial->viewing, run_tick_length(&trial->run), app->now);
         due > 0; due--) {
        run_tick(&trial->run);
    }
}

static void interrupt(void *self)
{
    App *app = self;
    app->editor.trial.viewing.paused = true;
}

static bool pause_if_unfocused(void *self, Input input)
{
    App *app = self;
    if (input.kind == INPUT_FOCUS_LOST && !is_watched(&app->editor.trial)) {
        interrupt(app);
    }
    return false;
}

static Panel describe_rest(const App *app)
{
    const Trial *trial = &app->editor.trial;
    const Result *result = &record_last_game(&trial->run.record)->result;
    Panel panel = {0};
    if (result->status == SNAKE_PLAYING) {
        label_set(panel_line(&panel), ROLE_ACCENT, result->ticks > 0 ? "Paused" : "Ready");
        hint_add(app, panel_line(&panel), ACTION_GO, result->ticks > 0 ? "go on" : "start");
        return panel;
    }
    const bool won = result->status == SNAKE_WON;
    label_set(panel_line(&panel), won ? ROLE_GOOD : ROLE_BAD, won ? "Board filled" : "Game over");
    label_set(panel_line(&panel), ROLE_PLAIN, "%d eaten in %" PRIu64 " moves", result->eaten,
              result->ticks);
    hint_add(app, panel_line(&panel), ACTION_RESTART, "again");
    return panel;
}

static void paint(void *self)
{
    App *app = self;
    const Trial *trial = &app->editor.trial;
    const Layout layout = trial_layout(app);
    const Scene scene = {.board = run_board(&trial->run), .game = trial->run.game};
    Captions captions = {0};
    label_set(&captions.left, ROLE_TITLE, "Score %d", snake_board_score(scene.board, 0));
    label_set(&captions.right, ROLE_PLAIN, "%s %s", is_watched(trial) ? "Autopilot" : "Trial",
              viewing_speed_text(&trial->viewing).text);
    hint_add(app, &captions.hint, ACTION_BACK, "back to the editor");
    hint_add(app, &captions.hint, ACTION_FASTER, "faster");
    hint_add(app, &captions.hint, ACTION_SLOWER, "slower");
    if (app_paint_board(app, &layout, &scene, &captions) && deadline(app) == NEVER) {
        const Panel panel = describe_rest(app);
        app_paint_panel(app, &panel, &layout, scene.board);
    }
}

void trial_open(App *app, Player player)
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = paint,
                                     .advance = advance,
                                     .deadline = deadline,
                                     .interrupt = interrupt,
                                     .close = close_trial,
                                     .intercept = pause_if_unfocused};
    Problem problem;
    if (!sketch_check(editor_level(&app->editor), &problem)) {
        editor_complain(&app->editor, "It cannot be played", &problem);
        return;
    }
    app_push(app, &screen);
    start(app, player);
}
