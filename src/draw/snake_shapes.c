#include "draw/snake_shapes.h"

#include "draw/letters.h"
#include "util/basics.h"
#include "util/bits.h"

/* The tail narrows over a cell and a half, so it touches the last two. */
enum { TAIL_CELLS = 2 };

/* Up to this length a snake has too few cells to leave any without its mark. */
enum { SHORT_SNAKE = 4 };

/* The first player's snake is plain. */
static const Emblem marks[SKIN_COUNT] = {
    NULL, U"♦♦♦", U"===", U"///", U"+++", U"▲▲▲", [SKIN_GHOST] = U"···",
};

uint32_t glyph_of_snake(Look look, int player)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return letter_of_body((Skin)player);
    }
    return marks[player] ? marks[player][0] : U'■';
}

int body_radius(const Layout *layout)
{
    return layout->scale.columns < 4 ? 0 : layout->scale.columns * COLUMN / 3;
}

int body_lag(const Layout *layout, const Figure *figure, SnakePoint from, SnakePoint to)
{
    if (snake_point_equal(from, to)) {
        return 0;
    }
    return layout->scale.columns * COLUMN * (DONE - motion_glide(figure->scene->motion)) / DONE;
}

/* At the small scales a snake is as wide as its cell. */
static bool has_margins(Look look, const Layout *layout)
{
    return layout->scale.columns > 2 && look.glyphs == GLYPHS_UNICODE;
}

/* What a snake fills of a cell. Its margins are half a column each, but where cells share rows,
 * both go above it: a character cannot show a gap in its middle. */
static Rect girth(Look look, const Layout *layout, SnakePoint cell, Sides links)
{
    static const int margins[2][SNAKE_DIRECTIONS] = {{4, 4, 4, 4}, {8, 4, 0, 4}};
    Rect box = layout_box(layout, cell);
    for (SnakeDirection side = SNAKE_UP; has_margins(look, layout) && side <= SNAKE_LEFT; side++) {
        if (!(links & side_of(side))) {
            box = box_grown(box, side, -margins[layout->scale.columns % 2][side]);
        }
    }
    return box;
}

/* A block glyph has only one edge, so the slice narrows towards a line between characters. */
static Rect narrowed(Rect slice, bool upright, int share)
{
    int *start = upright ? &slice.x : &slice.y;
    int *size = upright ? &slice.width : &slice.height;
    const int grid = upright ? COLUMN : ROW;
    const int axis = (*start + *size / 2 + grid / 2) / grid * grid;
    const int thickness = *size * share / DONE;
    *start = axis - ((axis - *start) * thickness + *size / 2) / *size;
    *size = thickness;
    return slice;
}

/* How much of its girth the tail has at that distance from its tip. Where a slice is a whole cell
 * it narrows within one, or each frame would have to send two rows. */
static int taper_share(int distance, int side, int slice)
{
    const int share =
        slice == side ? distance * DONE / side : DONE / 4 + distance * DONE / (2 * side);
    return smaller(share, DONE);
}

/* A straight segment that starts `from_tip` dots from the tip of the tail. It is cut into a slice
 * for each column or row, and glides by growing thinner. */
static void paint_taper(Canvas *canvas, const Layout *layout, const Segment *segment, int from_tip)
{
    const SnakeDirection way = segment->way;
    const Rect box = girth(canvas->look, layout, segment->cell,
                           side_of(way) | side_of(snake_direction_opposite(way)));
    const bool upright = way == SNAKE_UP || way == SNAKE_DOWN;
    const int grid = upright ? ROW : COLUMN;
    const int side = layout->scale.columns * COLUMN;
    const int start = upright ? box.y : box.x;
    for (int line = start / grid * grid; line < start + side; line += grid) {
        const Rect slice = rect_common(box, upright ? (Rect){box.x, line, side, grid}
                                                    : (Rect){line, box.y, grid, side});
        const int middle = (larger(line, start) + smaller(line + grid, start + side)) / 2 - start;
        const int distance =
            from_tip + (way == SNAKE_DOWN || way == SNAKE_RIGHT ? middle : side - middle);
        if (distance > 0) {
            const Rect thinner = narrowed(slice, upright, taper_share(distance, side, grid));
            shape_paint(canvas, (Shape){.box = thinner}, segment->role);
        }
    }
}

