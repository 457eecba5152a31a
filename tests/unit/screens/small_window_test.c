/* What a player needs is on the screen, whatever the level, the players and the window. */
#include "draw/counters.h"
#include "support/check.h"
#include "support/rig.h"

#include <stdio.h>
#include <string.h>

enum { STAGES = 18, SEEDS = 3 };

static const Display displays[] = {
    {34, 13, GLYPHS_UNICODE, COLORS_256},  {40, 14, GLYPHS_UNICODE, COLORS_256},
    {50, 16, GLYPHS_UNICODE, COLORS_256},  {60, 20, GLYPHS_UNICODE, COLORS_256},
    {70, 20, GLYPHS_UNICODE, COLORS_256},  {80, 24, GLYPHS_UNICODE, COLORS_256},
    {120, 40, GLYPHS_UNICODE, COLORS_256}, {40, 24, GLYPHS_ASCII, COLORS_NONE},
    {60, 24, GLYPHS_ASCII, COLORS_NONE},   {80, 25, GLYPHS_CONSOLE, COLORS_8},
};

static bool has_role(CanvasCell cell, Role role)
{
    return cell.ink == role || cell.paper == role;
}

/* A portal is in sight. If it has half of a character, it leaves the other half alone. */
static void check_portal(Rig *rig, int pair, int end)
{
    const Layout layout = rig_layout(rig);
    const SnakePoint point = snake_board_portal(rig_board(rig), pair, end);
    const Rect place = layout_cell(&layout, point);
    const CanvasCell cell = canvas_get(&rig->app->canvas, place.x, place.y);
    CHECK(has_role(cell, role_of_portal(pair)) || has_role(cell, role_of_hole(pair)));
    if (layout.scale.half_rows == 1) {
        const uint_least32_t *digits = point.y % 2 == 0 ? U"¹²³⁴⁵⁶" : U"₁₂₃₄₅₆";
        const bool is_digit = cell.glyph == digits[pair] && cell.paper == ROLE_FLOOR;
        CHECK(is_digit || cell.glyph == U'▄' || cell.glyph == U'▀');
    }
}

static void check_stage(Rig *rig, int stage)
{
    const char *screen = rig_screen(rig);
    const bool is_unicode = rig->display.glyphs == GLYPHS_UNICODE;
    char level[32] = "";
    char food[32] = "";
    APPEND(level, "Level %d %s", stage, is_unicode ? "★★★" : "***");
    APPEND(food, " %d to eat", campaign_quota(stage));
    CHECK_HAS(screen, "Score 0");
    CHECK_HAS(screen, "Best 0");
    CHECK_HAS(screen, level);
    CHECK_HAS(screen, food);
    CHECK_HAS(screen, is_unicode ? "♥♥♥" : "lives 3");
    for (int pair = 0; pair < snake_board_portals(rig_board(rig)); pair++) {
        check_portal(rig, pair, 0);
        check_portal(rig, pair, 1);
    }
}

/* An arrow takes a whole character, so it cannot be on the row of a head that has half of one. */
static void check_arrow(Rig *rig)
{
    const Layout layout = rig_layout(rig);
    const Rect head = layout_cell(&layout, snake_board_segment(rig_board(rig), 0, 0));
    for (int x = head.x; x < head.x + 2 * head.width && layout.scale.half_rows == 1; x++) {
        CHECK(canvas_get(&rig->app->canvas, x, head.y).glyph != U'→');
    }
}

static void every_level_shows_its_counts_its_portals_and_its_keys(void)
{
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(displays); i++) {
        for (int game = 0; game < STAGES * SEEDS; game++) {
            const int stage = 1 + game % STAGES;
            rig->display = displays[i];
            rig->memory.next_seed = (uint64_t)game;
            Opening opening = {.record = settings_plan(&rig->settings, MODE_CAMPAIGN)};
            opening.record.games[0].stage = stage;
            rig_open(rig, &opening);
            check_stage(rig, stage);
            check_arrow(rig);
            CHECK_HAS(rig_screen(rig), "start");
            rig_keys(rig, " p");
            check_stage(rig, stage);
            CHECK_HAS(rig_screen(rig), "space");
        }
    }
    rig_free(rig);
}

static void a_replay_shows_the_food_left_and_the_lives(void)
{
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(displays); i++) {
        rig->display = displays[i];
        rig_play(rig, MODE_CAMPAIGN);
        rig_eat(rig, 1);
        Opening opening = {.kind = OPEN_REPLAY, .record = record_copy(&rig_run(rig)->record)};
        rig_open(rig, &opening);
        char food[32] = "";
        APPEND(food, " %d to eat", campaign_quota(1));
        CHECK_HAS(rig_screen(rig), food);
        CHECK_HAS(rig_screen(rig), rig->display.glyphs == GLYPHS_UNICODE ? "♥♥♥" : "lives 3");
        CHECK_HAS(rig_screen(rig), " 0/"); /* the count of moves */
    }
    rig_free(rig);
}

static const char *const names[SNAKE_MAX_SNAKES] = {"Christine", "Christian", "Christopher",
                                                    "root",      "root 2",    "root 3"};

