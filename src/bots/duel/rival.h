/* The rival: the bot that searches, at three levels. */
#ifndef BOTS_DUEL_RIVAL_H
#define BOTS_DUEL_RIVAL_H

#include "bots/duel/duelist.h"

typedef struct Rival Rival;

/* A move, and the thought that went into it. */
typedef struct {
    SnakeDirection direction;
    int turns;    /* how many ticks ahead it searched, extensions aside */
    int nodes;    /* a node is one move by one snake */
    bool decided; /* it found a forced win or loss, and so had no need to look further */
} Thought;

/* A rival at DUELIST_EASY, DUELIST_NORMAL or DUELIST_HARD. NULL if memory is short. */
Rival *rival_new(DuelistStyle level, int player);

/* Frees the rival; NULL is allowed. */
void rival_free(Rival *rival);

/* Chooses the move for the coming tick of an unfinished round. */
Thought rival_think(Rival *rival, const SnakeBoard *board);

#endif
