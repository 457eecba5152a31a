/* What each key does on the play screen, and what happens when a tick is due. */
#include "screens/play/play_screen.h"

#include "screens/game_view.h"
#include "screens/help.h"
#include "screens/menus/pages.h"
#include "screens/play/runs.h"
#include "screens/play/view.h"
#include "screens/steering.h"
#include "screens/watch/replay.h"

/* A skipped round takes this many ticks between frames. With more, a key would have to wait
 * while five hard bots think. */
enum { MOST_STEPS_A_FRAME = 4 };

/* Takes the steps that are due. That is nearly always one tick, but several in a skipped round. */
static void advance(void *self)
{
    PlayScreen *screen = self;
    Play *play = &screen->play;
    const Time now = screen->app->now;
    for (int i = 0; i < MOST_STEPS_A_FRAME && now >= play_deadline(play); i++) {
        if (play->phase == PHASE_COUNTDOWN) {
            play_count_down(play, now);
        } else {
            play_tick(play, now);
            runs_after_tick(screen);
            game_report_ticks(screen->app, play);
        }
    }
}

static Time deadline(const void *self)
{
    const PlayScreen *screen = self;
    return play_deadline(&screen->play);
}

static void steer(void *self, Binding key)
{
    PlayScreen *screen = self;
    Play *play = &screen->play;
    const Time now = screen->app->now;

    /* A match that is at rest starts with a countdown, so that every player is ready. */
    const bool needs_countdown =
        run_is_at_round_start(&play->run) || record_humans(&play->run.record) > 1;
    if (needs_countdown && !play_is_running(play)) {
        play_show_count(play, COUNTDOWN_FROM, now);
        return;
    }
    const int snake = roster_your_snake(&screen->roster, key.player);
    const bool is_allowed = snake != SNAKE_NOBODY && steer_snake(play->run.game, snake, key.action);

    /* A lone player's first move comes at once, so that the key is seen to have worked. */
    if (is_allowed && !needs_countdown && play->phase != PHASE_PLAYING) {
        play_begin_ticks(play, now);
        advance(screen);
    }
}

static void boost(void *self)
{
    PlayScreen *screen = self;
    play_boost(&screen->play, screen->app->now);
}

static void skip(void *self)
{
    PlayScreen *screen = self;
    screen->play.is_skipping = true;
}

static void pause_game(void *self)
{
    PlayScreen *screen = self;
    if (screen->play.phase == PHASE_PLAYING) {
        runs_checkpoint(screen);
    }
    if (play_is_running(&screen->play)) {
        play_pause(&screen->play);
    }
}

static void go_on(void *self)
{
    PlayScreen *screen = self;
    const Time now = screen->app->now;
    if (screen->play.phase != PHASE_OVER) {
        play_go_on(&screen->play, now);
        if (screen->play.phase == PHASE_READY) { /* another level or life */
            runs_rate_stage(screen);
        }
        advance(screen);
    } else if (play_end_delay_is_over(&screen->play, now)) {
        runs_start_next(screen);
    }
}

static void show_replay(void *self)
{
    const PlayScreen *screen = self;
    replay_open(screen->app, &screen->play.run.record, screen->roster);
}

static void show_scores(void *self)
{
    const PlayScreen *screen = self;
    scores_page_open(&screen->menu_owner);
}

static void show_menu(void *self)
{
    const PlayScreen *screen = self;
    menu_open(&screen->menu_owner);
}

static void show_help(void *self)
{
    const PlayScreen *screen = self;
    help_show(screen->app, play_screen_ops.keys, record_humans(&screen->play.run.record));
}

/* The conditions of the table of keys. A board that does not fit the window can never be running,
 * as a resize pauses it and no key that starts it works until it fits. */

static Phase phase_of(const PlayScreen *screen)
{
    return screen->play.phase;
}

static bool fits(const void *self)
{
    const PlayScreen *screen = self;
    return game_layout(screen->app, &screen->play).fits;
}

