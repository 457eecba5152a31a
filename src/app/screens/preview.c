#include "app/screen.h"

#include "app/view/board_view.h"
#include "app/view/level_view.h"

enum { SEED = 7, PATH_SHOWN = 64, LEAST_SIDE = 8 };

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

static Rules rules_for(const App *app, Preview preview, Rect area)
{
    const int snakes = 1 + preview.rivals;
    Rules rules = app->settings.rules[mode_for_snakes(snakes)];
    rules.snakes = snakes;
    rules.size = (Size){larger((area.width - 4) / 2, LEAST_SIDE),
                        larger(area.height - 2, snakes > 1 ? LEAST_SIDE : SNAKE_MIN_SIDE)};
    if (preview.stage > 0) {
        Level level;
        app->host->campaign.load(preview.stage, &level);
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

/* Plays until the snakes are long enough to have bends, and stops short of any crash. */
static void play(Run *run, const Rules *rules, BotKind bot, uint64_t seed)
{
    int ticks = rules->size.width * rules->size.height * 2 / (rules->snakes > 1 ? 5 : 3);
    start(run, rules, bot, seed);
    for (int tick = 0; tick < ticks; tick++) {
        if (run_tick(run) & (SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED)) {
            run_free(run);
            start(run, rules, bot, seed);
            ticks = tick - 3;
            tick = -1;
        }
    }
}

static void paint_game(const App *app, Preview preview, Canvas *canvas, Rect area)
{
    const Rules rules = rules_for(app, preview, area);
    const uint64_t seed = SEED + (uint64_t)preview.variant;
    Run run = {0};
    Run ghost = {0};
    SnakePoint path[PATH_SHOWN];
    play(&run, &rules, preview.has_autopilot ? BOT_AUTOPILOT : BOT_GREEDY, seed);
    Scene scene = {.board = run_board(&run), .tint = preview.stage, .path = path};
    if (preview.has_ghost) {
        play(&ghost, &rules, BOT_GREEDY, seed + 1);
        scene.ghost = run_board(&ghost);
    }
    if (preview.has_autopilot) {
        run_think(&run);
        scene.path_length = autopilot_plan(run.seats[0].bot.autopilot, path, PATH_SHOWN);
    }
    if (!preview_paint_scene(app, scene, canvas, area) && rules.on_level) {
        level_view_paint_within(canvas, area, &rules.level, preview.stage);
    }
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
