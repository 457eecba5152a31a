/* A tile as square pixels, two to a character.
 *
 * A tile fills the top left of its cell, and its links fill the gap to the right and below. The
 * gaps that stay empty are what keeps a coiled snake readable. */
#ifndef APP_VIEW_SPRITE_H
#define APP_VIEW_SPRITE_H

#include "app/view/canvas.h"
#include "app/view/tile.h"

/* Whether pixels can show what the tile is, in a cell of `side` pixels. If not, a glyph must. */
bool sprite_can_show(const Tile *tile, int side, Look look);

/* The role of the pixel at (x, y) within the cell. */
Role sprite_pixel(const Tile *tile, int side, Look look, int x, int y);

/* Paints two pixels, one above the other, as one character on a background of `floor`. */
void sprite_put_pixels(Canvas *canvas, int x, int y, Role top, Role bottom, Role floor);

#endif
