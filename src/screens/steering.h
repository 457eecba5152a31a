/* Turns a steering key into a turn in a snake's queue. */
#ifndef SCREENS_STEERING_H
#define SCREENS_STEERING_H

#include "snake/game.h"
#include "ui/keymap.h"

/* Queues the turn that a direction, ACTION_TURN_LEFT or ACTION_TURN_RIGHT asks for. Returns whether
 * the snake will go that way, which it also does if that is straight on. It will not go backwards.
 */
bool steer_snake(SnakeGame *game, int snake, Action action);

#endif
