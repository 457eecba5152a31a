#include "draw/item.h"

/* The emoji is chosen by the item's place, so that it stays the same from frame to frame. */
static void paint_emoji(Canvas *canvas, Rect box, SnakePoint point, const ItemStyle *style)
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

static void paint_pair(Canvas *canvas, Rect cell, const ItemStyle *style)
{
    const bool is_console = canvas->look.glyphs == GLYPHS_CONSOLE;
    const uint_least32_t *pair =
        is_console && style->console_pair ? style->console_pair : style->pair;
    for (int i = 0; i < 2; i++) {
        if (style->is_cut_out) {
            canvas_put(canvas, cell.x + i, cell.y, pair[i], ROLE_EYE, style->role);
        } else {
            canvas_put_over(canvas, cell.x + i, cell.y, pair[i], style->role);
        }
    }
}

void item_paint(Canvas *canvas, const Layout *layout, const Scene *scene, SnakePoint point,
                const ItemStyle *style)
{
    const Rect box = layout_box(layout, point);
    const Rect cell = layout_cell(layout, point);
    if (layout->lettered) {
        canvas_put(canvas, cell.x, cell.y, style->letter, style->role, ROLE_FLOOR);
    } else if (cell.width == 1) {
        box_paint(canvas, box, style->role);
    } else if (scene->emoji && style->emoji && canvas->look.glyphs == GLYPHS_UNICODE) {
        paint_emoji(canvas, box, point, style);
    } else if (cell.width == 2) {
        paint_pair(canvas, cell, style);
    } else {
        style->paint_large(canvas, box, style->role);
    }
}
