/* The picture of a level: `#` is a wall, `@` the start, and any other character floor,
 * unless the drawing's legend makes it a wall or a portal. */
#ifndef STORE_LEVELS_DRAWING_H
#define STORE_LEVELS_DRAWING_H

#include "game/level.h"
#include "util/span.h"

/* What the outer ring of a drawing is. */
typedef enum { RING_IS_BOARD, RING_IS_FRAME, RING_IS_FRAME_IF_SOLID } Ring;

enum { MAX_DRAWING_SIDE = SNAKE_MAX_SIDE + 2 };

/* The marks that mean something besides `#` and `@`. */
typedef struct {
    Span walls, portals;
    int portals_line;
    bool lookalikes; /* `X`, blocks and box lines are walls too */
} Legend;

/* The rows as they are gathered. It starts as {0}. */
typedef struct {
    Ring ring;
    Legend legend;
    bool is_sketch; /* a portal may lack its twin */
    Span rows[MAX_DRAWING_SIDE];
    int lines[MAX_DRAWING_SIDE]; /* where each row stands in the file */
    int height;
    int blank_rows; /* since the last row: they count only if another follows */
} Drawing;

bool mark_is_space(uint32_t mark);

/* Whether it is a block or a line of a box. */
bool mark_is_solid(uint32_t mark);

/* Whether a text has the mark, which is no space. */
bool marks_include(Span marks, uint32_t mark);

bool legend_has_wall(const Legend *legend, uint32_t mark);

/* In cells, of which each character is one. */
int row_width(Span row);
int drawing_width(const Drawing *drawing);

/* Adds a row from the given line of the file. */
bool drawing_add_row(Drawing *drawing, Span row, int line, Problem *problem);

/* Whether the outer ring is solid wall. */
bool drawing_has_frame(const Drawing *drawing);

/* Sets the level's size, walls, start and portals. */
bool drawing_to_level(Drawing *drawing, Level *level, Problem *problem);

/* The line of the file that a cell of the level was read from. */
int drawing_line_of(const Drawing *drawing, const Level *level, SnakePoint point);

#endif
