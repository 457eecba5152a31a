/* A duel as a game of alternate moves, which is what the search understands.
 *
 * I choose first and the foe answers knowing my choice, which errs on the safe side. Then both
 * moves are made together, as one tick. A move is a SnakeDirection.
 */
#ifndef BOTS_DUEL_TURNS_H
#define BOTS_DUEL_TURNS_H

#include "bots/duel/judge.h"
#include "bots/search/search.h"

enum { PLIES_PER_TURN = 2 };

/* All zeros has ME to move, and is ready for arena_load. */
typedef struct {
    Arena arena;
    Outlook outlook;
    Side to_move;
    SearchMove my_moves[ARENA_MAX_TURNS]; /* my choice on each turn from the root */
} Turns;

/* The rules, for positions of type Turns. */
extern const SearchGame turns_game;

#endif
