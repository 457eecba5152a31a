/* The rival's opinion of a position: length, territory, and the race for the food. */
#ifndef BOTS_DUEL_JUDGE_H
#define BOTS_DUEL_JUDGE_H

#include "bots/duel/arena.h"

typedef struct {
    int sight;      /* how many steps from the heads territory is counted */
    bool is_shrewd; /* it minds the middle, a squeeze, and where the next food may grow */
    bool is_bold;   /* it would rather risk a draw than give up a race for food */
    int impatience; /* above 0, the oldest food is worth giving up more and more ground for */
} Outlook;

/* What an undecided or drawn round is worth to ME. */
int judge_position(const Arena *arena, Outlook outlook);

/* If the latest tick ate a duel's only food, what the race for the next is worth to ME. That food
 * grows at once, so the race is decided by where the snakes are now, not at the end of the line. */
int judge_next_food(const Arena *arena, Outlook outlook);

#endif
