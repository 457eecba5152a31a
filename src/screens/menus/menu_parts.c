/* What the list screens have in common. */
#include "screens/screen.h"

#include "util/utf8.h"

bool menu_navigate(App *app, Action action, int *selected, int count)
{
    if ((action == ACTION_UP || action == ACTION_DOWN) && count > 0) {
        *selected = (*selected + (action == ACTION_UP ? count - 1 : 1)) % count;
    } else if (action == ACTION_BACK || action == ACTION_MENU) {
        app_pop(app);
    }
    return (action == ACTION_CHOOSE || action == ACTION_GO) && count > 0;
}

Label menu_hint(const App *app, const char *verb)
{
    Label hint = {0};
    hint_add(app, &hint, ACTION_CHOOSE, verb);
    hint_add(app, &hint, ACTION_BACK, "back");
    return hint;
}

void menu_set_choice(ListRow *row, Role role, const char *value, bool is_selected)
{
    label_set(&row->detail, role, is_selected ? "◀ %-10.20s ▶" : "  %-10.20s  ", value);
}

/* Typing happens at the end of a text, so that is the part to show of a long one. */
void menu_set_typed(ListRow *row, const char *text, int width, bool is_selected)
{
    Span tail = span_of(text);
    int room = width - utf8_width(text);
    while (room < 1 && tail.length > 0) {
        room += utf8_char_width(utf8_take(&tail));
    }
    label_set(&row->detail, ROLE_ACCENT, "%s%-*s", tail.start, room, is_selected ? "_" : "");
}

void menu_paint_list(App *app, const List *list)
{
    list_paint(list, &app->canvas, canvas_bounds(&app->canvas));
}

void menu_start(App *app, Record *plan)
{
    play_start(app, plan);
    app_pop_to(app, 1);
}
