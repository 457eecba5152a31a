#include "draw/terrain.h"

#include "ui/shape.h"
#include "util/basics.h"

static Role floor_at(int x, int y)
{
    return (x + y) % 2 == 0 ? ROLE_FLOOR : ROLE_CHECKER;
}

/* Most of a frame is floor, so each row is painted only if it is unlike one above it. */
static void paint_floor(Canvas *canvas, const Layout *layout)
{
    const Rect inside = layout->inside;
    const Scale scale = layout->scale;
    const bool checked = look_has_shades(canvas->look) && !layout->lettered && scale.columns > 1;
    const int period = checked ? scale.half_rows : 1;
    for (int y = 0; y < smaller(period, inside.height); y++) {
        for (int x = 0; x < inside.width; x++) {
            const int cell = x / scale.columns;
            const Role upper = checked ? floor_at(cell, 2 * y / period) : ROLE_FLOOR;
            const Role lower = checked ? floor_at(cell, (2 * y + 1) / period) : ROLE_FLOOR;
            canvas_put(canvas, inside.x + x, inside.y + y, upper == lower ? ' ' : U'▄', lower,
                       upper);
        }
    }
    canvas_repeat_rows(canvas, inside, period);
}

/* The bricks are laid by the canvas's own grid, so that walls and the border bond. */
static void paint_bricks(Canvas *canvas, const Layout *layout, Rect area, Role wall)
{
    static const uint_least32_t bond[] = U"─┬─┴";
    const bool has_room = layout->scale.columns > 1;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (canvas->look.colors == COLORS_NONE) {
                canvas_put(canvas, x, y, U'▒', wall, ROLE_FLOOR);
            } else {
                const unsigned place = (unsigned)(x - layout->inside.x + 2 * y) % 4;
                canvas_put(canvas, x, y, has_room ? bond[place] : ' ', ROLE_MORTAR, wall);
            }
        }
    }
}

static void paint_border(Canvas *canvas, const Layout *layout, int height, Role wall)
{
    const Rect frame = layout->frame;
    const Rect inside = layout->inside;
    const int side = inside.x - frame.x;
    const Rect top = layout_box(layout, (SnakePoint){-1, -1});
    const Rect bottom = layout_box(layout, (SnakePoint){-1, height});
    paint_bricks(canvas, layout, (Rect){frame.x, inside.y, side, inside.height}, wall);
    paint_bricks(canvas, layout, (Rect){inside.x + inside.width, inside.y, side, inside.height},
                 wall);
    if (layout->scale.columns == 1) {
        shape_paint(canvas, (Shape){.box = {top.x, top.y, frame.width * COLUMN, top.height}}, wall);
        shape_paint(canvas, (Shape){.box = {top.x, bottom.y, frame.width * COLUMN, top.height}},
                    wall);
    } else {
        paint_bricks(canvas, layout, (Rect){frame.x, frame.y, frame.width, 1}, wall);
        paint_bricks(canvas, layout, (Rect){frame.x, inside.y + inside.height, frame.width, 1},
                     wall);
    }
}

static bool has_arrow(int place, int places)
{
    return place == places / 6 || place == places / 2 || place == places - 1 - places / 6;
}

/* Dots, with arrows among them that lead off the board. */
static void paint_open_edges(Canvas *canvas, Rect inside, Role ink)
{
    for (int x = 0; x < inside.width; x += 2) {
        const bool leads = has_arrow(x / 2, (inside.width + 1) / 2);
        canvas_put(canvas, inside.x + x, inside.y - 1, leads ? U'↑' : U'·', ink, ROLE_PAGE);
        canvas_put(canvas, inside.x + x, inside.y + inside.height, leads ? U'↓' : U'·', ink,
                   ROLE_PAGE);
    }
    for (int y = 0; y < inside.height; y++) {
        const bool leads = has_arrow(y, inside.height);
        canvas_put(canvas, inside.x - 1, inside.y + y, leads ? U'←' : U'·', ink, ROLE_PAGE);
        canvas_put(canvas, inside.x + inside.width, inside.y + y, leads ? U'→' : U'·', ink,
                   ROLE_PAGE);
    }
}

void terrain_paint_ground(Canvas *canvas, const Layout *layout, Size size, bool wraps, Role border)
{
    const Rect inside = layout->inside;
    paint_floor(canvas, layout);
    if (layout->lettered) {
        (wraps ? canvas_dashed_box : canvas_box)(canvas, layout->frame, border);
    } else if (wraps) {
        paint_open_edges(canvas, inside, border);
    } else {
        paint_border(canvas, layout, size.height, border);
    }
    /* A board may end half way down a row. */
    const Rect below = layout_box(layout, (SnakePoint){0, size.height});
    const Rect rest = {below.x, below.y, inside.width * COLUMN, below.y % ROW};
    shape_paint(canvas, (Shape){.box = rest}, wraps ? ROLE_PAGE : border);
}

void terrain_paint_wall(Canvas *canvas, const Layout *layout, SnakePoint point, Role wall)
{
    const Rect cell = layout_cell(layout, point);
    const Rect box = layout_box(layout, point);
    if (layout->lettered) {
        const bool ascii = canvas->look.glyphs == GLYPHS_ASCII;
        canvas_put(canvas, cell.x, cell.y, ascii ? '#' : U'▒', wall, ROLE_FLOOR);
        return;
    }
    if (box.height % ROW != 0) {
        shape_paint(canvas, (Shape){.box = box}, wall);
    }
    /* A row that two cells share has bricks once both have turned out to be walls. */
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        const CanvasCell first = canvas_get(canvas, cell.x, y);
        if (box.height % ROW == 0 || (first.glyph == ' ' && first.paper == wall)) {
            paint_bricks(canvas, layout, (Rect){cell.x, y, cell.width, 1}, wall);
        }
    }
}

static void paint_ring(Canvas *canvas, Rect ring, Role ink, Role paper)
{
    static const uint_least32_t pieces[3][4] = {U"╭─╮", U"│ │", U"╰─╯"};
    for (int y = 0; y < ring.height; y++) {
        for (int x = 0; x < ring.width; x++) {
            const uint32_t glyph =
                pieces[(y > 0) + (y == ring.height - 1)][(x > 0) + (x == ring.width - 1)];
            canvas_put(canvas, ring.x + x, ring.y + y, glyph, ink, paper);
        }
    }
}

void terrain_paint_portal(Canvas *canvas, const Layout *layout, SnakePoint point, int pair,
                          bool lit)
{
    static const Emblem emblems[SNAKE_MAX_PORTALS] = {
        U"(•)", U"[•]", U"{•}", U"«•»", U"<•>", U")•(", U"]•[", U"}•{", U"»•«",
    };
    const Role ink = lit ? role_of_hole(pair) : role_of_portal(pair);
    const Role paper = lit ? role_of_portal(pair) : role_of_hole(pair);
    const Rect box = layout_box(layout, point);
    if (layout->lettered || layout->scale.columns == 1) {
        canvas_put(canvas, box.x / COLUMN, box.y / ROW, (uint32_t)('1' + pair), ink, paper);
        return;
    }
    if (lit || look_has_shades(canvas->look)) {
        shape_paint(canvas, (Shape){.box = box}, paper);
    }
    if (box_characters(box).height > 1) {
        paint_ring(canvas, box_characters(box), ink, paper);
    }
    emblem_stamp(canvas, box, emblems[pair], ink, paper);
}
