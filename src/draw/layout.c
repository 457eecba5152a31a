#include "draw/layout.h"

#include "ui/shape.h"
#include "util/basics.h"

/* Enough for `Score 100` and for the title of any overlay. */
enum { LEAST_WIDTH = 14 };

static Layout layout_at(Look look, Rect area, Size board, int status_width, Scale scale)
{
    const int width = board.width * scale.columns;
    const int height = (board.height * scale.half_rows + 1) / 2;
    const bool is_narrow = width + 2 < status_width;
    Layout layout = {
        .needed_width = larger(width + 2, smaller(status_width, LEAST_WIDTH)),
        .needed_height = height + 2 + is_narrow,
        .scale = scale,
        .lettered = look.glyphs == GLYPHS_ASCII || scale.columns != scale.half_rows,
    };
    layout.fits = layout.needed_width <= area.width && layout.needed_height <= area.height;

    /* With room to spare, the border is as thick at the sides as on top, and clear of any text. */
    const bool roomy = !layout.lettered && scale.columns > 1;
    const int side = roomy && width + 4 <= area.width ? 2 : 1;
    const int above =
        is_narrow || (!layout.lettered && status_width > 0 && height + 3 <= area.height);
    const Rect whole = rect_centre(area, width + 2 * side, height + 2 + above);
    layout.frame = (Rect){whole.x, whole.y + above, width + 2 * side, height + 2};
    layout.inside = (Rect){whole.x + side, layout.frame.y + 1, width, height};
    layout.status = rect_centre(area, larger(status_width, layout.frame.width), 1);
    layout.status.y = whole.y;
    return layout;
}

Layout layout_within(Look look, Rect area, Size board, int status_width)
{
    /* At an odd scale two cells share a character, which takes half blocks and two colours. */
    const bool halves = look.glyphs == GLYPHS_UNICODE && look.colors != COLORS_NONE;
    for (int side = 2 * area.height / board.height; side > 1; side--) {
        const Layout layout = layout_at(look, area, board, status_width, (Scale){side, side});
        if (layout.fits && (halves || side % 2 == 0)) {
            return layout;
        }
    }
    /* Half a character is square but has no shape, so it needs hues. */
    const Scale least = {1, halves && look_has_hues(look) ? 1 : 2};
    return layout_at(look, area, board, status_width, least);
}

Layout layout_board(const Canvas *canvas, const SnakeBoard *board, int status_width)
{
    const Size size = {snake_board_width(board), snake_board_height(board)};
    return layout_within(canvas->look, canvas_bounds(canvas), size, status_width);
}

Size layout_fill(const Canvas *canvas, int status_width)
{
    const int width = clamp((canvas->width - 2) / 2, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    const bool is_narrow = 2 * width + 2 < status_width;
    return (Size){width, clamp(canvas->height - 2 - is_narrow, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE)};
}

bool layout_has_detail(const Layout *layout, Look look)
{
    return look.glyphs == GLYPHS_UNICODE && layout->scale.columns > 1;
}

Rect layout_cell(const Layout *layout, SnakePoint point)
{
    const Rect box = layout_box(layout, point);
    return (Rect){box.x / COLUMN, box.y / ROW, layout->scale.columns,
                  (layout->scale.half_rows + 1) / 2};
}

Rect layout_box(const Layout *layout, SnakePoint point)
{
    const int width = layout->scale.columns * COLUMN;
    const int height = layout->scale.half_rows * ROW / 2;
    return (Rect){layout->inside.x * COLUMN + point.x * width,
                  layout->inside.y * ROW + point.y * height, width, height};
}

SnakePoint layout_point(const Layout *layout, int x, int y)
{
    const int across = x - layout->inside.x;
    const int down = y - layout->inside.y;
    return (SnakePoint){across < 0 ? -1 : across / layout->scale.columns,
                        down < 0 ? -1 : 2 * down / layout->scale.half_rows};
}
