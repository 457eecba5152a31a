/* A player that fills any open board, and forages on a level. See docs/autopilot.md. */
#ifndef BOTS_AUTOPILOT_AUTOPILOT_H
#define BOTS_AUTOPILOT_AUTOPILOT_H

#include "snake/board.h"

typedef struct Autopilot Autopilot;

/* A pilot for a game before its first tick. */
Autopilot *autopilot_new(const SnakeBoard *board);

/* Frees the pilot; NULL is allowed. */
void autopilot_free(Autopilot *pilot);

/* The next move. Call it once before every tick, and queue the result. */
SnakeDirection autopilot_choose(Autopilot *pilot, const SnakeBoard *board);

/* Stores the cells it means to visit, from the one just chosen up to the food, and counts them. */
int autopilot_plan(const Autopilot *pilot, SnakePoint *cells, int capacity);

#endif
