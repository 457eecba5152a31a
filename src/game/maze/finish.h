/* What a maze gets once its walls are drawn, and the check that it must then pass. */
#ifndef GAME_MAZE_FINISH_H
#define GAME_MAZE_FINISH_H

#include "game/maze/builder.h"

/* Adds the frame if the builder has left room for one, portals if they are wanted and fit, and the
 * start. Returns whether the maze then keeps every rule that maze.h states. */
bool finish_maze(Builder *builder, bool wants_portals);

#endif
