/* The ground that a game is played on: its size, its edges, its walls and its portals. */
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "snake/rules.h"

#include <stdint.h>

enum { MAX_CELLS = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE, NO_PORTAL = -1 };

/* A point packed into 16 bits, and an index into the tables of cells. Every row counts as
 * SNAKE_MAX_SIDE cells, whatever the width of the board. */
typedef uint16_t Cell;

typedef struct {
    int width, height;
    bool wrap;
    int portal_count;                    /* the ends, so twice the number of pairs */
    Cell portals[2 * SNAKE_MAX_PORTALS]; /* 0 and 1 are twins, then 2 and 3, and so on */
    uint8_t ground[MAX_CELLS];           /* the SnakeGround of each cell */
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

/* The casts turn a negative coordinate into a huge one, so one comparison checks both ends. */
static inline bool terrain_contains(const Terrain *terrain, SnakePoint point)
{
    return (unsigned)point.x < (unsigned)terrain->width &&
           (unsigned)point.y < (unsigned)terrain->height;
}

/* Every point off the board counts as a wall. */
static inline SnakeGround terrain_ground(const Terrain *terrain, SnakePoint point)
{
    return terrain_contains(terrain, point) ? (SnakeGround)terrain->ground[cell_at(point)]
                                            : SNAKE_GROUND_WALL;
}

/* The three kinds of floor come first in SnakeGround. */
static inline bool terrain_is_floor(const Terrain *terrain, SnakePoint point)
{
    return terrain_ground(terrain, point) <= SNAKE_GROUND_SEALED;
}

/* The index of the portal on `point`, or NO_PORTAL. */
int snake_terrain_portal(const Terrain *terrain, SnakePoint point);

/* Where one step from `point` leads. That is the cell beside it, unless the step crosses an edge
 * that wraps or goes through a portal. The result may be a wall, or off the board. */
SnakePoint snake_terrain_next(const Terrain *terrain, SnakePoint point, SnakeDirection direction);

/* Moves `cell` by one step. If that would leave the floor, it stays and the result is false. */
static inline bool terrain_walk(const Terrain *terrain, Cell *cell, SnakeDirection direction)
{
    SnakePoint next = point_beside(cell_point(*cell), direction);
    if (!terrain_is_floor(terrain, next)) {
        /* Only the few steps that meet an edge, a wall or a portal need the full rule. */
        next = snake_terrain_next(terrain, cell_point(*cell), direction);
        if (!terrain_is_floor(terrain, next)) {
            return false;
        }
    }
    *cell = cell_at(next);
    return true;
}

/* All floor starts as sealed. This marks each cell within reach of `start` as fertile or as a dead
 * end. */
void snake_terrain_classify(Terrain *terrain, Cell start);

/* Counts the cells of one kind. */
int snake_terrain_count(const Terrain *terrain, SnakeGround ground);

/* Adds to starts[0] until there are `count`, each as far as can be from those before it. The
 * terrain must have been classified. Returns false if the starts would be too close together. */
bool snake_terrain_spread_starts(const Terrain *terrain, Cell starts[], int count);

/* The direction with the longest straight run of floor from `start`. */
SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start);

#endif
