/* What the author of a drawing meant, where that is not what the format says: walls of another
 * character, a title above the frame, a row out of line. See docs/levels.md. */
#ifndef STORE_LEVELS_DRAWING_INTENT_H
#define STORE_LEVELS_DRAWING_INTENT_H

#include "store/levels/drawing.h"

/* For a file that is all drawing: finds its walls, and its frame among whatever else is there. */
void drawing_infer(Drawing *drawing);

/* Describes the first thing that drawing_to_level has probably misread, if there is one. */
void drawing_doubt(const Drawing *drawing, Problem *warning);

#endif
