/* Marks that help a player to read a board, but are not pieces of the game. */
#ifndef DRAW_MARKERS_H
#define DRAW_MARKERS_H

#include "draw/layout.h"
#include "draw/scene.h"

/* Paints a dot on each cell of the autopilot's path. */
void markers_paint_path(Canvas *canvas, const Layout *layout, const Scene *scene);

/* Paints a cross on whatever a snake crashed into, and an arrow for a resting snake of one cell. */
void markers_paint_snakes(Canvas *canvas, const Layout *layout, const Scene *scene);

/* Numbers the portals at the smallest scale. Call it after the snakes and the food are painted. */
void markers_paint_portals(Canvas *canvas, const Layout *layout, const SnakeBoard *board);

#endif
