/* Turns the picture in a level file into a Level. Each character of the picture is called a mark.
 * `#` is a wall, `@` is the start, and any other mark is floor, unless the legend makes it a wall
 * or a portal. */
#ifndef STORE_LEVELS_DRAWING_H
#define STORE_LEVELS_DRAWING_H

#include "game/level.h"
#include "util/span.h"

/* Whether the outer ring of a drawing is a part of the board, or a frame round it. */
typedef enum { RING_IS_BOARD, RING_IS_FRAME, RING_IS_FRAME_IF_SOLID } OuterRing;

enum { MAX_DRAWING_SIDE = SNAKE_MAX_SIDE + 2 };

/* The marks that mean something besides `#` and `@`. */
typedef struct {
    Span walls, portals;
    int portals_line;         /* the line of the file that names the portals */
    bool has_lookalike_walls; /* `X`, blocks and box lines are walls too */
} Legend;

/* The rows of a picture, which point into the file's text. A zeroed Drawing is empty. */
typedef struct {
    OuterRing ring;
    Legend legend;
    bool is_sketch; /* it is for the editor, so a portal may lack its twin */
    Span rows[MAX_DRAWING_SIDE];
    int lines[MAX_DRAWING_SIDE]; /* where each row stands in the file */
    int height;
    int blank_rows; /* blank lines since the last row, which count only if another row follows */
} Drawing;

bool mark_is_space(uint32_t mark);

/* Whether the mark is a block or a box-drawing character. */
bool mark_is_solid(uint32_t mark);

/* Whether the mark is in the text. A space never is, because spaces only separate marks. */
bool marks_include(Span marks, uint32_t mark);

bool legend_has_wall(const Legend *legend, uint32_t mark);

/* Widths are in cells, and each character is one cell. */
int row_width(Span row);
int drawing_width(const Drawing *drawing);
int row_indentation(Span row);

/* Returns the indentation of the first row. If the second row and the last agree with each other,
 * theirs counts instead, because the first row may be the odd one. */
int drawing_usual_indentation(const Drawing *drawing);

/* Counts the wall marks that a row starts with, after its indentation. */
int row_leading_walls(const Legend *legend, Span row);

/* Whether any row has this ASCII mark. */
bool drawing_includes(const Drawing *drawing, char mark);

/* Adds a row from the given line of the file. */
bool drawing_add_row(Drawing *drawing, Span row, int line, Problem *problem);

/* Whether the outer ring is solid wall. */
bool drawing_has_frame(const Drawing *drawing);

/* Sets the level's size, walls, start and portals. */
bool drawing_to_level(Drawing *drawing, Level *level, Problem *problem);

/* The line of the file that a cell of the level was read from. */
int drawing_line_of(const Drawing *drawing, const Level *level, SnakePoint point);

#endif
