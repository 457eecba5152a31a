/* What stays put on a board: its floor, walls, portals and border. It needs no game. */
#ifndef DRAW_TERRAIN_H
#define DRAW_TERRAIN_H

#include "draw/layout.h"

/* The floor, and a border that is a wall or, if the board wraps, plainly open. */
void terrain_paint_ground(Canvas *canvas, const Layout *layout, Size size, bool wraps, Role border);

void terrain_paint_wall(Canvas *canvas, const Layout *layout, SnakePoint point, Role wall);

/* Twins share a colour and a mark. They are `lit` while a snake runs through them. */
void terrain_paint_portal(Canvas *canvas, const Layout *layout, SnakePoint point, int pair,
                          bool lit);

#endif
