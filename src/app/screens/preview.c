#include "app/screen.h"

#include "app/view/board_view.h"

enum { SEED = 7, PATH_SHOWN = 64, LEAST_SIDE = 8, MOST_TICKS = 400, MOST_TRIES = 4 };

bool preview_paint_scene(const App *app, Scene scene, Canvas *canvas, Rect area)
{
    const Size size = {snake_board_width(scene.board), snake_board_height(scene.board)};
    const Layout layout = layout_within(canvas->look, area, size, 0);
    if (layout.fits) {
        scene.emoji = app->settings.emoji;
        board_view_paint(canvas, &layout, &scene);
    }
    return layout.fits;
}

/* A real level would have to shrink to fit, so these are drawn to measure, alike in each corner. */
static Level level_of_maze(Maze maze, Size size)
{
    Level level = {.width = size.width, .height = size.height, .start = {0, 0}};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            const int across = smaller(x, size.width - 1 - x);
            const int down = smaller(y, size.height - 1 - y);
            const bool in_corner =
                across >= 3 && across <= size.width / 3 && down >= 2 && down <= size.height / 3;
            const bool is_bracket = in_corner && (across == 3 || down == 2);
            const bool is_pillar = across % 6 >= 4 && down % 5 >= 2 && down % 5 < 4;
            if (maze == MAZE_BRACKETS ? is_bracket : is_pillar) {
                level_add_wall(&level, (SnakePoint){x, y});
            }
        }
    }
    return level;
}

static Rules rules_for(const App *app, Preview preview, Rect area)
{
    const int snakes = 1 + preview.rivals;
    Rules rules = app->settings.rules[mode_for_snakes(snakes)];
    rules.snakes = snakes;
    rules.size = (Size){larger((area.width - 4) / 2, LEAST_SIDE),
                        larger(area.height - 2, snakes > 1 ? LEAST_SIDE : SNAKE_MIN_SIDE)};
    if (preview.maze != MAZE_NONE) {
        const Level level = level_of_maze(preview.maze, rules.size);
        rules_use_level(&rules, &level);
    }
    return rules;
}

static void start(Run *run, const Rules *rules, BotKind bot, uint64_t seed)
{
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    for (int snake = 0; snake < rules->snakes; snake++) {
        plan.players[snake] = (Player){PLAYER_BOT, .bot = bot};
    }
    plan.games[0].seed = seed;
    run_start(run, &plan, NULL);
    run->forgets_moves = true;
}

/* Plays for so many ticks, and returns fewer if a crash came first. */
static int play_for(Run *run, int ticks)
{
    int tick = 0;
    while (tick < ticks && !(run_tick(run) & (SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED))) {
        tick++;
    }
    return tick;
}

/* Plays until the snakes are long enough to have bends. If every try ends in a crash, it takes the
 * longest up to a moment before. */
static void play(Run *run, const Rules *rules, BotKind bot, uint64_t seed)
{
    const int wanted = smaller(rules->size.width * rules->size.height * 3 / 2, MOST_TICKS) /
                       smaller(rules->snakes, 3);
    uint64_t best_seed = seed;
    int longest = 0;
    for (int i = 0; i < MOST_TRIES; i++, seed++) {
        start(run, rules, bot, seed);
        const int ticks = play_for(run, wanted);
        if (ticks == wanted) {
            return;
        }
        run_free(run);
        best_seed = ticks > longest ? seed : best_seed;
        longest = larger(longest, ticks);
    }
    start(run, rules, bot, best_seed);
    play_for(run, longest - SNAKE_MIN_SIDE);
}

static void paint_game(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    static const int tints[] = {[MAZE_BRACKETS] = 3, [MAZE_PILLARS] = 1};
    const Rules rules = rules_for(app, preview, area);
    const uint64_t seed = SEED + (uint64_t)preview.variant * 2 * MOST_TRIES;
    Run run = {0};
    Run ghost = {0};
    SnakePoint path[PATH_SHOWN];
    play(&run, &rules, preview.has_autopilot ? BOT_AUTOPILOT : BOT_GREEDY, seed);
    Scene scene = {.board = run_board(&run), .tint = tints[preview.maze], .path = path};
    if (preview.has_ghost) {
        play(&ghost, &rules, BOT_GREEDY, seed + MOST_TRIES);
        scene.ghost = run_board(&ghost);
    }
    if (preview.has_autopilot) {
        run_think(&run);
        scene.path_length = autopilot_plan(run.seats[0].bot.autopilot, path, PATH_SHOWN);
    }
    preview_paint_scene(app, scene, canvas, area);
    run_free(&run);
    run_free(&ghost);
}

void preview_paint(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    if (preview.art) {
        art_paint(preview.art, canvas, rect_centre(area, area.width - 2, area.height - 2));
    } else {
        paint_game(app, preview, canvas, area);
    }
}
