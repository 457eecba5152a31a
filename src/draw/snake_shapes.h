/* Paints a snake in shapes: a body that glides, and a head with a face. */
#ifndef DRAW_SNAKE_SHAPES_H
#define DRAW_SNAKE_SHAPES_H

#include "draw/layout.h"
#include "draw/sprite.h"

void shapes_paint_body(Canvas *canvas, const Layout *layout, const Sprite *sprite);
void shapes_paint_head(Canvas *canvas, const Layout *layout, const Sprite *sprite);

/* The mark that tells a player's snake from the others without colour. */
uint32_t glyph_of_snake(Look look, int player);

#endif
