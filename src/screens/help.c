/* The list of keys in force. */
#include "screens/screen.h"

typedef struct {
    Action action;
    const char *does;
    const char *keys; /* if they are no action's */
} HelpLine;

typedef struct {
    const char *heading;
    const HelpLine *lines;
    int count;
    Set players; /* whose keys these are, or 0 if anyone's */
} Group;

#define LINES(array) .lines = (array), .count = COUNT_OF(array)

static const HelpLine steering_lines[] = {
    {ACTION_UP, .does = "go up"},
    {ACTION_LEFT, .does = "go left"},
    {ACTION_DOWN, .does = "go down"},
    {ACTION_RIGHT, .does = "go right"},
};

static const HelpLine play_lines[] = {
    {ACTION_TURN_LEFT, .does = "turn left"},
    {ACTION_TURN_RIGHT, .does = "turn right"},
    {ACTION_BOOST, .does = "hurry, when alone"},
    {ACTION_GO, .does = "start, pause, go on"},
    {ACTION_PAUSE, .does = "pause, go on"},
    {ACTION_BACK, .does = "pause, go back"},
    {ACTION_RESTART, .does = "restart from a pause"},
    {ACTION_CONTINUE, .does = "resume a saved game"},
    {ACTION_VIEW, .does = "replay, after the end"},
    {ACTION_SCORES, .does = "high scores"},
    {ACTION_MENU, .does = "menu"},
    {ACTION_QUIT, .does = "save and quit"},
};

static const Group pages[][3] = {
    [HELP_PLAY] = {{"Steering", LINES(steering_lines)}, {"Game", LINES(play_lines)}},
    [HELP_TWO_PLAYERS] = {{"P1 steers", LINES(steering_lines), ONLY(0)},
                          {"P2 steers", LINES(steering_lines), ONLY(1)},
                          {"Game", LINES(play_lines)}},
};

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const Group *group = pages[app->menus.help_topic];
    for (; index >= group->count; group++) {
        index -= group->count;
    }
    const HelpLine line = group->lines[index];
    const Keymap *keymap = &app->settings.keymap;
    const KeyText keys =
        keymap_keys(keymap, line.action, group->players ? group->players : BOTH_PLAYERS);
    row->heading = index == 0 ? group->heading : NULL;
    label_set(&row->name, ROLE_KEY, "%s", line.keys ? line.keys : keys.text);
    label_set(&row->detail, ROLE_PLAIN, "%s", line.does);
}

static List list_of_keys(const App *app)
{
    List list = {.title = "Keys",
                 .selected = app->menus.help_row,
                 .read_only = true,
                 .describe = describe,
                 .context = app};
    for (int i = 0; i < COUNT_OF(pages[0]); i++) {
        list.count += pages[app->menus.help_topic][i].count;
    }
    return list;
}

static int hidden_rows(const App *app)
{
    const List list = list_of_keys(app);
    return list_height(&list, app->canvas.width) - app->canvas.height;
}

/* Up and down scroll where the window is too low for the list. Any other key closes it. */
static void handle_input(void *self, Binding input)
{
    App *app = self;
    if (hidden_rows(app) > 0 && (input.action == ACTION_UP || input.action == ACTION_DOWN)) {
        const int change = input.action == ACTION_UP ? -1 : 1;
        app->menus.help_row = clamp(app->menus.help_row + change, 0, hidden_rows(app));
    } else {
        app_pop(app);
    }
}

static void paint(void *self)
{
    App *app = self;
    List list = list_of_keys(app);
    hint_add(app, &list.hint, ACTION_BACK, "back");
    if (hidden_rows(app) > 0) {
        label_add_key(&list.hint, "↑↓", "more");
    }
    menu_paint_list(app, &list);
}

void help_open(App *app, HelpTopic topic)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    app_push(app, &screen);
    const Set yours = app->play.roster.yours;
    const bool has_two_players = (yours & (yours - 1)) != 0;
    app->menus.help_topic = topic == HELP_PLAY && has_two_players ? HELP_TWO_PLAYERS : topic;
    app->menus.help_row = 0;
}
