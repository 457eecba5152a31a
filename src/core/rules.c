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
        rules->terrain.width = width;
        rules->terrain.height = height;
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
    if (!terrain_contains(&rules->terrain, wall)) {
        return false;
    }
    cell_set_add(&rules->terrain.walls, cell_at(wall));
    return true;
}

int snake_rules_reach(const SnakeRules *rules)
{
    CellSet reached;
    snake_terrain_reach(&rules->terrain, rules->start, &reached);
    return cell_set_count(&reached, rules->terrain.height);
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
    if (!rules->is_level) {
        const bool has_walls = cell_set_count(&terrain->walls, terrain->height) > 0;
        return has_walls ? "a board with walls needs a start" : NULL;
    }
    if (cell_set_has(&terrain->walls, rules->start)) {
        return "the start is inside a wall";
    }
    CellSet fertile;
    snake_terrain_fertile(terrain, rules->start, &fertile);
    if (cell_set_count(&fertile, terrain->height) == 0) {
        return "no room for food: all the floor within reach of the start is a dead end";
    }
    return NULL;
}
