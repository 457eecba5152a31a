#include "ui/messages.h"

#include "ui/label.h"
#include "util/utf8.h"

int messages_paint_wrapped(Canvas *canvas, Rect area, const char *text, Role role)
{
    int rows = 0;
    for (Span rest = span_of(text); rest.length > 0; rows++) {
        char row[PROBLEM_CAPACITY];
        utf8_copy_printable(text_take_row(&rest, area.width), row, sizeof row);
        if (rows < area.height) {
            canvas_fill(canvas, (Rect){area.x, area.y + rows, area.width, 1}, ' ', ROLE_PLAIN);
            canvas_text(canvas, area.x, area.y + rows, area.width, row, role);
        }
    }
    return rows;
}

int messages_paint_notices(Canvas *canvas, const Notices *notices)
{
    /* First count the notices that fit in a third of the window. An area with no rows measures. */
    const Rect unpainted = {.width = canvas->width};
    int rows = 0;
    int end = notices->seen;
    for (; end < notices->count; end++) {
        const int more = messages_paint_wrapped(canvas, unpainted, notices->text[end], ROLE_NOTICE);
        if (rows + more > canvas->height / 3) {
            break;
        }
        rows += more;
    }
    Rect area = {0, canvas->height - rows, canvas->width, rows};
    canvas_panel(canvas, area);
    for (int i = notices->seen; i < end; i++) {
        area.y += messages_paint_wrapped(canvas, area, notices->text[i], ROLE_NOTICE);
    }
    return end - notices->seen;
}
