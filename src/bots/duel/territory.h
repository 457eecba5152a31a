/* Territory: the cells that my head can reach before any foe's, and the other way round. */
#ifndef BOTS_DUEL_TERRITORY_H
#define BOTS_DUEL_TERRITORY_H

#include "bots/duel/arena.h"

enum { TERRITORY_FAR = 2 * SNAKE_MAX_SIDE };

typedef struct {
    int cells[SIDES];
    int middle_cells[SIDES]; /* those of them in the window's middle */
    /* TERRITORY_FAR for a side that is beaten to the food or cannot reach it. */
    int food_steps[SNAKE_MAX_FOODS][SIDES];
} Territory;

/* Floods the window from all heads, one step a tick, for `sight` steps while the tails recede. A
 * cell that both sides reach at once is mine if `lead` is above 0, and the foes' if it is below. */
void territory_measure(Territory *territory, const Arena *arena, int sight, int lead);

#endif
