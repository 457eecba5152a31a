/* Paints what stays put on a board: its floor, border, walls and portals. */
#ifndef DRAW_TERRAIN_H
#define DRAW_TERRAIN_H

#include "draw/layout.h"

/* Paints the terrain of a game, with its walls and its border in those colours. */
void terrain_paint(Canvas *canvas, const Layout *layout, const SnakeBoard *board, Role wall,
                   Role border);

/* The parts of that, for painting a level that has no game on it. */

/* The floor and the border. The border is a wall, or a dotted line if the board wraps. */
void terrain_paint_ground(Canvas *canvas, const Layout *layout, Size size, bool wraps, Role border);

void terrain_paint_wall(Canvas *canvas, const Layout *layout, SnakePoint point, Role wall);

/* A portal is lit while a snake runs through it. */
typedef enum { PORTAL_DARK, PORTAL_LIT } PortalState;

/* The two portals of a pair share a colour and a symbol. */
void terrain_paint_portal(Canvas *canvas, const Layout *layout, SnakePoint point, int pair,
                          PortalState state);

#endif
