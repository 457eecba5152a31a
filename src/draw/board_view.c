#include "draw/board_view.h"

#include "draw/effects.h"
#include "draw/food.h"
#include "draw/letters.h"
#include "draw/snake_shapes.h"
#include "draw/terrain.h"
#include "util/basics.h"

static void paint_walls(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Size size = {snake_board_width(scene->board), snake_board_height(scene->board)};
    terrain_paint_ground(canvas, layout, size, snake_board_wraps(scene->board),
                         effects_border(scene));
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            if (snake_board_is_wall(scene->board, (SnakePoint){x, y})) {
                terrain_paint_wall(canvas, layout, (SnakePoint){x, y}, role_of_wall(scene->tint));
            }
        }
    }
}

static bool is_in_use(const SnakeBoard *board, int pair)
{
    const SnakePoint portal = snake_board_portal(board, pair, 0);
    const SnakePoint beside[SNAKE_DIRECTIONS] = {{portal.x, portal.y + 1},
                                                 {portal.x - 1, portal.y},
                                                 {portal.x, portal.y - 1},
                                                 {portal.x + 1, portal.y}};
    for (SnakeDirection way = SNAKE_UP; way <= SNAKE_LEFT; way++) {
        if (snake_board_joined(board, beside[way], way)) {
            return true;
        }
    }
    return false;
}

static void paint_portals(Canvas *canvas, const Layout *layout, const SnakeBoard *board)
{
    for (int pair = 0; pair < snake_board_portals(board); pair++) {
        const bool lit = is_in_use(board, pair);
        terrain_paint_portal(canvas, layout, snake_board_portal(board, pair, 0), pair, lit);
        terrain_paint_portal(canvas, layout, snake_board_portal(board, pair, 1), pair, lit);
    }
}

static void paint_path(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Role ink = role_of_mark(SKIN_GHOST);
    for (int i = 0; i < scene->path_length; i++) {
        const Rect box = layout_box(layout, scene->path[i]);
        if (layout->lettered) {
            canvas_put(canvas, box.x / COLUMN, box.y / ROW, '.', ink, ROLE_FLOOR);
        } else if (layout->scale.columns == 1) {
            shape_paint(canvas, (Shape){.box = box}, role_of_head(SKIN_GHOST));
        } else {
            const Rect dot = rect_centre(box_characters(box), 1, 1);
            canvas_put(canvas, dot.x, dot.y, U'•', ink, canvas_get(canvas, dot.x, dot.y).paper);
        }
    }
}

/* A ghost that cannot be faint is dots. */
static void paint_ghost(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Figure ghost = figure_of_ghost(scene);
    if (layout->lettered || (!look_has_shades(canvas->look) && layout->scale.columns > 1)) {
        letters_paint(canvas, layout, &ghost);
    } else {
        body_paint(canvas, layout, &ghost);
        head_paint(canvas, layout, &ghost);
    }
}

/* The heads come last, as one may glide into the cell that another's tail is leaving. */
static void paint_snakes(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    Figure figures[SNAKE_MAX_SNAKES];
    int count = 0;
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        if (snake_board_length(scene->board, player) > 0) {
            figures[count++] = figure_of_player(scene, player);
        }
    }
    for (int i = 0; i < count; i++) {
        (layout->lettered ? letters_paint : body_paint)(canvas, layout, &figures[i]);
    }
    for (int i = 0; i < count && !layout->lettered; i++) {
        head_paint(canvas, layout, &figures[i]);
    }
}

void board_view_paint_pieces(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    paint_walls(canvas, layout, scene);
    paint_portals(canvas, layout, scene->board);
    paint_path(canvas, layout, scene);
    if (scene->ghost) {
        paint_ghost(canvas, layout, scene);
    }
    food_paint(canvas, layout, scene);
    paint_snakes(canvas, layout, scene);
}

/* Marks what a snake ran into, which may be the border. A head keeps its face. */
static void paint_crash(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    SnakePoint site = snake_board_segment(board, player, 0);
    snake_board_step(board, &site, snake_board_heading(board, player));
    const Rect frame = layout->frame;
    const Rect box =
        rect_common(layout_box(layout, site), (Rect){frame.x * COLUMN, frame.y * ROW,
                                                     frame.width * COLUMN, frame.height * ROW});
    const int owner = snake_board_owner(board, site);
    if (layout->lettered) {
        const uint32_t glyph = canvas_get(canvas, box.x / COLUMN, box.y / ROW).glyph;
        canvas_put(canvas, box.x / COLUMN, box.y / ROW, glyph == ' ' ? 'X' : glyph, ROLE_HIT_GLYPH,
                   ROLE_PLAIN);
    } else if (owner == SNAKE_NOBODY ||
               !snake_point_equal(site, snake_board_segment(board, owner, 0))) {
        static const TallEmblem cross = {U">X<", U"\\ /", U"/ \\"};
        shape_paint(canvas, (Shape){.box = box}, ROLE_HIT);
        emblem_stamp_tall(canvas, box, &cross, ROLE_EYE, ROLE_HIT);
    }
}

/* A snake of one cell has no body to show its heading, so an arrow stands in front of it. If there
 * is no room there and it has no face, the arrow stands on it. */
static void paint_heading(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    static const uint_least32_t arrows[] = U"↑→↓←";
    const SnakeDirection heading = snake_board_heading(board, player);
    const SnakePoint head = snake_board_segment(board, player, 0);
    const Rect cell = layout_cell(layout, head);
    const int steps =
        heading == SNAKE_UP || heading == SNAKE_DOWN ? cell.height * ROW : cell.width * COLUMN;
    const Rect ahead = box_moved(layout_box(layout, head), heading, steps);
    int x = (ahead.x + (ahead.width - 1) / 2) / COLUMN;
    int y = (ahead.y + (ahead.height - 1) / 2) / ROW;
    if (!rect_contains(layout->inside, x, y) || !canvas_is_bare(canvas, x, y)) {
        if (!layout->lettered && cell.width > 1) {
            return;
        }
        x = cell.x + cell.width - 1;
        y = cell.y;
    }
    const Role floor = canvas_is_bare(canvas, x, y) ? canvas_get(canvas, x, y).paper : ROLE_FLOOR;
    canvas_put(canvas, x, y, arrows[heading], role_of_head((Skin)player), floor);
}

void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const SnakeBoard *board = scene->board;
    board_view_paint_pieces(canvas, layout, scene);
    for (int player = 0; player < snake_board_players(board); player++) {
        const int length = snake_board_length(board, player);
        if (length > 0 && snake_board_cause(board, player) != SNAKE_CAUSE_NONE) {
            paint_crash(canvas, layout, board, player);
        } else if (length == 1 && !motion_is_running(scene->motion)) {
            paint_heading(canvas, layout, board, player);
        }
    }
    effects_paint(canvas, layout, scene);
}
