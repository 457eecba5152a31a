#include "draw/snake_shapes.h"

#include "draw/letters.h"
#include "util/basics.h"

#include <stddef.h>

/* The index of the part behind the head. */
enum { NECK = 1 };

/* A snake glides in steps of one column or half a row. Block glyphs can show those in either
 * direction, so a shape looks the same wherever it has got to. */
enum { STEP_DOTS = COLUMN_DOTS };

enum { CELLS_PER_MARK = 3, SHORT_SNAKE = 5 };

/* The marks on a body tell snakes apart without colour. The first player's snake has none. */
static const uint32_t marks[SKIN_COUNT] = {0, U'♦', '=', '/', '+', U'▲', [SKIN_GHOST] = U'·'};

uint32_t glyph_of_snake(Look look, int player)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return letter_of_body((Skin)player);
    }
    return marks[player] ? marks[player] : U'■';
}

/* Where a snake is painted in shapes, a cell is square. */
static int cell_dots(const Layout *layout)
{
    return layout->scale.columns * COLUMN_DOTS;
}

/* Small cells have no room for round corners. */
static int corner_radius(const Layout *layout)
{
    return layout->scale.columns < 4 ? 0 : cell_dots(layout) / 3;
}

/* Whether the body is narrower than its cells. At the small scales it fills them. */
static bool has_margins(Look look, const Layout *layout)
{
    return layout->scale.columns > 2 && look.glyphs == GLYPHS_UNICODE;
}

/* Whether a cell is two characters that can show half steps, as it is in a window of 80x24. */
static bool has_halves(Look look, const Layout *layout)
{
    return layout->scale.columns == 2 && look.glyphs == GLYPHS_UNICODE;
}

/* How many dots an end of the snake has still to glide, on its way from one cell to the next. */
static int glide_lag(const Layout *layout, const Sprite *sprite, SnakePoint from, SnakePoint to)
{
    if (snake_point_equal(from, to)) {
        return 0;
    }
    return layout->scale.columns * (DONE - motion_glide(sprite->motion)) / DONE * STEP_DOTS;
}

static int head_lag(const Layout *layout, const Sprite *sprite)
{
    return glide_lag(layout, sprite, sprite->movement.old_head, sprite->movement.head);
}

/* The body */

/* The part of a cell that the body fills. There is a margin of half a column on each side that is
 * not linked. At an odd scale two cells share a row, and a character cannot show a gap in its
 * middle, so the margin below moves to the top. */
static Rect body_box(Look look, const Layout *layout, SnakePoint cell, Sides links)
{
    static const int even_margins[SNAKE_DIRECTIONS] = {4, 4, 4, 4};
    static const int odd_margins[SNAKE_DIRECTIONS] = {
        [SNAKE_UP] = 8, [SNAKE_RIGHT] = 4, [SNAKE_DOWN] = 0, [SNAKE_LEFT] = 4};
    Rect box = layout_box(layout, cell);
    if (!has_margins(look, layout)) {
        return box;
    }
    const int *margins = layout->scale.columns % 2 == 0 ? even_margins : odd_margins;
    for (SnakeDirection side = SNAKE_UP; side <= SNAKE_LEFT; side++) {
        if (!(links & side_bit(side))) {
            box = box_grown(box, side, -margins[side]);
        }
    }
    return box;
}

static void paint_tube(Canvas *canvas, const Layout *layout, const BodyPart *part)
{
    const Shape shape = {
        .box = body_box(canvas->look, layout, part->cell, part->links),
        .radius = 2 * corner_radius(layout),
        .joined = part->links,
    };
    shape_paint(canvas, shape, part->role);
}

/* A body with no margins would be one blot where it lies coiled. A seam is a thin line of floor, at
 * the right or the bottom of a cell, that keeps the coils apart.
 *
 * There is a seam towards a cell that is not linked and holds more of the same snake. Another
 * snake needs one only if colour cannot tell the two apart. */
static bool needs_seam(Look look, const Sprite *sprite, SnakePoint neighbour)
{
    const int owner = snake_board_owner(sprite->board, neighbour);
    return owner == sprite->player || (owner != SNAKE_NOBODY && !look_has_hues(look));
}

