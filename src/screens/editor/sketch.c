#include "screens/editor/sketch.h"

#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

bool sketch_has_piece(const Level *level, SnakePoint point)
{
    return snake_point_equal(point, level->start) || level_portal_at(level, point) >= 0;
}

static void set_one_wall(Level *level, SnakePoint point, bool is_wall)
{
    if (!is_wall) {
        level_remove_wall(level, point);
    } else if (!sketch_has_piece(level, point)) {
        level_add_wall(level, point);
    }
}

void sketch_set_wall(Level *level, SnakePoint point, Mirror mirror, bool is_wall)
{
    const SnakePoint opposite = {level->width - 1 - point.x, level->height - 1 - point.y};
    set_one_wall(level, point, is_wall);
    if (mirror == MIRROR_ACROSS || mirror == MIRROR_BOTH) {
        set_one_wall(level, (SnakePoint){opposite.x, point.y}, is_wall);
    }
    if (mirror == MIRROR_DOWN || mirror == MIRROR_BOTH) {
        set_one_wall(level, (SnakePoint){point.x, opposite.y}, is_wall);
    }
    if (mirror == MIRROR_BOTH) {
        set_one_wall(level, opposite, is_wall);
    }
}

static void move_if_there(SnakePoint *piece, SnakePoint from, SnakePoint to)
{
    if (snake_point_equal(*piece, from)) {
        *piece = to;
    }
}

bool sketch_move_piece(Level *level, SnakePoint from, SnakePoint to)
{
    if (sketch_has_piece(level, to)) {
        return snake_point_equal(from, to);
    }
    level_remove_wall(level, to);
    move_if_there(&level->start, from, to);
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        move_if_there(&level->portals[pair].ends[0], from, to);
        move_if_there(&level->portals[pair].ends[1], from, to);
    }
    return true;
}

/* The pair whose portal has no twin, or -1. */
static int find_lone_portal(const Level *level)
{
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        if (snake_point_equal(level->portals[pair].ends[0], level->portals[pair].ends[1])) {
            return pair;
        }
    }
    return -1;
}

bool sketch_has_lone_portal(const Level *level)
{
    return find_lone_portal(level) >= 0;
}

bool sketch_add_portal(Level *level, SnakePoint point, Problem *problem)
{
    const int lone = find_lone_portal(level);
    if (sketch_has_piece(level, point)) {
        return problem_set(problem, "a portal needs a cell of its own");
    }
    if (lone >= 0) {
        level->portals[lone].ends[1] = point;
    } else if (level->portal_pairs < SNAKE_MAX_PORTALS) {
        level->portals[level->portal_pairs++] = (PortalPair){{point, point}};
    } else {
        return problem_set(problem, "a level may have %d pairs of portals", SNAKE_MAX_PORTALS);
    }
    level_remove_wall(level, point);
    return true;
}

void sketch_remove_portal(Level *level, SnakePoint point)
{
    const int pair = level_portal_at(level, point);
    if (pair >= 0) {
        level->portal_pairs--;
        const size_t later_pairs = (size_t)(level->portal_pairs - pair);
        memmove(&level->portals[pair], &level->portals[pair + 1], later_pairs * sizeof(PortalPair));
    }
}

void sketch_resize(Level *level, Size size)
{
    level->width = size.width;
    level->height = size.height;
    for (int pair = level->portal_pairs - 1; pair >= 0; pair--) {
        const SnakePoint *ends = level->portals[pair].ends;
        if (!level_contains(level, ends[0]) || !level_contains(level, ends[1])) {
            sketch_remove_portal(level, ends[0]);
        }
    }
    level->start.x = smaller(level->start.x, size.width - 1);
    level->start.y = smaller(level->start.y, size.height - 1);
    sketch_remove_portal(level, level->start);
    level_remove_wall(level, level->start);
}

bool sketch_check(const Level *level, Problem *problem)
{
    const int lone = find_lone_portal(level);
    if (lone >= 0) {
        const SnakePoint portal = level->portals[lone].ends[0];
        return problem_set(problem, "the portal at %d,%d has no twin yet", portal.x, portal.y);
    }
    SnakeRules *rules = level_rules(level);
    const char *reason = snake_rules_check(rules);
    SnakePoint portal;
    if (snake_rules_blocked_portal(rules, &portal)) {
        problem_set(problem, "the portal at %d,%d needs floor on all four sides", portal.x,
                    portal.y);
    } else if (reason) {
        problem_set(problem, "%s", reason);
    }
    snake_rules_free(rules);
    return !reason;
}

SnakeGround *sketch_map(const Level *level)
{
    const size_t cells = (size_t)level->width * (size_t)level->height;
    SnakeGround *map = memory_require(calloc(cells, sizeof *map));
    SnakeRules *rules = level_rules(level);
    snake_rules_map(rules, map);
    snake_rules_free(rules);
    return map;
}
