#include "draw/hazards.h"

#include "draw/item.h"

/* A dome with a crack in it. */
static void paint_boulder(Canvas *canvas, Rect box, Role role)
{
    const int headroom = box.height / (2 * ROW_DOTS) * ROW_DOTS / 2;
    const Shape dome = {box_grown(box, SNAKE_UP, -headroom), .radius = box.width / 2,
                        .joined = side_bit(SNAKE_DOWN)};
    const Rect room = box_characters(box);
    shape_paint(canvas, dome, role);
    canvas_put(canvas, room.x + room.width / 2, room.y + room.height - 1, '/', ROLE_EYE, role);
}

/* A square warning sign, as all that is good to eat is round. */
static void paint_warning(Canvas *canvas, Rect box, Role role)
{
    static const TallSymbol marks = {.whole = U"! !", .upper = U"│ │", .lower = U"• •"};
    box_paint(canvas, box, role);
    symbol_paint_tall(canvas, box, &marks, ROLE_EYE, role);
}

/* clang-format off */
static const ItemStyle rock = {
    ROLE_ROCK, '%', U"◢◣", .console_pair = U"▲▲", .paint_large = paint_boulder};
static const ItemStyle poison = {
    ROLE_POISON, '!', U"!!", .is_cut_out = true, .emoji = U"💀", .paint_large = paint_warning};
/* clang-format on */

void hazards_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const SnakeBoard *board = scene->board;
    int rocks_left = snake_board_rocks(board);
    for (int y = 0; rocks_left > 0; y++) {
        for (int x = 0; x < snake_board_width(board); x++) {
            if (snake_board_is_rock(board, (SnakePoint){x, y})) {
                item_paint(canvas, layout, scene, (SnakePoint){x, y}, &rock);
                rocks_left--;
            }
        }
    }
    SnakePoint place;
    if (!scene->is_cleared && snake_board_poison(board, &place)) {
        item_paint(canvas, layout, scene, place, &poison);
    }
}
