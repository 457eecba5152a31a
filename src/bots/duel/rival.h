/* The rival: a duel as a game for the search, played at three levels. */
#ifndef BOTS_DUEL_RIVAL_H
#define BOTS_DUEL_RIVAL_H

#include "bots/duel/duelist.h"
#include "bots/search/search.h"

/* A turn is one tick of the duel: the rival's move and the answer to it. */
enum { RIVAL_PLIES_PER_TURN = 2 };

typedef struct Rival Rival;

/* A rival at DUELIST_EASY, DUELIST_NORMAL or DUELIST_HARD. NULL if memory is short. */
Rival *rival_new(DuelistStyle level, int player, uint64_t seed);

/* Frees the rival; NULL is allowed. */
void rival_free(Rival *rival);

/* Searches an unfinished round. The result's move is a SnakeDirection. */
SearchResult rival_think(Rival *rival, const SnakeBoard *board);

#endif
