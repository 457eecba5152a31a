/* Who is in a party: a row for the number of snakes, and then one for each. */
#include "screens/screen.h"

static int snakes_of(const App *app)
{
    return app->settings.rules[MODE_PARTY].snakes;
}

static int humans_before(const App *app, int snake)
{
    int humans = 0;
    for (int i = 0; i < snake; i++) {
        humans += app->settings.party[i].kind == PLAYER_HUMAN;
    }
    return humans;
}

static void change_count(App *app, int step)
{
    Settings *settings = &app->settings;
    const ModeSpec *mode = &mode_specs[MODE_PARTY];
    const int count = clamp(snakes_of(app) + step, mode->fewest_snakes, mode->most_snakes);
    if (count > snakes_of(app)) {
        settings->party[count - 1] = (Player){PLAYER_BOT, .bot = BOT_NORMAL};
    }
    settings_seat_party(settings, settings->party, count);
}

static void change_player(App *app, Player *player, int step)
{
    const int count = COUNT_OF(party_names);
    int index = larger(span_find(span_of(player_name(*player)), party_names, count), 0);
    do {
        index = (index + step + count) % count;
        player_parse(span_of(party_names[index]), player);
    } while (humans_before(app, snakes_of(app)) > MAX_HUMANS);
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    int *row = &app->menus.party_row;
    const int step = (input.action == ACTION_RIGHT) - (input.action == ACTION_LEFT);
    if (step != 0 && *row == 0) {
        change_count(app, step);
    } else if (step != 0) {
        change_player(app, &app->settings.party[*row - 1], step);
    } else if (menu_navigate(app, input.action, row, 1 + snakes_of(app))) {
        Record plan = settings_plan(&app->settings, MODE_PARTY);
        menu_start(app, &plan);
    }
}

static void describe_snake(const App *app, int snake, ListRow *row)
{
    const Player player = app->settings.party[snake];
    label_set(&row->name, role_of_name(snake), "Snake %d", snake + 1);
    list_row_set_choice(row, ROLE_KEY, player_name(player));
    if (player.kind != PLAYER_HUMAN) {
        label_set(&row->about, ROLE_PLAIN, "%s", player_about(player));
    } else if (humans_before(app, snakes_of(app)) == 1) {
        label_set(&row->about, ROLE_PLAIN, "You");
    } else {
        const KeyText letters = keymap_steering(&app->settings.keymap);
        label_set(&row->about, ROLE_PLAIN, "Steers with ");
        label_add(&row->about, ROLE_KEY, "%s", humans_before(app, snake) ? "arrows" : letters.text);
    }
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    if (index > 0) {
        describe_snake(app, index - 1, row);
        return;
    }
    label_set(&row->name, ROLE_PLAIN, "Snakes");
    const char count[] = {(char)('0' + snakes_of(app)), '\0'};
    list_row_set_choice(row, ROLE_KEY, count);
    label_set(&row->about, ROLE_PLAIN, "Two can share this keyboard");
}

static void paint_picture(const void *context, Canvas *canvas, Rect area)
{
    preview_paint(context, (Preview){.rivals = snakes_of(context) - 1}, canvas, area);
}

static void paint(void *self)
{
    App *app = self;
    Label hint = menu_hint(app, "play");
    label_add_key(&hint, "←→", "change");
    menu_paint_list(app, &(List){.title = "Party",
                                 .hint = hint,
                                 .count = 1 + snakes_of(app),
                                 .selected = app->menus.party_row,
                                 .describe = describe,
                                 .picture = paint_picture,
                                 .context = app});
}

void party_picker_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.party_row = 0;
}
