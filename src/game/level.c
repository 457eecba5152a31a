#include "game/level.h"

#include "util/hash.h"
#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

Level level_blank(void)
{
    return (Level){.width = 30, .height = 18, .start = {4, 9}};
}

bool level_equal(const Level *a, const Level *b)
{
    return strcmp(a->name, b->name) == 0 && a->wrap == b->wrap &&
           level_fingerprint(a) == level_fingerprint(b);
}

uint32_t level_hash(const Level *level)
{
    return hash_mix_text(hash_mix(level_fingerprint(level), level->wrap), span_of(level->name));
}

bool level_contains(const Level *level, SnakePoint point)
{
    return point.x >= 0 && point.x < level->width && point.y >= 0 && point.y < level->height;
}

void level_add_wall(Level *level, SnakePoint point)
{
    level->walls[point.y][point.x / 8] |= (uint8_t)(1U << (point.x % 8));
}

void level_remove_wall(Level *level, SnakePoint point)
{
    level->walls[point.y][point.x / 8] &= (uint8_t) ~(1U << (point.x % 8));
}

bool level_is_wall(const Level *level, SnakePoint point)
{
    return (level->walls[point.y][point.x / 8] >> (point.x % 8)) & 1;
}

int level_portal_at(const Level *level, SnakePoint point)
{
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        const SnakePoint *ends = level->portals[pair].ends;
        if (snake_point_equal(ends[0], point) || snake_point_equal(ends[1], point)) {
            return pair;
        }
    }
    return -1;
}

Span level_portal_marks(const Level *level)
{
    static const char marks[SNAKE_MAX_PORTALS + 1] = "abcdefghi";
    return (Span){marks, (size_t)level->portal_pairs};
}

char level_mark_at(const Level *level, SnakePoint point, char floor)
{
    const int pair = level_portal_at(level, point);
    if (pair >= 0) {
        return level_portal_marks(level).start[pair];
    }
    if (snake_point_equal(point, level->start)) {
        return '@';
    }
    if (level_is_wall(level, point)) {
        return '#';
    }
    return floor;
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
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        snake_rules_add_portal(rules, level->portals[pair].ends[0], level->portals[pair].ends[1]);
    }
    return rules;
}

bool level_gains_from_wrap(const Level *level)
{
    SnakeRules *rules = level_rules(level);
    snake_rules_set_wrap(rules, false);
    const int without_wrap = snake_rules_reach(rules);
    snake_rules_set_wrap(rules, true);
    const int with_wrap = snake_rules_reach(rules);
    snake_rules_free(rules);
    return with_wrap > without_wrap;
}

uint32_t level_fingerprint(const Level *level)
{
    enum { HASHED_FLOOR = 0, HASHED_WALL = 1, HASHED_PORTAL = 2 };
    uint32_t hash = HASH_START;
    hash = hash_mix(hash_mix(hash, level->width), level->height);
    hash = hash_mix(hash_mix(hash, level->start.x), level->start.y);
    for (SnakePoint point = {0, 0}; point.y < level->height; point.y++) {
        for (point.x = 0; point.x < level->width; point.x++) {
            hash = hash_mix(hash, level_is_wall(level, point) ? HASHED_WALL : HASHED_FLOOR);
            /* A portal is hashed by where it leads, so the order of the pairs does not matter. */
            const int pair = level_portal_at(level, point);
            if (pair >= 0) {
                const SnakePoint *ends = level->portals[pair].ends;
                const SnakePoint twin = snake_point_equal(ends[0], point) ? ends[1] : ends[0];
                hash = hash_mix(hash_mix(hash_mix(hash, HASHED_PORTAL), twin.x), twin.y);
            }
        }
    }
    return hash;
}

void level_list_free(LevelList *list)
{
    free(list->entries);
    *list = (LevelList){0};
}