/* Paints a part that fills its cell, less its seams. A long snake is nearly all of a frame's work,
 * so this puts whole characters and works out no shape. */
static void paint_block(Canvas *canvas, const Layout *layout, const Sprite *sprite,
                        const BodyPart *part)
{
    const Look look = canvas->look;
    const SnakePoint to_right = {part->cell.x + 1, part->cell.y};
    const SnakePoint below = {part->cell.x, part->cell.y + 1};
    const Rect cell = layout_cell(layout, part->cell);
    const int right = cell.x + cell.width - 1;
    const int bottom = cell.y + cell.height - 1;
    const bool has_right_seam =
        !(part->links & side_bit(SNAKE_RIGHT)) && needs_seam(look, sprite, to_right);
    const bool has_bottom_seam =
        !(part->links & side_bit(SNAKE_DOWN)) && needs_seam(look, sprite, below);
    const bool is_console = look.glyphs == GLYPHS_CONSOLE;
    for (int y = cell.y; y <= bottom; y++) {
        for (int x = cell.x; x <= right; x++) {
            if (has_right_seam && x == right && is_console) {
                canvas_put(canvas, x, y, U'│', ROLE_FLOOR, part->role);
            } else if (has_right_seam && x == right) {
                canvas_put(canvas, x, y, U'▊', part->role, ROLE_FLOOR);
            } else if (has_bottom_seam && y == bottom) {
                canvas_put(canvas, x, y, is_console ? '_' : U'▁', ROLE_FLOOR, part->role);
            } else {
                canvas_put(canvas, x, y, ' ', part->role, part->role);
            }
        }
    }
}

/* Marks are few, and give way to the seams between a snake's own coils, so that it can be traced.
 * A short snake has one on every cell, or it might show none. */
static uint32_t mark_of(const Sprite *sprite, const BodyPart *part)
{
    if (sprite_shows_boost(sprite, part->index)) {
        return letter_of_boost(part->forward);
    }
    if (!marks[sprite->skin] || sprite->skin == SKIN_GHOST || sprite->length <= SHORT_SNAKE) {
        return marks[sprite->skin];
    }
    const SnakePoint below = {part->cell.x, part->cell.y + 1};
    const bool lies_on_coil = !(part->links & side_bit(SNAKE_DOWN)) &&
                              snake_board_owner(sprite->board, below) == sprite->player;
    return part->move % CELLS_PER_MARK == 0 && !lies_on_coil ? marks[sprite->skin] : 0;
}

static void paint_part(Canvas *canvas, const Layout *layout, const Sprite *sprite,
                       const BodyPart *part)
{
    if (layout->scale.columns == 1) {
        paint_tube(canvas, layout, part);
        return;
    }
    if (has_margins(canvas->look, layout)) {
        paint_tube(canvas, layout, part);
    } else {
        paint_block(canvas, layout, sprite, part);
    }
    const uint32_t mark = mark_of(sprite, part);
    if (mark) {
        const Rect box = body_box(canvas->look, layout, part->cell, 0);
        const int x = (box.x + (box.width - 1) / 2) / COLUMN_DOTS;
        const int y = (box.y + box.height / 2) / ROW_DOTS;
        canvas_put(canvas, x, y, mark, role_of_mark(sprite_skin(sprite, part->index)), part->role);
    }
}

/* Paints the last `length` dots of the snake, at the front of the cell of `end`. */
static void paint_end(Canvas *canvas, const Layout *layout, const BodyPart *end, int length)
{
    const SnakeDirection back = snake_direction_opposite(end->forward);
    const Rect tube = body_box(canvas->look, layout, end->cell, end->links | side_bit(back));
    const Rect box = box_grown(tube, back, length - cell_dots(layout));
    if (!has_halves(canvas->look, layout)) {
        const Shape round = {box, .radius = corner_radius(layout), .joined = end->links};
        shape_paint(canvas, round, end->role);
        return;
    }
    /* Its tip is a small square. No block glyph has the middle half of a row, but `■` is close. */
    const Rect last_step = box_grown(box, end->forward, STEP_DOTS - length);
    const Rect tip = rect_centre(last_step, STEP_DOTS, STEP_DOTS);
    box_paint(canvas, box_grown(box, back, -STEP_DOTS), end->role);
    if (direction_is_vertical(back)) {
        box_paint(canvas, tip, end->role);
    } else {
        canvas_put_over(canvas, tip.x / COLUMN_DOTS, tip.y / ROW_DOTS, U'■', end->role);
    }
}

