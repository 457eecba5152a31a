/* The board as a graph of numbered cells, so that no search thinks of edges, walls or portals. */
#ifndef BOTS_AUTOPILOT_FLOOR_H
#define BOTS_AUTOPILOT_FLOOR_H

#include "snake/board.h"
#include "util/memory.h"

/* Cells are numbered row by row from 1. Number 0 stands for every wall and for the outside, and
 * has a slot in each table, so that a neighbour can be looked up without a test. */
typedef int32_t CellId;
enum { WALL = 0, FIRST_CELL = 1 };

/* The neighbours of one cell, by direction. */
typedef struct {
    CellId to[SNAKE_DIRECTIONS];
} Neighbours;

typedef struct {
    int width, height;
    int slots;    /* the size of a table with a slot for each cell and one for WALL */
    bool is_open; /* it has neither walls nor portals */
    Neighbours *neighbours;
} Floor;

/* Moves to be made, as the cells that they enter. It has room for every cell of the floor. */
typedef struct {
    int length;
    CellId *steps;
} Route;

/* Maps the board. */
void floor_init(Floor *floor, Pool *pool, const SnakeBoard *board);

/* The direction from a cell to its neighbour. */
SnakeDirection floor_direction(const Floor *floor, CellId from, CellId to);

static inline CellId floor_cell(const Floor *floor, SnakePoint point)
{
    return FIRST_CELL + point.y * floor->width + point.x;
}

static inline SnakePoint floor_point(const Floor *floor, CellId cell)
{
    return (SnakePoint){(cell - FIRST_CELL) % floor->width, (cell - FIRST_CELL) / floor->width};
}

#endif
