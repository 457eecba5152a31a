#include "app/screen.h"

#include <inttypes.h>

/* Long enough to see how a level or a round ended. */
static const Time pause_between_games = MILLISECONDS(1000);

static const SnakeBoard *board_of(const Watch *watch)
{
    return run_board(&watch->playback.run);
}

static Time tick_length(const Watch *watch)
{
    const Rules *rules = &watch->record.games[watch->playback.index].rules;
    return MICROSECONDS(rules_tick_us(rules, snake_board_eaten(board_of(watch), 0)));
}

static bool is_at_end(const Watch *watch)
{
    return watch->playback.position == playback_length(&watch->playback);
}

static Layout watch_layout(const App *app)
{
    return layout_board(&app->canvas, board_of(&app->watch),
                        captions_width(app->watch.record.mode));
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

static void rewind_and_play(App *app)
{
    Watch *watch = &app->watch;
    playback_seek(&watch->playback, 0);
    watch->viewing.paused = false;
    watch->viewing.next_frame = app->now + tick_length(watch);
}

static void handle_input(App *app, Binding input)
{
    Watch *watch = &app->watch;
    Action action = input.action;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        action = action == ACTION_UP ? ACTION_FASTER : ACTION_SLOWER;
    }
    const bool has_screen_below = app->depth > 1;
    if (action == ACTION_HELP) {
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

static Time deadline(const App *app)
{
    const bool can_run = !is_at_end(&app->watch) && watch_layout(app).fits;
    return can_run ? viewing_deadline(&app->watch.viewing) : NEVER;
}

static void advance(App *app)
{
    Watch *watch = &app->watch;
    const int index = watch->playback.index;
    const uint64_t game_ticks = watch->record.games[index].result.ticks;
    for (int due = viewing_take_ticks(&watch->viewing, tick_length(watch), app->now); due > 0;
         due--) {
        playback_step(&watch->playback);
        if (watch->playback.index != index || snake_board_ticks(board_of(watch)) == game_ticks) {
            watch->viewing.next_frame = app->now + pause_between_games;
            break;
        }
    }
}

static void describe_progress(Label *label, const Watch *watch, int frame_width)
{
    const uint64_t length = playback_length(&watch->playback);
    const uint64_t position = watch->playback.position;
    Label total;
    label_set(&total, ROLE_PLAIN, "%" PRIu64, length);
    const int digits = (int)span_of(total.text).length;
    const int width = clamp(frame_width - 2 * digits - 10, 6, 40);
    const int filled = length > 0 ? (int)(position * (uint64_t)width / length) : width;

    label_set(label, ROLE_PLAIN, "[");
    for (int i = 0; i < width; i++) {
        APPEND(label->text, i < filled ? "━" : " ");
    }
    APPEND(label->text, "] %*" PRIu64 "/%s", digits, position, total.text);
}

static const char *describe_state(const Watch *watch)
{
    if (!is_at_end(watch)) {
        return watch->viewing.paused ? "Paused" : "Replay";
    }
    const Standing standing = standing_of(&watch->record);
    if (!standing.finished || mode_of(&watch->record)->has_rounds) {
        return "The end";
    }
    return standing.victory ? "You win" : "Game over";
}

static void paint(App *app)
{
    const Watch *watch = &app->watch;
    const Layout layout = watch_layout(app);
    Captions captions = {0};
    captions_for_game(&captions, &watch->record, watch->playback.index, board_of(watch),
                      app->canvas.look);
    /* No overlay here: it would hide the moves that the player has paused to study. */
    const bool running = deadline(app) != NEVER;
    Label *state = mode_of(&watch->record)->has_rounds ? &captions.middle : &captions.right;
    if (!running || state == &captions.right) {
        label_set(state, running ? ROLE_PLAIN : ROLE_ACCENT, "%s", describe_state(watch));
    }
    describe_progress(&captions.footer, watch, layout.frame.width);
    label_set(&captions.hint, ROLE_DIM, "%s pause · ← → step · %s/%s speed %s · %s keys",
              HINT(app, ACTION_GO), HINT(app, ACTION_SLOWER), HINT(app, ACTION_FASTER),
              viewing_speed_text(&watch->viewing).text, HINT(app, ACTION_HELP));
    const Scene scene = {.board = board_of(watch),
                         .tint = watch->record.games[watch->playback.index].stage};
    app_paint_board(app, &layout, &scene, &captions);
}

static void interrupt(App *app)
{
    app->watch.viewing.paused = true;
}

static void close_watch(App *app)
{
    playback_free(&app->watch.playback);
    record_free(&app->watch.record);
}

void watch_open(App *app, Record *record)
{
    static const Screen screen = {.input = handle_input,
                                  .paint = paint,
                                  .advance = advance,
                                  .deadline = deadline,
                                  .interrupt = interrupt,
                                  .close = close_watch};
    app_push(app, &screen);
    app->watch = (Watch){.record = record_take(record)};
    playback_init(&app->watch.playback, &app->watch.record);
    rewind_and_play(app);
}
