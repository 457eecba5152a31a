#include "store/levels/drawing.h"

#include "util/utf8.h"

#include <string.h>

bool mark_is_space(uint32_t mark)
{
    return mark == ' ' || mark == '\t' || mark == UTF8_NO_BREAK_SPACE;
}

/* The light shade is left out, as it serves for floor as often as for wall. */
bool mark_is_solid(uint32_t mark)
{
    return mark >= U'─' && mark <= U'■' && mark != U'░';
}

bool marks_include(Span marks, uint32_t mark)
{
    while (marks.length > 0) {
        if (utf8_take(&marks) == mark) {
            return !mark_is_space(mark);
        }
    }
    return false;
}

bool legend_has_wall(const Legend *legend, uint32_t mark)
{
    return mark == '#' || marks_include(legend->walls, mark) ||
           (legend->has_lookalike_walls && (mark == 'X' || mark == 'x' || mark_is_solid(mark)));
}

int row_width(Span row)
{
    int cells = 0;
    for (; row.length > 0; cells++) {
        utf8_take(&row);
    }
    return cells;
}

int row_indentation(Span row)
{
    return row_width((Span){row.start, (size_t)(span_trim(row).start - row.start)});
}

int drawing_usual_indentation(const Drawing *drawing)
{
    const int last = row_indentation(drawing->rows[drawing->height - 1]);
    const bool second_agrees = drawing->height > 1 && row_indentation(drawing->rows[1]) == last;
    return second_agrees ? last : row_indentation(drawing->rows[0]);
}

int row_leading_walls(const Legend *legend, Span row)
{
    int length = 0;
    row = span_trim(row);
    while (row.length > 0 && legend_has_wall(legend, utf8_take(&row))) {
        length++;
    }
    return length;
}

bool drawing_includes(const Drawing *drawing, char mark)
{
    for (int y = 0; y < drawing->height; y++) {
        if (memchr(drawing->rows[y].start, mark, drawing->rows[y].length)) {
            return true;
        }
    }
    return false;
}

static int find_widest_row(const Drawing *drawing)
{
    int widest = 0;
    int width = 0;
    for (int y = 0; y < drawing->height; y++) {
        if (row_width(drawing->rows[y]) > width) {
            widest = y;
            width = row_width(drawing->rows[y]);
        }
    }
    return widest;
}

int drawing_width(const Drawing *drawing)
{
    return row_width(drawing->rows[find_widest_row(drawing)]);
}

static void append_row(Drawing *drawing, Span row, int line)
{
    drawing->rows[drawing->height] = row;
    drawing->lines[drawing->height] = line;
    drawing->height++;
}

bool drawing_add_row(Drawing *drawing, Span row, int line, Problem *problem)
{
    row = span_trim_end(row);
    if (row.length == 0) {
        if (drawing->height > 0) {
            drawing->blank_rows++;
        }
        return true;
    }
    if (drawing->height + drawing->blank_rows >= MAX_DRAWING_SIDE) {
        problem_set(problem, "the level is too large: it may be %d rows at most", SNAKE_MAX_SIDE);
        return problem_on_line(problem, line);
    }
    for (; drawing->blank_rows > 0; drawing->blank_rows--) {
        append_row(drawing, span_of(""), line - drawing->blank_rows);
    }
    append_row(drawing, row, line);
    return true;
}

static void remove_shared_indentation(Drawing *drawing)
{
    const Span first = drawing->rows[0];
    size_t shared = (size_t)(span_trim(first).start - first.start);
    for (int y = 1; y < drawing->height; y++) {
        const Span row = drawing->rows[y];
        const size_t indentation = (size_t)(span_trim(row).start - row.start);
        size_t same = 0;
        while (same < shared && same < indentation && row.start[same] == first.start[same]) {
            same++;
        }
        if (row.length > 0) {
            shared = same;
        }
    }
    for (int y = 0; y < drawing->height; y++) {
        if (drawing->rows[y].length > 0) {
            drawing->rows[y] = span_skip(drawing->rows[y], shared);
        }
    }
}

