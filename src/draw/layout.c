#include "draw/layout.h"

#include "util/basics.h"

/* Enough for `Score 100` and for the title of any overlay. */
enum { LEAST_WIDTH = 14 };

/* The border takes at least one character on each of two opposite sides. */
enum { BORDERS = 2 };

static Layout layout_at(Look look, Rect area, Size board, int status_width, Scale scale)
{
    const int width = board.width * scale.columns;
    const int height = (board.height * scale.half_rows + 1) / 2;
    /* The status line can lie in the top border, unless the board is too narrow to hold it. */
    const bool is_narrow = width + BORDERS < status_width;
    Layout layout = {
        .needed_width = larger(width + BORDERS, smaller(status_width, LEAST_WIDTH)),
        .needed_height = height + BORDERS + (is_narrow ? 1 : 0),
        .scale = scale,
        .lettered = look.glyphs == GLYPHS_ASCII || scale.columns != scale.half_rows,
    };
    layout.fits = layout.needed_width <= area.width && layout.needed_height <= area.height;

    /* A border of bricks looks better with sides as thick as its top, and with no text in it. It
     * gets both if there is room to spare. */
    const bool has_thick_sides =
        !layout.lettered && scale.columns > 1 && width + 2 * BORDERS <= area.width;
    const bool has_spare_row =
        !layout.lettered && status_width > 0 && height + BORDERS < area.height;
    const int side = has_thick_sides ? 2 : 1;
    const int status_rows = is_narrow || has_spare_row ? 1 : 0;

    const Rect whole = rect_centre(area, width + 2 * side, height + BORDERS + status_rows);
    layout.frame = (Rect){whole.x, whole.y + status_rows, width + 2 * side, height + BORDERS};
    layout.inside = (Rect){whole.x + side, layout.frame.y + 1, width, height};
    layout.status = rect_centre(area, larger(status_width, layout.frame.width), 1);
    layout.status.y = whole.y;
    return layout;
}

Layout layout_within(Look look, Rect area, Size board, int status_width)
{
    /* At an odd scale two cells share a character, which takes half blocks and two colours. */
    const bool has_half_rows = look.glyphs == GLYPHS_UNICODE && look.colors != COLORS_NONE;
    for (int size = 2 * area.height / board.height; size > 1; size--) {
        const Layout layout = layout_at(look, area, board, status_width, (Scale){size, size});
        if (layout.fits && (has_half_rows || size % 2 == 0)) {
            return layout;
        }
    }
    /* The smallest cell is half a character. That is too small for shapes, so colour alone must
     * tell things apart. Where it cannot, the smallest cell is a letter. */
    const Scale smallest = {.columns = 1,
                            .half_rows = has_half_rows && look_has_hues(look) ? 1 : 2};
    return layout_at(look, area, board, status_width, smallest);
}

Layout layout_board(const Canvas *canvas, const SnakeBoard *board, int status_width)
{
    const Size size = {snake_board_width(board), snake_board_height(board)};
    return layout_within(canvas->look, canvas_bounds(canvas), size, status_width);
}

Size layout_fill(const Canvas *canvas, int status_width)
{
    const int width = clamp((canvas->width - BORDERS) / 2, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    const int status_rows = 2 * width + BORDERS < status_width ? 1 : 0;
    const int height = canvas->height - BORDERS - status_rows;
    return (Size){width, clamp(height, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE)};
}

bool layout_has_detail(const Layout *layout, Look look)
{
    return look.glyphs == GLYPHS_UNICODE && layout->scale.columns > 1;
}

Rect layout_box(const Layout *layout, SnakePoint point)
{
    const int width = layout->scale.columns * COLUMN_DOTS;
    const int height = layout->scale.half_rows * ROW_DOTS / 2;
    return (Rect){layout->inside.x * COLUMN_DOTS + point.x * width,
                  layout->inside.y * ROW_DOTS + point.y * height, width, height};
}

SnakePoint layout_point(const Layout *layout, int x, int y)
{
    const int across = x - layout->inside.x;
    const int down = y - layout->inside.y;
    return (SnakePoint){across < 0 ? -1 : across / layout->scale.columns,
                        down < 0 ? -1 : 2 * down / layout->scale.half_rows};
}
