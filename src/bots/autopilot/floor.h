/* The board as a graph of numbered cells, so that a search never thinks of edges or walls. */
#ifndef BOTS_AUTOPILOT_FLOOR_H
#define BOTS_AUTOPILOT_FLOOR_H

#include "bots/autopilot/pool.h"
#include "snake/board.h"

/* Cells are numbered row by row from 1. Number 0 stands for every wall and for the outside, and
 * has a slot in each table, so that a neighbour can be looked up without a test. */
typedef int32_t Spot;
enum { WALL = 0, FIRST_SPOT = 1 };

/* The neighbours of one cell, by direction. */
typedef struct {
    Spot to[SNAKE_DIRECTIONS];
} Ways;

typedef struct {
    int width, height;
    int spots; /* the size of a table with a slot for each cell and one for WALL */
    bool has_walls;
    Ways *ways;
} Floor;

/* Moves to be made, as the cells that they enter. It has room for every cell of the floor. */
typedef struct {
    int length;
    Spot *steps;
} Route;

/* Maps the board. False if memory is short. */
bool floor_init(Floor *floor, Pool *pool, const SnakeBoard *board);

/* The direction from a cell to its neighbour. */
SnakeDirection floor_direction(const Floor *floor, Spot from, Spot to);

static inline Spot floor_spot(const Floor *floor, SnakePoint point)
{
    return FIRST_SPOT + point.y * floor->width + point.x;
}

static inline SnakePoint floor_point(const Floor *floor, Spot spot)
{
    return (SnakePoint){(spot - FIRST_SPOT) % floor->width, (spot - FIRST_SPOT) / floor->width};
}

#endif
