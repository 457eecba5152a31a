#include "app/view/board_view.h"

#include "app/view/glyphs.h"
#include "app/view/sprite.h"

static void paint_pixels(Canvas *canvas, Rect cell, const Tile *tile)
{
    for (int row = 0; row < cell.height; row++) {
        for (int x = 0; x < cell.width; x++) {
            sprite_put_pixels(canvas, cell.x + x, cell.y + row,
                              sprite_pixel(tile, cell.width, canvas->look, x, 2 * row),
                              sprite_pixel(tile, cell.width, canvas->look, x, 2 * row + 1),
                              ROLE_FLOOR);
        }
    }
}

/* The glyph for a character of the cell: the tile's own in the first, then its links. */
static uint32_t glyph_within(const Tile *tile, Rect cell, int x, int y, bool unicode)
{
    const bool large_wall = unicode && tile->part == PART_WALL && cell.height > 1 &&
                            (x < cell.width - 1 || tile_links(tile, SNAKE_RIGHT));
    if ((x == 0 && y == 0) || large_wall) {
        return glyph_of_tile(tile, unicode);
    }
    if (unicode && tile->part == PART_HEAD && y == 0 && tile_links(tile, SNAKE_RIGHT)) {
        return U'▀'; /* the body that it joins is in blocks */
    }
    if (x > 0 && y > 0) {
        return ' ';
    }
    return glyph_of_link(tile, y == 0 ? SNAKE_RIGHT : SNAKE_DOWN, unicode);
}

static void paint_glyphs(Canvas *canvas, Rect cell, const Tile *tile)
{
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            const uint32_t glyph =
                glyph_within(tile, cell, x, y, canvas->look.glyphs != GLYPHS_ASCII);
            Role ink = glyph == ' ' ? ROLE_PLAIN : tile->link_role;
            if (x == 0 && y == 0 && tile->part != PART_FLOOR) {
                ink = tile->role;
            }
            canvas_put(canvas, cell.x + x, cell.y + y, glyph, ink, ROLE_FLOOR);
        }
    }
}

/* Without colour a block cannot be marked, so a cross takes its place. */
static void mark_hit(Canvas *canvas, Rect cell, bool in_pixels)
{
    const uint32_t glyph = canvas_get(canvas, cell.x, cell.y).glyph;
    canvas_put(canvas, cell.x, cell.y, in_pixels || glyph == ' ' ? 'X' : glyph, ROLE_HIT_GLYPH,
               ROLE_PLAIN);
}

/* Two cells share the character, so the other one is read back from the canvas. */
static void paint_half(Canvas *canvas, Rect cell, bool lower, Role role)
{
    const CanvasCell old = canvas_get(canvas, cell.x, cell.y);
    const bool upper_inked = old.glyph == U'▀' || old.glyph == U'█';
    const bool lower_inked = old.glyph == U'▄' || old.glyph == U'█';
    const Role old_upper = (Role)(upper_inked ? old.ink : old.paper);
    const Role old_lower = (Role)(lower_inked ? old.ink : old.paper);
    sprite_put_pixels(canvas, cell.x, cell.y, lower ? old_upper : role, lower ? role : old_lower,
                      ROLE_FLOOR);
}

static void paint_tile(Canvas *canvas, const Layout *layout, SnakePoint point, const Tile *tile)
{
    const Rect cell = layout_cell(layout, point);
    if (layout->scale.half_rows == 1) {
        paint_half(canvas, cell, point.y % 2 == 1, tile->hit ? ROLE_HIT : tile->role);
        return;
    }
    const bool in_pixels = canvas->look.glyphs != GLYPHS_ASCII && cell.width > 1 &&
                           sprite_can_show(tile, cell.width, canvas->look);
    if (in_pixels) {
        paint_pixels(canvas, cell, tile);
    } else {
        paint_glyphs(canvas, cell, tile);
    }
    if (tile->hit && !(in_pixels && look_has_hues(canvas->look))) {
        mark_hit(canvas, cell, in_pixels);
    }
}

static void paint_floor(Canvas *canvas, Rect frame)
{
    for (int y = frame.y + 1; y < frame.y + frame.height - 1; y++) {
        for (int x = frame.x + 1; x < frame.x + frame.width - 1; x++) {
            canvas_put(canvas, x, y, ' ', ROLE_PLAIN, ROLE_FLOOR);
        }
    }
}

void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    paint_floor(canvas, layout->frame);
    for (int y = 0; y < snake_board_height(scene->board); y++) {
        for (int x = 0; x < snake_board_width(scene->board); x++) {
            const Tile tile = tile_at(scene, (SnakePoint){x, y});
            paint_tile(canvas, layout, (SnakePoint){x, y}, &tile);
        }
    }
    const Tile dot = tile_of(PART_PATH);
    for (int i = 0; scene->path && i < scene->path_length; i++) {
        if (tile_at(scene, scene->path[i]).part == PART_FLOOR) {
            paint_tile(canvas, layout, scene->path[i], &dot);
        }
    }
}