/* While the tail glides, its end is still in the cell that the rules have already freed. */
static void paint_tail(Canvas *canvas, const Layout *layout, const Sprite *sprite, BodyPart tail)
{
    const SnakePoint old_cell = sprite->movement.old_tail;
    const int lag = glide_lag(layout, sprite, old_cell, sprite->movement.tail);
    if (lag > 0) {
        const SnakeDirection forward = direction_between(sprite->board, old_cell, tail.cell);
        const BodyPart end = {.cell = old_cell,
                              .forward = forward,
                              .links = side_bit(forward),
                              .role = sprite_role(sprite, sprite->length)};
        paint_end(canvas, layout, &end, lag);
        tail.links |= side_bit(snake_direction_opposite(forward));
        paint_part(canvas, layout, sprite, &tail);
    } else if (layout_has_detail(layout, canvas->look) && tail.index > NECK) {
        paint_end(canvas, layout, &tail, cell_dots(layout));
    } else {
        paint_part(canvas, layout, sprite, &tail);
    }
}

/* A meal stays as a lump that fills the cell where it was eaten, until the tail comes to it. */
static void paint_lumps(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    for (int i = 0; i < sprite->motion->meal_count; i++) {
        const MealEvent *meal = &sprite->motion->meals[i];
        const int index = (int)(sprite->movement.moves - meal->move);
        const bool is_own_food = (Skin)meal->player == sprite->skin && meal->points > 0;
        if (is_own_food && index > NECK && index < sprite->length - 1) {
            const BodyPart part = sprite_part(sprite, index);
            const Rect box = layout_box(layout, part.cell);
            const Shape ball = {box, .radius = corner_radius(layout) * 3 / 2};
            const Shape bend = {box, .radius = corner_radius(layout) * 2, .joined = part.links};
            shape_paint(canvas, sides_are_opposite(part.links) ? ball : bend, part.role);
        }
    }
}

void shapes_paint_body(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    if (sprite->length <= NECK) {
        return; /* it is only a head */
    }
    BodyPart part = sprite_part(sprite, sprite->length - 1);
    paint_tail(canvas, layout, sprite, part);
    while (part.index > NECK) {
        sprite_next_part(sprite, &part);
        paint_part(canvas, layout, sprite, &part);
    }
    if (has_margins(canvas->look, layout) && sprite->motion) {
        paint_lumps(canvas, layout, sprite);
    }
}

/* The head */

/* Puts an eye only where the head shows. Part of it may be beyond an edge or a portal. */
static void put_eye(Canvas *canvas, const Sprite *sprite, int x, int y, uint32_t glyph)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Role ink = sprite->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : ROLE_EYE;
    const Role head = sprite_role(sprite, 0);
    if (old.paper == head || old.ink == head) {
        canvas_put(canvas, x, y, glyph, ink, head);
    }
}

/* On a head of two rows or more, the two eyes sit towards the side that they look at. */
static void paint_large_face(Canvas *canvas, const Sprite *sprite, Rect room)
{
    static const uint32_t eyes[MOOD_COUNT] = {
        [MOOD_CALM] = U'●', [MOOD_HAPPY] = '^', [MOOD_DEAD] = 'X', [MOOD_GHOSTLY] = 'o'};
    const uint32_t eye = eyes[sprite->mood];
    const int inset_x = room.width / 2 - 1 - (room.width - 2) / 4;
    const int inset_y = (room.height - 1) / 3;
    const int left = room.x + inset_x;
    const int right = room.x + room.width - 1 - inset_x;
    const int top = room.y + inset_y;
    const int bottom = room.y + room.height - 1 - inset_y;
    if (direction_is_vertical(sprite->gaze)) {
        const int y = sprite->gaze == SNAKE_UP ? top : bottom;
        put_eye(canvas, sprite, left, y, eye);
        put_eye(canvas, sprite, right, y, eye);
    } else {
        const int x = sprite->gaze == SNAKE_LEFT ? left : right;
        put_eye(canvas, sprite, x, top, eye);
        put_eye(canvas, sprite, x, bottom, eye);
    }
}

