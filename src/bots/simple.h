/* The two simple bots, `random` and `greedy`, which do not search through other snakes' moves. */
#ifndef BOTS_SIMPLE_H
#define BOTS_SIMPLE_H

#include "core/random.h"
#include "snake/board.h"

/* Working memory for finding ways across a board of one size. */
typedef struct Pathfinder Pathfinder;

/* The cells to head for, any one of which will do. No cell may be listed twice. */
typedef struct {
    int count;
    SnakePoint cells[SNAKE_MAX_FOODS];
} Goals;

/* A pathfinder for boards of this size. */
Pathfinder *pathfinder_new(const SnakeBoard *board);

/* Frees the pathfinder; NULL is allowed. */
void pathfinder_free(Pathfinder *pathfinder);

/* Any move that does not crash at once, or straight on if there is none. */
SnakeDirection simple_random_move(const SnakeBoard *board, int player, Random *random);

/* The foods that the snake can reach first and before they wilt, or all foods if there are none. */
Goals simple_pick_foods(Pathfinder *pathfinder, const SnakeBoard *board, int player);

/* The first move of a shortest path to a goal. Where it can, it avoids spaces smaller than the
 * snake, and cells where the snake could crash head-on. */
SnakeDirection simple_seek(Pathfinder *pathfinder, const SnakeBoard *board, int player, Goals goals,
                           Random *random);

#endif
