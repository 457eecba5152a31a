#include "draw/snake_shapes.h"

#include "draw/letters.h"
#include "util/basics.h"
#include "util/bits.h"

#include <stddef.h>

/* The index of the part behind the head. */
enum { NECK = 1 };

/* The tail narrows over a cell and a half, so the taper reaches into the last two cells. */
enum { TAIL_CELLS = 2 };

/* Up to this length a snake has too few cells to leave any without its mark. */
enum { SHORT_SNAKE = 4 };

/* The thickness of a tail runs from 0 to this. */
enum { FULL_THICKNESS = 1000 };

/* The marks on a body tell snakes apart without colour. The first player's snake has none. */
static const Symbol marks[SKIN_COUNT] = {
    NULL, U"♦♦♦", U"===", U"///", U"+++", U"▲▲▲", [SKIN_GHOST] = U"···",
};

uint32_t glyph_of_snake(Look look, int player)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return letter_of_body((Skin)player);
    }
    return marks[player] ? marks[player][0] : U'■';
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

/* How many dots an end of the snake has still to glide, on its way from one cell to the next. */
static int glide_lag(const Layout *layout, const Sprite *sprite, SnakePoint from, SnakePoint to)
{
    if (snake_point_equal(from, to)) {
        return 0;
    }
    return cell_dots(layout) * (DONE - motion_glide(sprite->motion)) / DONE;
}

static int head_lag(const Layout *layout, const Sprite *sprite)
{
    return glide_lag(layout, sprite, sprite->movement.old_head, sprite->movement.head);
}

static int tail_lag(const Layout *layout, const Sprite *sprite)
{
    return glide_lag(layout, sprite, sprite->movement.old_tail, sprite->movement.tail);
}

/* The body */

/* Whether the body is narrower than its cells. At the small scales it fills them. */
static bool has_margins(Look look, const Layout *layout)
{
    return layout->scale.columns > 2 && look.glyphs == GLYPHS_UNICODE;
}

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

/* Narrows the span of dots that `start` and `size` give. A block glyph has only one edge inside its
 * character, so the span narrows towards the nearest boundary between characters. */
static void narrow_span(int *start, int *size, int character_dots, int thickness)
{
    const int axis = (*start + *size / 2 + character_dots / 2) / character_dots * character_dots;
    const int new_size = *size * thickness / FULL_THICKNESS;
    *start = axis - ((axis - *start) * new_size + *size / 2) / *size;
    *size = new_size;
}

/* The thickness of the tail at a distance from its tip. If a slice is a whole cell, the tail
 * narrows within that one cell. Otherwise each frame would have to redraw two rows. */
static int tail_thickness(int distance, int cell_size, int slice_size)
{
    if (slice_size == cell_size) {
        return smaller(distance * FULL_THICKNESS / cell_size, FULL_THICKNESS);
    }
    const int at_tip = FULL_THICKNESS / 4;
    return smaller(at_tip + distance * FULL_THICKNESS / (2 * cell_size), FULL_THICKNESS);
}

/* Paints a straight part of the tail, whose back edge is `from_tip` dots from the tip. The part is
 * cut into a slice for each row or column, and glides by making its slices thinner. */
static void paint_taper(Canvas *canvas, const Layout *layout, const BodyPart *part, int from_tip)
{
    const Sides ends = side_bit(part->forward) | side_bit(snake_direction_opposite(part->forward));
    const Rect box = body_box(canvas->look, layout, part->cell, ends);
    const bool is_vertical = direction_is_vertical(part->forward);
    const bool tip_is_first = part->forward == SNAKE_DOWN || part->forward == SNAKE_RIGHT;
    const int step = is_vertical ? ROW_DOTS : COLUMN_DOTS;
    const int start = is_vertical ? box.y : box.x;
    const int end = start + cell_dots(layout);
    for (int line = start / step * step; line < end; line += step) {
        const int first = larger(line, start);
        const int last = smaller(line + step, end);
        const int middle = (first + last) / 2;
        const int distance = from_tip + (tip_is_first ? middle - start : end - middle);
        if (distance <= 0) {
            continue;
        }
        const int thickness = tail_thickness(distance, cell_dots(layout), step);
        Rect slice;
        if (is_vertical) {
            slice = (Rect){box.x, first, box.width, last - first};
            narrow_span(&slice.x, &slice.width, COLUMN_DOTS, thickness);
        } else {
            slice = (Rect){first, box.y, last - first, box.height};
            narrow_span(&slice.y, &slice.height, ROW_DOTS, thickness);
        }
        box_paint(canvas, slice, part->role);
    }
}

