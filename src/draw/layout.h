/* Where a board goes on the canvas, and how large its cells are. */
#ifndef DRAW_LAYOUT_H
#define DRAW_LAYOUT_H

#include "game/rules.h"
#include "ui/canvas.h"

/* A character is about twice as tall as it is wide, so a cell is square if these are equal. */
typedef struct {
    int columns;
    int half_rows;
} Scale;

typedef struct {
    bool fits;
    int needed_width, needed_height; /* the smallest area that would do */
    Scale scale;
    bool lettered; /* a cell is drawn as a letter, not as shapes */
    Rect frame;    /* the board and its border */
    Rect inside;   /* the board alone */
    Rect status;   /* a row above the frame, or else its top edge */
} Layout;

/* The largest layout of a board of that size that fits in the middle of `area`, with a status line
 * of at least `status_width` columns, or with none if that is 0. */
Layout layout_within(Look look, Rect area, Size board, int status_width);

/* The same in the whole canvas. */
Layout layout_board(const Canvas *canvas, const SnakeBoard *board, int status_width);

/* The board that fills the canvas at two columns and one row a cell, as far as the rules allow. */
Size layout_fill(const Canvas *canvas, int status_width);

/* Whether parts of a cell can be drawn, as gliding and a tapering tail need. */
bool layout_has_detail(const Layout *layout, Look look);

/* The characters that a cell touches. */
Rect layout_cell(const Layout *layout, SnakePoint point);

/* A cell in dots, as shape.h counts them. */
Rect layout_box(const Layout *layout, SnakePoint point);

/* The cell at a character, or the upper of two. It may be off the board. */
SnakePoint layout_point(const Layout *layout, int x, int y);

#endif
