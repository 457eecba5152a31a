/* Paints the foods and the bonus. */
#ifndef APP_VIEW_FOOD_H
#define APP_VIEW_FOOD_H

#include "app/view/layout.h"
#include "app/view/scene.h"

void food_paint(Canvas *canvas, const Layout *layout, const Scene *scene);

#endif
