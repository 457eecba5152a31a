#include "game/maze/finish.h"

#include <stdlib.h>

enum {
    CLEAR_AHEAD = 5,  /* of the start */
    CLEAR_BEYOND = 3, /* each way out of a portal */
    GATE_WIDTH = 4,
    CELLS_PER_EXTRA_GATE = 24,
};

/* The top and bottom of the frame. Walls that touch either of them divide it into stretches, and
 * each stretch that is long enough gets gates. So a gate has floor behind it at both edges. */
static void draw_frame_sides(Builder *builder)
{
    int first = 1;
    for (int x = 1; x < builder->width; x++) {
        if (x == builder->width - 1 || builder_is_wall(builder, x, 1) ||
            builder_is_wall(builder, x, builder->height - 2)) {
            const int length = x - first;
            const int gates = length > builder->door ? 1 + length / CELLS_PER_EXTRA_GATE : 0;
            builder_wall(builder, (Band){first - 1, x}, (Band){0, 0}, gates);
            first = x + 1;
        }
    }
}

static void draw_frame(Builder *builder)
{
    builder->has_frame = false; /* so that the area to draw in is the whole level */
    builder->width += 2;
    builder->height += 2;
    builder->jamb = 0;
    builder->door = GATE_WIDTH;
    draw_frame_sides(builder);
    builder_transpose(builder);
    draw_frame_sides(builder);
}

static bool has_room_for_portal(const Builder *builder, int x, int y)
{
    return builder_is_clear(builder, band_around(x, 2), band_around(y, 1)) &&
           builder_is_clear(builder, band_around(x, 1), band_around(y, 2)) &&
           builder_is_clear(builder, band_around(x, CLEAR_BEYOND), (Band){y, y}) &&
           builder_is_clear(builder, (Band){x, x}, band_around(y, CLEAR_BEYOND));
}

/* Joins opposite corners of the board, from as near to the ideal place as there is room. */
static void add_portals(Builder *builder)
{
    const int right = builder->width - 1;
    const int bottom = builder->height - 1;
    const SnakePoint ideal = {builder->width / 6, builder->height / 5};
    Level *level = &builder->level;
    int nearest = right + bottom;
    for (int y = 0; 2 * y + CLEAR_BEYOND < bottom; y++) {
        for (int x = 0; 3 * x < right; x++) {
            const int distance = abs(x - ideal.x) + abs(y - ideal.y);
            if (distance < nearest && has_room_for_portal(builder, x, y)) {
                nearest = distance;
                level->portals[0] = (PortalPair){{{x, y}, {right - x, bottom - y}}};
                level->portals[1] = (PortalPair){{{right - x, y}, {x, bottom - y}}};
                level->portal_pairs = builder->symmetry == SYMMETRY_MIRRORS ? 2 : 1;
            }
        }
    }
}

static bool is_in_line_with_portal(const Level *level, int x, int y)
{
    const SnakePoint *ends = level->portals[0].ends; /* any others share their rows and columns */
    return level->portal_pairs > 0 &&
           (x == ends[0].x || x == ends[1].x || y == ends[0].y || y == ends[1].y);
}

static bool has_run(const Builder *builder, int x, int y, int run)
{
    return builder_is_clear(builder, (Band){x, x + run}, (Band){y, y}) ||
           builder_is_clear(builder, (Band){x, x}, (Band){y, y + run});
}

/* The start is near the middle of the left side, with floor all round it and a long run if there
 * is one. The snake takes its longest run, so it has at least the one found here. */
static bool place_start(Builder *builder)
{
    for (int run = 2 * CLEAR_AHEAD; run >= CLEAR_AHEAD; run--) {
        for (int x = 1; x < builder->width; x++) {
            for (int y = builder->height / 2; y > 0; y--) {
                if (builder_is_clear(builder, band_around(x, 1), band_around(y, 1)) &&
                    has_run(builder, x, y, run) && !is_in_line_with_portal(&builder->level, x, y)) {
                    builder->level.start = (SnakePoint){x, y};
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_floor(const Level *level, SnakePoint point)
{
    return level_contains(level, point) && !level_is_wall(level, point) &&
           level_portal_at(level, point) < 0;
}

/* Whether a cell of floor is the corner of a 2x2 square of floor. */
static bool is_in_square(const Level *level, SnakePoint point)
{
    for (int y = point.y - 1; y <= point.y + 1; y += 2) {
        for (int x = point.x - 1; x <= point.x + 1; x += 2) {
            if (is_floor(level, (SnakePoint){x, y}) && is_floor(level, (SnakePoint){x, point.y}) &&
                is_floor(level, (SnakePoint){point.x, y})) {
                return true;
            }
        }
    }
    return false;
}

/* Floor that is all in squares has no dead end. If the snake can also reach all of it, food grows
 * on all of it. */
static bool is_playable(const Level *level)
{
    int floor = 0;
    for (SnakePoint point = {0, 0}; point.y < level->height; point.y++) {
        for (point.x = 0; point.x < level->width; point.x++) {
            if (!is_floor(level, point)) {
                continue;
            }
            if (!is_in_square(level, point)) {
                return false;
            }
            floor++;
        }
    }
    SnakeRules *rules = level_rules(level);
    snake_rules_set_snakes(rules, SNAKE_MAX_SNAKES);
    const bool is_fit = snake_rules_reach(rules) == floor && snake_rules_check(rules) == NULL;
    snake_rules_free(rules);
    return is_fit;
}

bool finish_maze(Builder *builder, bool wants_portals)
{
    if (builder->has_frame) {
        draw_frame(builder);
    }
    if (builder->is_transposed) {
        builder_transpose(builder);
    }
    if (wants_portals) {
        add_portals(builder);
    }
    return place_start(builder) && is_playable(&builder->level);
}
