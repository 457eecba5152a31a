#include "app/screen.h"

typedef enum {
    ITEM_CONTINUE,
    ITEM_CLASSIC,
    ITEM_CAMPAIGN,
    ITEM_DAILY,
    ITEM_LEVELS,
    ITEM_DUEL,
    ITEM_DEMO,
    ITEM_SCORES,
    ITEM_SETTINGS,
    ITEM_QUIT,
    ITEM_COUNT,
} Item;

static const struct {
    const char *name, *detail;
} items[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {"Continue", "no game to go on with"},
    [ITEM_CLASSIC] = {"Classic", "the open board"},
    [ITEM_CAMPAIGN] = {"Campaign", "mazes, quotas, three lives"},
    [ITEM_DAILY] = {"Daily", "the same game for everyone"},
    [ITEM_LEVELS] = {"Levels", "any one maze"},
    [ITEM_DUEL] = {"Duel", "the computer or a friend"},
    [ITEM_DEMO] = {"Demo", "watch the autopilot"},
    [ITEM_SCORES] = {"Scores", "and their replays"},
    [ITEM_SETTINGS] = {"Settings", "speed, size, wrap, theme"},
    [ITEM_QUIT] = {"Quit", ""},
};

static void describe(const void *context, int index, ListRow *row)
{
    const ContinueList *games = &((const App *)context)->menus.games;
    label_set(&row->name, ROLE_PLAIN, "%s", items[index].name);
    label_set(&row->detail, ROLE_DIM, "%s", items[index].detail);
    if (index == ITEM_CONTINUE && games->count > 0) {
        row->detail = games->summary;
    } else if (index == ITEM_CONTINUE) {
        row->name.role = ROLE_DIM;
    }
}

static void choose(App *app, Item item)
{
    Record plan;
    switch (item) {
    case ITEM_CONTINUE:
        continue_list_open(app);
        break;
    case ITEM_CLASSIC:
    case ITEM_DAILY:
        plan = settings_plan(&app->settings, item == ITEM_DAILY ? MODE_DAILY : MODE_CLASSIC);
        menu_start(app, &plan);
        break;
    case ITEM_CAMPAIGN:
    case ITEM_LEVELS:
        level_picker_open(app, item == ITEM_CAMPAIGN ? MODE_CAMPAIGN : MODE_CLASSIC);
        break;
    case ITEM_DUEL:
        rival_picker_open(app);
        break;
    case ITEM_DEMO:
        plan = settings_plan(&app->settings, MODE_DEMO);
        demo_open(app, &plan);
        break;
    case ITEM_SCORES:
        score_tables_open(app);
        break;
    case ITEM_SETTINGS:
        settings_menu_open(app);
        break;
    default:
        app_pop_to(app, 0);
    }
}

static void handle_input(App *app, Binding input)
{
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_PLAY);
    } else if (menu_navigate(app, input.action, &app->menus.menu_row, ITEM_COUNT)) {
        choose(app, (Item)app->menus.menu_row);
    }
}

static void paint(App *app)
{
    const Label hint = menu_hint(app, "choose");
    menu_paint_list(app, &(List){.title = "Snake",
                                 .hint = hint.text,
                                 .count = ITEM_COUNT,
                                 .selected = app->menus.menu_row,
                                 .describe = describe,
                                 .context = app});
}

void menu_open(App *app)
{
    static const Screen screen = {.input = handle_input, .paint = paint};
    app_push(app, &screen);
    continue_list_look(app);
    app->menus.menu_row = app->menus.games.count > 0 ? ITEM_CONTINUE : ITEM_CLASSIC;
}
