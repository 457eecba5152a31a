#include "app/view/frame.h"

#include "util/utf8.h"

/* With a space on each side. */
static int label_width(const Label *label)
{
    return label->text[0] ? utf8_width(label->text) + 2 : 0;
}

/* The mark of a crash shows through a label in the border. */
static void paint_label(Canvas *canvas, int x, int y, const Label *label)
{
    Rect hit = {0};
    for (int column = x; column < x + label_width(label); column++) {
        const CanvasCell cell = canvas_get(canvas, column, y);
        if (cell.paper == ROLE_HIT || cell.ink == ROLE_HIT_GLYPH) {
            hit = (Rect){column - hit.width, y, hit.width + 1, 1};
        }
    }
    canvas_fill(canvas, (Rect){x, y, label_width(label), 1}, ' ', ROLE_PLAIN);
    canvas_text(canvas, x + 1, y, canvas->width, label->text, label->role);
    for (int column = hit.x; column < hit.x + hit.width; column++) {
        canvas_put(canvas, column, y, canvas_get(canvas, column, y).glyph, ROLE_HIT_GLYPH,
                   ROLE_PAGE);
    }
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

static void paint_bottom(Canvas *canvas, const Layout *layout, const Captions *captions)
{
    const Rect frame = layout->frame;
    const int edge = frame.y + frame.height - 1;
    const bool has_row_below = edge + 1 < canvas->height;
    const Label *footer = &captions->footer;
    const Label *hint = &captions->hint;
    if (footer->text[0] && label_width(footer) > frame.width - 2) {
        paint_centred(canvas, has_row_below ? edge + 1 : edge, footer);
    } else if (!footer->text[0] && label_width(hint) <= frame.width - 2) {
        paint_centred(canvas, has_row_below && !layout->lettered ? edge + 1 : edge, hint);
    } else {
        paint_centred(canvas, edge, footer);
        if (label_width(hint) <= canvas->width) {
            paint_centred(canvas, edge + 1, hint);
        }
    }
}

void frame_paint(Canvas *canvas, const Layout *layout, const Scene *scene, const Captions *captions)
{
    board_view_paint(canvas, layout, scene);
    paint_status(canvas, layout->status, captions);
    paint_bottom(canvas, layout, captions);
}
