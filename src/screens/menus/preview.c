#include "screens/screen.h"

#include "draw/board_view.h"
#include "screens/menus/pose.h"

enum { PATH_SHOWN = 64, LEAST_SIDE = 8 };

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

bool preview_paint_record(const App *app, const Record *record, Canvas *canvas, Rect area)
{
    const GameRecord *game = record_last_game(record);
    Run run;
    run_replay(&run, game);
    run_to_end(&run);
    const bool fits = preview_paint_scene(
        app, (Scene){.board = run_board(&run), .tint = game->stage}, canvas, area);
    run_free(&run);
    return fits;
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
    rules.food = larger(rules.food, snakes);
    rules.size = (Size){larger((area.width - 4) / 2, LEAST_SIDE),
                        larger(area.height - 2, snakes > 1 ? LEAST_SIDE : SNAKE_MIN_SIDE)};
    if (preview.maze != MAZE_NONE) {
        const Level level = level_of_maze(preview.maze, rules.size);
        rules_use_level(&rules, &level);
    }
    return rules;
}

static void paint_game(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    static const int tints[] = {[MAZE_BRACKETS] = 3, [MAZE_PILLARS] = 1};
    const Rules rules = rules_for(app, preview, area);
    Run run = {0};
    Run ghost = {0};
    SnakePoint path[PATH_SHOWN];
    Scene scene = {.tint = tints[preview.maze], .path = path};
    if (preview.has_autopilot) {
        pose_autopilot(&run, &rules);
        scene.path_length = autopilot_plan(run.seats[0].bot.autopilot, path, PATH_SHOWN);
    } else {
        pose_run(&run, &rules, preview.variant);
    }
    if (preview.has_ghost) {
        pose_run(&ghost, &rules, preview.variant + 1);
        scene.ghost = run_board(&ghost);
    }
    scene.board = run_board(&run);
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
