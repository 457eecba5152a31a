/* Endless: mazes one after another, which get harder. A stage is a maze's number, counted from 1.
 * Replays are checked against this plan, so it is a rule like any other, and must never change. */
#ifndef GAME_ENDLESS_H
#define GAME_ENDLESS_H

#include "game/record.h"

/* Gives a game its stage, maze, twists, quota, pace and seed. `previous` is the game that cleared
 * the stage before. It is NULL for the first game of a run, whose seed decides all of the mazes. */
void endless_plan_stage(const Record *record, const GameRecord *previous, GameRecord *game);

/* The twist that first comes at this stage, or RULE_COUNT. */
Rule endless_new_twist(int stage);

/* Whether clearing this stage gives back a life that was lost. */
bool endless_returns_life(int stage);

#endif
