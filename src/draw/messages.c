#include "draw/messages.h"

#include "util/utf8.h"

void messages_paint_too_small(Canvas *canvas, const Layout *layout, const Label *keys)
{
    Label lines[] = {{.role = ROLE_NOTICE}, {.role = ROLE_PLAIN}, *keys};
    label_add(&lines[0], ROLE_NOTICE, "%stoo small", canvas->width >= 16 ? "Window " : "");
    label_add(&lines[1], ROLE_PLAIN, "%s%dx%d", canvas->width >= 13 ? "needs " : "",
              layout->needed_width, layout->needed_height);
    label_next_item(&lines[1]);
    label_add(&lines[1], ROLE_DIM, "has %dx%d", canvas->width, canvas->height);
    int rows = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        rows += label_paint_centred(&lines[i], canvas, (Rect){.width = canvas->width});
    }
    const bool has_gap = rows < canvas->height;
    Rect area = canvas_centre(canvas, canvas->width, rows + has_gap);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        area.y += label_paint_centred(&lines[i], canvas, area) + (i == 1 && has_gap);
    }
}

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
    const Rect unpainted = {0, 0, canvas->width, 0};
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
