#include "draw/food.h"

#include "draw/item.h"
#include "util/basics.h"

/* A food looks wilted for this many ticks before it disappears. */
enum { WILTING_TICKS = 15 };

/* The radius is a dot short, as a true circle of three columns comes out as a plus sign. */
static void paint_ball(Canvas *canvas, Rect box, Role role)
{
    shape_paint(canvas, (Shape){box, .radius = box.width / 2 - 1}, role);
}

/* One character cannot show leaf, apple and floor, so the leaf takes the apple's place. */
static void paint_leaf(Canvas *canvas, Rect apple, Role role)
{
    const int x = (apple.x + apple.width / 2) / COLUMN_DOTS * COLUMN_DOTS;
    const int half_row = ROW_DOTS / 2;
    box_paint(canvas, (Rect){x, apple.y, COLUMN_DOTS, half_row - apple.y % half_row}, role);
}

/* The glint needs a solid character, which the round top row may not have. */
static void paint_glint(Canvas *canvas, Rect apple, Role role)
{
    const Rect inner = box_characters(apple);
    const int x = inner.x + (inner.width + 1) / 4;
    const bool top_is_solid = canvas_get(canvas, x, inner.y).glyph == ' ';
    if (inner.height > 1) {
        canvas_put(canvas, x, top_is_solid ? inner.y : inner.y + 1, U'•', ROLE_GLINT, role);
    }
}

static void paint_apple(Canvas *canvas, Rect box, Role role)
{
    paint_ball(canvas, box, role);
    paint_leaf(canvas, box, ROLE_LEAF);
    paint_glint(canvas, box, role);
}

static void paint_wilted_apple(Canvas *canvas, Rect box, Role role)
{
    const int side = box.width - box.width / 4;
    const Rect apple = rect_centre(box, side, side);
    paint_ball(canvas, apple, role);
    paint_leaf(canvas, apple, role);
    paint_glint(canvas, apple, role);
}

static void paint_coin(Canvas *canvas, Rect box, Role role)
{
    static const TallSymbol dollar = {.whole = U"<$>", .upper = U"/|\\", .lower = U"\\|/"};
    paint_ball(canvas, box, role);
    /* The smallest coin has room for only the middle glyph. */
    const int width = box.width == 3 * COLUMN_DOTS ? COLUMN_DOTS : box.width;
    symbol_paint_tall(canvas, rect_centre(box, width, box.height), &dollar, ROLE_EYE, role);
}

/* A mouse from the side, on the cell's last whole row: a tail, a body with an eye, and a snout. Its
 * back and its ear take what room there is above. */
static void paint_mouse(Canvas *canvas, Rect box, Role role)
{
    const Rect room = box_characters(box);
    const int y = room.y + room.height - 1;
    const int snout = room.x + room.width - 1;
    const int height = larger(room.height * ROW_DOTS / 2, ROW_DOTS);
    const Rect body = {box.x + COLUMN_DOTS, (y + 1) * ROW_DOTS - height,
                       box.width - 2 * COLUMN_DOTS, height};
    shape_paint(canvas, (Shape){body, .radius = body.width / 2, .joined = side_bit(SNAKE_DOWN)},
                role);
    canvas_put_over(canvas, room.x, y, '~', role);
    canvas_put(canvas, snout - 1, y, U'•', ROLE_EYE, role);
    canvas_put_over(canvas, snout, y, U'▶', role);
    if (room.height > 1) {
        canvas_put_over(canvas, snout - 1, y - height / ROW_DOTS, U'●', role);
    }
}

/* clang-format off */
static const ItemStyle fresh = {
    ROLE_FOOD, '*', U"●●", .emoji = U"🍎🍓🍒🍊🍑🍉", .paint_large = paint_apple};
static const ItemStyle wilted = {
    ROLE_WILTED, '*', U"••", .emoji = U"🍂", .paint_large = paint_wilted_apple};
static const ItemStyle mouse = {
    ROLE_MOUSE, 'm', U"~●", .emoji = U"🐭", .paint_large = paint_mouse};
static const ItemStyle wilted_mouse = {
    ROLE_WILTED, 'm', U"~•", .emoji = U"🐀", .paint_large = paint_mouse};
static const ItemStyle bonus = {
    ROLE_BONUS, '$', U"◀▶", .emoji = U"💎", .paint_large = paint_coin};
/* clang-format on */

static const ItemStyle *style_of_food(const SnakeBoard *board, int index)
{
    const int life = snake_board_food_life(board, index);
    const bool is_wilting = life > 0 && life <= WILTING_TICKS;
    if (snake_board_has_twist(board, SNAKE_TWIST_MICE)) {
        return is_wilting ? &wilted_mouse : &mouse;
    }
    return is_wilting ? &wilted : &fresh;
}

void food_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const SnakeBoard *board = scene->board;
    for (int i = 0; i < snake_board_foods(board); i++) {
        item_paint(canvas, layout, scene, snake_board_food_at(board, i), style_of_food(board, i));
    }
    SnakePoint place;
    if (snake_board_bonus(board, &place) > 0) {
        item_paint(canvas, layout, scene, place, &bonus);
    }
}
