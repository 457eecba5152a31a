#include "draw/food.h"

#include "ui/shape.h"
#include "util/basics.h"

/* For this many ticks before it goes, a food looks wilted. */
enum { WILTING_TICKS = 15 };

typedef struct {
    Role role;
    Role leaf; /* or ROLE_PLAIN for the bonus, which has none */
    uint32_t letter;
    Emblem small;
    const uint_least32_t *emoji; /* one or more */
    int shrivel;                 /* the eighths by which it is smaller than its cell */
} Treat;

static const Treat fruit = {ROLE_FOOD, ROLE_LEAF, '*', U"● ●", U"🍎🍓🍒🍊🍑🍉", 0};
static const Treat wilted = {ROLE_WILTED, ROLE_WILTED, '*', U"• •", U"🍂", 2};
static const Treat bonus = {ROLE_BONUS, ROLE_PLAIN, '$', U"◀♦▶", U"💎", 0};

/* A food keeps its kind of fruit, as that follows from its place. */
static void paint_emoji(Canvas *canvas, Rect box, SnakePoint point, const Treat *treat)
{
    int count = 1;
    while (treat->emoji[count] != 0) {
        count++;
    }
    const Rect room = rect_centre(box_characters(box), 2, 1);
    const Role floor = canvas_get(canvas, room.x, room.y).paper;
    canvas_put(canvas, room.x, room.y, treat->emoji[(point.x + 2 * point.y) % count], treat->role,
               floor);
    canvas_put(canvas, room.x + 1, room.y, WIDE_TAIL, treat->role, floor);
}

/* A pair of cherries. Their stalks reach into the cell above, if that is bare. */
static void paint_small(Canvas *canvas, Rect box, const Treat *treat)
{
    const Rect above = box_moved(box, SNAKE_UP, ROW);
    const Rect stalks = box_characters(above);
    emblem_paint(canvas, box, treat->small, treat->role);
    if (treat->leaf != ROLE_PLAIN && canvas_is_bare(canvas, stalks.x, stalks.y) &&
        canvas_is_bare(canvas, stalks.x + 1, stalks.y)) {
        emblem_paint(canvas, above, canvas->look.glyphs == GLYPHS_CONSOLE ? U"/ \\" : U"╱ ╲",
                     treat->leaf);
    }
}

static void paint_leaf(Canvas *canvas, Rect apple, Role role)
{
    const int x = (apple.x + apple.width / 2) / COLUMN * COLUMN;
    const Rect leaf = {x, apple.y - apple.width / 5, larger(apple.width / 3 / COLUMN, 1) * COLUMN,
                       apple.width / 5};
    if (apple.y % ROW == 0) {
        shape_paint(canvas, (Shape){leaf, .behind = true}, role);
    } else {
        /* The character cannot hold leaf, apple and floor, so the leaf takes the apple's place. */
        shape_paint(canvas, (Shape){.box = {x, apple.y, COLUMN, ROW - apple.y % ROW}}, role);
    }
}

/* An apple with a leaf and a glint, or a coin. */
static void paint_large(Canvas *canvas, Rect box, const Treat *treat)
{
    static const TallEmblem engraving = {U"<$>", U"/|\\", U"\\|/"};
    const int side = box.width - box.width * treat->shrivel / 8;
    const Rect body = rect_centre(box, side, side);
    /* A true circle three columns wide comes out as a plus sign. */
    shape_paint(canvas, (Shape){body, .radius = side / 2 - 1}, treat->role);
    if (treat->leaf == ROLE_PLAIN) {
        const Rect middle = rect_centre(body, side == 3 * COLUMN ? COLUMN : side, side);
        emblem_stamp_tall(canvas, middle, &engraving, ROLE_EYE, treat->role);
        return;
    }
    paint_leaf(canvas, body, treat->leaf);
    const Rect inner = box_characters(body);
    const int x = inner.x + (inner.width + 1) / 4;
    const int y = inner.y + (canvas_get(canvas, x, inner.y).glyph != ' ');
    if (inner.height > 1) {
        canvas_put(canvas, x, y, U'•', ROLE_GLINT, treat->role);
    }
}

static void paint_treat(Canvas *canvas, const Layout *layout, const Scene *scene, SnakePoint point,
                        const Treat *treat)
{
    const Rect box = layout_box(layout, point);
    const Rect cell = layout_cell(layout, point);
    if (layout->lettered) {
        canvas_put(canvas, cell.x, cell.y, treat->letter, treat->role, ROLE_FLOOR);
    } else if (cell.width == 1) {
        shape_paint(canvas, (Shape){.box = box}, treat->role);
    } else if (scene->emoji && canvas->look.glyphs == GLYPHS_UNICODE) {
        paint_emoji(canvas, box, point, treat);
    } else if (cell.width == 2) {
        paint_small(canvas, box, treat);
    } else {
        paint_large(canvas, box, treat);
    }
}

void food_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    for (int i = 0; i < snake_board_foods(scene->board); i++) {
        const int life = snake_board_food_life(scene->board, i);
        const Treat *treat = life > 0 && life <= WILTING_TICKS ? &wilted : &fruit;
        paint_treat(canvas, layout, scene, snake_board_food_at(scene->board, i), treat);
    }
    SnakePoint place;
    if (snake_board_bonus(scene->board, &place) > 0) {
        paint_treat(canvas, layout, scene, place, &bonus);
    }
}