/* Paints a part as a piece of tube, or as a taper if it is a straight piece of the tail. */
static void paint_tube(Canvas *canvas, const Layout *layout, const Sprite *sprite, BodyPart part)
{
    const int from_tail = sprite->length - 1 - part.index;
    if (from_tail == 0 && tail_lag(layout, sprite) > 0) {
        const SnakePoint old_tail = sprite->movement.old_tail;
        part.links |= side_bit(direction_between(sprite->board, part.cell, old_tail));
    }
    const Sides back = side_bit(snake_direction_opposite(part.forward));
    const bool is_straight = (part.links & ~back) == side_bit(part.forward);
    if (from_tail < TAIL_CELLS && is_straight && layout_has_detail(layout, canvas->look)) {
        paint_taper(canvas, layout, &part,
                    from_tail * cell_dots(layout) + tail_lag(layout, sprite));
        return;
    }
    /* The neck stays round until the head has come half way, and covers its corners. */
    if (part.index == NECK && 2 * head_lag(layout, sprite) > cell_dots(layout)) {
        part.links &= ~side_bit(part.forward);
    }
    const bool is_end = count_bits(part.links) < 2;
    const Shape shape = {
        .box = body_box(canvas->look, layout, part.cell, part.links),
        .radius = is_end ? corner_radius(layout) : 2 * corner_radius(layout),
        .joined = part.links,
    };
    shape_paint(canvas, shape, part.role);
}

/* A body with no margins would be one blot where it lies coiled. A seam is a thin line of floor, at
 * the right or the bottom of a cell, that keeps the coils apart.
 *
 * There is a seam towards a cell that is not linked and holds more of the same body. Another
 * snake's body needs one only if colour cannot tell the two snakes apart. */
static bool needs_seam(Look look, const Sprite *sprite, SnakePoint neighbour)
{
    const int owner = snake_board_owner(sprite->board, neighbour);
    if (owner == sprite->player) {
        return !snake_point_equal(neighbour, sprite->head);
    }
    return owner != SNAKE_NOBODY && !look_has_hues(look);
}

typedef struct {
    bool right, below;
} Seams;

static Seams seams_of(Look look, const Sprite *sprite, SnakePoint cell, Sides links)
{
    const SnakePoint right = {cell.x + 1, cell.y};
    const SnakePoint below = {cell.x, cell.y + 1};
    return (Seams){
        .right = !(links & side_bit(SNAKE_RIGHT)) && needs_seam(look, sprite, right),
        .below = !(links & side_bit(SNAKE_DOWN)) && needs_seam(look, sprite, below),
    };
}

/* Puts a glyph on a character only if that is still a solid piece of the body or of the floor. */
static void put_seam(Canvas *canvas, int x, int y, uint32_t glyph, Role ink, Role paper)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    if (old.glyph == ' ' && (old.paper == paper || old.paper == ink)) {
        canvas_put(canvas, x, y, glyph, ink, paper);
    }
}

static void paint_seams(Canvas *canvas, const Layout *layout, const Sprite *sprite,
                        const BodyPart *part)
{
    const Seams seams = seams_of(canvas->look, sprite, part->cell, part->links);
    const bool is_console = canvas->look.glyphs == GLYPHS_CONSOLE;
    const Rect cell = layout_cell(layout, part->cell);
    const int right = cell.x + cell.width - 1;
    const int bottom = cell.y + cell.height - 1;
    if (seams.right) {
        for (int y = cell.y; y <= bottom; y++) {
            if (is_console) {
                put_seam(canvas, right, y, U'│', ROLE_FLOOR, part->role);
            } else {
                put_seam(canvas, right, y, U'▊', part->role, ROLE_FLOOR);
            }
        }
    }
    if (seams.below) {
        for (int x = cell.x; x <= right; x++) {
            put_seam(canvas, x, bottom, is_console ? '_' : U'▁', ROLE_FLOOR, part->role);
        }
    }
}