static void paint_segment(Canvas *canvas, const Layout *layout, const Figure *figure,
                          Segment segment, int tail_lag)
{
    const Track *track = &figure->track;
    const int side = layout->scale.columns * COLUMN;
    const int from_tail = figure->length - 1 - segment.index;
    if (from_tail == 0 && tail_lag > 0) {
        segment.links |= side_of(figure_way(figure, segment.cell, track->old_tail));
    }
    const Sides behind = side_of(snake_direction_opposite(segment.way));
    const bool is_straight = (segment.links & ~behind) == side_of(segment.way);
    if (from_tail < TAIL_CELLS && is_straight && layout_has_detail(layout, canvas->look)) {
        paint_taper(canvas, layout, &segment, from_tail * side + tail_lag);
        return;
    }
    /* The neck stays round until the head has come far enough to cover its corners. */
    if (segment.index == 1 && 2 * body_lag(layout, figure, track->old_head, track->head) > side) {
        segment.links &= ~side_of(segment.way);
    }
    const Rect box = girth(canvas->look, layout, segment.cell, segment.links);
    const bool bends = count_bits(segment.links) == 2;
    const int radius = bends ? 2 * body_radius(layout) : body_radius(layout);
    shape_paint(canvas, (Shape){box, radius, .joined = segment.links}, segment.role);
}

/* Whether the cell to the right or below holds a body that might pass for this one. */
static bool lies_beside(Look look, const Figure *figure, const Segment *segment,
                        SnakeDirection side)
{
    const SnakePoint next = {segment->cell.x + (side == SNAKE_RIGHT),
                             segment->cell.y + (side == SNAKE_DOWN)};
    const int owner =
        segment->links & side_of(side) ? SNAKE_NOBODY : snake_board_owner(figure->board, next);
    if (owner == figure->player) {
        return !snake_point_equal(next, snake_board_segment(figure->board, owner, 0));
    }
    return owner != SNAKE_NOBODY && !look_has_hues(look);
}

/* Cuts a glyph out of the characters in `area` that the snake fills. */
static void cut_out(Canvas *canvas, Rect area, uint32_t glyph, Role ink, Role paper)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const CanvasCell old = canvas_get(canvas, x, y);
            if (old.glyph == ' ' && (old.paper == paper || old.paper == ink)) {
                canvas_put(canvas, x, y, glyph, ink, paper);
            }
        }
    }
}

/* With no margins, a hairline has to part the snake from itself where it lies coiled. */
static void paint_seams(Canvas *canvas, const Layout *layout, const Figure *figure,
                        const Segment *segment)
{
    const bool console = canvas->look.glyphs == GLYPHS_CONSOLE;
    const Rect cell = layout_cell(layout, segment->cell);
    if (lies_beside(canvas->look, figure, segment, SNAKE_RIGHT)) {
        const Rect edge = {cell.x + cell.width - 1, cell.y, 1, cell.height};
        if (console) {
            cut_out(canvas, edge, U'│', ROLE_FLOOR, segment->role);
        } else {
            cut_out(canvas, edge, U'▊', segment->role, ROLE_FLOOR);
        }
    }
    if (lies_beside(canvas->look, figure, segment, SNAKE_DOWN)) {
        const Rect foot = {cell.x, cell.y + cell.height - 1, cell.width, 1};
        if (console) {
            cut_out(canvas, foot, '_', ROLE_FLOOR, segment->role);
        } else {
            cut_out(canvas, foot, U'▁', ROLE_FLOOR, segment->role);
        }
    }
}

/* A player's mark is on every other cell, which leaves the cells between for the seams. */
static void paint_details(Canvas *canvas, const Layout *layout, const Figure *figure,
                          const Segment *segment)
{
    if (!has_margins(canvas->look, layout)) {
        paint_seams(canvas, layout, figure, segment);
    }
    const bool on_all = figure->skin == SKIN_GHOST || figure->length <= SHORT_SNAKE;
    if (marks[figure->skin] && (on_all || segment->move % 2 == 0)) {
        const Rect box = layout_box(layout, segment->cell);
        const Rect middle = rect_centre(box, (2 - layout->scale.columns % 2) * COLUMN, box.height);
        emblem_stamp(canvas, middle, marks[figure->skin], role_of_mark(segment->skin),
                     segment->role);
    }
}

