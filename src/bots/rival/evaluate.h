/* The rival's evaluation of a position, from length, territory and the race for the food. */
#ifndef BOTS_RIVAL_EVALUATE_H
#define BOTS_RIVAL_EVALUATE_H

#include "bots/rival/model.h"

typedef struct {
    int flood_steps;    /* how many steps from the heads territory is counted */
    bool is_positional; /* also weigh the middle, being squeezed, and where food may grow next */
    bool risks_draws;   /* risk a head-on draw rather than give up a race for food */
    int impatience;     /* the higher, the more territory the oldest food is worth giving up */
    int caution;        /* 0 unless I am well ahead; each step up halves the worth of food */
} EvalOptions;

/* What an undecided or drawn round is worth to me. */
int evaluate_position(const Model *model, EvalOptions options);

/* What the race for the next food is worth to me, if the latest tick ate a duel's only food, and
 * otherwise 0. The next food grows at once, so that race depends on where the snakes are on this
 * tick, and not on where they are when the search stops. */
int evaluate_next_food(const Model *model, EvalOptions options);

/* What it costs a cautious snake if it entered a cell on the latest tick just as a tail left it,
 * while there may be food that the model cannot see. Had the tail's owner eaten that food on the
 * way, the tail would still have been there. */
int evaluate_tail_risk(const Model *model, EvalOptions options);

#endif
