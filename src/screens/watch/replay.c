#include "screens/watch/replay.h"

#include "screens/help.h"
#include "screens/watch/state.h"

#include <inttypes.h>

/* In columns. The progress is the bar together with the words beside it. */
enum { LEAST_PROGRESS_WIDTH = 22, MOST_BAR_WIDTH = 36 };

/* Long enough to see how a level or a round ended. */
static const Time pause_between_games = MILLISECONDS(1000);

static const SnakeBoard *board_of(const Replay *replay)
{
    return run_board(&replay->playback.run);
}

static const GameRecord *game_of(const Replay *replay)
{
    return &replay->record.games[replay->playback.index];
}

static Time tick_length(const Replay *replay)
{
    return run_tick_length(&replay->playback.run);
}

static Layout layout_of(const Replay *replay)
{
    return layout_board(&replay->app->canvas, board_of(replay),
                        captions_width(replay->record.mode));
}

static bool is_at_end(const void *self)
{
    const Replay *replay = self;
    return replay->playback.position == playback_length(&replay->playback);
}

static bool is_paused(const void *self)
{
    const Replay *replay = self;
    return replay->pace.is_paused && !is_at_end(replay);
}

static bool is_running(const void *self)
{
    return !is_paused(self) && !is_at_end(self);
}

static bool can_go_back(const void *self)
{
    const Replay *replay = self;
    return replay->can_go_back;
}

static void pause_replay(void *self)
{
    Replay *replay = self;
    replay->pace.is_paused = true;
}

static void toggle_pause(void *self)
{
    Replay *replay = self;
    pace_toggle_pause(&replay->pace, tick_length(replay), replay->app->now);
}

static void change_speed(void *self, Binding key)
{
    Replay *replay = self;
    const int step = key.action == ACTION_FASTER || key.action == ACTION_UP ? 1 : -1;
    pace_change_speed(&replay->pace, step, tick_length(replay), replay->app->now);
}

static void step_back(void *self)
{
    Replay *replay = self;
    pause_replay(replay);
    if (replay->playback.position > 0) {
        playback_seek(&replay->playback, replay->playback.position - 1);
    }
}

static void step_forward(void *self)
{
    Replay *replay = self;
    pause_replay(replay);
    playback_step(&replay->playback);
}

static void jump_to(Replay *replay, uint64_t tenths)
{
    playback_seek(&replay->playback, playback_length(&replay->playback) * tenths / 10);
    replay->pace.next_frame = replay->app->now + tick_length(replay);
}

static void jump(void *self, Binding key)
{
    if (key.key == PRESS_HOME) {
        jump_to(self, 0);
    } else if (key.key == PRESS_END) {
        jump_to(self, 10);
    } else {
        jump_to(self, key.key - '0');
    }
}

static void play_from_start(void *self)
{
    Replay *replay = self;
    jump_to(replay, 0);
    replay->pace.is_paused = false;
}

static void go_back(void *self)
{
    const Replay *replay = self;
    screen_close(replay->app, replay);
}

static void show_help(void *self)
{
    const Replay *replay = self;
    help_show(replay->app, replay_ops.keys, 1);
}

/* The digits come before the directions, as 8, 4, 6 and 2 are also the number pad's arrows. */
/* clang-format off */
static const KeyRow key_rows[] = {
    {{ACTION_GO}, .when = is_running, .run = toggle_pause, .hint = "pause", .hint_order = 1,
        .heading = "Replay", .help = "pause, go on"},
    {{ACTION_GO}, .when = is_paused, .run = toggle_pause, .hint = "go on", .hint_order = 1},
    {{ACTION_GO}, .when = is_at_end, .run = play_from_start, .hint = "again", .hint_order = 1},
    {{ACTION_PAUSE}, .run = toggle_pause},
    {.keys = {'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'}, .run_key = jump,
        .hint = "jump", .hint_order = 5, .hint_keys = "0-9",
        .help = "jump, by tenths", .help_keys = "0 to 9"},
    {.keys = {PRESS_HOME}, .run_key = jump, .help = "jump to the start"},
    {.keys = {PRESS_END}, .run_key = jump, .help = "jump to the end"},
    {{ACTION_LEFT}, .run = step_back, .hint = "step", .hint_order = 4, .hint_keys = "←→",
        .help = "a step back", .help_keys = "left"},
    {{ACTION_RIGHT}, .run = step_forward, .help = "a step forward", .help_keys = "right"},
    {{ACTION_FASTER, ACTION_UP}, .run_key = change_speed,
        .hint = "speed", .hint_order = 6, .hint_keys = "↑↓", .help = "faster"},
    {{ACTION_SLOWER, ACTION_DOWN}, .run_key = change_speed, .help = "slower"},
    {{ACTION_RESTART}, .run = play_from_start, .help = "play from the start"},
    {{ACTION_BACK, ACTION_MENU}, .when = can_go_back, .run = go_back,
        .hint = "back", .hint_order = 2},
    {{ACTION_BACK}, .run = pause_replay, .help = "pause, go back"},
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 3},
    {{ACTION_QUIT}, .help = "quit"},
};
/* clang-format on */

