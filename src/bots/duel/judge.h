/* The rival's opinion of a position: length, territory, and the race for the food. */
#ifndef BOTS_DUEL_JUDGE_H
#define BOTS_DUEL_JUDGE_H

#include "bots/duel/arena.h"

typedef struct {
    int sight;      /* how many steps from the heads territory is counted */
    bool impatient; /* the food has lain so long that it is worth giving up ground for */
} Outlook;

/* What an unfinished or drawn round is worth to ME. */
int judge_position(const Arena *arena, Outlook outlook);

#endif