/* A player's mark is on every other cell, which leaves the cells between for the seams. */
static void paint_mark(Canvas *canvas, const Layout *layout, const Sprite *sprite,
                       const BodyPart *part)
{
    const bool is_on_every_cell = sprite->skin == SKIN_GHOST || sprite->length <= SHORT_SNAKE;
    if (is_on_every_cell || part->move % 2 == 0) {
        const int columns = layout->scale.columns % 2 == 0 ? 2 : 1;
        const Rect box = layout_box(layout, part->cell);
        symbol_paint(canvas, rect_centre(box, columns * COLUMN_DOTS, box.height),
                     marks[sprite->skin], role_of_mark(sprite_skin(sprite, part->index)),
                     part->role);
    }
}

static void paint_part(Canvas *canvas, const Layout *layout, const Sprite *sprite, int index)
{
    const BodyPart part = sprite_part(sprite, index);
    paint_tube(canvas, layout, sprite, part);
    /* Seams and marks would spoil the tip of the tail, so it gets none. The exception is a short
     * snake without colour, which needs every mark. */
    const bool needs_every_mark = sprite->length <= SHORT_SNAKE && !look_has_hues(canvas->look);
    if (layout->scale.columns == 1 || (index == sprite->length - 1 && !needs_every_mark)) {
        return;
    }
    if (!has_margins(canvas->look, layout)) {
        paint_seams(canvas, layout, sprite, &part);
    }
    if (marks[sprite->skin]) {
        paint_mark(canvas, layout, sprite, &part);
    }
}

/* Paints the parts between the neck and index `last`, exactly as paint_part would, for a snake with
 * no marks in cells of two characters. That is the usual game, in which a long snake is nearly all
 * of a frame's work. Such a part needs no shape: it is two solid characters, less its seams. */
static void paint_plain_trunk(Canvas *canvas, const Layout *layout, const Sprite *sprite, int last)
{
    const SnakeBoard *board = sprite->board;
    SnakePoint behind = snake_board_segment(board, sprite->player, last + 1);
    SnakePoint cell = snake_board_segment(board, sprite->player, last);
    for (int index = last; index > NECK; index--) {
        const SnakePoint ahead = snake_board_segment(board, sprite->player, index - 1);
        const Sides links = side_bit(direction_between(board, cell, ahead)) |
                            side_bit(direction_between(board, cell, behind));
        const Seams seams = seams_of(canvas->look, sprite, cell, links);
        const Role role = sprite_role(sprite, index);
        const uint32_t glyph = seams.below ? U'▁' : ' ';
        const Role ink = seams.below ? ROLE_FLOOR : role;
        const int x = layout->inside.x + 2 * cell.x;
        const int y = layout->inside.y + cell.y;
        canvas_put(canvas, x, y, glyph, ink, role);
        if (seams.right) {
            canvas_put(canvas, x + 1, y, U'▊', role, ROLE_FLOOR);
        } else {
            canvas_put(canvas, x + 1, y, glyph, ink, role);
        }
        behind = cell;
        cell = ahead;
    }
}

/* A lump fills its whole cell. Where the body does that anyway, the lump bulges over the floor. */
static void paint_lump(Canvas *canvas, const Layout *layout, const Sprite *sprite, int index)
{
    enum { BULGE_DOTS = 3 };
    const BodyPart part = sprite_part(sprite, index);
    const Rect box = layout_box(layout, part.cell);
    if (has_margins(canvas->look, layout)) {
        const Shape ball = {box, .radius = corner_radius(layout) * 3 / 2};
        const Shape bend = {box, .radius = corner_radius(layout) * 2, .joined = part.links};
        shape_paint(canvas, sides_are_opposite(part.links) ? ball : bend, part.role);
        return;
    }
    for (SnakeDirection side = SNAKE_UP; side <= SNAKE_LEFT; side++) {
        if (!(part.links & side_bit(side))) {
            const Shape bulge = {box_grown(box, side, BULGE_DOTS), .behind = true};
            shape_paint(canvas, bulge, part.role);
        }
    }
    if (canvas->look.glyphs == GLYPHS_CONSOLE) {
        symbol_paint(canvas, box, U"( )", role_of_mark(sprite_skin(sprite, index)), part.role);
    } else if (look_has_shades(canvas->look)) {
        symbol_paint(canvas, box, U"◖●◗", sprite_contrasting_role(sprite, index), part.role);
    }
}

