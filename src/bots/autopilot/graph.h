/* The board as a graph of numbered cells, so that no search has to know about walls or portals. */
#ifndef BOTS_AUTOPILOT_GRAPH_H
#define BOTS_AUTOPILOT_GRAPH_H

#include "snake/board.h"
#include "util/memory.h"

/* Cells are numbered row by row from 1. Number 0 stands for every wall and for the outside. It has
 * a slot in each table like any cell, so a search can look up any neighbour without a test. */
typedef int32_t CellId;
enum { WALL = 0, FIRST_CELL = 1 };

/* The neighbours of one cell, by direction. */
typedef struct {
    CellId to[SNAKE_DIRECTIONS];
} Neighbours;

typedef struct {
    int width, height;
    int slots;    /* the size of a table with a slot for each cell and one for WALL */
    bool is_open; /* it has no walls, portals or twists */
    int rocks;    /* how many had fallen when the neighbours were read */
    Neighbours *neighbours;
} Graph;

/* A list of moves, as the cells that they enter. `steps` has room for every cell of the graph. */
typedef struct {
    int length;
    CellId *steps;
} Route;

/* Builds the graph of a board. Its memory comes from the pool. */
void graph_init(Graph *graph, Pool *pool, const SnakeBoard *board);

/* Walls off any rocks that have fallen since. */
void graph_update(Graph *graph, const SnakeBoard *board);

/* The direction from a cell to its neighbour. */
SnakeDirection graph_direction(const Graph *graph, CellId from, CellId to);

static inline CellId graph_cell(const Graph *graph, SnakePoint point)
{
    return FIRST_CELL + point.y * graph->width + point.x;
}

static inline SnakePoint graph_point(const Graph *graph, CellId cell)
{
    return (SnakePoint){(cell - FIRST_CELL) % graph->width, (cell - FIRST_CELL) / graph->width};
}

#endif
