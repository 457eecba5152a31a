/* Draws a canvas with ncurses. */
#ifndef TERM_RENDER_H
#define TERM_RENDER_H

#include "ui/canvas.h"

/* Brings the screen up to date with a canvas of its size, and rings the bell if the canvas asks
 * for that. The bytes for the terminal are left in the queue of output.h. */
void render_canvas(Canvas *canvas);

#endif
