/* Paints a snake from the neck down, in shapes. */
#ifndef DRAW_SNAKE_SHAPES_H
#define DRAW_SNAKE_SHAPES_H

#include "draw/figure.h"
#include "draw/layout.h"

void body_paint(Canvas *canvas, const Layout *layout, const Figure *figure);

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure);

/* The mark that tells a player's snake from the others without colour. */
uint32_t glyph_of_snake(Look look, int player);

/* How round a snake is at the layout's scale, in dots. */
int body_radius(const Layout *layout);

/* How many dots an end of the snake has still to glide, if the last tick moved it. */
int body_lag(const Layout *layout, const Figure *figure, SnakePoint from, SnakePoint to);

#endif
