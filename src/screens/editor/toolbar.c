#include "screens/editor/toolbar.h"

#include "ui/label.h"

#include <string.h>

static const char *const names[BRUSH_COUNT] = {"wall", "start", "portal"};

/* A button is its name, with a column before it for the pointer and a space after it. */
static int button_width(Brush brush)
{
    return (int)strlen(names[brush]) + 2;
}

Rect toolbar_button(Rect frame, Brush brush)
{
    int x = frame.x + 1;
    for (Brush before = 0; before < brush; before++) {
        x += button_width(before);
    }
    return (Rect){x, frame.y, button_width(brush), 1};
}

void toolbar_paint(Canvas *canvas, Rect frame, Brush selected)
{
    for (Brush brush = 0; brush < BRUSH_COUNT; brush++) {
        const Rect button = toolbar_button(frame, brush);
        const bool is_selected = brush == selected;
        Label label;
        label_set(&label, is_selected ? ROLE_KEY : ROLE_PLAIN, "%s%s ", is_selected ? "▶" : " ",
                  names[brush]);
        canvas_panel(canvas, button);
        label_paint(&label, canvas, button.x, button.y, button.width);
    }
}