static bool is_running(const void *self)
{
    const PlayScreen *screen = self;
    return play_is_running(&screen->play);
}

static bool is_at_rest(const void *self)
{
    return !is_running(self);
}

static bool is_not_playing(const void *self)
{
    return phase_of(self) != PHASE_PLAYING;
}

static bool is_over(const void *self)
{
    return phase_of(self) == PHASE_OVER;
}

static bool can_steer(const void *self)
{
    return phase_of(self) != PHASE_BETWEEN && !is_over(self) && fits(self);
}

static bool can_go_on(const void *self)
{
    return is_at_rest(self) && fits(self);
}

static bool can_unpause(const void *self)
{
    return phase_of(self) == PHASE_PAUSED && fits(self);
}

static bool can_restart(const void *self)
{
    return (phase_of(self) == PHASE_PAUSED || is_over(self)) && fits(self);
}

static bool can_continue(const void *self)
{
    const PlayScreen *screen = self;
    return !play_is_under_way(&screen->play);
}

static bool can_skip(const void *self)
{
    const PlayScreen *screen = self;
    return play_can_skip(&screen->play, screen->roster.yours);
}

static bool cannot_skip(const void *self)
{
    return !can_skip(self);
}

static bool is_not_skipping(const void *self)
{
    const PlayScreen *screen = self;
    return !screen->play.is_skipping;
}

static bool can_shrink(const void *self)
{
    return !fits(self) && runs_can_fit(self) && runs_size_is_free(self);
}

static bool can_shrink_to_classic(const void *self)
{
    return !fits(self) && runs_can_fit(self) && !runs_size_is_free(self);
}

static bool hints_scores(const void *self)
{
    const PlayScreen *screen = self;
    return is_over(screen) && mode_of(&screen->play.run.record)->is_ranked && fits(screen);
}

static bool hints_help(const void *self)
{
    return is_running(self) || (fits(self) && !hints_scores(self));
}

/* clang-format off */
static const KeyRow key_rows[] = {
    {{ACTION_UP}, .when = can_steer, .run_key = steer, .heading = "Steering", .help = "go up"},
    {{ACTION_LEFT}, .when = can_steer, .run_key = steer, .help = "go left"},
    {{ACTION_DOWN}, .when = can_steer, .run_key = steer, .help = "go down"},
    {{ACTION_RIGHT}, .when = can_steer, .run_key = steer, .help = "go right"},

    {{ACTION_TURN_LEFT}, .when = can_steer, .run_key = steer,
        .heading = "Game", .help = "turn left"},
    {{ACTION_TURN_RIGHT}, .when = can_steer, .run_key = steer, .help = "turn right"},
    {{ACTION_BOOST}, .run = boost, .help = "boost, when alone"},
    {{ACTION_GO, ACTION_CHOOSE}, .when = can_go_on, .run = go_on, .help = "start, pause, go on"},
    {{ACTION_GO, ACTION_CHOOSE}, .when = can_skip, .run = skip,
        .hint = "skip to the end", .hint_order = 1, .hint_when = is_not_skipping},
    {{ACTION_GO}, .when = is_running, .run = pause_game,
        .hint = "pause", .hint_order = 2, .hint_when = cannot_skip},
    {{ACTION_PAUSE}, .when = is_running, .run = pause_game,
        .hint = "pause", .hint_order = 2, .hint_when = can_skip, .help = "pause, go on"},
    {{ACTION_PAUSE}, .when = can_unpause, .run = go_on},
    {{ACTION_BACK}, .run = pause_game, .help = "pause, go back"},
    {{ACTION_CHOOSE}, .when = can_shrink, .run = runs_start_to_fit,
        .hint = "plays on a board that fits", .hint_order = 1},
    {{ACTION_CHOOSE}, .when = can_shrink_to_classic, .run = runs_start_to_fit,
        .hint = "plays Classic on a board that fits", .hint_order = 1},
    {{ACTION_RESTART}, .when = can_restart, .run = runs_start_again,
        .help = "restart from a pause"},
    {{ACTION_CONTINUE}, .when = can_continue, .run = runs_continue, .help = "resume a saved game"},
    {{ACTION_VIEW}, .when = is_over, .run = show_replay, .help = "replay, after the end"},
    {{ACTION_SCORES}, .when = is_not_playing, .run = show_scores,
        .hint = "scores", .hint_order = 4, .hint_when = hints_scores, .help = "high scores"},
    {{ACTION_MENU}, .run = show_menu, .hint = "menu", .hint_order = 3, .hint_when = is_at_rest,
        .help = "menu"},
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 4, .hint_when = hints_help},
    {{ACTION_QUIT}, .hint = "quit", .hint_order = 5, .hint_when = can_go_on,
        .help = "save and quit"},
};
/* clang-format on */