/* A lump fills the cell. If the snake does that anyway, it bulges out over the floor. */
static void paint_lump(Canvas *canvas, const Layout *layout, Segment segment)
{
    const Rect box = layout_box(layout, segment.cell);
    if (has_margins(canvas->look, layout)) {
        const Shape bend = {box, 2 * body_radius(layout), .joined = segment.links};
        const Shape ball = {box, .radius = body_radius(layout) * 3 / 2};
        shape_paint(canvas, sides_are_opposite(segment.links) ? ball : bend, segment.role);
        return;
    }
    for (SnakeDirection side = SNAKE_UP; side <= SNAKE_LEFT; side++) {
        if (!(segment.links & side_of(side))) {
            shape_paint(canvas, (Shape){box_grown(box, side, 3), .behind = true}, segment.role);
        }
    }
    if (canvas->look.glyphs == GLYPHS_CONSOLE) {
        emblem_stamp(canvas, box, U"( )", role_of_mark(segment.skin), segment.role);
    } else if (look_has_shades(canvas->look)) {
        emblem_stamp(canvas, box, U"◖●◗", role_of_band(segment.skin, segment.band + SKIN_BANDS - 1),
                     segment.role);
    }
}

/* A meal stays where it was eaten until the tail comes to it. */
static void paint_lumps(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Motion *motion = figure->scene->motion;
    const int first = motion_glide(motion) < DONE ? 2 : 1; /* a gliding head covers the neck */
    for (int i = 0; motion && i < motion->meal_count; i++) {
        const Meal *meal = &motion->meals[i];
        const int index = (int)(figure->track.moves - meal->move);
        if ((Skin)meal->player == figure->skin && index >= first && index < figure->length - 1) {
            paint_lump(canvas, layout, figure_segment(figure, index));
        }
    }
}

static bool must_mark_tail(Look look, const Figure *figure)
{
    return figure->length <= SHORT_SNAKE && !look_has_hues(look);
}

void body_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Track *track = &figure->track;
    const int last = figure->length - 1;
    const int tail_lag = body_lag(layout, figure, track->old_tail, track->tail);
    const bool has_room = layout->scale.columns > 1;
    if (tail_lag > 0 && last > 0) {
        const Segment left = {.cell = track->old_tail,
                              .way = figure_way(figure, track->old_tail, track->tail),
                              .role = figure_role(figure, last + 1)};
        paint_taper(canvas, layout, &left, tail_lag - layout->scale.columns * COLUMN);
    }
    for (int index = last; index > 0; index--) {
        const Segment segment = figure_segment(figure, index);
        paint_segment(canvas, layout, figure, segment, tail_lag);
        if (has_room && (index < last || must_mark_tail(canvas->look, figure))) {
            paint_details(canvas, layout, figure, &segment);
        }
    }
    if (has_room) {
        paint_lumps(canvas, layout, figure);
    }
}

/* A face on one row: two or three columns wide, by mood, and by where it looks. */
static const uint_least32_t *const faces[2][MOOD_COUNT][SNAKE_DIRECTIONS] = {
    {
        [MOOD_CALM] = {U"••", U" :", U"..", U": "},
        [MOOD_HUNGRY] = {U"●●", U":<", U"●●", U">:"},
        [MOOD_HAPPY] = {U"^^", U"^^", U"^^", U"^^"},
        [MOOD_DEAD] = {U"××", U"××", U"××", U"××"},
        [MOOD_GHOSTLY] = {U"°°", U"°°", U"°°", U"°°"},
    },
    {
        [MOOD_CALM] = {U"• •", U" ••", U"▪ ▪", U"•• "},
        [MOOD_HUNGRY] = {U"•o•", U" •<", U"•o•", U">• "},
        [MOOD_HAPPY] = {U"^_^", U"^_^", U"^_^", U"^_^"},
        [MOOD_DEAD] = {U"×_×", U"×_×", U"×_×", U"×_×"},
        [MOOD_GHOSTLY] = {U"° °", U"° °", U"° °", U"° °"},
    },
};

static const uint32_t large_eyes[MOOD_COUNT] = {U'●', U'◉', '^', 'X', 'o'};

