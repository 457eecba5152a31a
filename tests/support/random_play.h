/* Random rules and a careless player, for tests of what must hold in every game. */
#ifndef SUPPORT_RANDOM_PLAY_H
#define SUPPORT_RANDOM_PLAY_H

#include "core/random.h"
#include "game/record.h"

/* Any mix of the rules, on a small board. */
Rules random_rules(Random *random);

/* Presses a few keys for each snake: mostly safe ones, and now and then any at all. */
void random_turns(SnakeGame *game, Random *random);

/* The same, and then a tick. */
SnakeEvents random_tick(SnakeGame *game, Random *random);

#endif
