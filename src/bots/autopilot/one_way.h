/* A one-way graph over an open board. A snake that keeps to it cannot be trapped.
 *
 *     > v > v
 *     ^ < ^ <
 *     > v > v
 *     ^ < ^ <
 *
 * The board is cut into blocks of 2x2. Each cell has two exits: one leads on round its block, as
 * drawn, and the other across to the next block. Cells come in pairs that share both exits, and
 * nothing else leads to those exits. So when the head is on one cell of a pair, the body can have
 * entered an exit only from the other cell.
 *
 * That blocks one exit at most. The other is empty or holds the tail, which moves away in time.
 * docs/autopilot.md has the whole argument.
 */
#ifndef BOTS_AUTOPILOT_ONE_WAY_H
#define BOTS_AUTOPILOT_ONE_WAY_H

#include "bots/autopilot/snapshot.h"

typedef enum { ACROSS, ROUND } ExitKind;
enum { EXITS = 2 };

/* A loop is the cycle that a snake follows if it always prefers the same kind of exit. It runs
 * round a block, round the point where four blocks meet, or round the edge of the board. */
typedef struct {
    CellId exits[EXITS];   /* WALL where there is none */
    CellId entries[EXITS]; /* the cells that lead here, in no order */
    int loops[EXITS];      /* the loop that each exit stays on, counted from 1 */
} OneWayCell;

typedef struct {
    const Graph *graph;
    OneWayCell *cells;
    uint64_t *last_visit; /* for each cell, the tick on which the head last left it */
    int loops;            /* the size of a table with a slot for each loop */

    /* A board with two odd sides has two cells with the same entry and the same exit, so a snake
     * passes through either one or the other. On any other board both are WALL. */
    CellId alternates[2];
} OneWayGraph;

/* Builds the graph so that it runs to the right along `row`, as the snake does at the start. */
void one_way_init(OneWayGraph *one_way, Pool *pool, const Graph *graph, int row);

/* Whether the snake may take an exit to `cell` on a move, counted from 1. */
bool one_way_allows(const OneWayGraph *one_way, const Snapshot *snapshot, CellId cell, int move);

/* A slow but sure way to the food: plans one move, to the exit that was visited longest ago. Such a
 * walk comes to every cell in the end. The route is empty if there is no move, which can happen
 * only to a snake that is still growing. */
void one_way_take_oldest_exit(const OneWayGraph *one_way, const Snapshot *snapshot, Route *route);

#endif
