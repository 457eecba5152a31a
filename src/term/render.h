/* Draws a canvas with ncurses. */
#ifndef TERM_RENDER_H
#define TERM_RENDER_H

#include "ui/canvas.h"

/* The colours of xterm's palette, and the terminal's own. */
enum { PEN_COLORS = 256 + 1 };

/* ncurses draws in numbered pairs of colours, and this is the record of the pairs made so far.
 * alloc_pair is meant for that, but in ncurses 6.1 it never finds a pair again. It starts as {0}.
 */
typedef struct {
    short numbers[PEN_COLORS][PEN_COLORS]; /* by ink and paper; 0 if there is no such pair yet */
    short count;
} ColorPairs;

/* Brings the screen up to date with a canvas of its size, and rings the bell if the canvas asks
 * for that. The bytes for the terminal are left in the queue of output.h. */
void render_canvas(Canvas *canvas, ColorPairs *pairs);

#endif
