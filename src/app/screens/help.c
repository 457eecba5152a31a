/* The list of keys in force. */
#include "app/screen.h"

typedef struct {
    Action action;
    const char *does;
} HelpLine;

static const HelpLine play_lines[] = {
    {ACTION_UP, "steer up"},
    {ACTION_LEFT, "steer left"},
    {ACTION_DOWN, "steer down"},
    {ACTION_RIGHT, "steer right"},
    {ACTION_GO, "start, pause, go on"},
    {ACTION_PAUSE, "pause, go on"},
    {ACTION_BACK, "pause, go back"},
    {ACTION_RESTART, "restart from a pause"},
    {ACTION_CONTINUE, "resume a saved game"},
    {ACTION_SCORES, "high scores"},
    {ACTION_MENU, "menu"},
    {ACTION_QUIT, "save and quit"},
};

static const HelpLine watch_lines[] = {
    {ACTION_GO, "pause, go on"},      {ACTION_LEFT, "a step back"},
    {ACTION_RIGHT, "a step forward"}, {ACTION_FASTER, "faster"},
    {ACTION_SLOWER, "slower"},        {ACTION_RESTART, "from the start"},
    {ACTION_BACK, "pause, go back"},  {ACTION_QUIT, "quit"},
};

static const HelpLine demo_lines[] = {
    {ACTION_GO, "pause, go on"}, {ACTION_FASTER, "faster"},
    {ACTION_SLOWER, "slower"},   {ACTION_PATH, "show the planned path"},
    {ACTION_NONE, "leave"},
};

static const struct {
    const HelpLine *lines;
    int count;
} pages[] = {
    [HELP_PLAY] = {play_lines, COUNT_OF(play_lines)},
    [HELP_WATCH] = {watch_lines, COUNT_OF(watch_lines)},
    [HELP_DEMO] = {demo_lines, COUNT_OF(demo_lines)},
};

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const HelpLine line = pages[app->menus.help_topic].lines[index];
    const KeyText keys = keymap_keys(&app->settings.keymap, line.action);
    label_set(&row->name, ROLE_TITLE, "%s", line.action == ACTION_NONE ? "any other" : keys.text);
    label_set(&row->detail, ROLE_PLAIN, "%s", line.does);
}

/* Up and down scroll where the window is too low for the list. Any other key closes it. */
static void handle_input(App *app, Binding input)
{
    const int hidden = pages[app->menus.help_topic].count - (app->canvas.height - 2);
    if (hidden > 0 && (input.action == ACTION_UP || input.action == ACTION_DOWN)) {
        const int change = input.action == ACTION_UP ? -1 : 1;
        app->menus.help_row = clamp(app->menus.help_row + change, 0, hidden);
    } else {
        app_pop(app);
    }
}

static void paint(App *app)
{
    menu_paint_list(app, &(List){.title = "Keys",
                                 .hint = "any key goes back",
                                 .count = pages[app->menus.help_topic].count,
                                 .selected = app->menus.help_row,
                                 .read_only = true,
                                 .describe = describe,
                                 .context = app});
}

void help_open(App *app, HelpTopic topic)
{
    static const Screen screen = {.input = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.help_topic = topic;
    app->menus.help_row = 0;
}