/* A meal stays as a lump on the cell where it was eaten, until the tail comes to it. */
static void paint_lumps(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    const Motion *motion = sprite->motion;
    const int first = motion_glide(motion) < DONE ? NECK + 1 : NECK; /* a gliding head covers it */
    for (int i = 0; i < motion->meal_count; i++) {
        const MealEvent *meal = &motion->meals[i];
        const int index = (int)(sprite->movement.moves - meal->move);
        if ((Skin)meal->player == sprite->skin && index >= first && index < sprite->length - 1) {
            paint_lump(canvas, layout, sprite, index);
        }
    }
}

/* While the tail glides, its tip is still in the cell that the rules have already freed. */
static void paint_tail_tip(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    const Movement *movement = &sprite->movement;
    const BodyPart tip = {
        .cell = movement->old_tail,
        .forward = direction_between(sprite->board, movement->old_tail, movement->tail),
        .role = sprite_role(sprite, sprite->length),
    };
    paint_taper(canvas, layout, &tip, tail_lag(layout, sprite) - cell_dots(layout));
}

/* The body is painted from the tail to the neck. The trunk is what lies between the two. */
void shapes_paint_body(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    if (sprite->length <= NECK) {
        return; /* it is only a head */
    }
    if (tail_lag(layout, sprite) > 0) {
        paint_tail_tip(canvas, layout, sprite);
    }
    const int trunk_end = larger(sprite->length - 1 - TAIL_CELLS, NECK);
    for (int index = sprite->length - 1; index > trunk_end; index--) {
        paint_part(canvas, layout, sprite, index);
    }
    const bool is_plain =
        layout->scale.columns == 2 && canvas->look.glyphs == GLYPHS_UNICODE && !marks[sprite->skin];
    if (is_plain && trunk_end > NECK) {
        paint_plain_trunk(canvas, layout, sprite, trunk_end);
    } else {
        for (int index = trunk_end; index > NECK; index--) {
            paint_part(canvas, layout, sprite, index);
        }
    }
    paint_part(canvas, layout, sprite, NECK);
    if (layout->scale.columns > 1 && sprite->motion) {
        paint_lumps(canvas, layout, sprite);
    }
}

/* The head */

/* A face on one row, for each direction in which it can look: up, right, down and left. */
typedef const uint_least32_t *Faces[SNAKE_DIRECTIONS];

static const Faces two_column_faces[MOOD_COUNT] = {
    [MOOD_CALM] = {U"••", U" :", U"..", U": "},    [MOOD_HUNGRY] = {U"●●", U":<", U"●●", U">:"},
    [MOOD_HAPPY] = {U"^^", U"^^", U"^^", U"^^"},   [MOOD_DEAD] = {U"××", U"××", U"××", U"××"},
    [MOOD_GHOSTLY] = {U"°°", U"°°", U"°°", U"°°"},
};

static const Faces three_column_faces[MOOD_COUNT] = {
    [MOOD_CALM] = {U"• •", U" ••", U"▪ ▪", U"•• "},
    [MOOD_HUNGRY] = {U"•o•", U" •<", U"•o•", U">• "},
    [MOOD_HAPPY] = {U"^_^", U"^_^", U"^_^", U"^_^"},
    [MOOD_DEAD] = {U"×_×", U"×_×", U"×_×", U"×_×"},
    [MOOD_GHOSTLY] = {U"° °", U"° °", U"° °", U"° °"},
};

static const uint32_t large_eyes[MOOD_COUNT] = {
    [MOOD_CALM] = U'●', [MOOD_HUNGRY] = U'◉', [MOOD_HAPPY] = '^',
    [MOOD_DEAD] = 'X',  [MOOD_GHOSTLY] = 'o',
};

/* Puts an eye or a mouth only where the head shows. Part of the head may be beyond an edge or a
 * portal. */
static void put_feature(Canvas *canvas, const Sprite *sprite, int x, int y, uint32_t glyph)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Role ink = sprite->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : ROLE_EYE;
    const Role head = sprite_role(sprite, 0);
    if (glyph != ' ' && (old.paper == head || old.ink == head)) {
        canvas_put(canvas, x, y, glyph, ink, head);
    }
}

