#include "store/levels/drawing_text.h"

#include "util/utf8.h"

static bool is_alphanumeric(uint32_t mark)
{
    return (mark >= '0' && mark <= '9') || (mark >= 'a' && mark <= 'z') ||
           (mark >= 'A' && mark <= 'Z');
}

bool mark_looks_like_floor(uint32_t mark)
{
    return marks_include(span_of(".0@·•"), mark) || mark_is_space(mark);
}

bool mark_is_writing(const Legend *legend, uint32_t mark)
{
    return !mark_looks_like_floor(mark) && !legend_has_wall(legend, mark) &&
           !marks_include(legend->portals, mark);
}

bool row_has_writing(const Legend *legend, Span text)
{
    while (text.length > 0) {
        if (mark_is_writing(legend, utf8_take(&text))) {
            return true;
        }
    }
    return false;
}

bool row_has_words(Span text)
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
            mark_is_writing(legend, last) && mark_is_writing(legend, mark)) {
            return true;
        }
        last = mark;
    }
    return false;
}

bool row_cut_note(const Legend *legend, Span *row, int width)
{
    *row = span_trim(*row);
    Span note = *row;
    for (int x = 0; x < width && note.length > 0; x++) {
        utf8_take(&note);
    }
    row->length -= note.length;
    return note.length == 0 || row_has_writing(legend, note);
}

/* Counts the cells of a row up to the last wall that comes before any writing. */
static int edge_width(const Legend *legend, Span row)
{
    int width = 0;
    row = span_trim(row);
    for (int x = 1; row.length > 0; x++) {
        const uint32_t mark = utf8_take(&row);
        if (mark_is_writing(legend, mark)) {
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
        if (follows_space && mark_is_writing(legend, mark)) {
            break;
        }
        if (!mark_is_space(mark)) {
            width = x + 1;
        }
    }
    return width;
}

int drawing_intended_width(const Drawing *drawing)
{
    const Legend *legend = &drawing->legend;
    const Span first = drawing->rows[0];
    const Span last = drawing->rows[drawing->height - 1];
    const int walled = larger(edge_width(legend, first), edge_width(legend, last));
    const int drawn = smaller(width_before_note(legend, first), width_before_note(legend, last));
    return walled > SNAKE_MIN_SIDE ? larger(walled, drawn) : 0;
}

bool drawing_row_is_caption(const Drawing *drawing, int y)
{
    const Legend *legend = &drawing->legend;
    const Span row = span_trim(drawing->rows[y]);
    if (y != 0 && y != drawing->height - 1) {
        return false;
    }
    const Span beside = drawing->rows[y == 0 ? 1 : y - 1];
    const bool is_outside = drawing->ring != RING_IS_FRAME ||
                            row_leading_walls(legend, beside) == row_width(span_trim(beside));
    const bool is_text =
        (row_has_words(row) && row_has_writing(legend, row)) || spells_word(legend, row);
    return is_outside && is_text && !marks_include(row, '@') && row_leading_walls(legend, row) < 2;
}

/* The width of the picture without its notes. The widest row gives it if the edges do not. */
static int picture_width(const Drawing *drawing)
{
    int width = drawing_intended_width(drawing);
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
    const bool has_note = row_width(row) > width && row_cut_note(legend, &picture, width);
    const bool is_comment = row.length > 0 && row.start[0] == ';' && row_has_words(row);
    return has_note || is_comment || drawing_row_is_caption(drawing, y) || spells_word(legend, row);
}
