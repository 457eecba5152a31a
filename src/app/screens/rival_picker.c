#include "app/screen.h"

static void describe(const void *context, int index, ListRow *row)
{
    static const char *const details[RIVAL_COUNT] = {
        [RIVAL_EASY] = "a beginner can beat it",
        [RIVAL_NORMAL] = "it thinks ahead",
        [RIVAL_HARD] = "it sets traps",
    };
    const App *app = context;
    label_set(&row->name, ROLE_PLAIN, "%s", rival_names[index]);
    if (index == RIVAL_HUMAN) {
        label_set(&row->detail, ROLE_DIM, "%s against the arrows",
                  keymap_steering(&app->settings.keymap).text);
    } else {
        label_set(&row->detail, ROLE_DIM, "%s", details[index]);
    }
}

static void handle_input(App *app, Binding input)
{
    if (!menu_navigate(app, input.action, &app->menus.rival_row, RIVAL_COUNT)) {
        return;
    }
    const Rival rival = (Rival)app->menus.rival_row;
    if (rival != app->settings.rival) {
        app->settings.rival = rival;
        app->host->remember(app->host->self, "rival", rival_names[rival]);
    }
    const RunPlan plan = settings_plan(&app->settings, MODE_DUEL);
    menu_start(app, &plan);
}

static void paint(App *app)
{
    const Label hint = menu_hint(app, "play");
    menu_paint_list(app, &(List){.title = "Rival",
                                 .hint = hint.text,
                                 .count = RIVAL_COUNT,
                                 .selected = app->menus.rival_row,
                                 .describe = describe,
                                 .context = app});
}

void rival_picker_open(App *app)
{
    static const Screen screen = {.input = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.rival_row = (int)app->settings.rival;
}
