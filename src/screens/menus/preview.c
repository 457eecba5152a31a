#include "screens/menus/preview.h"

#include "draw/board_view.h"
#include "draw/level_view.h"
#include "game/maze/maze.h"
#include "game/run.h"
#include "screens/screen.h"

enum { PATH_SHOWN = 64, LEAST_SIDE = 8, MOST_TICKS = 200, TICKS_BEFORE_CRASH = 8 };

static bool paint_scene(const App *app, Scene scene, Canvas *canvas, Rect area)
{
    const Size size = {snake_board_width(scene.board), snake_board_height(scene.board)};
    const Layout layout = layout_within(canvas->look, area, size, 0);
    if (layout.fits) {
        scene.emoji = app->settings.emoji;
        board_view_paint(canvas, &layout, &scene);
    }
    return layout.fits;
}

bool preview_paint_record(const App *app, const Record *record, Canvas *canvas, Rect area)
{
    const GameRecord *game = record_last_game(record);
    Run run;
    run_replay(&run, game);
    run_to_end(&run);
    const Scene scene = {.board = run_board(&run), .tint = game->stage};
    const bool fits = paint_scene(app, scene, canvas, area);
    run_free(&run);
    return fits;
}

void preview_paint_level(const Level *level, int stage, Canvas *canvas, Rect area)
{
    area.height--;
    const Rect frame = level_view_paint_within(canvas, area, level, stage);
    Label facts;
    label_set(&facts, ROLE_DIM, "%dx%d%s", level->width, level->height,
              level->wrap ? " · wrap" : "");
    if (stage > 0) {
        APPEND(facts.text, " · eat %d", campaign_quota(stage));
    }
    area.y = frame.y + frame.height;
    canvas_centred_text(canvas, area, facts.text, facts.role);
}

/* A real level would have to shrink to fit, so these walls are drawn to the size of the picture.
 * Distances are from the nearest edges, which makes all four corners alike. */
static Level level_of_walls(PreviewWalls walls, Size size)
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
            if (walls == WALLS_BRACKETS ? is_bracket : is_pillar) {
                level_add_wall(&level, (SnakePoint){x, y});
            }
        }
    }
    return level;
}

/* A cell takes two columns and one row, and the border is a cell thick. */
static Rules rules_for(const App *app, Preview preview, Rect area)
{
    const int snakes = 1 + preview.rivals;
    Rules rules = app->settings.rules[mode_for_snakes(snakes)];
    rules.snakes = snakes;
    rules.food = larger(rules.food, snakes);
    rules.size = (Size){larger(area.width / 2 - 2, LEAST_SIDE),
                        larger(area.height - 2, snakes > 1 ? LEAST_SIDE : SNAKE_MIN_SIDE)};
    if (preview.walls != WALLS_NONE) {
        const Level level = level_of_walls(preview.walls, rules.size);
        rules_use_level(&rules, &level);
    }
    return rules;
}

/* Starts a run and lets bots play it. Returns fewer than `ticks` if a crash came first. */
static int play_bots(Run *run, const Rules *rules, uint64_t seed, int ticks)
{
    Record plan = record_plan(mode_for_snakes(rules->snakes), rules);
    const BotKind bot = rules->snakes == 1 ? BOT_AUTOPILOT : BOT_GREEDY;
    for (int snake = 0; snake < rules->snakes; snake++) {
        plan.players[snake] = (Player){.kind = PLAYER_BOT, .bot = bot};
    }
    plan.games[0].seed = seed;
    run_start(run, &plan, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        if (run_tick(run) & (SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED)) {
            return tick;
        }
    }
    return ticks;
}

/* Plays until the snakes are long enough to look like a game. If one crashes, the same game is
 * played again, and stopped a little sooner. */
static void play_for_picture(Run *run, const Rules *rules, uint64_t seed)
{
    const int wanted = smaller(rules->size.width * rules->size.height, MOST_TICKS) / rules->snakes;
    const int played = play_bots(run, rules, seed, wanted);
    if (played < wanted) {
        run_free(run);
        play_bots(run, rules, seed, played - TICKS_BEFORE_CRASH);
    }
}

static void paint_game(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    /* A tint is the stage of the campaign whose colour the walls take. */
    static const int tints[] = {[WALLS_BRACKETS] = 3, [WALLS_PILLARS] = 1};
    const Rules rules = rules_for(app, preview, area);
    Run run = {0};
    Run ghost = {0};
    SnakePoint path[PATH_SHOWN];
    play_for_picture(&run, &rules, preview.seed);
    Scene scene = {.board = run_board(&run), .tint = tints[preview.walls], .path = path};
    if (preview.has_path) {
        run_think(&run);
        scene.path_length = autopilot_plan(run.seats[0].bot.autopilot, path, PATH_SHOWN);
    }
    if (preview.has_ghost) {
        play_for_picture(&ghost, &rules, preview.seed + 1);
        scene.ghost = run_board(&ghost);
    }
    paint_scene(app, scene, canvas, area);
    run_free(&run);
    run_free(&ghost);
}

void preview_paint(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    if (preview.art) {
        art_paint(preview.art, canvas, rect_centre(area, area.width - 2, area.height - 2));
    } else if (preview.level && preview.level->kind == ON_LEVEL) {
        preview_paint_level(&preview.level->level, 0, canvas, area);
    } else if (preview.level && preview.level->kind == ON_MAZES) {
        const Level example = maze_make(preview.level->maze_size, preview.seed);
        preview_paint_level(&example, 0, canvas, area);
    } else {
        paint_game(app, preview, canvas, area);
    }
}
