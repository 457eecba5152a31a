/* Presents a round to the search as a game of alternate moves.
 *
 * In Snake all move at once. Here I choose first, and the nearest foe answers knowing my choice,
 * which errs on the safe side. The moves of any other foes are guessed. Then all the moves are made
 * together, as one tick. A SearchMove is a SnakeDirection.
 */
#ifndef BOTS_RIVAL_POSITION_H
#define BOTS_RIVAL_POSITION_H

#include "bots/rival/evaluate.h"
#include "bots/search/search.h"

enum { PLIES_PER_TICK = 2 };

/* The moves of one tick, once I have chosen mine. */
typedef struct {
    int foe; /* the one that has yet to answer */
    SnakeDirection moves[SNAKE_MAX_SNAKES];
} TickPlan;

/* A zeroed position has ME to move, and a model that is ready for a board. */
typedef struct {
    Model model;
    EvalOptions options;
    IndexSet excluded; /* the directions that my first move may not take */
    Side to_move;
    TickPlan plans[MODEL_MAX_DEPTH]; /* for each depth */

    /* What the ticks on the way to each depth were worth, by evaluate_next_food and
     * evaluate_tail_risk. */
    int path_worths[MODEL_MAX_DEPTH + 1];
} Position;

/* The rules, for positions of type Position. */
extern const SearchGame position_rules;

/* Fills in a plan, except for the nearest foe's answer to my move. */
void position_plan_tick(const Model *model, SnakeDirection mine, TickPlan *plan);

/* Plays a whole plan, as one tick that model_undo takes back. */
ModelOutcome position_play_tick(Position *position, const TickPlan *plan);

#endif
