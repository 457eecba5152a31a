#include "core/state.h"

#include <stdlib.h>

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
        snake_terrain_init(&rules->terrain, width, height);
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
    if (!terrain_contains(terrain, wall) || snake_terrain_portal(terrain, wall) != NO_PORTAL) {
        return false;
    }
    cell_set_add(&terrain->walls, cell_at(wall));
    cell_set_remove(&terrain->plain, cell_at(wall));
    return true;
}

static void add_portal_end(Terrain *terrain, SnakePoint point)
{
    terrain->portals[terrain->portal_count++] = cell_at(point);
    cell_set_remove(&terrain->plain, cell_at(point));
}

bool snake_rules_add_portal(SnakeRules *rules, SnakePoint a, SnakePoint b)
{
    Terrain *terrain = &rules->terrain;
    if (!snake_terrain_is_floor(terrain, a) || !snake_terrain_is_floor(terrain, b) ||
        snake_point_equal(a, b) || terrain->portal_count == 2 * SNAKE_MAX_PORTALS) {
        return false;
    }
    add_portal_end(terrain, a);
    add_portal_end(terrain, b);
    return true;
}

/* The far edge of a board that wraps does not count as beside a cell. */
static bool has_floor_all_round(const Terrain *terrain, SnakePoint point)
{
    return snake_terrain_is_floor(terrain, (SnakePoint){point.x, point.y - 1}) &&
           snake_terrain_is_floor(terrain, (SnakePoint){point.x + 1, point.y}) &&
           snake_terrain_is_floor(terrain, (SnakePoint){point.x, point.y + 1}) &&
           snake_terrain_is_floor(terrain, (SnakePoint){point.x - 1, point.y});
}

bool snake_rules_blocked_portal(const SnakeRules *rules, SnakePoint *portal)
{
    const Terrain *terrain = &rules->terrain;
    CellSet blocked = {0};
    for (int i = 0; i < terrain->portal_count; i++) {
        if (!has_floor_all_round(terrain, cell_point(terrain->portals[i]))) {
            cell_set_add(&blocked, terrain->portals[i]);
        }
    }
    if (cell_set_count(&blocked, terrain->height) == 0) {
        return false;
    }
    *portal = cell_point(cell_set_nth(&blocked, 0));
    return true;
}

int snake_rules_reach(const SnakeRules *rules)
{
    CellSet reached;
    snake_terrain_reach(&rules->terrain, rules->start, &reached);
    return cell_set_count(&reached, rules->terrain.height);
}

void snake_rules_map(const SnakeRules *rules, SnakeGround *map)
{
    const Terrain *terrain = &rules->terrain;
    CellSet reached;
    CellSet fertile;
    snake_terrain_reach(terrain, rules->start, &reached);
    snake_terrain_fertile(terrain, rules->start, &fertile);
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        const SnakePoint point = {i % terrain->width, i / terrain->width};
        if (!snake_terrain_is_floor(terrain, point)) {
            const bool is_wall = cell_set_has(&terrain->walls, cell_at(point));
            map[i] = is_wall ? SNAKE_GROUND_WALL : SNAKE_GROUND_PORTAL;
        } else if (cell_set_has(&fertile, cell_at(point))) {
            map[i] = SNAKE_GROUND_FERTILE;
        } else {
            const bool is_in_reach = cell_set_has(&reached, cell_at(point));
            map[i] = is_in_reach ? SNAKE_GROUND_DEAD_END : SNAKE_GROUND_SEALED;
        }
    }
}

static const char *check_level(const SnakeRules *rules)
{
    const Terrain *terrain = &rules->terrain;
    if (snake_terrain_portal(terrain, cell_point(rules->start)) != NO_PORTAL) {
        return "the start is on a portal";
    }
    if (cell_set_has(&terrain->walls, rules->start)) {
        return "the start is inside a wall";
    }
    SnakePoint portal;
    if (snake_rules_blocked_portal(rules, &portal)) {
        return "a portal needs floor on all four sides";
    }
    CellSet fertile;
    snake_terrain_fertile(terrain, rules->start, &fertile);
    if (cell_set_count(&fertile, terrain->height) == 0) {
        return "no room for food: all the floor within reach of the start is a dead end";
    }
    return NULL;
}

const char *snake_rules_check(const SnakeRules *rules)
{
    const Terrain *terrain = &rules->terrain;
    if (rules->snakes > 1 && (rules->is_level || rules->bonus || rules->grace)) {
        return rules->snakes == 2 ? "a duel has no level, bonus or grace"
                                  : "three or more snakes have no level, bonus or grace";
    }
    if (rules->snakes > 2 &&
        (terrain->width < LEAST_PARTY_WIDTH || terrain->height <= rules->snakes)) {
        return "three or more snakes need a board at least 8 wide, with more rows than snakes";
    }
    if (rules->is_level) {
        return check_level(rules);
    }
    if (terrain->portal_count > 0) {
        return "a board with portals needs a start";
    }
    const bool has_walls = cell_set_count(&terrain->walls, terrain->height) > 0;
    return has_walls ? "a board with walls needs a start" : NULL;
}