/* Only on the head itself, part of which may be beyond an edge or a portal. */
static void put_feature(Canvas *canvas, const Figure *figure, int x, int y, uint32_t glyph)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Role ink = figure->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : ROLE_EYE;
    const Role head = figure_role(figure, 0);
    if (glyph != ' ' && (old.paper == head || old.ink == head)) {
        canvas_put(canvas, x, y, glyph, ink, head);
    }
}

/* With two rows or more, the eyes sit towards the side that they look at. */
static void paint_large_face(Canvas *canvas, const Figure *figure, Rect room)
{
    const SnakeDirection gaze = figure->gaze;
    const bool lacks_glyph = canvas->look.glyphs == GLYPHS_CONSOLE && figure->mood == MOOD_HUNGRY;
    const uint32_t eye = large_eyes[lacks_glyph ? MOOD_CALM : figure->mood];
    const int near_x = room.width / 2 - 1 - (room.width - 2) / 4;
    const int near_y = (room.height - 1) / 3;
    const int far_x = room.width - 1 - near_x;
    const int far_y = room.height - 1 - near_y;
    for (int i = 0; i < 2; i++) {
        const bool upright = gaze == SNAKE_UP || gaze == SNAKE_DOWN;
        const bool right = upright ? i == 1 : gaze == SNAKE_RIGHT;
        const bool lower = upright ? gaze == SNAKE_DOWN : i == 1;
        put_feature(canvas, figure, room.x + (right ? far_x : near_x),
                    room.y + (lower ? far_y : near_y), eye);
    }
}

/* The face takes the whole characters nearest to the front, as many as fit in a cell. */
static void paint_face(Canvas *canvas, const Layout *layout, const Figure *figure, Rect head)
{
    Rect room = box_characters(head);
    const int spare = room.height - layout->scale.half_rows / 2;
    room = box_grown(room, snake_direction_opposite(figure->heading), -larger(spare, 0));
    if (layout->scale.columns > 3) {
        paint_large_face(canvas, figure, room);
    } else if (layout->scale.columns > 1) {
        const uint_least32_t *face = faces[layout->scale.columns - 2][figure->mood][figure->gaze];
        for (int i = 0; face[i] != 0; i++) {
            put_feature(canvas, figure, room.x + i, room.y, face[i]);
        }
    }
}

/* The dots from one side of a box out to the next line between characters. */
static int dots_to_line(Rect box, SnakeDirection side)
{
    const int past[SNAKE_DIRECTIONS] = {box.y, -(box.x + box.width), -(box.y + box.height), box.x};
    const int grid = side == SNAKE_UP || side == SNAKE_DOWN ? ROW : COLUMN;
    return (past[side] % grid + grid) % grid;
}

/* The head as it comes into the box `cell`. Only its front glides. Its back moves by whole
 * characters, so that there are always enough of them for the face. */
static void paint_arrival(Canvas *canvas, const Layout *layout, const Figure *figure, Rect cell,
                          int lag, Rect clip)
{
    const SnakeDirection back = snake_direction_opposite(figure->heading);
    Rect head = box_moved(cell, back, lag);
    if (layout->scale.columns > 1 && figure->mood != MOOD_DEAD && (lag > 0 || figure->length > 1)) {
        head = box_grown(head, back, dots_to_line(head, back));
    }
    shape_paint(canvas, (Shape){head, body_radius(layout) * 4 / 3, .clip = clip},
                figure_role(figure, 0));
    paint_face(canvas, layout, figure, head);
}

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Rect cell = layout_box(layout, figure_segment(figure, 0).cell);
    const Rect left = layout_box(layout, figure->track.old_head);
    const Rect beyond = box_moved(left, figure->heading, cell.width);
    const int lag = body_lag(layout, figure, figure->track.old_head, figure->track.head);
    if (beyond.x == cell.x && beyond.y == cell.y) {
        paint_arrival(canvas, layout, figure, cell, lag, (Rect){0});
    } else {
        /* Over an edge or through a portal, it is seen both to leave and to arrive. */
        if (lag > 0) {
            paint_arrival(canvas, layout, figure, beyond, lag, left);
        }
        paint_arrival(canvas, layout, figure, cell, lag, cell);
    }
}
