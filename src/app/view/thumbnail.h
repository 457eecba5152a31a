/* A level in small. */
#ifndef APP_VIEW_THUMBNAIL_H
#define APP_VIEW_THUMBNAIL_H

#include "app/view/canvas.h"
#include "modes/level.h"

/* Paints the level in a box in the middle of `area`, shrunk to fit, and returns the box. */
Rect thumbnail_paint(Canvas *canvas, Rect area, const Level *level);

#endif
