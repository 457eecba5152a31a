/* Paints a snake's head in shapes, with its face. */
#ifndef DRAW_HEAD_H
#define DRAW_HEAD_H

#include "draw/figure.h"
#include "draw/layout.h"

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure);

#endif