static Time deadline(const void *self)
{
    const Replay *replay = self;
    return !is_at_end(replay) && layout_of(replay).fits ? pace_deadline(&replay->pace) : NEVER;
}

static void advance(void *self)
{
    Replay *replay = self;
    const int index = replay->playback.index;
    const uint64_t last_tick = game_of(replay)->result.ticks;
    const int ticks = pace_take_ticks(&replay->pace, tick_length(replay), replay->app->now);
    for (int i = 0; i < ticks; i++) {
        playback_step(&replay->playback);
        if (replay->playback.index != index || snake_board_ticks(board_of(replay)) == last_tick) {
            replay->pace.next_frame = replay->app->now + pause_between_games;
            break;
        }
    }
}

/* Adds `Paused`, `Replay x2` or how the run ended. */
static void add_state(Label *label, const Replay *replay)
{
    const Standing standing = standing_of(&replay->record);
    if (!is_at_end(replay)) {
        label_add(label, ROLE_ACCENT, replay->pace.is_paused ? "Paused" : "Replay");
        pace_add_speed(&replay->pace, label);
    } else if (!standing.finished || mode_of(&replay->record)->has_rounds) {
        label_add(label, ROLE_ACCENT, "The end");
    } else if (standing.victory) {
        label_add(label, ROLE_GOOD, "You win");
    } else {
        label_add(label, ROLE_BAD, "Game over");
    }
}

/* Adds a bar and a count such as ` 12/340`, so that the label fills `room` columns. */
static void add_progress(Label *label, const Replay *replay, int room)
{
    const uint64_t length = playback_length(&replay->playback);
    const uint64_t position = replay->playback.position;
    Label total;
    label_set(&total, ROLE_PLAIN, "%" PRIu64, length);
    const int digits = label_width(&total);
    const int count_width = 2 * digits + 2; /* two numbers, a space and a slash */
    const int width = clamp(room - label_width(label) - count_width, 0, MOST_BAR_WIDTH);
    const int filled = length > 0 ? (int)(position * (uint64_t)width / length) : width;
    label_add_bar(label, ROLE_ACCENT, filled, width);
    label_add(label, ROLE_PLAIN, " %*" PRIu64, digits, position);
    label_add(label, ROLE_DIM, "/%s", total.text);
}

/* There is no panel, as it would hide the moves that the viewer has paused to study. */
static void paint(void *self)
{
    const Replay *replay = self;
    App *app = replay->app;
    const Layout layout = layout_of(replay);
    const ShownGame shown = {.record = &replay->record,
                             .roster = &replay->roster,
                             .index = replay->playback.index,
                             .board = board_of(replay)};
    Captions captions = {.hint = keys_hint(replay_ops.keys, replay, &app->settings.keymap)};
    captions_for_game(&captions, shown, &app->canvas);

    /* The state goes on the right of the status line, unless a match's snakes are there. */
    Label progress = {0};
    if (captions.right.text[0]) {
        add_state(&progress, replay);
        label_add(&progress, ROLE_PLAIN, " ");
    } else {
        add_state(&captions.right, replay);
    }
    label_next_item(&captions.footer);
    /* The bar stays well inside the frame, and leaves three fifths of the window to the keys. */
    enum { FRAME_MARGIN = 3, WINDOW_MARGIN = 1 };
    const int wanted = smaller(layout.frame.width - 2 * FRAME_MARGIN, app->canvas.width * 2 / 5);
    const int room = app->canvas.width - 2 * WINDOW_MARGIN - label_width(&captions.footer);
    add_progress(&progress, replay, smaller(larger(wanted, LEAST_PROGRESS_WIDTH), room));
    label_append(&captions.footer, &progress);

    const Result result = result_of(shown.board);
    const Scene scene = {.board = shown.board,
                         .tint = game_of(replay)->stage,
                         .is_cleared = game_is_cleared(game_of(replay), &result)};
    app_paint_board(app, &layout, &scene, &captions);
}

static void close_replay(void *self)
{
    Replay *replay = self;
    playback_free(&replay->playback);
    record_free(&replay->record);
}

const ScreenOps replay_ops = {.keys = KEY_TABLE(key_rows),
                              .paint = paint,
                              .close = close_replay,
                              .deadline = deadline,
                              .advance = advance,
                              .interrupt = pause_replay};

void replay_open(App *app, const Record *record, Roster roster)
{
    const bool covers_a_screen = screen_top(app) != NULL;
    Replay *replay = screen_open(app, &replay_ops, sizeof *replay);
    replay->app = app;
    replay->record = record_copy(record);
    replay->roster = roster;
    replay->can_go_back = covers_a_screen;
    playback_init(&replay->playback, &replay->record);
    play_from_start(replay);
}
