/* No overlay hides food, a head or the frame, whatever the seed, the window and the state. */
#include "support/check.h"
#include "support/rig.h"

#include <stdio.h>

enum { SEEDS = 4 };

static const Display displays[] = {
    {80, 24, GLYPHS_UNICODE, COLORS_256}, {120, 40, GLYPHS_UNICODE, COLORS_256},
    {39, 24, GLYPHS_UNICODE, COLORS_256}, {80, 11, GLYPHS_UNICODE, COLORS_256},
    {44, 14, GLYPHS_UNICODE, COLORS_256}, {80, 24, GLYPHS_UNICODE, COLORS_NONE},
    {39, 24, GLYPHS_ASCII, COLORS_NONE},  {80, 25, GLYPHS_CONSOLE, COLORS_8},
    {22, 23, GLYPHS_ASCII, COLORS_NONE},  {42, 22, GLYPHS_ASCII, COLORS_256},
};

/* A head, a food, the bonus, a twist or a crash. */
static bool is_needed(Role role)
{
    for (Skin skin = 0; skin < SKIN_GHOST; skin++) {
        if (role == role_of_head(skin)) {
            return true;
        }
    }
    return role == ROLE_FOOD || role == ROLE_GLINT || role == ROLE_WILTED || role == ROLE_BONUS ||
           role == ROLE_ROCK || role == ROLE_POISON || role == ROLE_MOUSE || role == ROLE_HIT ||
           role == ROLE_HIT_GLYPH;
}

static bool shows_what_is_needed(CanvasCell cell)
{
    return is_needed(cell.paper) || (cell.glyph != ' ' && is_needed(cell.ink));
}

static bool is_food(CanvasCell cell)
{
    return cell.ink == ROLE_FOOD || cell.paper == ROLE_FOOD || cell.ink == ROLE_WILTED ||
           cell.paper == ROLE_WILTED;
}

static bool is_same(CanvasCell a, CanvasCell b)
{
    return a.glyph == b.glyph && a.ink == b.ink && a.paper == b.paper;
}

/* Captions may stand in the frame's top and bottom, but no panel may. */
static bool is_hidden(const Layout *layout, int x, int y, CanvasCell bare, CanvasCell shown)
{
    if (rect_contains(layout->inside, x, y)) {
        return shows_what_is_needed(bare) && !shows_what_is_needed(shown);
    }
    if (!rect_contains(layout->frame, x, y)) {
        return false;
    }
    const bool is_side = y >= layout->inside.y && y < layout->inside.y + layout->inside.height;
    return is_side ? !is_same(bare, shown) : shown.paper == ROLE_PANEL;
}

/* Holds the screen against the board alone. */
static bool check_overlay(Rig *rig, const char *title)
{
    rig_keys(rig, "~"); /* which only ends the animations */
    const char *screen = rig_screen(rig);
    const Layout layout = rig_layout(rig);
    const Scene scene = rig_scene(rig);
    Canvas bare = {.look = rig->app->canvas.look};
    canvas_resize(&bare, rig->display.width, rig->display.height);
    board_view_paint(&bare, &layout, &scene);
    const bool has_table = rig_panel(rig).table_start > 0; /* which may cover food */
    int hidden = 0;
    for (int y = 0; y < bare.height; y++) {
        for (int x = 0; x < bare.width; x++) {
            const CanvasCell shown = canvas_get(&rig->app->canvas, x, y);
            const CanvasCell below = canvas_get(&bare, x, y);
            hidden += is_hidden(&layout, x, y, below, shown) && !(has_table && is_food(below));
        }
    }
    canvas_free(&bare);
    if (!CHECK_INT(hidden, 0)) {
        fputs(screen, stdout);
    }
    return CHECK_HAS(screen, title) && hidden == 0;
}

static Rig *open_game(Display display, Mode mode, int seed)
{
    Rig *rig = rig_new();
    rig->display = display;
    rig->memory.next_seed = (uint64_t)seed;
    rig->settings.rival = (Player){PLAYER_BOT, .bot = BOT_EASY};
    const Player bot = {PLAYER_BOT, .bot = BOT_RANDOM};
    const Player party[] = {bot, {.kind = PLAYER_HUMAN}, bot, bot, bot, bot};
    settings_seat_party(&rig->settings, party, 3 + seed % 4);
    rig->settings.rules[mode].food = seed % 2 == 0 ? 1 : SNAKE_MAX_FOODS;
    rig_play(rig, mode);
    if (!rig_layout(rig).fits) {
        rig_keys(rig, "\n");
    }
    return rig;
}

