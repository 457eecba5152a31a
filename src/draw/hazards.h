/* Paints what the twists put in a snake's way: rocks and poison. */
#ifndef DRAW_HAZARDS_H
#define DRAW_HAZARDS_H

#include "draw/layout.h"
#include "draw/scene.h"

void hazards_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
