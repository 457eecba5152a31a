/* The ground that a game is played on: its size, its edges, its walls and its portals. */
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "snake/rules.h"

#include <stdint.h>

enum { MAX_CELLS = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE, NO_PORTAL = -1 };

/* A point in 16 bits. Rows are numbered at the widest pitch on every board. */
typedef uint16_t Cell;

typedef struct {
    int width, height;
    bool wrap;
    int portal_count;                    /* twice the pairs */
    Cell portals[2 * SNAKE_MAX_PORTALS]; /* twins are at indices that differ in the lowest bit */
    uint8_t ground[MAX_CELLS];           /* a SnakeGround; floor is sealed until it is surveyed */
} Terrain;

static inline Cell cell_at(SnakePoint point)
{
    return (Cell)(point.y * SNAKE_MAX_SIDE + point.x);
}

static inline SnakePoint cell_point(Cell cell)
{
    return (SnakePoint){cell % SNAKE_MAX_SIDE, cell / SNAKE_MAX_SIDE};
}

static inline SnakePoint point_beside(SnakePoint point, SnakeDirection direction)
{
    static const SnakePoint offsets[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return (SnakePoint){point.x + offsets[direction].x, point.y + offsets[direction].y};
}

/* As unsigned, a negative number is larger than any side. */
static inline bool terrain_contains(const Terrain *terrain, SnakePoint point)
{
    return (unsigned)point.x < (unsigned)terrain->width &&
           (unsigned)point.y < (unsigned)terrain->height;
}

/* Off the board it is all wall. */
static inline SnakeGround terrain_ground(const Terrain *terrain, SnakePoint point)
{
    return terrain_contains(terrain, point) ? (SnakeGround)terrain->ground[cell_at(point)]
                                            : SNAKE_GROUND_WALL;
}

static inline bool terrain_is_floor(const Terrain *terrain, SnakePoint point)
{
    return terrain_ground(terrain, point) <= SNAKE_GROUND_SEALED;
}

/* The index of the portal on `point`, or NO_PORTAL. */
int snake_terrain_portal(const Terrain *terrain, SnakePoint point);

/* The next cell: the one beside `point`, across the edge if that wraps, or beyond the twin if
 * it is a portal. It may be a wall, or off the board. */
SnakePoint snake_terrain_next(const Terrain *terrain, SnakePoint point, SnakeDirection direction);

/* Moves `cell` to the next cell if that is floor, and returns whether it is. */
static inline bool terrain_walk(const Terrain *terrain, Cell *cell, SnakeDirection direction)
{
    SnakePoint next = point_beside(cell_point(*cell), direction);
    if (!terrain_is_floor(terrain, next)) { /* most steps meet no edge, wall or portal */
        next = snake_terrain_next(terrain, cell_point(*cell), direction);
        if (!terrain_is_floor(terrain, next)) {
            return false;
        }
    }
    *cell = cell_at(next);
    return true;
}

/* Marks the floor within reach of `start` as fertile or as a dead end. */
void snake_terrain_survey(Terrain *terrain, Cell start);

/* Counts the cells of one kind. */
int snake_terrain_count(const Terrain *terrain, SnakeGround ground);

/* The direction with the longest straight run of floor from `start`. */
SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start);

#endif