static bool check_classic(Display display, int seed)
{
    Rig *rig = open_game(display, MODE_CLASSIC, seed);
    bool holds = check_overlay(rig, "Ready");
    rig_eat(rig, 1 + seed);
    rig_keys(rig, "p");
    holds &= check_overlay(rig, rig_phase(rig) == PHASE_OVER ? "Game over" : "Paused");
    rig->memory.next_seed = (uint64_t)seed;
    rig_keys(rig, "r");
    holds &= check_overlay(rig, "Ready"); /* and a save to go on with */
    rig_eat(rig, 2 * seed);
    rig_crash(rig);
    holds &= check_overlay(rig, "Game over");
    rig_free(rig);
    return holds;
}

static bool check_match(Display display, Mode mode, int seed)
{
    Rig *rig = open_game(display, mode, seed);
    bool holds = check_overlay(rig, "first to 3");
    rig_keys(rig, " ");
    holds &= check_overlay(rig, "Round 1");
    rig_wait(rig, 2200);
    if (rig_phase(rig) == PHASE_PLAYING) {
        rig_keys(rig, "p");
        holds &= check_overlay(rig, "Paused");
        rig_keys(rig, " ");
    }
    while (rig_phase(rig) != PHASE_BETWEEN) {
        app_advance(rig->app, rig->now = app_deadline(rig->app));
    }
    rig_wait(rig, 0);
    const bool is_draw = snake_board_winner(rig_board(rig)) == SNAKE_NOBODY;
    holds &= check_overlay(rig, is_draw ? "A draw" : "the round");
    rig_free(rig);
    return holds;
}

static void a_lone_snake_is_never_hidden(void)
{
    for (int i = 0; i < COUNT_OF(displays); i++) {
        for (int seed = 0; seed < 2 * SEEDS && check_classic(displays[i], seed); seed++) {
        }
    }
}

static void nor_are_the_twists(void)
{
    for (int i = 0; i < COUNT_OF(displays); i++) {
        Rig *rig = rig_new();
        rig->display = displays[i];
        rig->memory.next_seed = (uint64_t)i;
        Rules *rules = &rig->settings.rules[MODE_CLASSIC];
        rules->rocks = true;
        rules->poison = true;
        rules->mice = true;
        rig_play(rig, MODE_CLASSIC);
        if (!rig_layout(rig).fits) {
            rig_keys(rig, "\n");
        }
        check_overlay(rig, "Ready");
        rig_eat(rig, 6);
        rig_keys(rig, "p");
        check_overlay(rig, rig_phase(rig) == PHASE_OVER ? "Game over" : "Paused");
        rig_free(rig);
    }
}

static void nor_is_anyone_in_a_match(void)
{
    for (int i = 0; i < COUNT_OF(displays); i++) {
        for (int seed = 0; seed < SEEDS && check_match(displays[i], MODE_DUEL, seed) &&
                           check_match(displays[i], MODE_PARTY, seed);
             seed++) {
        }
    }
}

static void a_panel_stands_still_while_the_board_celebrates(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 5);
    rig_crash(rig);
    const SnakePoint place = rig_find(rig, "Game over");
    int frames = 0;
    for (; !rig_is_idle(rig); frames++) {
        rig_step(rig);
        CHECK(snake_point_equal(rig_find(rig, "Game over"), place));
    }
    CHECK(frames > 5);
    rig_free(rig);
}

static void nor_is_a_bonus_or_the_way_ahead(void)
{
    for (int seed = 0; seed < 6 * SEEDS; seed++) {
        Rig *rig = open_game(displays[0], MODE_CLASSIC, 2 * seed);
        rig->settings.rules[MODE_CLASSIC].bonus = true;
        rig_play(rig, MODE_CLASSIC);
        rig_eat(rig, 5);
        rig_keys(rig, "p");
        check_overlay(rig, "Bonus 9");
        const Layout layout = rig_layout(rig);
        SnakePoint ahead = snake_board_segment(rig_board(rig), 0, 0);
        snake_board_step(rig_board(rig), &ahead, snake_board_heading(rig_board(rig), 0));
        const Rect cell = layout_cell(&layout, ahead);
        CHECK(canvas_get(&rig->app->canvas, cell.x, cell.y).paper != ROLE_PANEL);
        rig_free(rig);
    }
}

