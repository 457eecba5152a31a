#include "app/view/body.h"

#include "util/basics.h"

/* The tail narrows over a cell and a half, so it touches the last two. */
enum { TAIL_CELLS = 2 };

/* The first player's snake is plain. */
static const Emblem emblems[SKIN_COUNT] = {
    NULL, U"× ×", U"===", U"///", U"+ +", U"o o", [SKIN_GHOST] = U"· ·",
};

typedef struct {
    uint32_t head, body, across, down;
} Letters;

static const Letters letters[SKIN_COUNT] = {
    {'@', 'o', '-', '|'},
    {'&', 'x', '=', ':'},
    {'E', 'e', '-', '|'},
    {'Z', 'z', '-', '|'},
    {'N', 'n', '-', '|'},
    {'U', 'u', '-', '|'},
    [SKIN_GHOST] = {'"', '.', ' ', ' '},
};

uint32_t glyph_of_snake(Look look, int player)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return letters[player].body;
    }
    return emblems[player] ? emblems[player][0] : U'■';
}

int body_radius(const Layout *layout)
{
    return layout->scale.columns < 4 ? 0 : layout->scale.columns * COLUMN / 3;
}

/* At the small scales a snake is as wide as its cell. At the large it leaves half a column free
 * on each side. Where cells share rows, all of that room is above it: a character cannot show a
 * gap in its middle. */
static int margin(Look look, const Layout *layout, SnakeDirection side)
{
    if (layout->scale.columns < 3 || look.glyphs != GLYPHS_UNICODE) {
        return 0;
    }
    if (layout->scale.columns % 2 == 1 && (side == SNAKE_UP || side == SNAKE_DOWN)) {
        return side == SNAKE_UP ? COLUMN : 0;
    }
    return COLUMN / 2;
}

static Rect girth(Look look, const Layout *layout, SnakePoint cell, Sides links)
{
    Rect box = layout_box(layout, cell);
    for (SnakeDirection side = SNAKE_UP; side <= SNAKE_LEFT; side++) {
        box = box_grown(box, side, links & side_of(side) ? 0 : -margin(look, layout, side));
    }
    return box;
}

int body_lag(const Layout *layout, const Figure *figure, SnakePoint from, SnakePoint to)
{
    if (snake_point_equal(from, to)) {
        return 0;
    }
    return layout->scale.columns * COLUMN * (DONE - motion_glide(figure->scene->motion)) / DONE;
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

/* A cell of the tail that points away from `way`, and starts `from_tip` dots from the tip. It is
 * cut into a slice for each column or row, and glides by growing thinner. */
static void paint_taper(Canvas *canvas, const Layout *layout, SnakePoint cell, SnakeDirection way,
                        int from_tip, Role role)
{
    const Rect box =
        girth(canvas->look, layout, cell, side_of(way) | side_of(snake_direction_opposite(way)));
    const bool upright = way == SNAKE_UP || way == SNAKE_DOWN;
    const int grid = upright ? ROW : COLUMN;
    const int side = layout->scale.columns * COLUMN;
    const int start = upright ? box.y : box.x;
    for (int line = start / grid * grid; line < start + side; line += grid) {
        const Rect slice = rect_common(box, upright ? (Rect){box.x, line, side, grid}
                                                    : (Rect){line, box.y, grid, side});
        const int middle =
            (upright ? slice.y + slice.height / 2 : slice.x + slice.width / 2) - start;
        const int distance =
            from_tip + (way == SNAKE_DOWN || way == SNAKE_RIGHT ? middle : side - middle);
        if (distance > 0) {
            const int share = smaller(DONE / 4 + distance * DONE / (2 * side), DONE);
            shape_paint(canvas, (Shape){.box = narrowed(slice, upright, share)}, role);
        }
    }
}

/* Each mark is on every other cell, which leaves the cells between for the seams. */
static bool is_marked(const Figure *figure, int index)
{
    return emblems[figure->skin] && figure_move(figure, index) % 2 == 0;
}

static void paint_cell(Canvas *canvas, const Layout *layout, const Figure *figure, int index,
                       int tail_lag)
{
    const SnakePoint cell = figure_cell(figure, index);
    const Rect box = layout_box(layout, cell);
    const Role role = figure_role(figure, index);
    const int from_tail = figure->length - 1 - index;
    const bool tapers = from_tail < TAIL_CELLS && layout->scale.columns > 1 &&
                        canvas->look.glyphs == GLYPHS_UNICODE;
    Sides links = figure_links(figure, index);
    if (from_tail == 0 && tail_lag > 0) {
        links |= side_of(figure_way(figure, cell, figure->track.old_tail));
    }
    const SnakeDirection way = figure_way(figure, cell, figure_cell(figure, index - 1));
    if (tapers && (links & ~side_of(snake_direction_opposite(way))) == side_of(way)) {
        paint_taper(canvas, layout, cell, way, from_tail * box.width + tail_lag, role);
        return;
    }
    /* The neck stays round until the head has come far enough to cover its corners. */
    if (index == 1 &&
        2 * body_lag(layout, figure, figure->track.old_head, figure->track.head) > box.width) {
        links &= ~side_of(way);
    }
    shape_paint(
        canvas,
        (Shape){girth(canvas->look, layout, cell, links), body_radius(layout), .joined = links},
        role);
}

/* A seam cuts only into a character that the snake fills. */
static void put_seam(Canvas *canvas, int x, int y, uint32_t glyph, Role role)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    if (old.glyph == ' ' && old.paper == role) {
        const bool inks_body = glyph == U'▊';
        canvas_put(canvas, x, y, glyph, inks_body ? role : ROLE_FLOOR,
                   inks_body ? ROLE_FLOOR : role);
    }
}

