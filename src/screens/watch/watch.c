#include "screens/screen.h"

#include <inttypes.h>

/* Long enough to see how a level or a round ended. */
static const Time pause_between_games = MILLISECONDS(1000);

static const SnakeBoard *board_of(const Watch *watch)
{
    return run_board(&watch->playback.run);
}

static const GameRecord *game_of(const Watch *watch)
{
    return &watch->playback.record->games[watch->playback.index];
}

static Time tick_length(const Watch *watch)
{
    return run_tick_length(&watch->playback.run);
}

static bool is_at_end(const Watch *watch)
{
    return watch->playback.position == playback_length(&watch->playback);
}

static Layout watch_layout(const App *app)
{
    return layout_board(&app->canvas, board_of(&app->watch),
                        captions_width(app->watch.playback.record->mode));
}

static void step(Watch *watch, Action action)
{
    const uint64_t position = watch->playback.position;
    watch->viewing.paused = true;
    if (action == ACTION_RIGHT) {
        playback_step(&watch->playback);
    } else if (position > 0) {
        playback_seek(&watch->playback, position - 1);
    }
}

static void jump(App *app, uint64_t tenths)
{
    Watch *watch = &app->watch;
    playback_seek(&watch->playback, playback_length(&watch->playback) * tenths / 10);
    watch->viewing.next_frame = app->now + tick_length(watch);
}

static void rewind_and_play(App *app)
{
    jump(app, 0);
    app->watch.viewing.paused = false;
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Watch *watch = &app->watch;
    Action action = input.action;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        action = action == ACTION_UP ? ACTION_FASTER : ACTION_SLOWER;
    }
    const bool has_screen_below = app->stack_size > 1;
    if (input.key >= '0' && input.key <= '9') {
        jump(app, input.key - '0');
    } else if (input.key == PRESS_HOME || input.key == PRESS_END) {
        jump(app, input.key == PRESS_END ? 10 : 0);
    } else if (action == ACTION_HELP) {
        help_open(app, HELP_WATCH);
    } else if (has_screen_below && (action == ACTION_BACK || action == ACTION_MENU)) {
        app_pop(app);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        step(watch, action);
    } else if (action == ACTION_RESTART || (action == ACTION_GO && is_at_end(watch))) {
        rewind_and_play(app);
    } else {
        viewing_control(&watch->viewing, action, tick_length(watch), app->now);
    }
}

static Time deadline(const void *self)
{
    const App *app = self;
    const bool can_run = !is_at_end(&app->watch) && watch_layout(app).fits;
    return can_run ? viewing_deadline(&app->watch.viewing) : NEVER;
}

static void advance(void *self)
{
    App *app = self;
    Watch *watch = &app->watch;
    const int index = watch->playback.index;
    const uint64_t game_ticks = game_of(watch)->result.ticks;
    for (int due = viewing_take_ticks(&watch->viewing, tick_length(watch), app->now); due > 0;
         due--) {
        playback_step(&watch->playback);
        if (watch->playback.index != index || snake_board_ticks(board_of(watch)) == game_ticks) {
            watch->viewing.next_frame = app->now + pause_between_games;
            break;
        }
    }
}

static void add_state(Label *label, const Watch *watch)
{
    const Standing standing = standing_of(watch->playback.record);
    if (!is_at_end(watch)) {
        label_add(label, ROLE_ACCENT, watch->viewing.paused ? "Paused" : "Replay");
        if (watch->viewing.doublings != 0) {
            label_add(label, ROLE_PLAIN, " %s", viewing_speed_text(&watch->viewing).text);
        }
    } else if (!standing.finished || mode_of(watch->playback.record)->has_rounds) {
        label_add(label, ROLE_ACCENT, "The end");
    } else {
        label_add(label, standing.victory ? ROLE_GOOD : ROLE_BAD,
                  standing.victory ? "You win" : "Game over");
    }
}

/* Adds a bar and a count, to fill `room` columns. */
static void add_progress(Label *label, const Watch *watch, int room)
{
    const uint64_t length = playback_length(&watch->playback);
    const uint64_t position = watch->playback.position;
    Label total;
    label_set(&total, ROLE_PLAIN, "%" PRIu64, length);
    const int digits = label_width(&total);
    const int width = clamp(room - label_width(label) - 2 * digits - 2, 0, 36);
    const int filled = length > 0 ? (int)(position * (uint64_t)width / length) : width;
    label_add_bar(label, ROLE_ACCENT, filled, width);
    label_add(label, ROLE_PLAIN, " %*" PRIu64, digits, position);
    label_add(label, ROLE_DIM, "/%s", total.text);
}

static void describe_keys(Label *hint, const App *app)
{
    const Watch *watch = &app->watch;
    const char *go = watch->viewing.paused ? "go on" : "pause";
    hint_add(app, hint, ACTION_GO, is_at_end(watch) ? "again" : go);
    if (app->stack_size > 1) {
        hint_add(app, hint, ACTION_BACK, "back");
    }
    hint_add(app, hint, ACTION_HELP, "keys");
    label_add_key(hint, "←→", "step");
    label_add_key(hint, "0-9", "jump");
    label_add_key(hint, "↑↓", "speed");
}

/* There is no overlay: it would hide the moves that the player has paused to study. */
static void paint(void *self)
{
    App *app = self;
    const Watch *watch = &app->watch;
    const Playback *playback = &watch->playback;
    const Layout layout = watch_layout(app);
    const GameState state = {playback->record, &watch->roster, playback->index, board_of(watch)};
    Captions captions = {0};
    captions_for_game(&captions, state, &app->canvas);
    captions.footer = (Label){0};
    if (captions.right.text[0]) {
        add_state(&captions.footer, watch);
        label_add(&captions.footer, ROLE_PLAIN, " ");
    } else {
        add_state(&captions.right, watch);
    }
    add_progress(&captions.footer, watch,
                 larger(smaller(layout.frame.width - 6, app->canvas.width * 2 / 5), 22));
    describe_keys(&captions.hint, app);
    const Scene scene = {.board = state.board, .tint = game_of(watch)->stage};
    app_paint_board(app, &layout, &scene, &captions);
}

static void interrupt(void *self)
{
    App *app = self;
    app->watch.viewing.paused = true;
}

static void close_watch(void *self)
{
    App *app = self;
    playback_free(&app->watch.playback);
    record_free(&app->watch.owned);
}

void watch_open_borrowed(App *app, const Record *record, Roster roster)
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = paint,
                                     .advance = advance,
                                     .deadline = deadline,
                                     .interrupt = interrupt,
                                     .close = close_watch};
    app_push(app, &screen);
    app->watch.roster = roster;
    app->watch.viewing = (Viewing){0};
    playback_init(&app->watch.playback, record);
    rewind_and_play(app);
}

void watch_open(App *app, Record *record)
{
    app->watch.owned = record_take(record);
    watch_open_borrowed(app, &app->watch.owned, roster_of(&app->watch.owned));
}
