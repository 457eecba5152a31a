#include "draw/terrain.h"

#include "util/basics.h"

static Role checker_at(int x, int y)
{
    return (x + y) % 2 == 0 ? ROLE_FLOOR : ROLE_CHECKER;
}

/* The pattern repeats after two cells down, so only those rows are painted and the rest are copied.
 * At an odd scale, the two halves of a character may lie in different cells. */
static void paint_checked_floor(Canvas *canvas, const Layout *layout)
{
    const Rect inside = layout->inside;
    const int period = layout->scale.half_rows;
    for (int y = 0; y < smaller(period, inside.height); y++) {
        const int upper_cell = 2 * y / layout->scale.half_rows;
        const int lower_cell = (2 * y + 1) / layout->scale.half_rows;
        const uint32_t glyph = upper_cell == lower_cell ? ' ' : U'▄';
        for (int x = 0; x < inside.width; x++) {
            const int across = x / layout->scale.columns;
            canvas_put(canvas, inside.x + x, inside.y + y, glyph, checker_at(across, lower_cell),
                       checker_at(across, upper_cell));
        }
    }
    canvas_repeat_rows(canvas, inside, period);
}

static void paint_floor(Canvas *canvas, const Layout *layout)
{
    if (look_has_shades(canvas->look) && !layout->lettered && layout->scale.columns > 1) {
        paint_checked_floor(canvas, layout);
    } else {
        canvas_blank(canvas, layout->inside, ROLE_FLOOR, ROLE_FLOOR);
    }
}

/* The pattern goes by the place on the canvas and not in the area, so that the bricks of walls and
 * of the border line up. */
static void paint_bricks(Canvas *canvas, const Layout *layout, Rect area, Role wall)
{
    const uint_least32_t *pattern = U"─┬─┴";
    Role ink = ROLE_MORTAR;
    Role paper = wall;
    if (canvas->look.colors == COLORS_NONE) {
        pattern = U"▒▒▒▒";
        ink = wall;
        paper = ROLE_FLOOR;
    } else if (layout->scale.columns == 1) {
        pattern = U"    ";
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        /* Each row is offset by half a brick. The cast below keeps a negative sum in range. */
        const int shift = 2 * y - layout->inside.x;
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_put(canvas, x, y, pattern[(unsigned)(x + shift) % 4], ink, paper);
        }
    }
}

static void paint_walled_border(Canvas *canvas, const Layout *layout, int board_height, Role wall)
{
    const Rect frame = layout->frame;
    const Rect inside = layout->inside;
    const int thickness = inside.x - frame.x;
    const int right = inside.x + inside.width;
    const int bottom = inside.y + inside.height;
    paint_bricks(canvas, layout, (Rect){frame.x, inside.y, thickness, inside.height}, wall);
    paint_bricks(canvas, layout, (Rect){right, inside.y, thickness, inside.height}, wall);
    if (layout->scale.columns > 1) {
        paint_bricks(canvas, layout, (Rect){frame.x, frame.y, frame.width, 1}, wall);
        paint_bricks(canvas, layout, (Rect){frame.x, bottom, frame.width, 1}, wall);
        return;
    }
    /* At the smallest scale the top and the bottom are one cell thick, which is half a row. */
    Rect above = layout_box(layout, (SnakePoint){-1, -1});
    Rect below = layout_box(layout, (SnakePoint){-1, board_height});
    above.width = frame.width * COLUMN_DOTS;
    below.width = frame.width * COLUMN_DOTS;
    box_paint(canvas, above, wall);
    box_paint(canvas, below, wall);
}

/* An edge has three arrows: one in its middle, and one near each end. */
static bool has_arrow(int place, int places)
{
    return place == places / 6 || place == places / 2 || place == places - 1 - places / 6;
}

/* Paints dots, with arrows among them that lead off the board. */
static void paint_open_border(Canvas *canvas, Rect inside, Role ink)
{
    const int right = inside.x + inside.width;
    const int bottom = inside.y + inside.height;
    for (int x = 0; x < inside.width; x += 2) {
        const bool is_arrow = has_arrow(x / 2, (inside.width + 1) / 2);
        canvas_put(canvas, inside.x + x, inside.y - 1, is_arrow ? U'↑' : U'·', ink, ROLE_PAGE);
        canvas_put(canvas, inside.x + x, bottom, is_arrow ? U'↓' : U'·', ink, ROLE_PAGE);
    }
    for (int y = 0; y < inside.height; y++) {
        const bool is_arrow = has_arrow(y, inside.height);
        canvas_put(canvas, inside.x - 1, inside.y + y, is_arrow ? U'←' : U'·', ink, ROLE_PAGE);
        canvas_put(canvas, right, inside.y + y, is_arrow ? U'→' : U'·', ink, ROLE_PAGE);
    }
}

