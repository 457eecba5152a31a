#include "app/view/layout.h"

#include "util/basics.h"

/* Enough for `Score 100` and for the title of any overlay. */
enum { LEAST_WIDTH = 14 };

static Layout layout_at(const Canvas *canvas, const SnakeBoard *board, int status_width,
                        Scale scale)
{
    const int width = snake_board_width(board) * scale.columns + 2;
    const int height = (snake_board_height(board) * scale.half_rows + 1) / 2 + 2;
    const int rows_above = width < status_width ? 1 : 0;
    /* Each cell has its gap on the right, so a column on the left evens up the margins. */
    const int margin =
        canvas->look.glyphs != GLYPHS_ASCII && scale.columns > 1 && width < canvas->width ? 1 : 0;

    Layout layout = {
        .needed_width = larger(width, LEAST_WIDTH),
        .needed_height = height + rows_above,
        .scale = scale,
    };
    layout.fits = layout.needed_width <= canvas->width && layout.needed_height <= canvas->height;
    const Rect whole = canvas_centre(canvas, width + margin, height + rows_above);
    layout.frame = (Rect){whole.x, whole.y + rows_above, width + margin, height};
    layout.status = rows_above ? canvas_centre(canvas, status_width, 1) : layout.frame;
    layout.status.y = whole.y;
    layout.status.height = 1;
    layout.left = layout.frame.x + 1 + margin;
    layout.top = layout.frame.y + 1;
    return layout;
}

Layout layout_board(const Canvas *canvas, const SnakeBoard *board, int status_width)
{
    for (int rows = canvas->height / snake_board_height(board); rows > 0; rows--) {
        const Layout layout = layout_at(canvas, board, status_width, (Scale){2 * rows, 2 * rows});
        if (layout.fits) {
            return layout;
        }
    }
    /* Half a character is square but has no shape, so it needs colour. */
    const bool halves = canvas->look.glyphs != GLYPHS_ASCII && look_has_hues(canvas->look);
    return layout_at(canvas, board, status_width, (Scale){1, halves ? 1 : 2});
}

Rect layout_cell(const Layout *layout, SnakePoint point)
{
    const Scale scale = layout->scale;
    return (Rect){
        .x = layout->left + point.x * scale.columns,
        .y = layout->top + point.y * scale.half_rows / 2,
        .width = scale.columns,
        .height = (scale.half_rows + 1) / 2,
    };
}
