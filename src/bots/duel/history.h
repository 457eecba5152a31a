/* What the rival remembers of a round, which no single position shows. */
#ifndef BOTS_DUEL_HISTORY_H
#define BOTS_DUEL_HISTORY_H

#include "bots/duel/arena.h"

/* Where the heads were on a past tick, and the move that I made there. */
typedef struct {
    SnakePoint mine, foes;
    SnakeDirection move;
} Visit;

/* What the foe has done when its way to the food risked a head-on crash that it could not win. */
typedef enum { NERVE_UNTRIED, NERVE_YIELDS, NERVE_RECKLESS } Nerve;

/* All zeros is the start of a round. */
typedef struct {
    Nerve nerve;
    bool has_dared;   /* the foe faced that choice on the latest tick */
    SnakePoint dared; /* with its head here */

    SnakePoint food;                /* the oldest, as last seen */
    int food_age;                   /* the ticks for which it has been that */
    Visit visits[SNAKE_DUEL_TICKS]; /* one for each of those ticks */
} History;

/* Takes in the position just loaded. Call it once a tick, and history_note_move after it. */
void history_observe(History *history, const Arena *arena);

/* Records my move from the latest position. */
void history_note_move(History *history, SnakeDirection move);

/* How often there has been time to cross the board since the oldest food changed. */
int history_waits(const History *history, const Arena *arena);

/* A bit for each move that I made in that time with the heads as they are now. */
unsigned history_moves_tried(const History *history);

#endif
