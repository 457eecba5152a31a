#include "store/levels/drawing_intent.h"

#include "util/utf8.h"

#include <string.h>

static bool is_alphanumeric(uint32_t mark)
{
    return (mark >= '0' && mark <= '9') || ((mark | 0x20) >= 'a' && (mark | 0x20) <= 'z');
}

/* What nobody would draw a wall with. */
static bool is_blank(uint32_t mark)
{
    return marks_include(span_of(".0@·•"), mark) || mark_is_space(mark);
}

static bool is_writing(const Legend *legend, uint32_t mark)
{
    return !is_blank(mark) && !legend_has_wall(legend, mark) &&
           !marks_include(legend->portals, mark);
}

static bool has_writing(const Legend *legend, Span text)
{
    while (text.length > 0) {
        if (is_writing(legend, utf8_take(&text))) {
            return true;
        }
    }
    return false;
}

/* Whether it has a letter or a digit, and is not just one mark repeated. */
static bool has_words(Span text)
{
    bool varied = false;
    bool alphanumeric = false;
    for (uint32_t last = 0; text.length > 0;) {
        const uint32_t mark = utf8_take(&text);
        varied |= last != 0 && mark != last;
        alphanumeric |= is_alphanumeric(mark) && mark != '0';
        last = mark;
    }
    return varied && alphanumeric;
}

static bool rows_include(const Drawing *drawing, char mark)
{
    for (int y = 0; y < drawing->height; y++) {
        if (memchr(drawing->rows[y].start, mark, drawing->rows[y].length)) {
            return true;
        }
    }
    return false;
}

static int count_indentation(Span row)
{
    return row_width((Span){row.start, (size_t)(span_trim(row).start - row.start)});
}

/* That of the first row, unless it is the one that is out of line. */
static int usual_indentation(const Drawing *drawing)
{
    const int last = count_indentation(drawing->rows[drawing->height - 1]);
    const bool second_agrees = drawing->height > 1 && count_indentation(drawing->rows[1]) == last;
    return second_agrees ? last : count_indentation(drawing->rows[0]);
}

/* The length of the wall that a row starts with. */
static int count_wall(const Legend *legend, Span row)
{
    int length = 0;
    for (row = span_trim(row); row.length > 0 && legend_has_wall(legend, utf8_take(&row));) {
        length++;
    }
    return length;
}

/* Cuts a row down to `width` cells. False if what that drops is part of the picture. */
static bool row_cut(const Legend *legend, Span *row, int width)
{
    Span note = *row = span_trim(*row);
    for (int x = 0; x < width && note.length > 0; x++) {
        utf8_take(&note);
    }
    row->length -= note.length;
    return note.length == 0 || has_writing(legend, note);
}

/* Whether the cells between the frame's sides are not all wall. */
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

/* Copies the solid frame whose upper edge is row `top`, with no blank row, indentation or note.
 * False if there is no such frame, or if more than writing lies outside it. */
static bool frame_extract(const Drawing *drawing, int top, Legend legend, Drawing *frame)
{
    const int width = count_wall(&legend, drawing->rows[top]);
    int bottom = drawing->height - 1;
    while (bottom > top && count_wall(&legend, drawing->rows[bottom]) != width) {
        bottom--;
    }
    *frame = (Drawing){.legend = legend, .ring = drawing->ring};
    for (int y = 0; y < drawing->height; y++) {
        const Span row = drawing->rows[y];
        if (row.length > 0 && y >= top && y <= bottom) {
            frame->rows[frame->height] = row;
            frame->lines[frame->height++] = drawing->lines[y];
        } else if (row.length > 0 && !has_writing(&legend, row)) {
            return false;
        }
    }
    const int indentation = usual_indentation(frame);
    int out_of_line = 0;
    for (int y = 0; y < frame->height; y++) {
        out_of_line += count_indentation(frame->rows[y]) != indentation;
        if (!row_cut(&legend, &frame->rows[y], width)) {
            return false;
        }
    }
    const bool slants = out_of_line > frame->height / 3;
    return !slants && drawing_has_frame(frame) && rows_include(frame, '@') && has_floor(frame);
}

/* The walls, if `row` is the upper edge of a frame that is not drawn with `#`. */
static Legend guess_legend(Span row)
{
    const Span edge = span_take_word(&row);
    Span rest = edge;
    if (has_words(edge) || is_blank(utf8_take(&rest))) {
        return (Legend){0};
    }
    const bool ascii_box = edge.start[0] == '+' && marks_include(edge, '-');
    const Span corner = {edge.start, edge.length - rest.length};
    return (Legend){.walls = ascii_box ? span_of("+-|") : corner, .lookalikes = true};
}

