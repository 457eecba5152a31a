/* Brief effects for a meal, a crash or a celebration. They cover nothing but bare floor. */
#ifndef DRAW_EFFECTS_H
#define DRAW_EFFECTS_H

#include "draw/layout.h"
#include "draw/scene.h"

void effects_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

/* The colour of the border, which lights up for a moment on a crash and on passing the best. */
Role effects_border(const Scene *scene);

#endif
