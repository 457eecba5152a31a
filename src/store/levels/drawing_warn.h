/* Warns of a drawing that loads, but probably not as its author meant. See docs/levels.md. */
#ifndef STORE_LEVELS_DRAWING_WARN_H
#define STORE_LEVELS_DRAWING_WARN_H

#include "store/levels/drawing.h"

/* Describes the first thing that drawing_to_level has probably misread. If there is none, the
 * warning's text is empty. */
void drawing_warn(const Drawing *drawing, Problem *warning);

#endif
