/* Paints the foods, which may be mice, and the bonus. */
#ifndef DRAW_FOOD_H
#define DRAW_FOOD_H

#include "draw/layout.h"
#include "draw/scene.h"

void food_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
