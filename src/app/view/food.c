#include "app/view/food.h"

#include "app/view/shape.h"
#include "util/basics.h"

/* For this many ticks before it goes, a food looks wilted. */
enum { WILTING_TICKS = 15 };

typedef struct {
    Role role;
    Role leaf; /* or ROLE_PLAIN for a gem, which has none */
    uint32_t letter;
    Emblem small;
    const uint_least32_t *emoji; /* one or more */
    int shrivel;                 /* the eighths of its cell that it leaves free on each side */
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

/* An apple with a leaf and a glint, or a gem. */
static void paint_large(Canvas *canvas, Rect box, const Treat *treat)
{
    const int side = box.width - box.width * treat->shrivel / 4;
    const Rect body = rect_centre(box, side, side);
    if (treat->leaf == ROLE_PLAIN) {
        shape_paint(canvas, (Shape){body, side / 2, .bevelled = true}, treat->role);
        return;
    }
    const Rect leaf = {body.x + side / 2, body.y - side / 5, side / 3, side / 5};
    shape_paint(canvas, (Shape){leaf, .behind = true}, treat->leaf);
    shape_paint(canvas, (Shape){body, .radius = side * 2 / 5}, treat->role);
    const Rect inner = box_characters(body);
    const int x = inner.x + (inner.width + 1) / 4;
    if (canvas_get(canvas, x, inner.y).glyph == ' ') {
        canvas_put(canvas, x, inner.y, U'•', role_of_spark(SPARK_COLORS - 1), treat->role);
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
