#include "draw/level_view.h"

#include "draw/terrain.h"

static void paint_start(Canvas *canvas, const Layout *layout, SnakePoint start)
{
    const Role head = role_of_head(0);
    const Rect box = layout_box(layout, start);
    if (layout->lettered) {
        const Rect cell = layout_cell(layout, start);
        canvas_put(canvas, cell.x, cell.y, '@', head, ROLE_FLOOR);
    } else {
        box_paint(canvas, box, head);
        symbol_paint(canvas, box, U"• •", ROLE_FLOOR, head);
    }
}

void level_view_paint(Canvas *canvas, const Layout *layout, const Level *level, int tint)
{
    const Size size = {level->width, level->height};
    terrain_paint_ground(canvas, layout, size, level->wrap, role_of_wall(tint));
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            if (level_is_wall(level, (SnakePoint){x, y})) {
                terrain_paint_wall(canvas, layout, (SnakePoint){x, y}, role_of_wall(tint));
            }
        }
    }
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        for (int end = 0; end < 2; end++) {
            const SnakePoint portal = level->portals[pair].ends[end];
            if (level_contains(level, portal)) {
                terrain_paint_portal(canvas, layout, portal, pair, PORTAL_DARK);
            }
        }
    }
    if (level_contains(level, level->start)) {
        paint_start(canvas, layout, level->start);
    }
}

/* A cell of the result stands for a square of cells, and is a wall if any of them is. */
static Level shrunk(const Level *level, int factor)
{
    Level small = {
        .width = (level->width + factor - 1) / factor,
        .height = (level->height + factor - 1) / factor,
        .wrap = level->wrap,
        .portal_pairs = level->portal_pairs,
        .start = {level->start.x / factor, level->start.y / factor},
    };
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            if (level_is_wall(level, (SnakePoint){x, y})) {
                level_add_wall(&small, (SnakePoint){x / factor, y / factor});
            }
        }
    }
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        for (int end = 0; end < 2; end++) {
            const SnakePoint portal = level->portals[pair].ends[end];
            small.portals[pair].ends[end] = (SnakePoint){portal.x / factor, portal.y / factor};
        }
    }
    return small;
}

Rect level_view_paint_within(Canvas *canvas, Rect area, const Level *level, int tint)
{
    for (int factor = 1; factor <= SNAKE_MAX_SIDE; factor++) {
        const Level small = shrunk(level, factor);
        const Layout layout =
            layout_within(canvas->look, area, (Size){small.width, small.height}, 0);
        if (layout.fits) {
            level_view_paint(canvas, &layout, &small, tint);
            return layout.frame;
        }
    }
    return rect_centre(area, 0, 0);
}
