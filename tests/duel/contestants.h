/* The game's own bots, and other simple styles, so that the rival is not fitted to just those. */
#ifndef DUEL_CONTESTANTS_H
#define DUEL_CONTESTANTS_H

#include "bots/bot.h"

/* A contestant in one round. */
typedef struct {
    Bot bot;
    SnakePoint food; /* where it lay a tick ago */
} Entrant;

typedef struct {
    const char *name;
    BotKind kind;
    /* If this is set, it steers in the bot's place. Such a style is for a duel with one food. */
    SnakeDirection (*steer)(Entrant *entrant, const SnakeBoard *board);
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

/* Eats until it is longer, and then circles the food so that the other cannot have it. */
extern const Contestant contestant_coiler;

/* Stands in for a person: it chases the food with care, but sees it and the other a tick late. */
extern const Contestant contestant_person;

#endif
