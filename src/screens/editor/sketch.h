/* Changes to a level that is being drawn. Such a sketch need not be playable yet: a portal that is
 * still waiting for its twin is a pair with both of its ends on one cell. */
#ifndef SCREENS_EDITOR_SKETCH_H
#define SCREENS_EDITOR_SKETCH_H

#include "game/rules.h"

typedef enum { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH, MIRROR_COUNT } Mirror;

/* A piece is the start or a portal. */
bool sketch_has_piece(const Level *level, SnakePoint point);

/* Draws or erases a wall, and its mirror images. No wall covers a piece. */
void sketch_set_wall(Level *level, SnakePoint point, Mirror mirror, bool is_wall);

/* Moves the start or a portal, in place of any wall. False if another piece is there. */
bool sketch_move_piece(Level *level, SnakePoint from, SnakePoint to);

/* Whether a portal is still waiting for its twin. */
bool sketch_has_lone_portal(const Level *level);

/* Gives a lone portal its twin, or else begins a new pair. */
bool sketch_add_portal(Level *level, SnakePoint point, Problem *problem);

/* Removes the portal on that cell, if there is one, and its twin. */
void sketch_remove_portal(Level *level, SnakePoint point);

/* The start is kept on the board, and a pair of portals goes if an end is cut off. */
void sketch_resize(Level *level, Size size);

/* False if the level cannot be played, and says why. */
bool sketch_check(const Level *level, Problem *problem);

/* What each cell is to the snake, row by row, for the caller to free. */
SnakeGround *sketch_map(const Level *level);

#endif
