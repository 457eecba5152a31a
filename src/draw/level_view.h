/* Paints a level that has no game on it, for the editor and for previews. */
#ifndef DRAW_LEVEL_VIEW_H
#define DRAW_LEVEL_VIEW_H

#include "draw/layout.h"

/* Paints the level's terrain and its start. The level need not be playable, and may be a part
 * that was cut out of another. */
void level_view_paint(Canvas *canvas, const Layout *layout, const Level *level, int tint);

/* Paints the level in the middle of `area`, shrunk if need be to fit, and returns its frame.
 * The frame is empty if the area is too small for any level. */
Rect level_view_paint_within(Canvas *canvas, Rect area, const Level *level, int tint);

#endif