bool drawing_has_frame(const Drawing *drawing)
{
    const int width = drawing_width(drawing);
    for (int y = 0; y < drawing->height; y++) {
        Span row = drawing->rows[y];
        const bool whole_row = y == 0 || y == drawing->height - 1;
        for (int x = 0; x < width; x++) {
            const bool wall = row.length > 0 && legend_has_wall(&drawing->legend, utf8_take(&row));
            if (!wall && (whole_row || x == 0 || x == width - 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool find_size(const Drawing *drawing, Level *level, Problem *problem)
{
    for (int y = 0; y < drawing->height; y++) {
        if (memchr(drawing->rows[y].start, '\t', drawing->rows[y].length)) {
            problem_set(problem, "a tab in the drawing has no certain width; use spaces");
            return problem_on_line(problem, drawing->lines[y]);
        }
    }
    const int width = drawing_width(drawing);
    const bool framed = drawing->ring == RING_IS_FRAME ||
                        (drawing->ring == RING_IS_FRAME_IF_SOLID && drawing_has_frame(drawing));
    level->width = larger(framed ? width - 2 : width, 0);
    level->height = larger(framed ? drawing->height - 2 : drawing->height, 0);

    const bool small = smaller(level->width, level->height) < SNAKE_MIN_SIDE;
    const bool large = larger(level->width, level->height) > SNAKE_MAX_SIDE;
    if (small || large) {
        problem_set(problem, "the level is too %s: it is %dx%d%s, and each side must be %d to %d",
                    large ? "large" : "small", level->width, level->height,
                    framed ? " inside its frame" : "", SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
        return problem_on_line(problem, drawing->lines[find_widest_row(drawing)]);
    }
    return true;
}

/* Reads the row whose first character is at `point`. In a drawing with a frame, that point is off
 * the board. */
static bool read_row(const Legend *legend, Span row, SnakePoint point, Level *level,
                     bool *has_start, Problem *problem)
{
    for (; row.length > 0; point.x++) {
        const uint32_t mark = utf8_take(&row);
        const bool on_board = level_contains(level, point);
        if (legend_has_wall(legend, mark) && on_board) {
            level_add_wall(level, point);
        } else if (mark == '@') {
            if (*has_start) {
                return problem_set(problem, "a second `@`: a level has exactly one start");
            }
            if (!on_board) {
                return problem_set(problem, "the `@` is on the outer ring, which is the frame");
            }
            level->start = point;
            *has_start = true;
        }
    }
    return true;
}

/* Returns 1 if the drawing has a frame round the level's board, and 0 if it has none. */
static int frame_width(const Drawing *drawing, const Level *level)
{
    return (drawing->height - level->height) / 2;
}

int drawing_line_of(const Drawing *drawing, const Level *level, SnakePoint point)
{
    return drawing->lines[point.y + frame_width(drawing, level)];
}

/* Stores the first `most` places of a mark, in reading order, and returns how many it stored. */
static int find_mark(const Drawing *drawing, int frame, uint32_t mark, SnakePoint *places, int most)
{
    int count = 0;
    for (int y = 0; y < drawing->height; y++) {
        Span row = drawing->rows[y];
        for (int x = 0; row.length > 0 && count < most; x++) {
            if (utf8_take(&row) == mark) {
                places[count++] = (SnakePoint){x - frame, y - frame};
            }
        }
    }
    return count;
}

static bool refuse_portal(uint32_t mark, const char *fault, int line, Problem *problem)
{
    char name[UTF8_MAX_BYTES + 1];
    utf8_encode(mark, name);
    problem_set(problem, "the portal `%s` %s", name, fault);
    return problem_on_line(problem, line);
}

static bool read_portal(const Drawing *drawing, uint32_t mark, Level *level, Problem *problem)
{
    const int legend_line = drawing->legend.portals_line;
    SnakePoint ends[3]; /* one more than a portal has, to notice a third */
    const int count = find_mark(drawing, frame_width(drawing, level), mark, ends, COUNT_OF(ends));
    if (count == 0) {
        return refuse_portal(mark, "is not in the drawing", legend_line, problem);
    }
    if (legend_has_wall(&drawing->legend, mark)) {
        return refuse_portal(mark, "is a wall too", legend_line, problem);
    }
    const int last_line = drawing_line_of(drawing, level, ends[count - 1]);
    if (count == 1 && !drawing->is_sketch) {
        return refuse_portal(mark, "has no twin: it must stand exactly twice", last_line, problem);
    }
    if (count > 2) {
        return refuse_portal(mark, "stands a third time: it must stand exactly twice", last_line,
                             problem);
    }
    for (int end = 0; end < count; end++) {
        if (!level_contains(level, ends[end])) {
            return refuse_portal(mark, "is on the outer ring, which is the frame",
                                 drawing_line_of(drawing, level, ends[end]), problem);
        }
    }
    if (level->portal_pairs == SNAKE_MAX_PORTALS) {
        return refuse_portal(mark, "is one too many: a level may have nine", legend_line, problem);
    }
    /* In a sketch, a portal with no twin has both ends on one cell. */
    level->portals[level->portal_pairs++] = (PortalPair){{ends[0], ends[count - 1]}};
    return true;
}

/* The marks may be separated by spaces, or by commas unless the drawing uses a comma as a portal. A
 * mark that is named twice counts once. */
static bool read_portals(const Drawing *drawing, Level *level, Problem *problem)
{
    const Span marks = drawing->legend.portals;
    for (Span rest = marks; rest.length > 0;) {
        const Span before = {marks.start, marks.length - rest.length};
        const uint32_t mark = utf8_take(&rest);
        const bool is_separator =
            mark_is_space(mark) || (mark == ',' && !drawing_includes(drawing, ','));
        if (!is_separator && !marks_include(before, mark) &&
            !read_portal(drawing, mark, level, problem)) {
            return false;
        }
    }
    return true;
}

bool drawing_to_level(Drawing *drawing, Level *level, Problem *problem)
{
    if (drawing->height == 0) {
        return problem_set(problem, "the level is empty: it has no drawing");
    }
    remove_shared_indentation(drawing);
    if (!find_size(drawing, level, problem)) {
        return false;
    }
    const int frame = frame_width(drawing, level);
    bool has_start = false;
    for (int y = 0; y < drawing->height; y++) {
        if (!read_row(&drawing->legend, drawing->rows[y], (SnakePoint){-frame, y - frame}, level,
                      &has_start, problem)) {
            return problem_on_line(problem, drawing->lines[y]);
        }
    }
    if (!has_start) {
        problem_set(problem, "the drawing has no `@` to mark the start");
        return problem_on_line(problem, drawing->lines[0]);
    }
    return read_portals(drawing, level, problem);
}
