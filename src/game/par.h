/* The stars that a level of the campaign earns. See docs/rules.md. */
#ifndef GAME_PAR_H
#define GAME_PAR_H

#include "game/record.h"

typedef struct {
    int moves;       /* the player's, over every life spent on the level */
    int par;         /* the most moves that earn all the stars */
    bool lost_life;  /* on this level, which costs the last star */
    int food_due_at; /* the tick by which the autopilot would reach the food now on the board */
} Rating;

/* Rates the level of the record's last game. Until that is cleared the numbers are a forecast, in
 * which the player does as well as the autopilot from the latest meal on. This plays the level
 * again, so it is too slow to call on every tick. */
Rating par_rate(const Record *record);

/* The stars that the level has earned, or is on course for. The rating must have been made since
 * the latest meal of `game`, which is the record's last. */
int par_stars(const Rating *rating, const GameRecord *game);

#endif
