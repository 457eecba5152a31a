/* The characters of each character set. */
#ifndef APP_VIEW_GLYPHS_H
#define APP_VIEW_GLYPHS_H

#include "app/view/tile.h"

/* The character that stands for a tile where it is not drawn in blocks. */
uint32_t glyph_of_tile(const Tile *tile, bool unicode);

/* The character that carries a tile's link to the right or down, or a space. */
uint32_t glyph_of_link(const Tile *tile, SnakeDirection direction, bool unicode);

/* The nearest ASCII character, or `?`. */
uint32_t glyph_in_ascii(uint32_t glyph);

#endif
