/* The buttons in the board's top border, which choose what a click places. */
#ifndef SCREENS_EDITOR_TOOLBAR_H
#define SCREENS_EDITOR_TOOLBAR_H

#include "ui/canvas.h"

typedef enum { BRUSH_WALL, BRUSH_START, BRUSH_PORTAL, BRUSH_COUNT } Brush;

/* Where a brush's button is. `frame` is the board with its border. */
Rect toolbar_button(Rect frame, Brush brush);

void toolbar_paint(Canvas *canvas, Rect frame, Brush selected);

#endif
