/* The simplest way to paint a snake: a letter for each cell, as in `o-o-@`. It is used with ASCII,
 * and where a cell is too small for shapes. */
#ifndef DRAW_LETTERS_H
#define DRAW_LETTERS_H

#include "draw/layout.h"
#include "draw/sprite.h"

void letters_paint(Canvas *canvas, const Layout *layout, const Sprite *sprite);

/* The ASCII letter of a snake's body. */
uint32_t letter_of_body(Skin skin);

/* The arrow on a part of a boosted snake. */
uint32_t letter_of_boost(SnakeDirection direction);

#endif
