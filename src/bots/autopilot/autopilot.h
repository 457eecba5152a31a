/* The autopilot, a bot that plays alone. It fills any open board, and does its best on a level.
 * See docs/autopilot.md. */
#ifndef BOTS_AUTOPILOT_AUTOPILOT_H
#define BOTS_AUTOPILOT_AUTOPILOT_H

#include "snake/board.h"

typedef struct Autopilot Autopilot;

/* An autopilot for a game before its first tick. */
Autopilot *autopilot_new(const SnakeBoard *board);

/* Frees the autopilot; NULL is allowed. */
void autopilot_free(Autopilot *pilot);

/* The next move. Call it once before every tick, and queue the result. */
SnakeDirection autopilot_choose(Autopilot *pilot, const SnakeBoard *board);

/* Stores the cells of the planned route, from the one just chosen up to the food. Returns how many
 * it stored. */
int autopilot_plan(const Autopilot *pilot, SnakePoint *cells, int capacity);

#endif
