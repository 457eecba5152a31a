/* The phases of play, and the keys and ticks that lead from one to the next. */
#include "screens/screen.h"

/* Few enough that a key is still answered at once while five hard bots think. */
enum { TICKS_SKIPPED_A_FRAME = 4 };

static bool has_two_humans(const PlayScreen *play)
{
    return record_humans(&play->run.record) > 1;
}

Layout play_layout(const App *app)
{
    const PlayScreen *play = &app->play;
    return layout_board(&app->canvas, run_board(&play->run), captions_width(play->run.record.mode));
}

static void end_game(App *app)
{
    PlayScreen *play = &app->play;
    const Record *record = &play->run.record;
    const GameRecord *game = record_last_game(record);
    if (mode_of(record)->has_stages && game_is_cleared(game, &game->result)) {
        play_rate_stage(app);
    }
    if (standing_of(record).finished) {
        app->play.phase = PHASE_OVER;
        play_finish(app);
    } else {
        app->play.phase = PHASE_BETWEEN;
        play_checkpoint(app);
    }
    play->ended_at = app->now;
}

void play_ring(App *app, SnakeEvents events)
{
    if (events & (SNAKE_EVENT_ATE | SNAKE_EVENT_BONUS | SNAKE_EVENT_CRASHED)) {
        app->canvas.bell = app->settings.bell;
    }
}

static void tick(App *app)
{
    PlayScreen *play = &app->play;
    const SnakeEvents events = run_tick(&play->run);
    run_report_seats(&play->run, app->services->notices);
    play->ticked_at = app->now;
    play->next_step = pace_next(play->next_step, run_tick_length(&play->run), app->now);
    if (play->ghost.run.game && !playback_step(&play->ghost)) {
        playback_free(&play->ghost);
    }
    play_ring(app, events);
    if (run_game_has_ended(&play->run)) {
        end_game(app);
    }
}

/* The first move comes at once, so that the key is seen to have worked. */
static void go(App *app)
{
    app->play.phase = PHASE_PLAYING;
    app->play.skips = false;
    app->play.next_step = app->now;
    tick(app);
}

static void start_countdown(App *app)
{
    app->play.phase = PHASE_COUNTDOWN;
    app->play.countdown = COUNTDOWN_FROM;
    app->play.next_step =
        app->now + MILLISECONDS(run_is_at_round_start(&app->play.run) ? 700 : 300);
}

static void pause_game(void *self)
{
    App *app = self;
    PlayScreen *play = &app->play;
    if (play->phase == PHASE_PLAYING) {
        play_checkpoint(app);
    }
    if (play->phase == PHASE_PLAYING || play->phase == PHASE_COUNTDOWN) {
        snake_game_clear_turns(play->run.game);
        app->play.phase = PHASE_PAUSED;
    }
}

static void steer_from_rest(App *app, Binding input)
{
    PlayScreen *play = &app->play;
    /* Neither player may catch the other unawares. */
    const bool needs_countdown = run_is_at_round_start(&play->run) || has_two_humans(play);
    if (needs_countdown && play->phase != PHASE_COUNTDOWN) {
        start_countdown(app);
    } else if (play_steer(play, input) && !needs_countdown) {
        go(app);
    }
}

static void next_game(App *app)
{
    run_next_game(&app->play.run);
    app->play.phase = PHASE_READY;
    if (run_is_at_round_start(&app->play.run)) {
        start_countdown(app);
    }
}

/* What Space does while the snake is at rest. */
static void go_on(App *app)
{
    PlayScreen *play = &app->play;
    if (play->phase == PHASE_READY && !run_is_at_round_start(&play->run)) {
        go(app);
    } else if (play->phase == PHASE_READY || play->phase == PHASE_PAUSED) {
        start_countdown(app);
    } else if (app->now - play->ended_at >= MILLISECONDS(500)) {
        (play->phase == PHASE_OVER ? play_start_again : next_game)(app);
    }
}

static void handle_running_input(App *app, Action action)
{
    PlayScreen *play = &app->play;
    if ((action == ACTION_GO || action == ACTION_CHOOSE) && local_can_skip(play)) {
        play->skips = true;
    } else if (action == ACTION_GO || action == ACTION_PAUSE || action == ACTION_BACK) {
        pause_game(app);
    } else if (action == ACTION_BOOST && play->phase == PHASE_PLAYING) {
        local_boost(play, app->now);
    }
}

