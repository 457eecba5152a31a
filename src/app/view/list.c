#include "app/view/list.h"

#include "util/utf8.h"

/* The columns between the box's edge and the text, and between the two columns of text. */
enum { INDENT = 3, GUTTER = 2 };

typedef struct {
    int name, detail;
} Widths;

static ListRow row_at(const List *list, int index)
{
    ListRow row = {0};
    list->describe(list->context, index, &row);
    return row;
}

static Widths measure(const List *list)
{
    Widths widths = {0, 0};
    for (int i = 0; i < list->count; i++) {
        const ListRow row = row_at(list, i);
        widths.name = larger(widths.name, utf8_width(row.name.text));
        widths.detail = larger(widths.detail, utf8_width(row.detail.text));
    }
    return widths;
}

Rect list_box(const List *list, const Canvas *canvas)
{
    const Widths widths = measure(list);
    const int text = widths.name + (widths.detail > 0 ? GUTTER + widths.detail : 0);
    const int edges = larger(utf8_width(list->title), utf8_width(list->hint));
    return canvas_centre(canvas, larger(text, edges) + 2 * INDENT, list->count + 4);
}

static void paint_in_edge(Canvas *canvas, Rect box, int y, const char *text, Role role)
{
    Label padded;
    label_set(&padded, role, " %s ", text);
    canvas_centred_text(canvas, (Rect){box.x + 1, y, box.width - 2, 1}, padded.text, role);
}

static void paint_row(Canvas *canvas, Rect box, int y, const ListRow *row, int name_width,
                      bool selected)
{
    const int x = box.x + INDENT;
    const int room = box.width - INDENT - 1;
    if (selected) {
        canvas_fill(canvas, (Rect){box.x + 1, y, box.width - 2, 1}, ' ', ROLE_SELECTED);
        canvas_put(canvas, box.x + 1, y, '>', ROLE_SELECTED, ROLE_PLAIN);
    }
    canvas_text(canvas, x, y, room, row->name.text, selected ? ROLE_SELECTED : row->name.role);
    canvas_text(canvas, x + name_width + GUTTER, y, room - name_width - GUTTER, row->detail.text,
                selected ? ROLE_SELECTED : row->detail.role);
}

void list_paint(const List *list, Canvas *canvas, Rect box)
{
    const int bottom = box.y + box.height - 1;
    canvas_box(canvas, box, ROLE_FRAME);
    paint_in_edge(canvas, box, box.y, list->title, ROLE_ACCENT);
    if (utf8_width(list->hint) + 4 <= box.width) {
        paint_in_edge(canvas, box, bottom, list->hint, ROLE_DIM);
    }
    const int top = box.y + (list->count + 4 <= box.height ? 2 : 1);
    const int rows = clamp(box.height - 2, 1, list->count);
    const int wanted_first = list->read_only ? list->selected : list->selected - rows / 2;
    const int first = clamp(wanted_first, 0, list->count - rows);
    const int name_width = measure(list).name;
    for (int i = first; i < smaller(first + rows, list->count); i++) {
        const ListRow row = row_at(list, i);
        paint_row(canvas, box, top + i - first, &row, name_width,
                  i == list->selected && !list->read_only);
    }
    if (first > 0) {
        canvas_put(canvas, box.x + box.width - 1, top, U'↑', ROLE_PLAIN, ROLE_PLAIN);
    }
    if (first + rows < list->count) {
        canvas_put(canvas, box.x + box.width - 1, bottom - 1, U'↓', ROLE_PLAIN, ROLE_PLAIN);
    }
}
