/* Paints the inside of a board. */
#ifndef APP_VIEW_BOARD_VIEW_H
#define APP_VIEW_BOARD_VIEW_H

#include "app/view/layout.h"
#include "app/view/tile.h"

void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
