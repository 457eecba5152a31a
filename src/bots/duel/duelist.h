/* The computer players of a duel. They see only the board, and a seed repeats their play. */
#ifndef BOTS_DUEL_DUELIST_H
#define BOTS_DUEL_DUELIST_H

#include "snake/board.h"

typedef enum {
    DUELIST_RANDOM,
    DUELIST_GREEDY,
    DUELIST_EASY,
    DUELIST_NORMAL,
    DUELIST_HARD
} DuelistStyle;

typedef struct Duelist Duelist;

/* A bot that steers `player` for one round, which may have begun. NULL if memory is short. */
Duelist *duelist_new(DuelistStyle style, const SnakeBoard *board, int player, uint64_t seed);

/* Frees the bot; NULL is allowed. */
void duelist_free(Duelist *duelist);

/* The heading for the coming tick. Call it once before every tick, and queue the result. */
SnakeDirection duelist_choose(Duelist *duelist, const SnakeBoard *board);

#endif
