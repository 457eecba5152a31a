/* What the rival remembers of a round: the things that no single position shows. */
#ifndef BOTS_RIVAL_ROUND_LOG_H
#define BOTS_RIVAL_ROUND_LOG_H

#include "bots/rival/model.h"

/* Where the heads were on a past tick, and the move that I made there. */
typedef struct {
    SnakePoint my_head, foe_head;
    SnakeDirection move;
} LoggedTick;

/* What the foe has done so far when its way to the food risked a head-on crash that it could not
 * win. */
typedef enum { FOE_UNTESTED, FOE_GIVES_WAY, FOE_PRESSES_ON } FoeStyle;

/* A zeroed log is the start of a round. */
typedef struct {
    FoeStyle foe_style;
    IndexSet risky_moves; /* its ways to the food on the latest tick, if it faced that choice */
    SnakePoint foe_targets[SNAKE_DIRECTIONS]; /* where each of those led */

    SnakePoint food;                    /* where the oldest food was last seen */
    int food_age;                       /* for how many ticks it has been there */
    LoggedTick ticks[SNAKE_DUEL_TICKS]; /* one for each of those ticks */
} RoundLog;

/* Records the position that was just loaded. Call it once a tick, before round_log_note_move. */
void round_log_observe(RoundLog *round_log, const Model *model);

/* Records my move from the latest position. */
void round_log_note_move(RoundLog *round_log, SnakeDirection move);

/* How many times a snake could have crossed the board since the oldest food changed. */
int round_log_crossings(const RoundLog *round_log, const Model *model);

/* The directions that I have taken in that time with both heads where they are now. */
IndexSet round_log_moves_tried(const RoundLog *round_log);

#endif
