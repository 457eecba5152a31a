#include "app/view/sprite.h"

#include "util/basics.h"

#include <stdlib.h>

/* How many of a cell's pixels, across or down, the tile itself takes. */
static int thickness(int side)
{
    return larger(side - larger(side / 4, 1), 1);
}

bool sprite_can_show(const Tile *tile, int side, Look look)
{
    if (look_has_hues(look) || tile->part == PART_FLOOR) {
        return true;
    }
    const bool would_pass_for_body = tile->part == PART_WALL || tile->part == PART_GHOST;
    return !would_pass_for_body && (tile->part == PART_BODY || thickness(side) > 1);
}

/* A head has its front corners cut off, and eyes if there is room for them. */
static bool head_covers(SnakeDirection heading, int size, int x, int y)
{
    const bool upright = heading == SNAKE_UP || heading == SNAKE_DOWN;
    const int along = upright ? y : x;
    const int across = upright ? x : y;
    const int from_front = heading == SNAKE_UP || heading == SNAKE_LEFT ? along : size - 1 - along;
    const int from_side = smaller(across, size - 1 - across);
    const bool corner = from_front == 0 && from_side == 0;
    const bool eye = size >= 5 && from_front == 2 && from_side == 1;
    return !corner && !eye;
}

/* Whether a pixel of the tile's own square is drawn. */
static bool shape_covers(const Tile *tile, int size, int x, int y)
{
    /* From the middle, in half pixels, so that it is whole for any size. */
    const int dx = abs(2 * x + 1 - size);
    const int dy = abs(2 * y + 1 - size);
    if (size == 1) {
        return true;
    }
    switch (tile->part) {
    case PART_HEAD:
    case PART_RIVAL_HEAD:
        return head_covers(tile->heading, size, x, y);
    case PART_FOOD:
        return dx * dx + dy * dy < size * size - 1;
    case PART_BONUS:
        return dx + dy <= size && dx + dy > size - 3;
    case PART_PATH:
        return dx <= 1 && dy <= 1;
    default:
        return true;
    }
}

/* Without colour, thin links make the rival a string of beads. */
static bool link_covers(const Tile *tile, int size, Look look, int across)
{
    const bool rival = tile->part == PART_RIVAL_BODY || tile->part == PART_RIVAL_HEAD;
    return !rival || look_has_hues(look) || abs(2 * across + 1 - size) <= 1;
}

Role sprite_pixel(const Tile *tile, int side, Look look, int x, int y)
{
    const int size = thickness(side);
    if (x < size && y < size) {
        if (!shape_covers(tile, size, x, y)) {
            return ROLE_FLOOR;
        }
        return tile->hit ? ROLE_HIT : tile->role;
    }
    bool linked = tile->filled;
    if (y < size) {
        linked = tile_links(tile, SNAKE_RIGHT) && link_covers(tile, size, look, y);
    } else if (x < size) {
        linked = tile_links(tile, SNAKE_DOWN) && link_covers(tile, size, look, x);
    }
    return linked ? tile->link_role : ROLE_FLOOR;
}

void sprite_put_pixels(Canvas *canvas, int x, int y, Role top, Role bottom, Role floor)
{
    if (top == floor && bottom == floor) {
        canvas_put(canvas, x, y, ' ', ROLE_PLAIN, floor);
    } else if (top == floor) {
        canvas_put(canvas, x, y, U'▄', bottom, floor);
    } else if (bottom != floor && (bottom == top || canvas->look.colors == COLORS_NONE)) {
        /* In many fonts a full block falls short of its cell, so the paper fills the seams. */
        canvas_put(canvas, x, y, U'█', top, canvas->look.colors != COLORS_NONE ? top : floor);
    } else {
        canvas_put(canvas, x, y, U'▀', top, bottom);
    }
}
