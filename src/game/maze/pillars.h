/* Small figures of wall that stand free. */
#ifndef GAME_MAZE_PILLARS_H
#define GAME_MAZE_PILLARS_H

#include "game/maze/builder.h"

/* The family of mazes that has rows of pillars and nothing else. */
void pillars_draw_rows(Builder *builder);

/* Puts a pillar of one kind in the middle of each open space that has room for it. */
void pillars_furnish(Builder *builder);

#endif
