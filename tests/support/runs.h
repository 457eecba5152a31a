/* Runs played to order, for tests that need a game with a certain score. */
#ifndef SUPPORT_RUNS_H
#define SUPPORT_RUNS_H

#include "game/run.h"

/* The first step of a shortest way to the food. Good enough for a short snake. */
SnakeDirection way_to_food(const SnakeBoard *board);

/* A direction in which the snake crashes without eating, on a board that does not wrap. */
SnakeDirection way_to_crash(const SnakeBoard *board);

/* The plan for a run on the classic board, on 2026-01-02. */
Record plan_of(Mode mode, uint64_t seed);

/* Plays until the game in hand has eaten this much, or has ended. */
void run_eat(Run *run, int eaten);

void run_crash(Run *run);

/* Frees the run, all but its record. */
Record run_into_record(Run *run);

/* Classic games for the caller to free. */
Record unfinished_record(int score);
Record finished_record(int score);

#endif
