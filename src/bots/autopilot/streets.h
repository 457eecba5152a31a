/* One-way streets for an open board, on which a snake cannot be trapped.
 *
 *     > v > v     The board is cut into blocks. From each cell one exit leads on round its block,
 *     ^ < ^ <     as drawn, and the other across to the next block. Two cells that share one exit
 *     > v > v     share both, so when the head is on one of them, the body can have come through
 *     ^ < ^ <     only the other. It fills one exit at most, apart from the tail, which moves away.
 */
#ifndef BOTS_AUTOPILOT_STREETS_H
#define BOTS_AUTOPILOT_STREETS_H

#include "bots/autopilot/timetable.h"

typedef enum { ACROSS, ROUND } Exit;
enum { EXITS = 2 };

/* A loop is where a snake goes if it always prefers the same exit: round a block, round the
 * point where four blocks meet, or round the edge of the board. */
typedef struct {
    CellId exits[EXITS];   /* WALL where there is none */
    CellId entries[EXITS]; /* the cells that lead here, in no order */
    int loops[EXITS];      /* the loop that each exit stays on, counted from 1 */
} Street;

typedef struct {
    const Floor *floor;
    Street *at;
    uint64_t *last_visit; /* for each cell, the tick on which the head last left it */
    int loops;            /* the size of a table with a slot for each loop */
    CellId alternates[2]; /* on an odd by odd board, two cells with the same entry and exit; else
                             WALL */
} Streets;

/* Lays streets that run to the right along `row`. */
void streets_init(Streets *streets, Pool *pool, const Floor *floor, int row);

/* Whether the snake may take an exit to `cell` on a move, counted from 1. */
bool streets_allow(const Streets *streets, const Timetable *table, CellId cell, int move);

/* The slow and sure way to the food: one move by the exit that has waited longest, as such a walk
 * comes to every cell. The route is empty if there is no move, which takes a snake still growing.
 */
void streets_patrol(const Streets *streets, const Timetable *table, Route *route);

#endif
