/* Paints a board and its border, wherever a layout puts them. */
#ifndef DRAW_BOARD_VIEW_H
#define DRAW_BOARD_VIEW_H

#include "draw/layout.h"
#include "draw/scene.h"

void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

/* Only what is on the board by the rules: no marks of a crash or a heading, and no effects. */
void board_view_paint_pieces(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
