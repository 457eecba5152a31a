#include "draw/frame.h"

/* The width of a label with a space on each side. */
static int padded_width(const Label *label)
{
    return label->text[0] ? label_width(label) + 2 : 0;
}

/* A label may lie in the border, on top of the mark of a crash. The mark must not be lost, so those
 * characters of the label take its colour. */
static void paint_label(Canvas *canvas, int x, int y, const Label *label)
{
    const int width = padded_width(label);
    if (width == 0) {
        return;
    }
    int crash_start = x + width;
    int crash_end = x;
    for (int column = x; column < x + width; column++) {
        const CanvasCell cell = canvas_get(canvas, column, y);
        if (cell.paper == ROLE_HIT || cell.ink == ROLE_HIT_GLYPH) {
            crash_start = smaller(crash_start, column);
            crash_end = column + 1;
        }
    }
    canvas_text(canvas, x, y, 1, " ", ROLE_PLAIN);
    label_paint(label, canvas, x + 1, y, width);
    canvas_text(canvas, x + width - 1, y, 1, " ", ROLE_PLAIN);
    for (int column = crash_start; column < crash_end; column++) {
        canvas_put(canvas, column, y, canvas_get(canvas, column, y).glyph, ROLE_HIT_GLYPH,
                   ROLE_PAGE);
    }
}

/* The left label always shows, then the right one if it fits, then the middle one. */
static void paint_status(Canvas *canvas, Rect row, const Captions *captions)
{
    const int left = padded_width(&captions->left);
    const int middle = padded_width(&captions->middle);
    const int right = padded_width(&captions->right);
    const int wanted = left + middle + right + 2; /* with the two corners */
    if (captions->may_widen && wanted > row.width) {
        enum { ENDS = 4 }; /* a corner and a space at each end, which may lie off the canvas */
        row.width = smaller(wanted, canvas->width + ENDS);
        row.x = (canvas->width - row.width) / 2;
    }
    const int start = row.x + 1 + left;
    const int end = row.x + row.width - 1 - right;
    paint_label(canvas, row.x + 1, row.y, &captions->left);
    if (start <= end) {
        paint_label(canvas, end, row.y, &captions->right);
    }
    if (start + middle <= end) {
        const int x = clamp(row.x + (row.width - middle) / 2, start, end - middle);
        paint_label(canvas, x, row.y, &captions->middle);
    }
}

/* The row for a label under the board. Text looks good in a border of lines, but would cut a hole
 * in one of bricks. So it goes below such a border, unless the window ends there. */
static int row_below(const Canvas *canvas, const Layout *layout, const Label *label)
{
    const int edge = layout->frame.y + layout->frame.height - 1;
    const bool suits_edge = layout->lettered && padded_width(label) <= layout->frame.width - 2;
    return suits_edge || edge + 1 == canvas->height ? edge : edge + 1;
}

static void paint_centred(Canvas *canvas, const Layout *layout, int y, const Label *label)
{
    const bool is_edge = y < layout->frame.y + layout->frame.height;
    const int room = is_edge ? layout->frame.width - 2 : canvas->width;
    const Label shown = label_items_that_fit(label, room - 2); /* less the space on each side */
    paint_label(canvas, (canvas->width - padded_width(&shown)) / 2, y, &shown);
}

/* The footer comes first. The hint goes on the next row, or after the footer if there is none. */
static void paint_bottom(Canvas *canvas, const Layout *layout, const Captions *captions)
{
    const bool has_footer = captions->footer.text[0];
    Label first = has_footer ? captions->footer : captions->hint;
    const int y = row_below(canvas, layout, &first);
    if (has_footer && y + 1 < canvas->height) {
        paint_centred(canvas, layout, y + 1, &captions->hint);
    } else if (has_footer && captions->hint.text[0]) {
        label_next_item(&first);
        label_append(&first, &captions->hint);
    }
    paint_centred(canvas, layout, y, &first);
}

void frame_paint(Canvas *canvas, const Layout *layout, const Scene *scene, const Captions *captions)
{
    board_view_paint(canvas, layout, scene);
    paint_status(canvas, layout->status, captions);
    paint_bottom(canvas, layout, captions);
}

void frame_paint_too_small(Canvas *canvas, const Layout *layout, const Label *keys)
{
    /* The narrowest windows have room for only the essential words. */
    Label title = {0};
    Label sizes = {0};
    label_set(&title, ROLE_NOTICE, canvas->width >= 16 ? "Window too small" : "too small");
    label_set(&sizes, ROLE_PLAIN, "%s%dx%d", canvas->width >= 13 ? "needs " : "",
              layout->needed_width, layout->needed_height);
    label_next_item(&sizes);
    label_add(&sizes, ROLE_DIM, "has %dx%d", canvas->width, canvas->height);

    const Rect unpainted = {.width = canvas->width};
    const int rows = label_paint_centred(&title, canvas, unpainted) +
                     label_paint_centred(&sizes, canvas, unpainted) +
                     label_paint_centred(keys, canvas, unpainted);
    const int gap = rows < canvas->height ? 1 : 0;
    Rect area = canvas_centre(canvas, canvas->width, rows + gap);
    area.y += label_paint_centred(&title, canvas, area);
    area.y += label_paint_centred(&sizes, canvas, area) + gap;
    label_paint_centred(keys, canvas, area);
}