/* A steering key goes on from a pause at once, so the player must see where that leads. */
static void in_the_usual_window_a_pause_shows_the_next_six_cells(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Rig *rig = open_game(displays[0], MODE_CLASSIC, seed);
        rig_keys(rig, "↑p");
        const Layout layout = rig_layout(rig);
        const SnakePoint head = snake_board_segment(rig_board(rig), 0, 0);
        for (int y = head.y - 6; y < head.y; y++) {
            const Rect cell = layout_cell(&layout, (SnakePoint){head.x, y});
            CHECK(canvas_get(&rig->app->canvas, cell.x, cell.y).paper != ROLE_PANEL);
        }
        rig_free(rig);
    }
}

static void the_first_level_is_not_hidden_by_the_words_about_it(void)
{
    for (int seed = 0; seed < 25 * SEEDS; seed++) {
        Rig *rig = rig_new();
        rig->display = (Display){80, 24, GLYPHS_ASCII, COLORS_NONE};
        rig->memory.next_seed = (uint64_t)seed;
        rig_play(rig, MODE_CAMPAIGN);
        CHECK_HAS(rig_screen(rig), "One thing to steer round");
        const Layout layout = rig_layout(rig);
        int hidden = 0;
        for (SnakePoint point = {0, 0}; point.y < snake_board_height(rig_board(rig)); point.y++) {
            for (point.x = 0; point.x < snake_board_width(rig_board(rig)); point.x++) {
                const Rect cell = layout_cell(&layout, point);
                hidden += snake_board_is_wall(rig_board(rig), point) &&
                          canvas_get(&rig->app->canvas, cell.x, cell.y).paper == ROLE_PANEL;
            }
        }
        CHECK_INT(hidden, 0);
        rig_free(rig);
    }
}

static void a_panel_is_not_squeezed_into_a_column_of_single_words(void)
{
    const Look look = {.glyphs = GLYPHS_UNICODE};
    Panel panel = {0};
    label_set(panel_line(&panel), ROLE_ACCENT, "Paused");
    label_set(panel_line(&panel), ROLE_PLAIN, "aaaa bbbb cccc dddd");
    CHECK_INT(panel_measure(&panel, (PanelStyle){0}, look, 9).height, 3);
    CHECK_INT(panel_measure(&panel, (PanelStyle){0}, look, 8).height, 0);
}

static void in_the_least_window_the_title_moves_into_the_frame(void)
{
    Rig *rig = rig_new();
    rig->display = (Display){14, 7, GLYPHS_ASCII, COLORS_NONE};
    rig->settings.rules[MODE_CLASSIC].size = (Size){4, 4};
    rig_play(rig, MODE_CLASSIC);
    check_overlay(rig, "Ready");
    rig_crash(rig);
    check_overlay(rig, "Game over");
    CHECK_INT(rig_find(rig, "Game over").y, 6);
    rig_free(rig);
}

static void with_room_to_spare_a_card_in_the_colour_of_its_title_keeps_off_the_snake(void)
{
    Rig *rig = open_game((Display){80, 11, GLYPHS_UNICODE, COLORS_256}, MODE_CLASSIC, 0);
    const Layout layout = rig_layout(rig);
    const Rect tail = layout_cell(&layout, snake_board_segment(rig_board(rig), 0, 2));
    CHECK_INT(role_kind(canvas_get(&rig->app->canvas, tail.x, tail.y).ink), KIND_BODY);
    CHECK_INT(rig_ink(rig, "▕▔"), ROLE_ACCENT);
    rig_crash(rig);
    CHECK_INT(rig_ink(rig, "▕▔"), ROLE_BAD);
    rig_free(rig);
}

int main(void)
{
    RUN(a_lone_snake_is_never_hidden);
    RUN(nor_are_the_twists);
    RUN(nor_is_anyone_in_a_match);
    RUN(a_panel_stands_still_while_the_board_celebrates);
    RUN(nor_is_a_bonus_or_the_way_ahead);
    RUN(in_the_usual_window_a_pause_shows_the_next_six_cells);
    RUN(the_first_level_is_not_hidden_by_the_words_about_it);
    RUN(a_panel_is_not_squeezed_into_a_column_of_single_words);
    RUN(in_the_least_window_the_title_moves_into_the_frame);
    RUN(with_room_to_spare_a_card_in_the_colour_of_its_title_keeps_off_the_snake);
    return check_report();
}
