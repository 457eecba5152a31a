/* Turns what has changed on a canvas into bytes for a terminal. */
#ifndef TERM_ENCODER_H
#define TERM_ENCODER_H

#include "term/terminfo.h"
#include "ui/canvas.h"

/* A cell as the terminal shows it. Cells of different roles may look the same. */
typedef struct {
    uint32_t glyph;
    Pen pen;
} ShownCell;

/* It starts as {0}, with the first two filled in. */
typedef struct {
    const Terminfo *terminfo;
    Buffer *output; /* where its bytes are added */

    ShownCell *screen;
    int width;
    int x, y; /* the cursor; `y` is -1 if its place is not known */
    Pen pen;
    bool can_join_pen; /* the output ends in a code for the pen, which could take more numbers */
    char color_codes[LAYER_COUNT][256][32]; /* kept, as terminfo is slow to work one out */
} Encoder;

/* Clears the screen, and takes it to be of that size from now on. */
void encoder_clear(Encoder *encoder, int width, int height);

/* Brings the screen up to date with a canvas of its size, and rings the bell if that asks. */
void encoder_show(Encoder *encoder, Canvas *canvas);

void encoder_free(Encoder *encoder);

#endif
