/* libsnake: the rules of Snake, with no I/O, clock or global state.
 *
 * Describe a game with SnakeRules, play it through SnakeGame, and look at it through SnakeBoard.
 */
#ifndef SNAKE_SNAKE_H
#define SNAKE_SNAKE_H

#include "snake/board.h"
#include "snake/game.h"
#include "snake/grid.h"
#include "snake/rules.h"
#include "snake/version.h"

#endif
