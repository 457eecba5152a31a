/* The picture of a level: `#` is a wall, `@` the start, and any other character floor. */
#ifndef STORE_DRAWING_H
#define STORE_DRAWING_H

#include "modes/level.h"
#include "util/span.h"

/* What the outer ring of a drawing is. */
typedef enum { RING_IS_BOARD, RING_IS_FRAME, RING_IS_FRAME_IF_SOLID } Ring;

enum { MAX_DRAWING_SIDE = SNAKE_MAX_SIDE + 2 };

/* The rows as they are gathered. It starts as {0}. */
typedef struct {
    Span rows[MAX_DRAWING_SIDE];
    int lines[MAX_DRAWING_SIDE]; /* where each row stands in the file */
    int height;
    int blank_rows; /* since the last row: they count only if another follows */
} Drawing;

/* Adds a row from the given line of the file. */
bool drawing_add_row(Drawing *drawing, Span row, int line, Problem *problem);

/* Sets the level's size, walls and start. */
bool drawing_to_level(Drawing *drawing, Ring ring, Level *level, Problem *problem);

#endif
