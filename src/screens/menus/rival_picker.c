#include "screens/screen.h"

const char *player_about(Player player)
{
    static const char *const abouts[BOT_KINDS] = {
        [BOT_RANDOM] = "It wanders about",     [BOT_GREEDY] = "It runs for the food",
        [BOT_EASY] = "A beginner can beat it", [BOT_NORMAL] = "It thinks ahead",
        [BOT_HARD] = "It sets traps",
    };
    return player.kind == PLAYER_BOT ? abouts[player.bot] : "From the command line";
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    Player rival;
    player_parse(span_of(rival_names[index]), &rival);
    label_set(&row->name, ROLE_PLAIN, "%-10s", rival_names[index]);
    if (rival.kind == PLAYER_BOT) {
        label_set(&row->about, ROLE_PLAIN, "%s", player_about(rival));
    } else {
        label_set(&row->about, ROLE_PLAIN, "A friend: ");
        label_add(&row->about, ROLE_KEY, "%s", keymap_steering(&app->settings.keymap).text);
        label_add(&row->about, ROLE_PLAIN, " against the ");
        label_add(&row->about, ROLE_KEY, "arrows");
    }
}

static void paint_picture(const void *context, Canvas *canvas, Rect area)
{
    const int index = ((const App *)context)->menus.rival_row;
    preview_paint(context, (Preview){.rivals = 1, .variant = index}, canvas, area);
}

static int row_of_rival(const App *app)
{
    return span_find(span_of(player_name(app->settings.rival)), rival_names, COUNT_OF(rival_names));
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    if (!menu_navigate(app, input.action, &app->menus.rival_row, COUNT_OF(rival_names))) {
        return;
    }
    const char *rival = rival_names[app->menus.rival_row];
    if (app->menus.rival_row != row_of_rival(app)) {
        player_parse(span_of(rival), &app->settings.rival);
        app->services->remember(app->services->self, "rival", rival);
    }
    Record plan = settings_plan(&app->settings, MODE_DUEL);
    menu_start(app, &plan);
}

static void paint(void *self)
{
    App *app = self;
    const Label hint = menu_hint(app, "play");
    menu_paint_list(app, &(List){.title = "Rival",
                                 .hint = hint,
                                 .count = COUNT_OF(rival_names),
                                 .selected = app->menus.rival_row,
                                 .describe = describe,
                                 .picture = paint_picture,
                                 .context = app});
}

void rival_picker_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.rival_row = row_of_rival(app);
}
