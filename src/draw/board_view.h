/* Paints a board and its border, wherever a layout puts them. */
#ifndef DRAW_BOARD_VIEW_H
#define DRAW_BOARD_VIEW_H

#include "draw/layout.h"
#include "draw/scene.h"

/* Paints the terrain, the food and the snakes, and then the markers and effects on top of them. */
void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

/* The same, without the markers of a crash or a heading, and without effects. */
void board_view_paint_pieces(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
