/* The main menu. Each of its items is a row of `items`. */
#include "screens/menus/continue_page.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/online/join_form.h"
#include "screens/online/online.h"
#include "screens/page.h"
#include "screens/watch/demo.h"

typedef struct {
    Page page;
    const MenuOwner *owner;
    GameList games;
} Menu;

typedef struct {
    const char *name;
    const char *about;
    Preview preview;
    void (*open)(const MenuOwner *owner);
} MenuItem;

static void start_classic(const MenuOwner *owner)
{
    Record plan = settings_plan(&owner->app->settings, MODE_CLASSIC);
    owner->start(owner->self, &plan);
}

static void start_daily(const MenuOwner *owner)
{
    Record plan = settings_plan(&owner->app->settings, MODE_DAILY);
    owner->start(owner->self, &plan);
}

/* The menu has no way to choose a port, so any free one will do if the usual one is taken. */
static void host_match(const MenuOwner *owner)
{
    App *app = owner->app;
    const LobbyOptions usual_port = {.invitation.address.port = app->settings.port};
    const LobbyOptions any_port = {0};
    Problem problem;
    if (!online_host(app, &usual_port, &problem) && !online_host(app, &any_port, &problem)) {
        notices_add_again(app->services->notices, problem.text);
    }
}

static void join_match(const MenuOwner *owner)
{
    join_form_open(owner->app);
}

static void start_demo(const MenuOwner *owner)
{
    demo_open(owner->app, &owner->app->settings.rules[MODE_DEMO]);
}

static void quit(const MenuOwner *owner)
{
    app_close_screens(owner->app);
}

/* The first item's words, picture and page all come from the menu's list of games. */
enum { ITEM_CONTINUE, ITEM_CLASSIC };

static const MenuItem items[] = {
    {"Continue", "No game to go on with", {0}, NULL},
    {"Classic", "Eat, grow, and keep clear of your tail", {0}, start_classic},
    {"Campaign", "Maze after maze, with three lives", {.maze = MAZE_BRACKETS}, campaign_page_open},
    {"Daily", "One game a day, for all", {.seed = 1, .has_ghost = true}, start_daily},
    {"Levels", "Play any one maze, or draw your own", {.maze = MAZE_PILLARS}, levels_page_open},
    {"Duel", "Against the computer or a friend", {.rivals = 1}, rival_page_open},
    {"Party", "Up to six snakes on one board", {.rivals = 3}, party_page_open},
    {"Host", "Invite friends at other terminals", {.rivals = 2}, host_match},
    {"Join", "Play in a game that a friend hosts", {.rivals = 2, .seed = 1}, join_match},
    {"Demo", "Watch the autopilot fill the board", {.seed = 3, .has_path = true}, start_demo},
    {"Scores", "Your best games, and their replays", {.art = &art_cup}, scores_page_open},
    {"Settings", "Speed, size, rules and looks", {.art = &art_sliders}, settings_page_open},
    {"Controls", "Choose your own keys", {.art = &art_keys}, controls_page_open},
    {"Quit", "A game with a score is saved", {.art = &art_sleeper}, quit},
};

static void describe(const void *self, int index, ListRow *row)
{
    const Menu *menu = self;
    label_set(&row->name, ROLE_PLAIN, "%-10s", items[index].name);
    label_set(&row->about, ROLE_PLAIN, "%s", items[index].about);
    if (index == ITEM_CONTINUE && game_list_count(&menu->games) > 0) {
        row->about = game_list_summary(&menu->games);
    } else if (index == ITEM_CONTINUE) {
        row->name.role = ROLE_DIM;
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const Menu *menu = self;
    if (menu->page.selected == ITEM_CONTINUE) {
        game_list_paint(&menu->games, 0, canvas, area);
    } else {
        preview_paint(menu->page.app, items[menu->page.selected].preview, canvas, area);
    }
}

/* The logo takes the rows that the list can spare, and the two share the middle of the window. */
static Rect paint_logo(const void *self, const List *list)
{
    enum { MOST_LIST_ROWS = 27, MOST_LOGO_ROWS = 8, MARGINS = 2 };
    const Menu *menu = self;
    Canvas *canvas = &menu->page.app->canvas;
    const int spare = canvas->height - list_height(list, canvas->width) - MARGINS;
    const Rect room = {0, 0, canvas->width - MARGINS,
                       clamp(canvas->height / 4, 0, smaller(spare, MOST_LOGO_ROWS))};
    const int logo_rows = art_place(&art_logo, canvas->look, room).height;
    const int above = logo_rows > 0 ? logo_rows + MARGINS : 0;
    const Rect whole = canvas_centre(canvas, canvas->width, above + MOST_LIST_ROWS);
    art_paint(&art_logo, canvas, (Rect){1, whole.y + 1, room.width, logo_rows});
    return (Rect){0, whole.y + above, whole.width, whole.height - above};
}

static void choose(void *self)
{
    Menu *menu = self;
    if (menu->page.selected == ITEM_CONTINUE) {
        continue_page_open(&menu->games);
    } else {
        items[menu->page.selected].open(menu->owner);
    }
}

static void show_help(void *self)
{
    const Menu *menu = self;
    menu->owner->show_help(menu->owner->self);
}

static void close_menu(void *self)
{
    Menu *menu = self;
    save_list_free(&menu->games.saves);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "choose", .hint_order = 1},
    PAGE_BACK_KEY,
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 3},
};

void menu_open(const MenuOwner *owner)
{
    static const PageOps ops = {.title = "Snake",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .paint_header = paint_logo,
                                .close = close_menu};
    Menu *menu = page_open(owner->app, &ops, sizeof *menu, COUNT_OF(items));
    menu->owner = owner;
    menu->games.owner = owner;
    game_list_load(&menu->games);
    menu->page.selected = game_list_count(&menu->games) > 0 ? ITEM_CONTINUE : ITEM_CLASSIC;
}
