/* The rival: the bot behind `easy`, `normal` and `hard`, which looks ahead with a game-tree search.
 * See docs/rival.md. */
#ifndef BOTS_RIVAL_RIVAL_H
#define BOTS_RIVAL_RIVAL_H

#include "snake/board.h"

typedef struct Rival Rival;

typedef struct {
    int ticks_ahead;    /* the most ticks to look ahead */
    int extension;      /* how many more to look ahead while the heads are close */
    int flood_steps;    /* see EvalOptions */
    bool is_positional; /* see EvalOptions */
} Skill;

/* A move, and how much searching went into it. */
typedef struct {
    SnakeDirection direction;
    int ticks_ahead; /* how many ticks ahead it searched, extensions aside */
    int nodes;       /* a node is one move by one snake */
    bool decided;    /* it found a forced win or loss, and so had no need to look further */
} RivalMove;

/* A rival that steers `player` for one round on this board. */
Rival *rival_new(Skill skill, const SnakeBoard *board, int player);

/* Frees the rival; NULL is allowed. */
void rival_free(Rival *rival);

/* Chooses the move for the coming tick of an unfinished round, in which its snake lives. */
RivalMove rival_choose(Rival *rival, const SnakeBoard *board);

#endif
