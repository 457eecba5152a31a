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

void menu_paint_list(App *app, const List *list)
{
    list_paint(list, &app->canvas, canvas_bounds(&app->canvas));
}

void menu_start(App *app, Record *plan)
{
    local_start(app, plan);
    app_pop_to(app, 1);
}
