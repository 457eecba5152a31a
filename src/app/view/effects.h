/* What is shown for a moment round a meal, a crash or a cheer. It covers nothing but bare floor. */
#ifndef APP_VIEW_EFFECTS_H
#define APP_VIEW_EFFECTS_H

#include "app/view/layout.h"
#include "app/view/scene.h"

void effects_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

/* The colour of the border, which lights up once for a crash and for passing the best. */
Role effects_border(const Scene *scene);

#endif
