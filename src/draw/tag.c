#include "draw/tag.h"

#include "draw/cover.h"

/* The columns for an arrow, and a space on each side of it and after the name. */
enum { TRIMMINGS = 4 };

typedef struct {
    int x, y;
    const char *arrow;
} Anchor;

static void paint_at(const Tag *tag, Canvas *canvas, Rect area, const char *arrow)
{
    const Role role = role_of_name(tag->snake);
    canvas_panel(canvas, area);
    canvas_text(canvas, area.x + 1, area.y, 1, arrow, role);
    label_paint(&tag->label, canvas, area.x + TRIMMINGS - 1, area.y, area.width);
    for (int x = area.x; tag->stands_out && x < area.x + area.width; x++) {
        canvas_put(canvas, x, area.y, canvas_get(canvas, x, area.y).glyph, ROLE_PAGE, role);
    }
}

void tag_paint(const Tag *tag, Canvas *canvas, const Layout *layout, const SnakeBoard *board)
{
    const Rect head = layout_cell(layout, snake_board_segment(board, tag->snake, 0));
    const Rect inside = layout->inside;
    const Rect frame = layout->frame;
    const int width = label_width(&tag->label) + TRIMMINGS;
    const int x = clamp(head.x - 1, inside.x, inside.x + inside.width - width);
    const bool is_left = 2 * (head.x - inside.x) < inside.width;
    const Anchor anchors[] = {
        {x, head.y - 1, "▼"},
        {x, head.y + head.height, "▲"},
        {head.x + 2 * head.width, head.y, "◀"},
        {head.x - head.width - width, head.y, "▶"},
        {is_left ? frame.x - width : frame.x + frame.width, head.y, is_left ? "▶" : "◀"},
    };
    Cover cover = cover_new(canvas, layout, board);
    for (int i = 0; i < COUNT_OF(anchors); i++) {
        const Anchor anchor = anchors[i];
        const Rect area = rect_common((Rect){anchor.x, anchor.y, width, 1}, canvas_bounds(canvas));
        if (area.width == width && cover_cost(&cover, area) < COVER_FORBIDDEN) {
            paint_at(tag, canvas, area, anchor.arrow);
            break;
        }
    }
    cover_free(&cover);
}
