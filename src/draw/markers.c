#include "draw/markers.h"

#include "draw/motion.h"

void markers_paint_path(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Role ink = role_of_mark(SKIN_GHOST);
    for (int i = 0; i < scene->path_length; i++) {
        const Rect box = layout_box(layout, scene->path[i]);
        if (layout->lettered) {
            const Rect cell = layout_cell(layout, scene->path[i]);
            canvas_put(canvas, cell.x, cell.y, '.', ink, ROLE_FLOOR);
        } else if (layout->scale.columns == 1) {
            box_paint(canvas, box, role_of_head(SKIN_GHOST));
        } else {
            const Rect middle = rect_centre(box_characters(box), 1, 1);
            canvas_put_over(canvas, middle.x, middle.y, U'•', ink);
        }
    }
}

static bool is_head(const SnakeBoard *board, SnakePoint point)
{
    const int owner = snake_board_owner(board, point);
    return owner != SNAKE_NOBODY && snake_point_equal(point, snake_board_segment(board, owner, 0));
}

/* Marks what a snake ran into, which may be the border. Another snake's head keeps its face. */
static void paint_crash(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    static const TallSymbol cross = {.whole = U">X<", .upper = U"\\ /", .lower = U"/ \\"};
    SnakePoint site = snake_board_segment(board, player, 0);
    snake_board_step(board, &site, snake_board_heading(board, player));
    /* The border may be thinner than a cell. */
    const Rect frame = layout->frame;
    const Rect frame_box = {frame.x * COLUMN_DOTS, frame.y * ROW_DOTS, frame.width * COLUMN_DOTS,
                            frame.height * ROW_DOTS};
    const Rect box = rect_common(layout_box(layout, site), frame_box);
    if (layout->lettered) {
        const int x = box.x / COLUMN_DOTS;
        const int y = box.y / ROW_DOTS;
        const uint32_t glyph = canvas_get(canvas, x, y).glyph;
        canvas_put(canvas, x, y, glyph == ' ' ? 'X' : glyph, ROLE_HIT_GLYPH, ROLE_PLAIN);
    } else if (!is_head(board, site)) {
        box_paint(canvas, box, ROLE_HIT);
        symbol_paint_tall(canvas, box, &cross, ROLE_EYE, ROLE_HIT);
    }
}

/* A snake of one cell has no body to show its heading, so an arrow stands in front of it. If there
 * is no room there and the head has no face either, the arrow stands on the head's own cell. */
static void paint_heading(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    static const uint_least32_t arrows[] = U"↑→↓←";
    const SnakeDirection heading = snake_board_heading(board, player);
    const SnakePoint head = snake_board_segment(board, player, 0);
    const Rect cell = layout_cell(layout, head);
    const int dots =
        direction_is_vertical(heading) ? cell.height * ROW_DOTS : cell.width * COLUMN_DOTS;
    const Rect ahead = box_moved(layout_box(layout, head), heading, dots);
    int x = (ahead.x + (ahead.width - 1) / 2) / COLUMN_DOTS;
    int y = (ahead.y + (ahead.height - 1) / 2) / ROW_DOTS;
    if (!rect_contains(layout->inside, x, y) || !canvas_is_bare(canvas, x, y)) {
        const bool has_face = !layout->lettered && cell.width > 1;
        if (has_face) {
            return;
        }
        x = cell.x + cell.width - 1;
        y = cell.y;
    }
    const Role floor = canvas_is_bare(canvas, x, y) ? canvas_get(canvas, x, y).paper : ROLE_FLOOR;
    canvas_put(canvas, x, y, arrows[heading], role_of_head((Skin)player), floor);
}

/* Where a cell is half a character, an arrow would stand between two rows of cells. A trail of
 * raised or lowered dots keeps to its own. */
static void paint_trail(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    enum { TRAIL_CELLS = 4 };
    SnakePoint point = snake_board_segment(board, player, 0);
    for (int i = 0; i < TRAIL_CELLS; i++) {
        if (!snake_board_step(board, &point, snake_board_heading(board, player)) ||
            snake_board_is_wall(board, point)) {
            return;
        }
        const Rect place = layout_cell(layout, point);
        if (canvas_is_bare(canvas, place.x, place.y)) {
            canvas_put_over(canvas, place.x, place.y, point.y % 2 == 0 ? U'˙' : '.',
                            role_of_head((Skin)player));
        }
    }
}

/* A portal of half a character is a plain square. Where the other half is bare floor, a raised or
 * a lowered digit can take its place, and says more. */
static void number_portal(Canvas *canvas, const Layout *layout, SnakePoint point, int pair)
{
    static const uint_least32_t digits[][SNAKE_MAX_PORTALS + 1] = {U"¹²³⁴⁵⁶⁷⁸⁹", U"₁₂₃₄₅₆₇₈₉"};
    const Rect place = layout_cell(layout, point);
    const CanvasCell cell = canvas_get(canvas, place.x, place.y);
    if (cell.ink == ROLE_FLOOR || cell.paper == ROLE_FLOOR) {
        canvas_put(canvas, place.x, place.y, digits[point.y % 2][pair], role_of_portal(pair),
                   ROLE_FLOOR);
    }
}

void markers_paint_portals(Canvas *canvas, const Layout *layout, const SnakeBoard *board)
{
    if (layout->scale.half_rows > 1) {
        return;
    }
    for (int pair = 0; pair < snake_board_portals(board); pair++) {
        number_portal(canvas, layout, snake_board_portal(board, pair, 0), pair);
        number_portal(canvas, layout, snake_board_portal(board, pair, 1), pair);
    }
}

void markers_paint_snakes(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const SnakeBoard *board = scene->board;
    for (int player = 0; player < snake_board_players(board); player++) {
        const int length = snake_board_length(board, player);
        if (length > 0 && snake_board_cause(board, player) != SNAKE_CAUSE_NONE) {
            paint_crash(canvas, layout, board, player);
        } else if (length == 1 && !motion_is_running(scene->motion)) {
            if (layout->scale.half_rows > 1) {
                paint_heading(canvas, layout, board, player);
            } else {
                paint_trail(canvas, layout, board, player);
            }
        }
    }
}
