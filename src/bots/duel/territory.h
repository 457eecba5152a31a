/* Territory: the cells that each head can reach before the other. */
#ifndef BOTS_DUEL_TERRITORY_H
#define BOTS_DUEL_TERRITORY_H

#include "bots/duel/arena.h"

enum { TERRITORY_FAR = 2 * SNAKE_MAX_SIDE };

typedef struct {
    int cells[SIDES];      /* a cell that both reach at once is the longer snake's, or nobody's */
    int food_steps[SIDES]; /* TERRITORY_FAR for a side that is beaten to it or cannot reach it */
} Territory;

/* Floods the window from both heads, one step a tick, for `sight` steps while the tails recede. */
Territory territory_measure(const Arena *arena, int sight);

#endif