static void handle_board_input(App *app, Binding input)
{
    PlayScreen *play = &app->play;
    const Action action = input.action;
    const bool running = play->phase == PHASE_PLAYING || play->phase == PHASE_COUNTDOWN;
    if (action_steers(action)) {
        if (play->phase == PHASE_PLAYING) {
            play_steer(play, input);
        } else if (!run_game_has_ended(&play->run)) {
            steer_from_rest(app, input);
        }
    } else if (running) {
        handle_running_input(app, action);
    } else if (action == ACTION_GO || action == ACTION_CHOOSE ||
               (action == ACTION_PAUSE && play->phase == PHASE_PAUSED)) {
        go_on(app);
    } else if (action == ACTION_RESTART &&
               (play->phase == PHASE_PAUSED || play->phase == PHASE_OVER)) {
        play_start_again(app);
    }
}

static void start_to_fit(App *app)
{
    Record plan;
    if (play_plan_to_fit(app, &plan)) {
        local_start(app, &plan);
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    PlayScreen *play = &app->play;
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_PLAY);
    } else if (input.action == ACTION_MENU) {
        menu_open(app);
    } else if (input.action == ACTION_SCORES && play->phase != PHASE_PLAYING) {
        score_tables_open(app);
    } else if (input.action == ACTION_VIEW && play->phase == PHASE_OVER) {
        replay_open(app, &play->run.record, play->roster);
    } else if (input.action == ACTION_CONTINUE && !local_is_under_way(play)) {
        play_continue(app);
    } else if (play_layout(app).fits) {
        handle_board_input(app, input);
    } else if (input.action == ACTION_CHOOSE) {
        start_to_fit(app);
    }
}

static bool pause_if_unfocused(void *self, Input input)
{
    App *app = self;
    if (input.kind == INPUT_FOCUS_LOST) {
        pause_game(app);
    }
    return false;
}

/* A round that is skipped still waits for programs to answer, for up to a tick. */
static bool can_skip_tick(const PlayScreen *play)
{
    return play->phase == PHASE_PLAYING && play->skips && run_is_ready(&play->run);
}

static Time deadline(const void *self)
{
    const App *app = self;
    const PlayScreen *play = &app->play;
    if (can_skip_tick(play)) {
        return app->now;
    }
    return play->phase == PHASE_PLAYING || play->phase == PHASE_COUNTDOWN ? play->next_step : NEVER;
}

static void advance(void *self)
{
    App *app = self;
    PlayScreen *play = &app->play;
    if (can_skip_tick(play)) {
        for (int i = 0; i < TICKS_SKIPPED_A_FRAME && can_skip_tick(play); i++) {
            play->next_step = app->now;
            tick(app);
        }
    } else if (play->phase == PHASE_PLAYING) {
        tick(app);
    } else if (--play->countdown > 0) {
        play->next_step = app->now + MILLISECONDS(run_is_at_round_start(&play->run) ? 700 : 300);
    } else {
        go(app);
    }
}

static void think(void *self)
{
    App *app = self;
    if (deadline(app) != NEVER) {
        run_think(&app->play.run);
    }
}

static void receive(void *self, LinkEvent event)
{
    App *app = self;
    run_receive(&app->play.run, event);
}

void play_open(App *app, Opening *opening)
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = play_paint,
                                     .advance = advance,
                                     .deadline = deadline,
                                     .interrupt = pause_game,
                                     .resize = play_follow_window,
                                     .think = think,
                                     .close = play_leave,
                                     .intercept = pause_if_unfocused,
                                     .receive = receive};
    app_push(app, &screen);
    app->services->prepare(app->services->self);
    if (opening->kind == OPEN_SAVE) {
        local_resume(app, &opening->record);
        return;
    }
    play_start_race(app, &opening->record, &opening->ghost);
    if (mode_of(&app->play.run.record)->has_stages &&
        app->services->add_progress(app->services->self, &(Progress){0}).reached > 1) {
        level_picker_open(app, MODE_CAMPAIGN);
    }
}