static Rig *open_party(Display display, int snakes, int you, Size size)
{
    Player players[SNAKE_MAX_SNAKES];
    for (int snake = 0; snake < snakes; snake++) {
        players[snake] = (Player){snake == you ? PLAYER_HUMAN : PLAYER_BOT, .bot = BOT_RANDOM};
    }
    Rig *rig = rig_new();
    rig->display = display;
    rig->memory.next_seed = (uint64_t)you;
    settings_seat_party(&rig->settings, players, snakes);
    if (size.width > 0) {
        rig->settings.rules[MODE_PARTY].size = size;
    }
    rig_play(rig, MODE_PARTY);
    for (int snake = 0; snake < snakes; snake++) {
        snprintf(rig_roster(rig)->names[snake], ROSTER_NAME_CAPACITY, "%s", names[snake]);
    }
    return rig;
}

/* The text of the status line. It lasts until the next call. */
static const char *status_line(Rig *rig)
{
    static char line[1024];
    const char *row = rig_screen(rig);
    for (int y = 0; y < rig_layout(rig).status.y; y++) {
        row += strcspn(row, "\n") + 1;
    }
    snprintf(line, sizeof line, "%.*s", (int)strcspn(row, "\n"), row);
    return line;
}

static Label mark_of(const Rig *rig, int snake)
{
    Label mark = {0};
    label_add_mark(&mark, snake, rig->app->canvas.look);
    return mark;
}

/* How many snakes have a row in the result's table. */
static int rows_in_table(Rig *rig)
{
    const Panel panel = rig_panel(rig);
    const char *status = status_line(rig); /* first, as it frees the last screen's text */
    const char *screen = rig_screen(rig);
    const char *below_status = strstr(screen, status);
    const int status_length = (int)strlen(status);
    int rows = 0;
    for (int i = 0; i < snake_board_players(rig_board(rig)); i++) {
        const char *found = strstr(screen, panel.lines[panel.table_start + i].text);
        if (found && found >= below_status && found < below_status + status_length) {
            found = strstr(below_status + status_length, panel.lines[panel.table_start + i].text);
        }
        rows += found != NULL;
    }
    return rows;
}

static void check_party(Rig *rig, int snakes, int you)
{
    CHECK_HAS(status_line(rig), "You");
    for (int snake = 0; snake < snakes; snake++) {
        if (snakes > 2 && (snake == you || rig->display.width >= 40)) {
            CHECK_HAS(status_line(rig), mark_of(rig, snake).text);
        }
    }
    rig_keys(rig, " ");
    while (rig_phase(rig) != PHASE_BETWEEN) {
        app_advance(rig->app, rig->now = app_deadline(rig->app));
    }
    rig_wait(rig, 0);
    CHECK_HAS(rig_screen(rig), "space next");
    if (snakes > 2) {
        const int rows = rows_in_table(rig);
        if (!CHECK(rows == snakes || (rows == 0 && rig->display.width < 80))) {
            fputs(rig_screen(rig), stdout);
        }
    }
}

static void every_player_finds_their_snake_and_no_result_leaves_one_out(void)
{
    static const Size sizes[] = {{0, 0} /* the party's own */, {14, 12}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        for (int snakes = 2; snakes <= SNAKE_MAX_SNAKES; snakes++) {
            for (int game = 0; game < 2 * COUNT_OF(sizes); game++) {
                const int you = game < COUNT_OF(sizes) ? 0 : snakes - 1;
                Rig *rig = open_party(displays[i], snakes, you, sizes[game % COUNT_OF(sizes)]);
                if (rig_layout(rig).fits) {
                    check_party(rig, snakes, you);
                }
                rig_free(rig);
            }
        }
    }
}

static void names_that_begin_alike_are_told_apart_and_a_length_is_no_part_of_one(void)
{
    Rig *rig = open_party((Display){80, 24, GLYPHS_UNICODE, COLORS_256}, 5, 3, (Size){0});
    CHECK_HAS(status_line(rig), "Chr~ne");
    CHECK_HAS(status_line(rig), "Chr~an");
    CHECK_HAS(status_line(rig), "Chr~er");
    CHECK_HAS(status_line(rig), "You: 3");
    app_resize(rig->app, 140, 40, rig->now);
    CHECK_HAS(status_line(rig), "Christopher: 3");
    CHECK_HAS(status_line(rig), "root 2: 3");
    rig_free(rig);
}

static void at_the_smallest_scale_dots_show_the_way_that_a_snake_starts(void)
{
    Rig *rig = rig_new();
    rig->display = (Display){60, 20, GLYPHS_UNICODE, COLORS_256};
    rig_play(rig, MODE_CAMPAIGN);
    const Layout layout = rig_layout(rig);
    const SnakePoint head = snake_board_segment(rig_board(rig), 0, 0);
    const Rect ahead = layout_cell(&layout, (SnakePoint){head.x + 1, head.y});
    CHECK_INT(layout.scale.half_rows, 1);
    CHECK_INT(canvas_get(&rig->app->canvas, ahead.x, ahead.y).glyph, head.y % 2 ? '.' : U'˙');
    rig_free(rig);
}

int main(void)
{
    RUN(every_level_shows_its_counts_its_portals_and_its_keys);
    RUN(a_replay_shows_the_food_left_and_the_lives);
    RUN(every_player_finds_their_snake_and_no_result_leaves_one_out);
    RUN(names_that_begin_alike_are_told_apart_and_a_length_is_no_part_of_one);
    RUN(at_the_smallest_scale_dots_show_the_way_that_a_snake_starts);
    return check_report();
}
