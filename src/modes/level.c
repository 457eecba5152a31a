#include "modes/level.h"

#include "util/memory.h"

#include <stdlib.h>

void level_add_wall(Level *level, SnakePoint point)
{
    level->walls[point.y][point.x / 8] |= (uint8_t)(1U << (point.x % 8));
}

bool level_is_wall(const Level *level, SnakePoint point)
{
    return (level->walls[point.y][point.x / 8] >> (point.x % 8)) & 1;
}

SnakeRules *level_rules(const Level *level)
{
    SnakeRules *rules = memory_require(snake_rules_new(level->width, level->height));
    snake_rules_set_wrap(rules, level->wrap);
    snake_rules_set_start(rules, level->start);
    for (SnakePoint point = {0, 0}; point.y < level->height; point.y++) {
        for (point.x = 0; point.x < level->width; point.x++) {
            if (level_is_wall(level, point)) {
                snake_rules_add_wall(rules, point);
            }
        }
    }
    return rules;
}

bool level_gains_from_wrap(const Level *level)
{
    SnakeRules *rules = level_rules(level);
    snake_rules_set_wrap(rules, false);
    const int closed = snake_rules_reach(rules);
    snake_rules_set_wrap(rules, true);
    const int open = snake_rules_reach(rules);
    snake_rules_free(rules);
    return open > closed;
}

/* One step of the FNV-1a hash. */
static uint32_t mix(uint32_t hash, int value)
{
    return (hash ^ (uint32_t)value) * UINT32_C(16777619);
}

uint32_t level_fingerprint(const Level *level)
{
    uint32_t hash = UINT32_C(2166136261);
    hash = mix(mix(hash, level->width), level->height);
    hash = mix(mix(hash, level->start.x), level->start.y);
    for (SnakePoint point = {0, 0}; point.y < level->height; point.y++) {
        for (point.x = 0; point.x < level->width; point.x++) {
            hash = mix(hash, level_is_wall(level, point));
        }
    }
    return hash;
}

void level_list_free(LevelList *list)
{
    free(list->entries);
    *list = (LevelList){0};
}
