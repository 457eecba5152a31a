/* Where the food and the bonus appear. */
#ifndef CORE_FOOD_H
#define CORE_FOOD_H

#include "core/state.h"

/* Puts the food on a free cell, or leaves the board without any if none is free. */
void snake_food_place(SnakeGame *game);

/* Call after new food: brings a bonus when one is due, and moves one that the food fell on. */
void snake_bonus_place(SnakeGame *game);

/* The points for taking the bonus on the next tick, or 0 if there is none. */
int snake_bonus_worth(const SnakeBoard *board);

#endif
