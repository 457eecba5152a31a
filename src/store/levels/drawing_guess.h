/* Guesses what the author of a drawing meant, where the strict format would read something else:
 * walls of another character, a title above the frame, or a row that is indented by mistake.
 * See docs/levels.md. */
#ifndef STORE_LEVELS_DRAWING_GUESS_H
#define STORE_LEVELS_DRAWING_GUESS_H

#include "store/levels/drawing.h"

/* For a file that is all drawing: works out which marks are walls, and if there is a solid frame,
 * drops the text that lies round it. */
void drawing_guess_frame(Drawing *drawing);

#endif