static bool pause_if_unfocused(void *self, Input input)
{
    if (input.kind == INPUT_FOCUS_LOST) {
        pause_game(self);
    }
    return false;
}

static void paint(void *self)
{
    const PlayScreen *screen = self;
    const Label hint = keys_hint(play_screen_ops.keys, screen, &screen->app->settings.keymap);
    play_view_paint(screen, &hint);
}

static void think(void *self)
{
    PlayScreen *screen = self;
    if (is_running(screen)) {
        run_think(&screen->play.run);
    }
}

static void receive(void *self, LinkEvent event)
{
    PlayScreen *screen = self;
    run_receive(&screen->play.run, event);
}

const ScreenOps play_screen_ops = {.keys = KEY_TABLE(key_rows),
                                   .paint = paint,
                                   .close = runs_leave,
                                   .deadline = deadline,
                                   .advance = advance,
                                   .think = think,
                                   .interrupt = pause_game,
                                   .intercept = pause_if_unfocused,
                                   .resize = runs_follow_window,
                                   .receive = receive};

static void close_menus(void *self)
{
    const PlayScreen *screen = self;
    screen_uncover(screen->app, screen);
}

static void start_from_menu(void *self, Record *plan)
{
    runs_start(self, plan, &(Record){0});
    close_menus(self);
}

static bool resume_from_menu(void *self, Save *save)
{
    const bool is_resumed = runs_claim_save(self, save);
    if (is_resumed) {
        close_menus(self);
    }
    return is_resumed;
}

static PlayScreen *open_screen(App *app)
{
    PlayScreen *screen = screen_open(app, &play_screen_ops, sizeof *screen);
    screen->app = app;
    screen->menu_owner = (MenuOwner){.app = app,
                                     .play = &screen->play,
                                     .placing = &screen->placing,
                                     .self = screen,
                                     .go_back = close_menus,
                                     .start = start_from_menu,
                                     .resume = resume_from_menu,
                                     .rules_changed = runs_follow_settings,
                                     .saves_changed = runs_find_save,
                                     .scores_changed = runs_read_scores,
                                     .show_help = show_help};
    app->services->prepare(app->services->self);
    return screen;
}

void play_screen_open(App *app, Record *plan, Record *ghost)
{
    PlayScreen *screen = open_screen(app);
    runs_start(screen, plan, ghost);

    /* A player who has cleared a level of the campaign first chooses where to begin. */
    const Services *services = app->services;
    if (mode_of(&screen->play.run.record)->has_stars &&
        services->add_progress(services->self, &(Progress){0}).reached > 1) {
        campaign_page_open(&screen->menu_owner);
    }
}

void play_screen_open_save(App *app, Save *save)
{
    runs_resume(open_screen(app), save);
}

void play_screen_open_menu(App *app)
{
    PlayScreen *screen = open_screen(app);
    Record plan = settings_plan(&app->settings, MODE_CLASSIC);
    runs_start(screen, &plan, &(Record){0});
    show_menu(screen);
}
