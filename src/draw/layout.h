/* Where a board goes on the canvas, and how large its cells are. */
#ifndef DRAW_LAYOUT_H
#define DRAW_LAYOUT_H

#include "game/rules.h"
#include "ui/shape.h"

/* The size of one cell of a board. A character is about twice as tall as it is wide, so the cell is
 * square if the two numbers are equal. */
typedef struct {
    int columns;
    int half_rows;
} Scale;

typedef struct {
    bool fits; /* if not, the window is too small and nothing should be painted */
    int needed_width, needed_height; /* the smallest area that would do */
    Scale scale;
    bool lettered; /* a cell is drawn as a letter, not as shapes */
    Rect frame;    /* the board and its border */
    Rect inside;   /* the board alone */
    Rect status;   /* the status line: the row above the frame, or else the frame's top edge */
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
static inline Rect layout_cell(const Layout *layout, SnakePoint point)
{
    const Scale scale = layout->scale;
    return (Rect){layout->inside.x + point.x * scale.columns,
                  (2 * layout->inside.y + point.y * scale.half_rows) / 2, scale.columns,
                  (scale.half_rows + 1) / 2};
}

/* A cell in dots, as shape.h counts them. */
Rect layout_box(const Layout *layout, SnakePoint point);

/* The cell at a character, or the upper one if two cells share it. It may be off the board. */
SnakePoint layout_point(const Layout *layout, int x, int y);

#endif
