/* The main menu. An item is a row of `items`. */
#include "screens/screen.h"

enum { ITEM_CONTINUE, ITEM_FIRST_GAME };

typedef struct {
    const char *name;
    const char *about;
    Preview preview;
    void (*open)(App *app);
} Item;

static void start_mode(App *app, Mode mode)
{
    Record plan = settings_plan(&app->settings, mode);
    menu_start(app, &plan);
}

static void start_classic(App *app)
{
    start_mode(app, MODE_CLASSIC);
}

static void start_daily(App *app)
{
    start_mode(app, MODE_DAILY);
}

static void open_campaign(App *app)
{
    level_picker_open(app, MODE_CAMPAIGN);
}

static void open_levels(App *app)
{
    level_picker_open(app, MODE_CLASSIC);
}

static void start_demo(App *app)
{
    demo_open(app, &app->settings.rules[MODE_DEMO]);
}

/* The menu has no way to choose a port, so any free one will do if the usual one is taken. */
static void host_match(App *app)
{
    const LobbyOptions usual_port = {.invitation.address.port = app->settings.port};
    const LobbyOptions any_port = {0};
    Problem problem;
    if (!online_host(app, &usual_port, &problem) && !online_host(app, &any_port, &problem)) {
        notices_insist(app->services->notices, problem.text);
    }
}

static void quit(App *app)
{
    app_pop_to(app, 0);
}

static const Item items[] = {
    {"Continue", "No game to go on with", {0}, continue_list_open},
    {"Classic", "Eat, grow, and keep clear of your tail", {0}, start_classic},
    {"Campaign", "Maze after maze, with three lives", {.maze = MAZE_BRACKETS}, open_campaign},
    {"Daily", "One game a day, for all", {.variant = 1, .has_ghost = true}, start_daily},
    {"Levels", "Play any one maze, or draw your own", {.maze = MAZE_PILLARS}, open_levels},
    {"Duel", "Against the computer or a friend", {.rivals = 1}, rival_picker_open},
    {"Party", "Up to six snakes on one board", {.rivals = 3}, party_picker_open},
    {"Host", "Invite friends at other terminals", {.rivals = 2}, host_match},
    {"Join", "Play in a game that a friend hosts", {.rivals = 2, .variant = 1}, join_form_open},
    {"Demo", "Watch the autopilot fill the board", {.has_autopilot = true}, start_demo},
    {"Scores", "Your best games, and their replays", {.art = &art_cup}, score_tables_open},
    {"Settings", "Speed, size, rules and looks", {.art = &art_sliders}, settings_menu_open},
    {"Controls", "Choose your own keys", {.art = &art_keys}, controls_open},
    {"Quit", "A game with a score is saved", {.art = &art_sleeper}, quit},
};

static void describe(const void *context, int index, ListRow *row)
{
    const ContinueList *games = &((const App *)context)->menus.games;
    label_set(&row->name, ROLE_PLAIN, "%-10s", items[index].name);
    label_set(&row->about, ROLE_PLAIN, "%s", items[index].about);
    if (index == ITEM_CONTINUE && games->count > 0) {
        row->about = games->summary;
    } else if (index == ITEM_CONTINUE) {
        row->name.role = ROLE_DIM;
    }
}

static void paint_picture(const void *context, Canvas *canvas, Rect area)
{
    const int index = ((const App *)context)->menus.menu_row;
    if (index == ITEM_CONTINUE) {
        continue_list_paint_game(context, 0, canvas, area);
    } else {
        preview_paint(context, items[index].preview, canvas, area);
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_PLAY);
    } else if (menu_navigate(app, input.action, &app->menus.menu_row, COUNT_OF(items))) {
        items[app->menus.menu_row].open(app);
    }
}

/* The logo takes the rows that the list can spare, and the two share the middle of the window. */
static void paint(void *self)
{
    App *app = self;
    enum { TALL_LIST = 27, MOST_LOGO_ROWS = 8 };
    Canvas *canvas = &app->canvas;
    List list = {.title = "Snake",
                 .hint = menu_hint(app, "choose"),
                 .count = COUNT_OF(items),
                 .selected = app->menus.menu_row,
                 .describe = describe,
                 .picture = paint_picture,
                 .context = app};
    hint_add(app, &list.hint, ACTION_HELP, "keys");
    const int spare = canvas->height - list_height(&list, canvas->width) - 2;
    const Rect room = {0, 0, canvas->width - 2,
                       clamp(canvas->height / 4, 0, smaller(spare, MOST_LOGO_ROWS))};
    const int logo_rows = art_place(&art_logo, canvas->look, room).height;
    const int above = logo_rows > 0 ? logo_rows + 2 : 0;
    const Rect page = canvas_centre(canvas, canvas->width, above + TALL_LIST);
    art_paint(&art_logo, canvas, (Rect){1, page.y + 1, room.width, logo_rows});
    list_paint(&list, canvas, (Rect){0, page.y + above, page.width, page.height - above});
}

static void close_menu(void *self)
{
    App *app = self;
    save_list_free(&app->menus.games.saves);
}

void menu_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint, .close = close_menu};
    app_push(app, &screen);
    continue_list_load(app);
    app->menus.menu_row = app->menus.games.count > 0 ? ITEM_CONTINUE : ITEM_FIRST_GAME;
}
