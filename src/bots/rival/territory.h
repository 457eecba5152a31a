/* Territory: the cells that my head can reach before any foe's, and the other way round. */
#ifndef BOTS_RIVAL_TERRITORY_H
#define BOTS_RIVAL_TERRITORY_H

#include "bots/rival/model.h"

enum { TERRITORY_FAR = 2 * SNAKE_MAX_SIDE };

typedef struct {
    int cells[SIDES];
    int middle_cells[SIDES]; /* those of them that lie in the middle */
    /* The steps from each side to each food. TERRITORY_FAR if it comes second or not at all. */
    int food_steps[SNAKE_MAX_FOODS][SIDES];
} Territory;

/* Runs a flood fill from all heads at once, for at most `max_steps`. Each step stands for a tick,
 * so the tails leave their cells meanwhile. A cell that both sides reach on the same step is mine
 * if `lead` is above 0, the foes' if it is below, and otherwise nobody's. */
void territory_measure(Territory *territory, const Model *model, int max_steps, int lead);

#endif
