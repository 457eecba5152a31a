/* The choice when every line loses.
 *
 * The search assumes that the foe knows my move, but the real foe has to guess it. So the best move
 * is not the one that loses last, which may be a dead end, but the one that is hardest to punish.
 */
#ifndef BOTS_DUEL_GAMBLE_H
#define BOTS_DUEL_GAMBLE_H

#include "bots/duel/turns.h"

/* How many ticks of guesses it weighs. The arena needs room for them beyond the search's. */
enum { GAMBLE_TICKS = 3 };

/* Improves on a search that found a forced loss, with the move that does best on average over the
 * foe's moves. The nodes that this takes are added to the result's. */
SearchResult gamble_improve(Search *search, Turns *position, SearchLimits limits,
                            SearchResult lost);

#endif
