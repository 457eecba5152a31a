/* The ground that a game is played on: its size, its edges and its walls. */
#ifndef CORE_TERRAIN_H
#define CORE_TERRAIN_H

#include "core/cell_set.h"

typedef struct {
    int width, height;
    bool wrap;
    CellSet walls;
} Terrain;

static inline bool terrain_contains(const Terrain *terrain, SnakePoint point)
{
    return point.x >= 0 && point.x < terrain->width && point.y >= 0 && point.y < terrain->height;
}

/* Moves `point` one cell. False if that takes it off the board. */
static inline bool terrain_step(const Terrain *terrain, SnakePoint *point, SnakeDirection direction)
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

/* Moves `cell` one step. False if that meets the edge or a wall. */
static inline bool terrain_walk(const Terrain *terrain, Cell *cell, SnakeDirection direction)
{
    SnakePoint point = cell_point(*cell);
    if (!terrain_step(terrain, &point, direction)) {
        return false;
    }
    *cell = cell_at(point);
    return !cell_set_has(&terrain->walls, *cell);
}

/* Finds the floor that can be reached from `start`. */
void snake_terrain_reach(const Terrain *terrain, Cell start, CellSet *reached);

/* Finds where food may grow: the floor within reach of `start`, less its dead ends. */
void snake_terrain_fertile(const Terrain *terrain, Cell start, CellSet *fertile);

/* The direction with the longest straight run of floor from `start`. */
SnakeDirection snake_terrain_longest_run(const Terrain *terrain, Cell start);

#endif
