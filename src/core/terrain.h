/* The ground that a game is played on: its size, its edges, its walls and its portals. */
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "core/cell_set.h"

enum { NO_PORTAL = -1 };

typedef struct {
    int width, height;
    bool wrap;
    int portal_count;                    /* twice the pairs */
    Cell portals[2 * SNAKE_MAX_PORTALS]; /* twins are at indices that differ in the lowest bit */
    CellSet walls;
    CellSet plain; /* the floor onto which a step is a mere addition; see terrain_walk */
} Terrain;

/* Makes zeroed terrain an open board. */
void snake_terrain_init(Terrain *terrain, int width, int height);

static inline bool terrain_contains(const Terrain *terrain, SnakePoint point)
{
    return point.x >= 0 && point.x < terrain->width && point.y >= 0 && point.y < terrain->height;
}

/* The index of the portal on `point`, or NO_PORTAL. */
int snake_terrain_portal(const Terrain *terrain, SnakePoint point);

/* Whether `point` is on the board, and neither a wall nor a portal. */
bool snake_terrain_is_floor(const Terrain *terrain, SnakePoint point);

/* Moves `point` to the next cell: the one beside it or, if that is a portal, the one beyond its
 * twin. False if that takes it off the board. */
bool snake_terrain_step(const Terrain *terrain, SnakePoint *point, SnakeDirection direction);

/* Moves `cell` to the next cell if that is floor, and returns whether it is. Most steps meet no
 * edge, wall or portal, and one test shows that. */
static inline bool terrain_walk(const Terrain *terrain, Cell *cell, SnakeDirection direction)
{
    static const int strides[SNAKE_DIRECTIONS] = {-SNAKE_MAX_SIDE, 1, SNAKE_MAX_SIDE, -1};
    Cell next = (Cell)(*cell + strides[direction]);
    if (!cell_set_has(&terrain->plain, next)) {
        SnakePoint point = cell_point(*cell);
        snake_terrain_step(terrain, &point, direction);
        if (!snake_terrain_is_floor(terrain, point)) {
            return false;
        }
        next = cell_at(point);
    }
    *cell = next;
    return true;
}

/* Finds the floor that can be reached from `start`. */
void snake_terrain_reach(const Terrain *terrain, Cell start, CellSet *reached);

/* Finds where food may grow: the floor within reach of `start`, less its dead ends. */
void snake_terrain_fertile(const Terrain *terrain, Cell start, CellSet *fertile);

/* The direction with the longest straight run of floor from `start`. */
SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start);

#endif