/* A small head has one row for its face. Eyes that look up or down are in the middle of that row.
 * They move to its top or bottom when the head is half a row further on, or is about to turn. */
static void paint_small_face(Canvas *canvas, const Sprite *sprite, Rect head, Rect room)
{
    static const uint32_t eyes[MOOD_COUNT] = {
        [MOOD_CALM] = U'·', [MOOD_HAPPY] = '^', [MOOD_DEAD] = U'×', [MOOD_GHOSTLY] = U'°'};
    const int right = room.x + room.width - 1;
    uint32_t eye = eyes[sprite->mood];
    if (sprite->mood == MOOD_CALM) {
        if (!direction_is_vertical(sprite->gaze)) {
            put_eye(canvas, sprite, sprite->gaze == SNAKE_LEFT ? room.x : right, room.y, ':');
            return;
        }
        const bool will_turn = sprite->gaze != sprite->heading;
        if (sprite->gaze == SNAKE_UP && (will_turn || head.y % ROW_DOTS != 0)) {
            eye = U'˙';
        } else if (sprite->gaze == SNAKE_DOWN &&
                   (will_turn || (head.y + head.height) % ROW_DOTS != 0)) {
            eye = '.';
        }
    }
    put_eye(canvas, sprite, room.x, room.y, eye);
    put_eye(canvas, sprite, right, room.y, eye);
}

static void paint_head_within(Canvas *canvas, const Layout *layout, const Sprite *sprite, Rect head,
                              Rect clip)
{
    const Shape shape = {head, .radius = corner_radius(layout) * 4 / 3, .clip = clip};
    shape_paint(canvas, shape, sprite_role(sprite, 0));
    if (layout->scale.columns > 3) {
        paint_large_face(canvas, sprite, box_characters(head));
    } else if (layout->scale.columns > 1) {
        paint_small_face(canvas, sprite, head, box_characters(head));
    }
}

/* A head of one row would have no whole row for its face when half way between two. So it is a step
 * longer than its cell, and lies over the neck. That may be where a new snake has its only mark,
 * which has to show before a round, and at all times without colour. */
static bool lies_over_neck(Look look, const Layout *layout, const Sprite *sprite)
{
    const bool needs_mark =
        marks[sprite->skin] && (!motion_is_running(sprite->motion) || !look_has_hues(look));
    return has_halves(look, layout) && sprite->length > NECK &&
           (head_lag(layout, sprite) > 0 || !needs_mark);
}

void shapes_paint_head(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    const bool has_neck = sprite->length > NECK;
    const SnakePoint from = has_neck ? snake_board_segment(sprite->board, sprite->player, NECK)
                                     : sprite->movement.old_head;
    const SnakeDirection back = direction_between(sprite->board, sprite->head, from);
    const Rect cell = layout_box(layout, sprite->head);
    Rect head = box_moved(cell, back, head_lag(layout, sprite));
    if (lies_over_neck(canvas->look, layout, sprite)) {
        head = box_grown(head, back, STEP_DOTS);
    } else if (has_halves(canvas->look, layout)) {
        head = cell;
    }
    /* Over an edge or through a portal, the head is seen both to leave and to arrive. */
    const Rect behind = box_moved(cell, back, cell.width);
    const Rect old_cell = layout_box(layout, from);
    const bool has_jumped = behind.x != old_cell.x || behind.y != old_cell.y;
    if (has_jumped && rect_common(head, behind).width > 0) {
        const Rect leaving = {head.x + old_cell.x - behind.x, head.y + old_cell.y - behind.y,
                              head.width, head.height};
        paint_head_within(canvas, layout, sprite, leaving, old_cell);
    }
    paint_head_within(canvas, layout, sprite, head, has_jumped ? cell : head);
}
