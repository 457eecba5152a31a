/* A round as a game of alternate moves, which is what the search understands.
 *
 * I choose first and the nearest foe answers knowing my choice, which errs on the safe side. The
 * moves of any other foes are guessed. Then all are made together, as one tick. A move is a
 * SnakeDirection.
 */
#ifndef BOTS_DUEL_TURNS_H
#define BOTS_DUEL_TURNS_H

#include "bots/duel/judge.h"
#include "bots/search/search.h"

enum { PLIES_PER_TURN = 2 };

/* The moves of one tick, once I have chosen mine. */
typedef struct {
    int foe; /* the one that has yet to answer */
    SnakeDirection moves[SNAKE_MAX_SNAKES];
} TickPlan;

/* All zeros has ME to move, and is ready for arena_load. */
typedef struct {
    Arena arena;
    Outlook outlook;
    unsigned barred; /* a bit for each first move that is left out */
    Side to_move;
    TickPlan plans[ARENA_MAX_TURNS];           /* for each turn from the root */
    int next_food_worths[ARENA_MAX_TURNS + 1]; /* after so many turns; 0 until the meal */
} Turns;

/* The rules, for positions of type Turns. */
extern const SearchGame turns_game;

/* Fills in all of a plan but the answer to my move. */
void turns_plan(const Arena *arena, SnakeDirection mine, TickPlan *plan);

/* Plays a whole plan, as one tick that arena_undo takes back. */
ArenaOutcome turns_play(Turns *turns, const TickPlan *plan);

#endif
