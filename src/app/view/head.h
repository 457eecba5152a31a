/* Paints a snake's head in shapes, with its face. */
#ifndef APP_VIEW_HEAD_H
#define APP_VIEW_HEAD_H

#include "app/view/figure.h"
#include "app/view/layout.h"

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure);

#endif
