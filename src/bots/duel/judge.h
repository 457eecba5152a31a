/* The rival's opinion of a position: length, territory, and the race for the food. */
#ifndef BOTS_DUEL_JUDGE_H
#define BOTS_DUEL_JUDGE_H

#include "bots/duel/arena.h"

typedef struct {
    int sight;      /* how many steps from the heads territory is counted */
    int impatience; /* above 0, the oldest food is worth giving up more and more ground for */
} Outlook;

/* What an undecided or drawn round is worth to ME. */
int judge_position(const Arena *arena, Outlook outlook);

#endif