static bool lies_beside(const Figure *figure, int index, SnakeDirection side)
{
    const SnakePoint cell = figure_cell(figure, index);
    const SnakePoint next = {cell.x + (side == SNAKE_RIGHT), cell.y + (side == SNAKE_DOWN)};
    return snake_board_owner(figure->board, next) == figure->player &&
           !(figure_links(figure, index) & side_of(side)) &&
           !snake_point_equal(next, figure_cell(figure, 0));
}

/* A snake is as wide as its cell, so a hairline parts it from itself where it lies coiled. */
static void paint_seams(Canvas *canvas, const Layout *layout, const Figure *figure, int index)
{
    const bool console = canvas->look.glyphs == GLYPHS_CONSOLE;
    const SnakePoint point = figure_cell(figure, index);
    const bool right = lies_beside(figure, index, SNAKE_RIGHT);
    const bool below = lies_beside(figure, index, SNAKE_DOWN);
    if (!right && !below) {
        return;
    }
    const Rect cell = layout_cell(layout, point);
    const Role role = figure_role(figure, index);
    const uint32_t at_foot = console ? '_' : U'▁';
    for (int x = cell.x; below && x < cell.x + cell.width; x++) {
        put_seam(canvas, x, cell.y + cell.height - 1, at_foot, role);
    }
    for (int y = cell.y; right && y < cell.y + cell.height; y++) {
        put_seam(canvas, cell.x + cell.width - 1, y, console ? U'│' : U'▊', role);
    }
}

/* A lump fills the cell. If the snake does that anyway, it bulges out over the floor. */
static void paint_lump(Canvas *canvas, const Layout *layout, const Figure *figure, int index)
{
    const Rect box = layout_box(layout, figure_cell(figure, index));
    const Role role = figure_role(figure, index);
    if (margin(canvas->look, layout, SNAKE_RIGHT) > 0) {
        shape_paint(canvas, (Shape){box, .radius = body_radius(layout)}, role);
        return;
    }
    for (SnakeDirection side = SNAKE_UP; side <= SNAKE_LEFT; side++) {
        if (!(figure_links(figure, index) & side_of(side))) {
            shape_paint(canvas, (Shape){box_grown(box, side, 2), .behind = true}, role);
        }
    }
    const Emblem swallowed = canvas->look.glyphs == GLYPHS_CONSOLE ? U"●●●" : U"◖●◗";
    emblem_stamp(canvas, box, swallowed, role_of_mark(figure_skin(figure, index)), role);
}

static void paint_lumps(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Motion *motion = figure->scene->motion;
    for (int i = 0; motion && i < motion->meal_count; i++) {
        const Meal *meal = &motion->meals[i];
        const int index = (int)(figure->track.moves - meal->move);
        if ((Skin)meal->player == figure->skin && index > 0 &&
            index < figure->length - TAIL_CELLS) {
            paint_lump(canvas, layout, figure, index);
        }
    }
}

void body_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Track *track = &figure->track;
    const int last = figure->length - 1;
    const int tail_lag = body_lag(layout, figure, track->old_tail, track->tail);
    if (tail_lag > 0 && last > 0) {
        const Rect box = layout_box(layout, track->old_tail);
        paint_taper(canvas, layout, track->old_tail,
                    figure_way(figure, track->old_tail, track->tail), tail_lag - box.width,
                    figure_role(figure, last + 1));
    }
    for (int index = last; index > 0; index--) {
        paint_cell(canvas, layout, figure, index, tail_lag);
    }
    if (layout->scale.columns == 1) {
        return;
    }
    for (int index = 1; index < last; index++) {
        if (margin(canvas->look, layout, SNAKE_RIGHT) == 0) {
            paint_seams(canvas, layout, figure, index);
        }
        if (is_marked(figure, index)) {
            emblem_stamp(canvas, layout_box(layout, figure_cell(figure, index)),
                         emblems[figure->skin], role_of_mark(figure_skin(figure, index)),
                         figure_role(figure, index));
        }
    }
    paint_lumps(canvas, layout, figure);
}

/* One column leaves no room for links, so the first two snakes are lines where there are any. */
static uint32_t body_letter(Look look, Skin skin, Sides links)
{
    static const uint_least32_t lines[][ALL_SIDES + 2] = {U"━┃━┗┃┃┏┣━┛━┻┓┫┳╋", U"═║═╚║║╔╠═╝═╩╗╣╦╬"};
    return look.glyphs != GLYPHS_ASCII && (int)skin < COUNT_OF(lines) ? lines[skin][links]
                                                                      : letters[skin].body;
}

void body_paint_letters(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Letters *own = &letters[figure->skin];
    for (int index = 0; index < figure->length; index++) {
        const Rect cell = layout_cell(layout, figure_cell(figure, index));
        const Sides links = figure_links(figure, index);
        const bool is_ghost = figure->skin == SKIN_GHOST;
        const Role ink = is_ghost ? role_of_mark(SKIN_GHOST) : figure_role(figure, index);
        const Role link_ink = index == 0 ? figure_role(figure, 1) : ink;
        canvas_put(canvas, cell.x, cell.y,
                   index == 0 ? own->head : body_letter(canvas->look, figure->skin, links), ink,
                   ROLE_FLOOR);
        for (int x = 1; x < cell.width && links & side_of(SNAKE_RIGHT) && !is_ghost; x++) {
            canvas_put(canvas, cell.x + x, cell.y, own->across, link_ink, ROLE_FLOOR);
        }
        for (int y = 1; y < cell.height && links & side_of(SNAKE_DOWN) && !is_ghost; y++) {
            canvas_put(canvas, cell.x, cell.y + y, own->down, link_ink, ROLE_FLOOR);
        }
    }
}
