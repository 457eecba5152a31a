#include "app/view/thumbnail.h"

#include "app/view/sprite.h"

/* A pixel stands for a block of cells, and shows the most important thing in it. */
static Role sample(const Level *level, int x, int y, int cells_across, int cells_down)
{
    if (level->start.x / cells_across == x && level->start.y / cells_down == y) {
        return ROLE_HEAD;
    }
    for (int row = y * cells_down; row < smaller((y + 1) * cells_down, level->height); row++) {
        for (int column = x * cells_across; column < smaller((x + 1) * cells_across, level->width);
             column++) {
            if (level_is_wall(level, (SnakePoint){column, row})) {
                return ROLE_WALL;
            }
        }
    }
    return ROLE_FLOOR;
}

static int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

static void paint_character(Canvas *canvas, int x, int y, Role upper, Role lower)
{
    const bool shows_in_blocks = canvas->look.glyphs != GLYPHS_ASCII && look_has_hues(canvas->look);
    if (!shows_in_blocks && (upper == ROLE_HEAD || lower == ROLE_HEAD)) {
        canvas_put(canvas, x, y, '@', ROLE_HEAD, ROLE_FLOOR);
    } else if (canvas->look.glyphs != GLYPHS_ASCII) {
        sprite_put_pixels(canvas, x, y, upper, lower, ROLE_FLOOR);
    } else {
        canvas_put(canvas, x, y, upper == ROLE_WALL ? '#' : ' ', ROLE_WALL, ROLE_FLOOR);
    }
}

Rect thumbnail_paint(Canvas *canvas, Rect area, const Level *level)
{
    const int per_row = canvas->look.glyphs != GLYPHS_ASCII ? 2 : 1;
    const int across = divide_up(level->width, area.width - 2);
    const int down = divide_up(level->height, (area.height - 2) * per_row);
    const int width = divide_up(level->width, across);
    const int height = divide_up(level->height, down * per_row);
    const Rect box = {area.x + (area.width - width - 2) / 2,
                      area.y + (area.height - height - 2) / 2, width + 2, height + 2};
    (level->wrap ? canvas_dashed_box : canvas_box)(canvas, box, ROLE_FRAME);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            paint_character(canvas, box.x + 1 + x, box.y + 1 + y,
                            sample(level, x, y * per_row, across, down),
                            sample(level, x, (y + 1) * per_row - 1, across, down));
        }
    }
    return box;
}
