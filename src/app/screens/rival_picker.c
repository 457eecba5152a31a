#include "app/screen.h"

static void describe(const void *context, int index, ListRow *row)
{
    static const char *const details[COUNT_OF(rival_names)] = {
        "a beginner can beat it", "it thinks ahead", "it sets traps", NULL};
    const App *app = context;
    label_set(&row->name, ROLE_PLAIN, "%s", rival_names[index]);
    if (!details[index]) {
        label_set(&row->detail, ROLE_DIM, "%s against the arrows",
                  keymap_steering(&app->settings.keymap).text);
    } else {
        label_set(&row->detail, ROLE_DIM, "%s", details[index]);
    }
}

static int row_of_rival(const App *app)
{
    return span_find(span_of(player_name(app->settings.rival)), rival_names, COUNT_OF(rival_names));
}

static void handle_input(App *app, Binding input)
{
    if (!menu_navigate(app, input.action, &app->menus.rival_row, COUNT_OF(rival_names))) {
        return;
    }
    const char *rival = rival_names[app->menus.rival_row];
    if (app->menus.rival_row != row_of_rival(app)) {
        player_parse(span_of(rival), &app->settings.rival);
        app->host->remember(app->host->self, "rival", rival);
    }
    Record plan = settings_plan(&app->settings, MODE_DUEL);
    menu_start(app, &plan);
}

static void paint(App *app)
{
    const Label hint = menu_hint(app, "play");
    menu_paint_list(app, &(List){.title = "Rival",
                                 .hint = hint.text,
                                 .count = COUNT_OF(rival_names),
                                 .selected = app->menus.rival_row,
                                 .describe = describe,
                                 .context = app});
}

void rival_picker_open(App *app)
{
    static const Screen screen = {.input = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.rival_row = row_of_rival(app);
}
