#include "app/view/frame.h"

#include "util/utf8.h"

/* With a space on each side. */
static int label_width(const Label *label)
{
    return label->text[0] ? utf8_width(label->text) + 2 : 0;
}

static void paint_label(Canvas *canvas, int x, int y, const Label *label)
{
    canvas_fill(canvas, (Rect){x, y, label_width(label), 1}, ' ', ROLE_PLAIN);
    canvas_text(canvas, x + 1, y, canvas->width, label->text, label->role);
}

/* The left label always shows, then the right one if it fits, then the middle one. */
static void paint_status(Canvas *canvas, Rect row, const Captions *captions)
{
    const int start = row.x + 1 + label_width(&captions->left);
    const int end = row.x + row.width - 1 - label_width(&captions->right);
    const int middle = label_width(&captions->middle);
    paint_label(canvas, row.x + 1, row.y, &captions->left);
    if (start <= end) {
        paint_label(canvas, end, row.y, &captions->right);
    }
    if (start + middle <= end) {
        const int x = clamp(row.x + (row.width - middle) / 2, start, end - middle);
        paint_label(canvas, x, row.y, &captions->middle);
    }
}

static void paint_centred(Canvas *canvas, int y, const Label *label)
{
    paint_label(canvas, (canvas->width - label_width(label)) / 2, y, label);
}

static void paint_bottom(Canvas *canvas, Rect frame, const Captions *captions)
{
    const int edge = frame.y + frame.height - 1;
    const bool has_row_below = edge + 1 < canvas->height;
    const Label *footer = &captions->footer;
    const Label *hint = &captions->hint;
    if (footer->text[0] && label_width(footer) > frame.width - 2) {
        paint_centred(canvas, has_row_below ? edge + 1 : edge, footer);
    } else if (!footer->text[0] && label_width(hint) <= frame.width - 2) {
        paint_centred(canvas, edge, hint);
    } else {
        paint_centred(canvas, edge, footer);
        if (label_width(hint) <= canvas->width) {
            paint_centred(canvas, edge + 1, hint);
        }
    }
}

/* Marks the piece of the frame that a snake ran into. */
static void paint_crash(Canvas *canvas, const Layout *layout, const SnakeBoard *board, int player)
{
    SnakePoint site;
    if (!crash_site(board, player, &site)) {
        return;
    }
    const Rect frame = layout->frame;
    const Rect head = layout_cell(layout, snake_board_segment(board, player, 0));
    Rect mark = {head.x, head.y, larger(head.width - 1, 1), head.height};
    if (site.x < 0 || site.x >= snake_board_width(board)) {
        mark.x = site.x < 0 ? frame.x : frame.x + frame.width - 1;
        mark.width = 1;
    } else if (site.y < 0 || site.y >= snake_board_height(board)) {
        mark.y = site.y < 0 ? frame.y : frame.y + frame.height - 1;
        mark.height = 1;
    } else {
        return;
    }
    /* The characters stay, as the status line may run through here. */
    for (int y = mark.y; y < mark.y + mark.height; y++) {
        for (int x = mark.x; x < mark.x + mark.width; x++) {
            canvas_put(canvas, x, y, canvas_get(canvas, x, y).glyph, ROLE_HIT_GLYPH, ROLE_PLAIN);
        }
    }
}

void frame_paint(Canvas *canvas, const Layout *layout, const Scene *scene, const Captions *captions)
{
    const SnakeBoard *board = scene->board;
    const Rect frame = layout->frame;
    const Role role = captions->alarm ? ROLE_ALARM : ROLE_FRAME;
    board_view_paint(canvas, layout, scene);
    if (snake_board_wraps(board)) {
        canvas_dashed_box(canvas, frame, role); /* to show that the edges are open */
    } else {
        canvas_box(canvas, frame, role);
    }
    paint_status(canvas, layout->status, captions);
    paint_bottom(canvas, frame, captions);
    for (int player = 0; player < snake_board_players(board); player++) {
        paint_crash(canvas, layout, board, player);
    }
}