/* On a head of two rows or more, the two eyes sit towards the side that they look at. */
static void paint_large_face(Canvas *canvas, const Sprite *sprite, Rect room)
{
    const bool lacks_glyph = canvas->look.glyphs == GLYPHS_CONSOLE && sprite->mood == MOOD_HUNGRY;
    const uint32_t eye = large_eyes[lacks_glyph ? MOOD_CALM : sprite->mood];
    const int inset_x = room.width / 2 - 1 - (room.width - 2) / 4;
    const int inset_y = (room.height - 1) / 3;
    const int left = room.x + inset_x;
    const int right = room.x + room.width - 1 - inset_x;
    const int top = room.y + inset_y;
    const int bottom = room.y + room.height - 1 - inset_y;
    if (direction_is_vertical(sprite->gaze)) {
        const int y = sprite->gaze == SNAKE_UP ? top : bottom;
        put_feature(canvas, sprite, left, y, eye);
        put_feature(canvas, sprite, right, y, eye);
    } else {
        const int x = sprite->gaze == SNAKE_LEFT ? left : right;
        put_feature(canvas, sprite, x, top, eye);
        put_feature(canvas, sprite, x, bottom, eye);
    }
}

/* The face goes on whole characters. A gliding head may have more rows of them than a cell has, and
 * the face then takes those at the front. */
static void paint_face(Canvas *canvas, const Layout *layout, const Sprite *sprite, Rect head)
{
    Rect room = box_characters(head);
    const int spare_rows = larger(room.height - layout->scale.half_rows / 2, 0);
    room = box_grown(room, snake_direction_opposite(sprite->heading), -spare_rows);
    if (layout->scale.columns > 3) {
        paint_large_face(canvas, sprite, room);
    } else if (layout->scale.columns > 1) {
        const Faces *faces = layout->scale.columns == 2 ? two_column_faces : three_column_faces;
        const uint_least32_t *face = faces[sprite->mood][sprite->gaze];
        for (int i = 0; face[i] != 0; i++) {
            put_feature(canvas, sprite, room.x + i, room.y, face[i]);
        }
    }
}

/* The dots from one side of a box out to the next boundary between characters. */
static int dots_to_boundary(Rect box, SnakeDirection side)
{
    /* Each position is signed so that it falls as the side moves outwards. */
    const int inward_position[SNAKE_DIRECTIONS] = {
        [SNAKE_UP] = box.y,
        [SNAKE_RIGHT] = -(box.x + box.width),
        [SNAKE_DOWN] = -(box.y + box.height),
        [SNAKE_LEFT] = box.x,
    };
    const int step = direction_is_vertical(side) ? ROW_DOTS : COLUMN_DOTS;
    return (inward_position[side] % step + step) % step; /* the remainder, but never negative */
}

/* Paints the head on its way into `target`. Only its front glides. Its back moves by whole
 * characters, so that there are always enough of them for the face. */
static void paint_head_entering(Canvas *canvas, const Layout *layout, const Sprite *sprite,
                                Rect target, Rect clip)
{
    const int lag = head_lag(layout, sprite);
    const SnakeDirection back = snake_direction_opposite(sprite->heading);
    Rect head = box_moved(target, back, lag);
    if (layout->scale.columns > 1 && sprite->mood != MOOD_DEAD && (lag > 0 || sprite->length > 1)) {
        head = box_grown(head, back, dots_to_boundary(head, back));
    }
    const Shape shape = {head, .radius = corner_radius(layout) * 4 / 3, .clip = clip};
    shape_paint(canvas, shape, sprite_role(sprite, 0));
    paint_face(canvas, layout, sprite, head);
}

void shapes_paint_head(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    const Rect cell = layout_box(layout, sprite->head);
    const Rect old_cell = layout_box(layout, sprite->movement.old_head);
    const Rect beside_old_cell = box_moved(old_cell, sprite->heading, cell.width);
    if (beside_old_cell.x == cell.x && beside_old_cell.y == cell.y) {
        const Rect no_clip = {0};
        paint_head_entering(canvas, layout, sprite, cell, no_clip);
        return;
    }
    /* Over an edge or through a portal, the head is seen both to leave and to arrive. */
    if (head_lag(layout, sprite) > 0) {
        paint_head_entering(canvas, layout, sprite, beside_old_cell, old_cell);
    }
    paint_head_entering(canvas, layout, sprite, cell, cell);
}
