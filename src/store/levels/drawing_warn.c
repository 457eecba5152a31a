#include "store/levels/drawing_warn.h"

#include "store/levels/drawing_text.h"
#include "util/utf8.h"

/* Whether the row could be the upper or the lower edge of a frame: solid wall, but for a note. */
static bool is_edge(const Drawing *drawing, int y)
{
    Span row = drawing->rows[y];
    const int length = row_leading_walls(&drawing->legend, row);
    return length > SNAKE_MIN_SIDE && row_cut_note(&drawing->legend, &row, length);
}

typedef enum { ABOVE = -1, BELOW = 1 } RowStep;

/* Whether the edge at row `y` has the side of a frame above or below it. The edge may be several
 * rows thick. */
static bool has_side(const Drawing *drawing, int y, RowStep step)
{
    for (; y >= 0 && y < drawing->height; y += step) {
        if (!is_edge(drawing, y)) {
            return row_leading_walls(&drawing->legend, drawing->rows[y]) > 0;
        }
    }
    return false;
}

/* Whether the row is blank, or is writing that no wall closes, such as a title or a rule. */
static bool is_divider(const Legend *legend, Span row)
{
    uint32_t last = ' ';
    for (Span rest = row; rest.length > 0;) {
        last = utf8_take(&rest);
    }
    return row.length == 0 || (row_has_writing(legend, row) && !marks_include(row, '@') &&
                               !legend_has_wall(legend, last));
}

/* Whether one frame opens at this row after another has closed. Two edges with no gap between them
 * are just a thick wall. Some files have a blank line after every row, so a gap counts only if it
 * is wider than the one before it. */
static bool starts_second_frame(const Drawing *drawing, int y)
{
    if (y == 0 || !is_edge(drawing, y)) {
        return false;
    }
    int above = y - 1;
    while (above > 0 && !is_edge(drawing, above) &&
           is_divider(&drawing->legend, drawing->rows[above])) {
        above--;
    }
    if (above == 0 || !is_edge(drawing, above)) {
        return false;
    }
    const int gap = drawing->lines[y] - drawing->lines[above];
    const int gap_before = drawing->lines[above] - drawing->lines[above - 1];
    return gap > gap_before && has_side(drawing, above, ABOVE) && has_side(drawing, y, BELOW);
}

/* If a row makes the board another size than the frame's upper and lower edges suggest, this says
 * how. Otherwise it returns NULL. */
static const char *find_row_fault(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const bool has_start_line = drawing->ring == RING_IS_FRAME;
    const int width = drawing_intended_width(drawing);
    const int shift = row_indentation(drawing->rows[y]) - drawing_usual_indentation(drawing);
    Span row = span_trim(drawing->rows[y]);
    if (row.length == 0) {
        return has_start_line ? "this blank line counts as a row of floor" : NULL;
    }
    if (drawing_row_is_caption(drawing, y)) {
        return "this line of text counts as a row of the board";
    }
    if (starts_second_frame(drawing, y)) {
        return "a second drawing starts here, and counts as more of the same board";
    }
    if (width == 0) {
        return NULL;
    }
    if (shift != 0 && row_width(row) == width) {
        return "this row is indented unlike the others, which widens the board";
    }
    const bool sticks_out = shift + row_width(row) > width;
    /* A file that is all drawing may have a ragged shape on purpose, so only a note is suspect. */
    if (sticks_out && (has_start_line || (shift == 0 && row_cut_note(legend, &row, width)))) {
        return "this row goes on past the frame, which widens the board";
    }
    return NULL;
}

static void warn_of_size(const Drawing *drawing, Problem *warning)
{
    for (int y = 0; y < drawing->height; y++) {
        const char *reason = find_row_fault(drawing, y);
        if (reason) {
            problem_set(warning, "warning: %s", reason);
            problem_on_line(warning, drawing->lines[y]);
            return;
        }
    }
}

static bool has_walls(const Drawing *drawing)
{
    for (int y = 0; y < drawing->height; y++) {
        for (Span row = drawing->rows[y]; row.length > 0;) {
            if (legend_has_wall(&drawing->legend, utf8_take(&row))) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_mark(const Drawing *drawing, int y, uint32_t mark, Problem *warning)
{
    char text[UTF8_MAX_BYTES + 1];
    utf8_encode(mark, text);
    problem_set(warning, "warning: `%s` counts as floor; for a wall, put `wall = %s` above %s",
                text, text, drawing->ring == RING_IS_FRAME ? "`start`" : "a `start` line");
    problem_on_line(warning, drawing->lines[y]);
}

/* Looks for floor that was probably meant as wall. A solid mark always is. In a drawing that has
 * blank floor, so is writing if there are no walls at all, or if the same mark stands in the top
 * left corner. */
static void warn_of_walls(const Drawing *drawing, Problem *warning)
{
    const int frame = drawing->ring == RING_IS_FRAME ? 1 : 0;
    const int width = drawing_width(drawing);
    const bool has_blanks = drawing_includes(drawing, ' ') || drawing_includes(drawing, '.');
    const bool lacks_walls = !has_walls(drawing);
    Span first_row = span_trim(drawing->rows[0]);
    const uint32_t corner = utf8_take(&first_row);
    for (int y = frame; y < drawing->height - frame; y++) {
        Span row = drawing->rows[y];
        for (int x = 0; x < width - frame && row.length > 0; x++) {
            const uint32_t mark = utf8_take(&row);
            const bool looks_like_wall =
                mark_is_solid(mark) || (has_blanks && (lacks_walls || mark == corner));
            if (x >= frame && mark_is_writing(&drawing->legend, mark) && looks_like_wall) {
                warn_of_mark(drawing, y, mark, warning);
                return;
            }
        }
    }
}

void drawing_warn(const Drawing *drawing, Problem *warning)
{
    *warning = (Problem){0};
    warn_of_size(drawing, warning);
    if (!warning->text[0] && drawing->legend.walls.length == 0) {
        warn_of_walls(drawing, warning);
    }
}