static bool find_frame(Drawing *drawing, bool guess_walls)
{
    Drawing frame;
    for (int top = 0; top < drawing->height; top++) {
        const Span row = drawing->rows[top];
        const Legend legend = guess_walls && row.length > 0 ? guess_legend(row) : (Legend){0};
        if (count_wall(&legend, row) > SNAKE_MIN_SIDE &&
            frame_extract(drawing, top, legend, &frame) &&
            !(guess_walls && rows_include(&frame, '#'))) {
            *drawing = frame;
            return true;
        }
    }
    return false;
}

void drawing_infer(Drawing *drawing)
{
    if (!find_frame(drawing, false) && !find_frame(drawing, true)) {
        drawing->legend.lookalikes = !rows_include(drawing, '#');
    }
}

/* The cells of a row up to its last wall before any writing. */
static int edge_width(const Legend *legend, Span row)
{
    int width = 0;
    row = span_trim(row);
    for (int x = 1; row.length > 0; x++) {
        const uint32_t mark = utf8_take(&row);
        if (is_writing(legend, mark)) {
            break;
        }
        width = legend_has_wall(legend, mark) ? x : width;
    }
    return width;
}

/* Whether the first or last row is a heading or a signature. Between `start` and `end` it may be
 * a frame with words in it, unless a row of solid wall lies beside it. */
static bool is_caption(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const Span row = span_trim(drawing->rows[y]);
    const Span beside = drawing->rows[y == 0 ? 1 : y - 1];
    const bool is_outside = drawing->ring != RING_IS_FRAME ||
                            count_wall(legend, beside) == row_width(span_trim(beside));
    return is_outside && has_words(row) && has_writing(legend, row) && !marks_include(row, '@') &&
           count_wall(legend, row) < 2;
}

/* Why a row makes the board another size than the frame's upper and lower edges do, or NULL. */
static const char *doubt_row(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const bool marked = drawing->ring == RING_IS_FRAME;
    const int last = drawing->height - 1;
    const int width =
        larger(edge_width(legend, drawing->rows[0]), edge_width(legend, drawing->rows[last]));
    const int shift = count_indentation(drawing->rows[y]) - usual_indentation(drawing);
    Span row = span_trim(drawing->rows[y]);
    if (row.length == 0) {
        return marked ? "this blank line counts as a row of floor" : NULL;
    }
    if ((y == 0 || y == last) && is_caption(drawing, y)) {
        return "this line of text counts as a row of the board";
    }
    if (width <= SNAKE_MIN_SIDE) {
        return NULL;
    }
    if (shift != 0 && row_width(row) == width) {
        return "this row is indented unlike the others, which widens the board";
    }
    const bool sticks_out = shift + row_width(row) > width;
    return sticks_out && (marked || (row_cut(legend, &row, width - shift) && shift == 0))
               ? "this row goes on past the frame, which widens the board"
               : NULL;
}

static void doubt_size(const Drawing *drawing, Problem *warning)
{
    for (int y = 0; y < drawing->height; y++) {
        const char *reason = doubt_row(drawing, y);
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

/* Looks on the board for floor that is solid, or that stands out where a wall is to be expected. */
static void doubt_walls(const Drawing *drawing, Problem *warning)
{
    const int frame = drawing->ring == RING_IS_FRAME;
    const int width = drawing_width(drawing);
    const bool has_blanks = rows_include(drawing, ' ') || rows_include(drawing, '.');
    const bool lacks_walls = !has_walls(drawing);
    Span first_row = span_trim(drawing->rows[0]);
    const uint32_t corner = utf8_take(&first_row);
    for (int y = frame; y < drawing->height - frame; y++) {
        Span row = drawing->rows[y];
        for (int x = 0; x < width - frame && row.length > 0; x++) {
            const uint32_t mark = utf8_take(&row);
            if (x >= frame && is_writing(&drawing->legend, mark) &&
                (mark_is_solid(mark) || (has_blanks && (lacks_walls || mark == corner)))) {
                warn_of_mark(drawing, y, mark, warning);
                return;
            }
        }
    }
}

void drawing_doubt(const Drawing *drawing, Problem *warning)
{
    *warning = (Problem){0};
    doubt_size(drawing, warning);
    if (!warning->text[0] && drawing->legend.walls.length == 0) {
        doubt_walls(drawing, warning);
    }
}
