/* The main menu and its submenus. Each is a table of items, and one page shows them all. */
#include "screens/menus/continue_page.h"
#include "screens/menus/match_level_page.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/online/join_form.h"
#include "screens/online/online.h"
#include "screens/page.h"
#include "screens/watch/demo.h"

enum { LEVEL_NAME_WIDTH = 12 };

typedef struct Menu Menu;

/* An item has a function or a submenu, or else it starts its mode. */
typedef struct {
    const char *name;
    const char *about;
    Preview preview;
    void (*open)(const MenuOwner *owner);
    const Menu *submenu;
    Mode mode;
    bool is_on_match_level; /* its picture shows the level that is chosen for matches */
} MenuItem;

struct Menu {
    const char *title;
    const MenuItem *items;
    int count;
};

typedef struct {
    Page page;
    const MenuOwner *owner;
    const Menu *menu;
    GameList games; /* for Continue, so it is empty in a submenu */
} MenuPage;

static void start_mode(const MenuOwner *owner, Mode mode)
{
    Record plan = settings_plan(&owner->app->settings, mode);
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

static void choose_level(const MenuOwner *owner)
{
    match_level_page_open(owner->app, NULL, NULL);
}

static void start_demo(const MenuOwner *owner)
{
    demo_open(owner->app, &owner->app->settings.rules[MODE_DEMO], AUTOPILOT_PLAYER);
}

/* clang-format off */
static const MenuItem together_items[] = {
    {"Duel", "Against the computer or a friend", {.rivals = 1}, .open = rival_page_open,
        .is_on_match_level = true},
    {"Party", "Up to six snakes on one board", {.rivals = 3}, .open = party_page_open,
        .is_on_match_level = true},
    {"Host", "Invite friends at other terminals", {.rivals = 2}, .open = host_match,
        .is_on_match_level = true},
    {"Join", "Play in a game that a friend hosts", {.rivals = 2, .seed = 1}, .open = join_match},
    {"Level", "For a duel, a party or a host", {.rivals = 1}, .open = choose_level,
        .is_on_match_level = true},
};

static const Menu together_menu = {"Play together", together_items, COUNT_OF(together_items)};

static const MenuItem daily_items[] = {
    {"Classic", "The same food for all today", {.seed = 1, .has_ghost = true}, .mode = MODE_DAILY},
    {"Endless", "The same mazes for all today", {.walls = WALLS_PILLARS, .seed = 2},
        .mode = MODE_ENDLESS_DAILY},
};

static const Menu daily_menu = {"Daily", daily_items, COUNT_OF(daily_items)};

/* The first item's words, picture and page all come from the list of games. */
enum { ITEM_CONTINUE, ITEM_CLASSIC };

static const MenuItem main_items[] = {
    {"Continue", "No game to go on with", {0}, .open = NULL},
    {"Classic", "Eat, grow, and keep clear of your tail", {0}, .mode = MODE_CLASSIC},
    {"Campaign", "Eighteen levels, and stars to earn", {.walls = WALLS_BRACKETS},
        .open = campaign_page_open},
    {"Endless", "Ever new mazes and twists, on three lives", {.walls = WALLS_PILLARS, .seed = 2},
        .mode = MODE_ENDLESS},
    {"Daily", "The same game for all today", {.seed = 1, .has_ghost = true},
        .submenu = &daily_menu},
    {"Play together", "With friends or the computer", {.rivals = 3}, .submenu = &together_menu},
    {"Levels & editor", "Play any one maze, or draw your own", {.walls = WALLS_PILLARS},
        .open = levels_page_open},
    {"Demo", "Watch the autopilot fill the board", {.seed = 3, .has_path = true},
        .open = start_demo},
    {"Scores", "Your best games, and their replays", {.art = &art_cup}, .open = scores_page_open},
    {"Settings", "Rules, looks and controls", {.art = &art_sliders}, .open = settings_page_open},
};
/* clang-format on */

static const Menu main_menu = {"Menu", main_items, COUNT_OF(main_items)};

static bool is_continue(const MenuItem *item)
{
    return item == &main_items[ITEM_CONTINUE];
}

static const MenuItem *selected_item(const MenuPage *page)
{
    return &page->menu->items[page->page.selected];
}

/* The names are padded, so that the box is as wide in a submenu as in the main one. */
static void describe(const void *self, int index, ListRow *row)
{
    const MenuPage *page = self;
    const MenuItem *item = &page->menu->items[index];
    label_set(&row->name, ROLE_PLAIN, "%-15s", item->name);
    label_set(&row->about, ROLE_PLAIN, "%s", item->about);
    if (is_continue(item) && game_list_count(&page->games) > 0) {
        row->about = game_list_summary(&page->games);
    } else if (is_continue(item)) {
        row->name.role = ROLE_DIM;
    } else if (item->open == choose_level) {
        Span name = span_of(level_choice_name(&page->page.app->settings.match_level));
        const Span shown = text_take_row(&name, LEVEL_NAME_WIDTH);
        label_set(&row->name, ROLE_PLAIN, "%s: ", item->name);
        label_add(&row->name, ROLE_KEY, "%.*s", (int)shown.length, shown.start);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const MenuPage *page = self;
    if (is_continue(selected_item(page))) {
        game_list_paint(&page->games, 0, canvas, area);
    } else {
        const App *app = page->page.app;
        Preview preview = selected_item(page)->preview;
        preview.level = selected_item(page)->is_on_match_level ? &app->settings.match_level : NULL;
        preview_paint(app, preview, canvas, area);
    }
}

/* The logo takes the rows that the list can spare, and the two share the middle of the window. */
static Rect paint_logo(const void *self, const List *list)
{
    enum { MOST_LIST_ROWS = 27, MOST_LOGO_ROWS = 8, MARGINS = 2 };
    const Page *page = self;
    Canvas *canvas = &page->app->canvas;
    const int spare = canvas->height - list_height(list, canvas->width) - MARGINS;
    const Rect room = {0, 0, canvas->width - MARGINS,
                       clamp(canvas->height / 4, 0, smaller(spare, MOST_LOGO_ROWS))};
    const int logo_rows = art_place(&art_logo, canvas->look, room).height;
    const int above = logo_rows > 0 ? logo_rows + MARGINS : 0;
    const Rect whole = canvas_centre(canvas, canvas->width, above + MOST_LIST_ROWS);
    art_paint(&art_logo, canvas, (Rect){1, whole.y + 1, room.width, logo_rows});
    return (Rect){0, whole.y + above, whole.width, whole.height - above};
}

static MenuPage *open_page(const MenuOwner *owner, const Menu *menu);

static void choose(void *self)
{
    MenuPage *page = self;
    const MenuItem *item = selected_item(page);
    if (is_continue(item)) {
        continue_page_open(&page->games);
    } else if (item->submenu) {
        open_page(page->owner, item->submenu);
    } else if (item->open) {
        item->open(page->owner);
    } else {
        start_mode(page->owner, item->mode);
    }
}

static void show_help(void *self)
{
    const MenuPage *page = self;
    page->owner->show_help(page->owner->self);
}

static void close_page(void *self)
{
    MenuPage *page = self;
    save_list_free(&page->games.saves);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "choose", .hint_order = 1},
    PAGE_BACK_KEY,
    {{ACTION_QUIT}, .hint = "quit", .hint_order = 3},
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 4},
};

static MenuPage *open_page(const MenuOwner *owner, const Menu *menu)
{
    static const PageOps ops = {.keys = KEY_TABLE(keys),
                                .click_rule = CHOOSE_ON_FIRST_CLICK,
                                .describe = describe,
                                .picture = paint_picture,
                                .paint_header = paint_logo,
                                .close = close_page};
    MenuPage *page = page_open(owner->app, &ops, sizeof *page, menu->count);
    label_set(&page->page.title, ROLE_TITLE, "%s", menu->title);
    page->owner = owner;
    page->menu = menu;
    return page;
}

void menu_open(const MenuOwner *owner)
{
    MenuPage *page = open_page(owner, &main_menu);
    page->games.owner = owner;
    game_list_load(&page->games);
    page->page.selected = game_list_count(&page->games) > 0 ? ITEM_CONTINUE : ITEM_CLASSIC;
}
