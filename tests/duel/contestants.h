/* The game's own bots, and other simple styles, so that the rival is not fitted to just those. */
#ifndef DUEL_CONTESTANTS_H
#define DUEL_CONTESTANTS_H

#include "bots/bot.h"

typedef struct {
    const char *name;
    BotKind kind;
    /* If this is set, the bot steers as the greedy one does, but to this cell. */
    SnakePoint (*goal)(const SnakeBoard *board, int player);
} Contestant;

extern const Contestant contestant_random;
extern const Contestant contestant_greedy;
extern const Contestant contestant_easy;
extern const Contestant contestant_normal;
extern const Contestant contestant_hard;

/* Holds the centre and leaves far food alone. */
extern const Contestant contestant_camper;

/* Runs for the food that it is nearer to, and otherwise waits in the centre for the next. */
extern const Contestant contestant_racer;

/* Eats until it is longer, and then goes for the cell in front of the other's head. */
extern const Contestant contestant_hunter;

/* Eats until it is longer, and then follows its own tail to run out the ticks. */
extern const Contestant contestant_staller;

#endif
