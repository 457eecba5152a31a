/* Where a board goes on the canvas, and how large its cells are. */
#ifndef APP_VIEW_LAYOUT_H
#define APP_VIEW_LAYOUT_H

#include "app/view/canvas.h"
#include "snake/board.h"

/* A character is about twice as tall as it is wide, so a cell is square if these are equal. */
typedef struct {
    int columns;
    int half_rows;
} Scale;

typedef struct {
    bool fits;
    int needed_width, needed_height; /* the smallest window that would do */
    Scale scale;
    Rect frame;
    Rect status;   /* the frame's top edge, or a wider row above it */
    int left, top; /* where the cell (0,0) starts */
} Layout;

/* The largest layout that fits, with a status line of at least `status_width` columns. */
Layout layout_board(const Canvas *canvas, const SnakeBoard *board, int status_width);

/* The characters that a cell takes. */
Rect layout_cell(const Layout *layout, SnakePoint point);

#endif
