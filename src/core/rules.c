/* Building the rules of a game, and checking that they can be played. */
#include "core/state.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_PARTY_WIDTH = 8 };

static bool side_is_allowed(int side)
{
    return side >= SNAKE_MIN_SIDE && side <= SNAKE_MAX_SIDE;
}

SnakeRules *snake_rules_new(int width, int height)
{
    if (!side_is_allowed(width) || !side_is_allowed(height)) {
        return NULL;
    }
    SnakeRules *rules = calloc(1, sizeof *rules);
    if (rules) {
        rules->terrain.width = width;
        rules->terrain.height = height;
        memset(rules->terrain.ground, SNAKE_GROUND_SEALED, sizeof rules->terrain.ground);
        rules->snakes = 1;
        rules->foods = 1;
        rules->start = cell_at((SnakePoint){width / 2, height / 2});
    }
    return rules;
}

void snake_rules_free(SnakeRules *rules)
{
    free(rules);
}

void snake_rules_set_wrap(SnakeRules *rules, bool on)
{
    rules->terrain.wrap = on;
}

void snake_rules_set_duel(SnakeRules *rules, bool on)
{
    rules->snakes = on ? 2 : 1;
}

bool snake_rules_set_snakes(SnakeRules *rules, int count)
{
    if (count < 1 || count > SNAKE_MAX_SNAKES) {
        return false;
    }
    rules->snakes = count;
    return true;
}

bool snake_rules_set_foods(SnakeRules *rules, int count)
{
    if (count < 1 || count > SNAKE_MAX_FOODS) {
        return false;
    }
    rules->foods = count;
    return true;
}

void snake_rules_set_wilt(SnakeRules *rules, bool on)
{
    rules->wilt = on;
}

void snake_rules_set_bonus(SnakeRules *rules, bool on)
{
    rules->bonus = on;
}

void snake_rules_set_grace(SnakeRules *rules, bool on)
{
    rules->grace = on;
}

void snake_rules_set_rocks(SnakeRules *rules, bool on)
{
    rules->rocks = on;
}

void snake_rules_set_poison(SnakeRules *rules, bool on)
{
    rules->poison = on;
}

void snake_rules_set_mice(SnakeRules *rules, bool on)
{
    rules->mice = on;
}

bool snake_rules_set_start(SnakeRules *rules, SnakePoint start)
{
    if (!terrain_contains(&rules->terrain, start)) {
        return false;
    }
    rules->is_level = true;
    rules->start = cell_at(start);
    return true;
}

bool snake_rules_add_wall(SnakeRules *rules, SnakePoint wall)
{
    Terrain *terrain = &rules->terrain;
    if (!terrain_contains(terrain, wall) || terrain_ground(terrain, wall) == SNAKE_GROUND_PORTAL) {
        return false;
    }
    terrain->ground[cell_at(wall)] = SNAKE_GROUND_WALL;
    return true;
}

static void add_portal_end(Terrain *terrain, SnakePoint point)
{
    terrain->portals[terrain->portal_count++] = cell_at(point);
    terrain->ground[cell_at(point)] = SNAKE_GROUND_PORTAL;
}

bool snake_rules_add_portal(SnakeRules *rules, SnakePoint a, SnakePoint b)
{
    Terrain *terrain = &rules->terrain;
    if (!terrain_is_floor(terrain, a) || !terrain_is_floor(terrain, b) || snake_point_equal(a, b) ||
        terrain->portal_count == 2 * SNAKE_MAX_PORTALS) {
        return false;
    }
    add_portal_end(terrain, a);
    add_portal_end(terrain, b);
    return true;
}

/* Wrap does not count here: all four neighbours must be on the board. */
static bool has_floor_all_round(const Terrain *terrain, SnakePoint point)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        if (!terrain_is_floor(terrain, point_beside(point, direction))) {
            return false;
        }
    }
    return true;
}

bool snake_rules_blocked_portal(const SnakeRules *rules, SnakePoint *portal)
{
    const Terrain *terrain = &rules->terrain;
    int first = MAX_CELLS;
    for (int i = 0; i < terrain->portal_count; i++) {
        const Cell cell = terrain->portals[i];
        if (cell < first && !has_floor_all_round(terrain, cell_point(cell))) {
            first = cell;
            *portal = cell_point(cell);
        }
    }
    return first < MAX_CELLS;
}

int snake_rules_reach(const SnakeRules *rules)
{
    Terrain classified = rules->terrain;
    snake_terrain_classify(&classified, rules->start);
    return snake_terrain_count(&classified, SNAKE_GROUND_FERTILE) +
           snake_terrain_count(&classified, SNAKE_GROUND_DEAD_END);
}

void snake_rules_map(const SnakeRules *rules, SnakeGround *map)
{
    const Terrain *terrain = &rules->terrain;
    Terrain classified = *terrain;
    snake_terrain_classify(&classified, rules->start);
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        /* Classifying marks the start as floor even if it is a wall, so walls and portals are
         * read from the original. */
        const SnakePoint point = {i % terrain->width, i / terrain->width};
        map[i] = terrain_ground(terrain_is_floor(terrain, point) ? &classified : terrain, point);
    }
}

static const char *check_level(const SnakeRules *rules)
{
    if (rules->terrain.ground[rules->start] == SNAKE_GROUND_PORTAL) {
        return "the start is on a portal";
    }
    if (rules->terrain.ground[rules->start] == SNAKE_GROUND_WALL) {
        return "the start is inside a wall";
    }
    SnakePoint portal;
    if (snake_rules_blocked_portal(rules, &portal)) {
        return "a portal needs floor on all four sides";
    }
    Terrain classified = rules->terrain;
    snake_terrain_classify(&classified, rules->start);
    if (snake_terrain_count(&classified, SNAKE_GROUND_FERTILE) == 0) {
        return "no room for food: all the floor within reach of the start is a dead end";
    }
    Cell starts[SNAKE_MAX_SNAKES] = {rules->start};
    if (!snake_terrain_spread_starts(&classified, starts, rules->snakes)) {
        return "the level has no room for so many snakes";
    }
    return NULL;
}

const char *snake_rules_check(const SnakeRules *rules)
{
    const Terrain *terrain = &rules->terrain;
    if (rules->snakes > 1 && rules_have_twists(rules)) {
        return "rocks, poison and mice are for a lone snake";
    }
    if (rules->snakes > 1 && (rules->bonus || rules->grace)) {
        return rules->snakes == 2 ? "a duel has no bonus or grace"
                                  : "three or more snakes have no bonus or grace";
    }
    if (rules->is_level) {
        return check_level(rules);
    }
    if (rules->snakes > 2 &&
        (terrain->width < LEAST_PARTY_WIDTH || terrain->height <= rules->snakes)) {
        return "three or more snakes need a board at least 8 wide, with more rows than snakes";
    }
    if (terrain->portal_count > 0) {
        return "a board with portals needs a start";
    }
    const bool has_walls = snake_terrain_count(terrain, SNAKE_GROUND_WALL) > 0;
    return has_walls ? "a board with walls needs a start" : NULL;
}