void terrain_paint_ground(Canvas *canvas, const Layout *layout, Size size, bool wraps, Role border)
{
    paint_floor(canvas, layout);
    if (layout->lettered && wraps) {
        canvas_dashed_box(canvas, layout->frame, border);
    } else if (layout->lettered) {
        canvas_box(canvas, layout->frame, border);
    } else if (wraps) {
        paint_open_border(canvas, layout->inside, border);
    } else {
        paint_walled_border(canvas, layout, size.height, border);
    }
    /* A board may end half way down a row. The rest of that row belongs to the border. */
    const Rect below = layout_box(layout, (SnakePoint){0, size.height});
    const Rect rest = {below.x, below.y, layout->inside.width * COLUMN_DOTS, below.y % ROW_DOTS};
    box_paint(canvas, rest, wraps ? ROLE_PAGE : border);
}

void terrain_paint_wall(Canvas *canvas, const Layout *layout, SnakePoint point, Role wall)
{
    const Rect cell = layout_cell(layout, point);
    if (layout->lettered) {
        const uint32_t glyph = canvas->look.glyphs == GLYPHS_ASCII ? '#' : U'▒';
        canvas_put(canvas, cell.x, cell.y, glyph, wall, ROLE_FLOOR);
        return;
    }
    if (layout->scale.half_rows % 2 == 0) {
        paint_bricks(canvas, layout, cell, wall);
        return;
    }
    /* At an odd scale the cell shares a row with the cell above or below. Bricks need whole
     * characters, so that row gets them only once both of its halves are wall. */
    box_paint(canvas, layout_box(layout, point), wall);
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        const CanvasCell first = canvas_get(canvas, cell.x, y);
        if (first.glyph == ' ' && first.paper == wall) {
            paint_bricks(canvas, layout, (Rect){cell.x, y, cell.width, 1}, wall);
        }
    }
}

static void paint_ring(Canvas *canvas, Rect ring, Role ink, Role paper)
{
    const int right = ring.x + ring.width - 1;
    const int bottom = ring.y + ring.height - 1;
    for (int y = ring.y; y <= bottom; y++) {
        const uint_least32_t *row = U"│ │";
        if (y == ring.y) {
            row = U"╭─╮";
        } else if (y == bottom) {
            row = U"╰─╯";
        }
        canvas_put(canvas, ring.x, y, row[0], ink, paper);
        for (int x = ring.x + 1; x < right; x++) {
            canvas_put(canvas, x, y, row[1], ink, paper);
        }
        canvas_put(canvas, right, y, row[2], ink, paper);
    }
}

void terrain_paint_portal(Canvas *canvas, const Layout *layout, SnakePoint point, int pair,
                          PortalState state)
{
    static const Symbol symbols[SNAKE_MAX_PORTALS] = {
        U"(•)", U"[•]", U"{•}", U"«•»", U"<•>", U")•(", U"]•[", U"}•{", U"»•«",
    };
    const bool is_lit = state == PORTAL_LIT;
    const Role ink = is_lit ? role_of_hole(pair) : role_of_portal(pair);
    const Role paper = is_lit ? role_of_portal(pair) : role_of_hole(pair);
    if (layout->lettered) {
        const Rect cell = layout_cell(layout, point);
        canvas_put(canvas, cell.x, cell.y, (uint32_t)('1' + pair), ink, paper);
        return;
    }
    const Rect box = layout_box(layout, point);
    if (layout->scale.half_rows == 1) {
        box_paint(canvas, box, role_of_portal(pair));
        return;
    }
    if (is_lit || look_has_shades(canvas->look)) {
        box_paint(canvas, box, paper);
    }
    if (box_characters(box).height > 1) {
        paint_ring(canvas, box_characters(box), ink, paper);
    }
    symbol_paint(canvas, box, symbols[pair], ink, paper);
}

/* No snake ever lies on a portal. One that runs through it is joined to a cell beside it. */
static PortalState state_of_portals(const SnakeBoard *board, int pair)
{
    const SnakePoint portal = snake_board_portal(board, pair, 0);
    const bool is_in_use =
        snake_board_joined(board, (SnakePoint){portal.x, portal.y + 1}, SNAKE_UP) ||
        snake_board_joined(board, (SnakePoint){portal.x - 1, portal.y}, SNAKE_RIGHT) ||
        snake_board_joined(board, (SnakePoint){portal.x, portal.y - 1}, SNAKE_DOWN) ||
        snake_board_joined(board, (SnakePoint){portal.x + 1, portal.y}, SNAKE_LEFT);
    return is_in_use ? PORTAL_LIT : PORTAL_DARK;
}

void terrain_paint(Canvas *canvas, const Layout *layout, const SnakeBoard *board, Role wall,
                   Role border)
{
    const Size size = {snake_board_width(board), snake_board_height(board)};
    terrain_paint_ground(canvas, layout, size, snake_board_wraps(board), border);
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            const SnakePoint point = {x, y};
            if (snake_board_is_wall(board, point) && !snake_board_is_rock(board, point)) {
                terrain_paint_wall(canvas, layout, point, wall);
            }
        }
    }
    for (int pair = 0; pair < snake_board_portals(board); pair++) {
        const PortalState state = state_of_portals(board, pair);
        terrain_paint_portal(canvas, layout, snake_board_portal(board, pair, 0), pair, state);
        terrain_paint_portal(canvas, layout, snake_board_portal(board, pair, 1), pair, state);
    }
}
