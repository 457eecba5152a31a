#include "draw/food.h"

#include "util/basics.h"

/* A food looks wilted for this many ticks before it disappears. */
enum { WILTING_TICKS = 15 };

/* How one kind of food is painted at each scale. */
typedef struct {
    Role role;
    bool has_leaf;
    Role leaf_role;
    uint32_t letter;
    uint32_t left, right;        /* the glyphs in a cell of two columns */
    const uint_least32_t *emoji; /* one or more to choose from */
    int shrink;                  /* the eighths by which it is smaller than a large cell */
} FoodStyle;

/* clang-format off */
static const FoodStyle fresh = {
    .role = ROLE_FOOD, .has_leaf = true, .leaf_role = ROLE_LEAF,
    .letter = '*', .left = U'●', .right = U'●', .emoji = U"🍎🍓🍒🍊🍑🍉",
};
static const FoodStyle wilted = {
    .role = ROLE_WILTED, .has_leaf = true, .leaf_role = ROLE_WILTED,
    .letter = '*', .left = U'•', .right = U'•', .emoji = U"🍂", .shrink = 2,
};
static const FoodStyle bonus = {
    .role = ROLE_BONUS,
    .letter = '$', .left = U'◀', .right = U'▶', .emoji = U"💎",
};
/* clang-format on */

/* The emoji is chosen by the food's place, so that it stays the same from frame to frame. */
static void paint_emoji(Canvas *canvas, Rect box, SnakePoint point, const FoodStyle *style)
{
    int count = 1;
    while (style->emoji[count] != 0) {
        count++;
    }
    const uint32_t emoji = style->emoji[(point.x + 2 * point.y) % count];
    const Rect room = rect_centre(box_characters(box), 2, 1);
    const Role floor = canvas_get(canvas, room.x, room.y).paper;
    canvas_put(canvas, room.x, room.y, emoji, style->role, floor);
    canvas_put(canvas, room.x + 1, room.y, WIDE_TAIL, style->role, floor);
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

/* An apple with a leaf and a glint, or a coin. */
static void paint_large(Canvas *canvas, Rect box, const FoodStyle *style)
{
    static const TallSymbol dollar = {.whole = U"<$>", .upper = U"/|\\", .lower = U"\\|/"};
    const int side = box.width - box.width * style->shrink / 8;
    const Rect body = rect_centre(box, side, side);
    /* The radius is a dot short, as a true circle of three columns comes out as a plus sign. */
    shape_paint(canvas, (Shape){body, .radius = side / 2 - 1}, style->role);
    if (style->has_leaf) {
        paint_leaf(canvas, body, style->leaf_role);
        paint_glint(canvas, body, style->role);
    } else {
        /* The smallest coin has room for only the middle glyph. */
        const int width = side == 3 * COLUMN_DOTS ? COLUMN_DOTS : side;
        symbol_paint_tall(canvas, rect_centre(body, width, side), &dollar, ROLE_EYE, style->role);
    }
}

static void paint_one(Canvas *canvas, const Layout *layout, const Scene *scene, SnakePoint point,
                      const FoodStyle *style)
{
    const Rect box = layout_box(layout, point);
    const Rect cell = layout_cell(layout, point);
    if (layout->lettered) {
        canvas_put(canvas, cell.x, cell.y, style->letter, style->role, ROLE_FLOOR);
    } else if (cell.width == 1) {
        box_paint(canvas, box, style->role);
    } else if (scene->emoji && canvas->look.glyphs == GLYPHS_UNICODE) {
        paint_emoji(canvas, box, point, style);
    } else if (cell.width == 2) {
        canvas_put_over(canvas, cell.x, cell.y, style->left, style->role);
        canvas_put_over(canvas, cell.x + 1, cell.y, style->right, style->role);
    } else {
        paint_large(canvas, box, style);
    }
}

void food_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    for (int i = 0; i < snake_board_foods(scene->board); i++) {
        const int life = snake_board_food_life(scene->board, i);
        const FoodStyle *style = life > 0 && life <= WILTING_TICKS ? &wilted : &fresh;
        paint_one(canvas, layout, scene, snake_board_food_at(scene->board, i), style);
    }
    SnakePoint place;
    if (snake_board_bonus(scene->board, &place) > 0) {
        paint_one(canvas, layout, scene, place, &bonus);
    }
}
