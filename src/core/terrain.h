/* The ground that a game is played on: its size, its edges, its walls and its portals. */
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "core/cell_set.h"

enum { NO_PORTAL = -1 };

typedef struct {
    int width, height;
    bool wrap;
    int portal_count; /* twice the pairs */
    Cell portals[2 *
                 SNAKE_MAX_PORTALS]; /* twins lie side by side, at indices that differ in bit 0 */
    CellSet not_floor;               /* walls and portals, so that a step on floor takes one test */
} Terrain;

static inline bool terrain_contains(const Terrain *terrain, SnakePoint point)
{
    return point.x >= 0 && point.x < terrain->width && point.y >= 0 && point.y < terrain->height;
}

static inline bool terrain_is_floor(const Terrain *terrain, SnakePoint point)
{
    return terrain_contains(terrain, point) && !cell_set_has(&terrain->not_floor, cell_at(point));
}

/* The index of the portal on `point`, or NO_PORTAL. */
int snake_terrain_portal(const Terrain *terrain, SnakePoint point);

/* Moves `point` to the cell beside it. False if that takes it off the board. */
static inline bool terrain_shift(const Terrain *terrain, SnakePoint *point,
                                 SnakeDirection direction)
{
    static const SnakePoint offsets[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    point->x += offsets[direction].x;
    point->y += offsets[direction].y;
    if (terrain_contains(terrain, *point)) {
        return true;
    }
    if (terrain->wrap) {
        point->x = (point->x + terrain->width) % terrain->width;
        point->y = (point->y + terrain->height) % terrain->height;
    }
    return terrain->wrap;
}

/* Where a step onto `point` ends: beyond the twin if it is a portal, and otherwise there. */
SnakePoint snake_terrain_pass(const Terrain *terrain, SnakePoint point, SnakeDirection direction);

/* Moves `cell` to the next cell if that is floor, and returns whether it is. */
static inline bool terrain_walk(const Terrain *terrain, Cell *cell, SnakeDirection direction)
{
    SnakePoint point = cell_point(*cell);
    if (!terrain_shift(terrain, &point, direction)) {
        return false;
    }
    if (cell_set_has(&terrain->not_floor, cell_at(point))) {
        point = snake_terrain_pass(terrain, point, direction);
        if (!terrain_is_floor(terrain, point)) {
            return false;
        }
    }
    *cell = cell_at(point);
    return true;
}

/* Finds the floor that can be reached from `start`. */
void snake_terrain_reach(const Terrain *terrain, Cell start, CellSet *reached);

/* Finds where food may grow: the floor within reach of `start`, less its dead ends. */
void snake_terrain_fertile(const Terrain *terrain, Cell start, CellSet *fertile);

/* The direction with the longest straight run of floor from `start`. */
SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start);

#endif
