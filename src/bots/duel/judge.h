/* The rival's opinion of a position. */
#ifndef BOTS_DUEL_JUDGE_H
#define BOTS_DUEL_JUDGE_H

#include "bots/duel/arena.h"

/* What an unfinished or drawn round is worth to ME. */
int judge_position(const Arena *arena);

#endif
