/* The rival: the bot that searches. */
#ifndef BOTS_DUEL_RIVAL_H
#define BOTS_DUEL_RIVAL_H

#include "snake/board.h"

typedef struct Rival Rival;

typedef struct {
    int turns;      /* the most ticks to look ahead */
    int extension;  /* and how many more while the heads are close */
    int sight;      /* steps of territory */
    bool is_shrewd; /* see judge.h */
} Skill;

/* A move, and the thought that went into it. */
typedef struct {
    SnakeDirection direction;
    int turns;    /* how many ticks ahead it searched, extensions aside */
    int nodes;    /* a node is one move by one snake */
    bool decided; /* it found a forced win or loss, and so had no need to look further */
} Thought;

/* A rival that steers `player` for one round. NULL if memory is short. */
Rival *rival_new(Skill skill, int player);

/* Frees the rival; NULL is allowed. */
void rival_free(Rival *rival);

/* Chooses the move for the coming tick of an unfinished round, in which its snake lives. */
Thought rival_think(Rival *rival, const SnakeBoard *board);

#endif
