#include "store/levels/drawing_guess.h"

#include "store/levels/drawing_text.h"
#include "util/utf8.h"

/* Whether the drawing has any mark besides walls and the start. */
static bool has_floor(const Drawing *drawing)
{
    for (int y = 0; y < drawing->height; y++) {
        for (Span row = drawing->rows[y]; row.length > 0;) {
            const uint32_t mark = utf8_take(&row);
            if (mark != '@' && !legend_has_wall(&drawing->legend, mark)) {
                return true;
            }
        }
    }
    return false;
}

/* Copies the solid frame whose upper edge is row `top`, and all that is inside it. Blank rows,
 * indentation and notes are left out. False if there is no such frame, or if a row outside it is
 * not writing. */
static bool extract_frame(const Drawing *drawing, int top, Legend legend, Drawing *frame)
{
    const int width = row_leading_walls(&legend, drawing->rows[top]);
    if (width <= SNAKE_MIN_SIDE) {
        return false;
    }
    int bottom = drawing->height - 1;
    while (bottom > top && row_leading_walls(&legend, drawing->rows[bottom]) != width) {
        bottom--;
    }
    *frame = (Drawing){.legend = legend, .ring = drawing->ring};
    for (int y = 0; y < drawing->height; y++) {
        const Span row = drawing->rows[y];
        if (row.length > 0 && y >= top && y <= bottom) {
            frame->rows[frame->height] = row;
            frame->lines[frame->height++] = drawing->lines[y];
        } else if (row.length > 0 && !row_has_writing(&legend, row)) {
            return false;
        }
    }
    const int indentation = drawing_usual_indentation(frame);
    int misaligned_rows = 0;
    for (int y = 0; y < frame->height; y++) {
        if (row_indentation(frame->rows[y]) != indentation) {
            misaligned_rows++;
        }
        if (!row_cut_note(&legend, &frame->rows[y], width)) {
            return false;
        }
    }
    /* A few misaligned rows are slips. More than a third of them are a shape that was meant. */
    const bool is_slanted = misaligned_rows > frame->height / 3;
    return !is_slanted && drawing_has_frame(frame) && drawing_includes(frame, '@') &&
           has_floor(frame);
}

/* Guesses which marks are walls, supposing that `row` is the upper edge of a frame that is not
 * drawn with `#`. The legend is empty if the row does not look like such an edge. */
static Legend guess_legend(Span row)
{
    const Span edge = span_take_word(&row);
    Span rest = edge;
    if (row_has_words(edge) || mark_looks_like_floor(utf8_take(&rest))) {
        return (Legend){0};
    }
    const bool ascii_box = edge.start[0] == '+' && marks_include(edge, '-');
    const Span corner = {edge.start, edge.length - rest.length};
    return (Legend){.walls = ascii_box ? span_of("+-|") : corner, .has_lookalike_walls = true};
}

/* A frame of `#` is looked for first, and then a frame of other marks with no `#` in it. */
void drawing_guess_frame(Drawing *drawing)
{
    const Legend plain = {0};
    Drawing frame;
    for (int top = 0; top < drawing->height; top++) {
        if (extract_frame(drawing, top, plain, &frame)) {
            *drawing = frame;
            return;
        }
    }
    for (int top = 0; top < drawing->height; top++) {
        const Span row = drawing->rows[top];
        if (row.length > 0 && extract_frame(drawing, top, guess_legend(row), &frame) &&
            !drawing_includes(&frame, '#')) {
            *drawing = frame;
            return;
        }
    }
    drawing->legend.has_lookalike_walls = !drawing_includes(drawing, '#');
}
