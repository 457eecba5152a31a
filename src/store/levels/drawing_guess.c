#include "store/levels/drawing_guess.h"

#include "util/utf8.h"

static bool is_alphanumeric(uint32_t mark)
{
    return (mark >= '0' && mark <= '9') || (mark >= 'a' && mark <= 'z') ||
           (mark >= 'A' && mark <= 'Z');
}

/* Nobody would draw a wall with one of these marks. */
static bool looks_like_floor(uint32_t mark)
{
    return marks_include(span_of(".0@·•"), mark) || mark_is_space(mark);
}

/* Writing is any mark that has no meaning in the drawing and does not look like floor. It is
 * probably a part of a title or a note. */
static bool is_writing(const Legend *legend, uint32_t mark)
{
    return !looks_like_floor(mark) && !legend_has_wall(legend, mark) &&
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

/* Whether the text has a letter or a digit other than 0, and is not just one mark repeated. */
static bool has_words(Span text)
{
    bool varied = false;
    bool alphanumeric = false;
    uint32_t last = 0;
    while (text.length > 0) {
        const uint32_t mark = utf8_take(&text);
        if (last != 0 && mark != last) {
            varied = true;
        }
        if (is_alphanumeric(mark) && mark != '0') {
            alphanumeric = true;
        }
        last = mark;
    }
    return varied && alphanumeric;
}

/* Beyond ASCII, these are the ranges of the world's alphabets and of East Asian writing. */
static bool is_letter(uint32_t mark)
{
    return (is_alphanumeric(mark) && mark > '9') || (mark >= 0xC0 && mark < 0x2000) ||
           (mark >= 0x3040 && mark < 0xD800);
}

/* Whether the writing has a letter with another letter or a digit after it. Letters that decorate
 * the floor stand alone, or are one letter repeated. */
static bool spells_word(const Legend *legend, Span text)
{
    uint32_t last = ' ';
    while (text.length > 0) {
        const uint32_t mark = utf8_take(&text);
        if (mark != last && is_letter(last) && (is_letter(mark) || is_alphanumeric(mark)) &&
            is_writing(legend, last) && is_writing(legend, mark)) {
            return true;
        }
        last = mark;
    }
    return false;
}

static int count_indentation(Span row)
{
    return row_width((Span){row.start, (size_t)(span_trim(row).start - row.start)});
}

/* Returns the indentation of the first row. If the second row and the last agree with each other,
 * theirs counts instead, because the first row may be the odd one. */
static int usual_indentation(const Drawing *drawing)
{
    const int last = count_indentation(drawing->rows[drawing->height - 1]);
    const bool second_agrees = drawing->height > 1 && count_indentation(drawing->rows[1]) == last;
    return second_agrees ? last : count_indentation(drawing->rows[0]);
}

/* Counts the wall marks that a row starts with, after its indentation. */
static int leading_wall_length(const Legend *legend, Span row)
{
    int length = 0;
    row = span_trim(row);
    while (row.length > 0 && legend_has_wall(legend, utf8_take(&row))) {
        length++;
    }
    return length;
}

/* Trims a row and cuts it down to `width` cells. False if the part that is cut off has no writing,
 * and so is more of the picture and not a note. */
static bool cut_note(const Legend *legend, Span *row, int width)
{
    *row = span_trim(*row);
    Span note = *row;
    for (int x = 0; x < width && note.length > 0; x++) {
        utf8_take(&note);
    }
    row->length -= note.length;
    return note.length == 0 || has_writing(legend, note);
}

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
    const int width = leading_wall_length(&legend, drawing->rows[top]);
    if (width <= SNAKE_MIN_SIDE) {
        return false;
    }
    int bottom = drawing->height - 1;
    while (bottom > top && leading_wall_length(&legend, drawing->rows[bottom]) != width) {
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
    int misaligned_rows = 0;
    for (int y = 0; y < frame->height; y++) {
        if (count_indentation(frame->rows[y]) != indentation) {
            misaligned_rows++;
        }
        if (!cut_note(&legend, &frame->rows[y], width)) {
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
    if (has_words(edge) || looks_like_floor(utf8_take(&rest))) {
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

/* Counts the cells of a row up to the last wall that comes before any writing. */
static int edge_width(const Legend *legend, Span row)
{
    int width = 0;
    row = span_trim(row);
    for (int x = 1; row.length > 0; x++) {
        const uint32_t mark = utf8_take(&row);
        if (is_writing(legend, mark)) {
            break;
        }
        if (legend_has_wall(legend, mark)) {
            width = x;
        }
    }
    return width;
}

/* Counts the cells of a row up to its note, which is writing that follows a space. */
static int width_before_note(const Legend *legend, Span row)
{
    int width = 0;
    row = span_trim(row);
    for (int x = 0; row.length > 0; x++) {
        const uint32_t mark = utf8_take(&row);
        const bool follows_space = x > width;
        if (follows_space && is_writing(legend, mark)) {
            break;
        }
        if (!mark_is_space(mark)) {
            width = x + 1;
        }
    }
    return width;
}

/* The width that the first and the last row suggest, or 0 if they have too little wall to tell. If
 * both go on beyond their last wall, as `...##...` does, that is floor and counts too. */
static int intended_width(const Drawing *drawing)
{
    const Legend *legend = &drawing->legend;
    const Span first = drawing->rows[0];
    const Span last = drawing->rows[drawing->height - 1];
    const int walled = larger(edge_width(legend, first), edge_width(legend, last));
    const int drawn = smaller(width_before_note(legend, first), width_before_note(legend, last));
    return walled > SNAKE_MIN_SIDE ? larger(walled, drawn) : 0;
}

/* Whether the row is the first or the last, and a heading or a signature. Between `start` and
 * `end`, such a row may also be a frame with words in it. There it counts as a caption only if the
 * row next to it is solid wall. A caption may start with one `#`, as a comment does, but not with
 * two. */
static bool is_caption(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const Span row = span_trim(drawing->rows[y]);
    if (y != 0 && y != drawing->height - 1) {
        return false;
    }
    const Span beside = drawing->rows[y == 0 ? 1 : y - 1];
    const bool is_outside = drawing->ring != RING_IS_FRAME ||
                            leading_wall_length(legend, beside) == row_width(span_trim(beside));
    const bool is_text = (has_words(row) && has_writing(legend, row)) || spells_word(legend, row);
    return is_outside && is_text && !marks_include(row, '@') &&
           leading_wall_length(legend, row) < 2;
}

/* The width of the picture without its notes. The widest row gives it if the edges do not. */
static int picture_width(const Drawing *drawing)
{
    int width = intended_width(drawing);
    if (width == 0) {
        for (int y = 0; y < drawing->height; y++) {
            width = larger(width, width_before_note(&drawing->legend, drawing->rows[y]));
        }
    }
    return width;
}

bool drawing_row_has_text(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const Span row = span_trim(drawing->rows[y]);
    const int width = picture_width(drawing);
    Span picture = row;
    const bool has_note = row_width(row) > width && cut_note(legend, &picture, width);
    const bool is_comment = row.length > 0 && row.start[0] == ';' && has_words(row);
    return has_note || is_comment || is_caption(drawing, y) || spells_word(legend, row);
}

/* Whether the row could be the upper or the lower edge of a frame: solid wall, but for a note. */
static bool is_edge(const Drawing *drawing, int y)
{
    Span row = drawing->rows[y];
    const int length = leading_wall_length(&drawing->legend, row);
    return length > SNAKE_MIN_SIDE && cut_note(&drawing->legend, &row, length);
}

/* Whether the edge at row `y` has the side of a frame above it, if `step` is -1, or below it, if
 * `step` is 1. The edge may be several rows thick. */
static bool has_side(const Drawing *drawing, int y, int step)
{
    for (; y >= 0 && y < drawing->height; y += step) {
        if (!is_edge(drawing, y)) {
            return leading_wall_length(&drawing->legend, drawing->rows[y]) > 0;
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
    return row.length == 0 ||
           (has_writing(legend, row) && !marks_include(row, '@') && !legend_has_wall(legend, last));
}

/* Whether one frame opens at this row after another has closed. Lines must lie between them, and
 * more than lie between other rows, or the two edges are just a thick wall. */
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
    const int *lines = drawing->lines;
    return above > 0 && lines[y] - lines[above] > lines[above] - lines[above - 1] &&
           is_edge(drawing, above) && has_side(drawing, above, -1) && has_side(drawing, y, 1);
}

/* If a row makes the board another size than the frame's upper and lower edges suggest, this says
 * how. Otherwise it returns NULL. */
static const char *find_row_fault(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const bool has_start_line = drawing->ring == RING_IS_FRAME;
    const int width = intended_width(drawing);
    const int shift = count_indentation(drawing->rows[y]) - usual_indentation(drawing);
    Span row = span_trim(drawing->rows[y]);
    if (row.length == 0) {
        return has_start_line ? "this blank line counts as a row of floor" : NULL;
    }
    if (is_caption(drawing, y)) {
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
    if (sticks_out && (has_start_line || (shift == 0 && cut_note(legend, &row, width)))) {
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
            if (x >= frame && is_writing(&drawing->legend, mark) && looks_like_wall) {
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
