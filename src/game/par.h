/* The stars that a cleared level of the campaign earns. See docs/rules.md. */
#ifndef GAME_PAR_H
#define GAME_PAR_H

#include "game/record.h"

typedef struct {
    int moves; /* the player's, over every life spent on the level */
    int par;   /* the most moves that earn all the stars */
    int stars;
} Rating;

/* Rates the level that the record's last game has cleared. */
Rating par_rate(const Record *record);

#endif
