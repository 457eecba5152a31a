/* Paints a snake as a letter to a cell: in ASCII, and where a cell has no room for shapes. */
#ifndef DRAW_LETTERS_H
#define DRAW_LETTERS_H

#include "draw/figure.h"
#include "draw/layout.h"

void letters_paint(Canvas *canvas, const Layout *layout, const Figure *figure);

/* The ASCII letter of a snake's body. */
uint32_t letter_of_body(Skin skin);

#endif
