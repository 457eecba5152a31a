/* The settings that the menu can change. Each is remembered under the name of its option. */
#include "app/screen.h"

typedef enum {
    SETTING_SPEED,
    SETTING_SIZE,
    SETTING_WRAP,
    SETTING_SPEED_UP,
    SETTING_BONUS,
    SETTING_GRACE,
    SETTING_THEME,
    SETTING_COUNT,
} Setting;

static const struct {
    const char *option, *name;
} settings_rows[SETTING_COUNT] = {
    [SETTING_SPEED] = {"speed", "Speed"}, [SETTING_SIZE] = {"size", "Size"},
    [SETTING_WRAP] = {"wrap", "Wrap"},    [SETTING_SPEED_UP] = {"speed-up", "Speed-up"},
    [SETTING_BONUS] = {"bonus", "Bonus"}, [SETTING_GRACE] = {"grace", "Grace"},
    [SETTING_THEME] = {"theme", "Theme"},
};

/* By area. All fit an 80x24 window at full size. */
static const SnakePoint sizes[] = {{10, 10}, {15, 15}, {20, 20}, {30, 20}, {38, 20}};

static Label value_text(const Settings *settings, Setting setting)
{
    const Rules *rules = &settings->classic;
    const bool switches[SETTING_COUNT] = {
        [SETTING_WRAP] = rules->wrap,
        [SETTING_SPEED_UP] = rules->speed_up,
        [SETTING_BONUS] = rules->bonus,
        [SETTING_GRACE] = rules->grace,
    };
    Label value;
    if (setting == SETTING_SPEED) {
        label_set(&value, ROLE_PLAIN, "%d", speed_of_tick(rules->tick_ms));
    } else if (setting == SETTING_SIZE) {
        label_set(&value, ROLE_PLAIN, "%dx%d", rules->width, rules->height);
    } else if (setting == SETTING_THEME) {
        label_set(&value, ROLE_PLAIN, "%s", theme_names[settings->theme]);
    } else {
        label_set(&value, ROLE_PLAIN, "%s", switches[setting] ? "yes" : "no");
    }
    return value;
}

static int cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

/* The next larger or smaller size on offer. The one in use need not be among them. */
static SnakePoint next_size(const Rules *rules, int step)
{
    int index = step > 0 ? 0 : COUNT_OF(sizes) - 1;
    for (int tried = 0; tried < COUNT_OF(sizes); tried++) {
        if ((sizes[index].x * sizes[index].y - rules->width * rules->height) * step > 0) {
            break;
        }
        index = cycle(index, step, COUNT_OF(sizes));
    }
    return sizes[index];
}

static void change(Settings *settings, Setting setting, int step)
{
    Rules *rules = &settings->classic;
    const SnakePoint size = next_size(rules, step);
    switch (setting) {
    case SETTING_SPEED:
        rules->tick_ms =
            speed_to_tick(1 + cycle(speed_of_tick(rules->tick_ms) - 1, step, MAX_SPEED));
        break;
    case SETTING_SIZE:
        rules->width = size.x;
        rules->height = size.y;
        break;
    case SETTING_WRAP:
        rules->wrap = !rules->wrap;
        break;
    case SETTING_SPEED_UP:
        rules->speed_up = !rules->speed_up;
        break;
    case SETTING_BONUS:
        rules->bonus = !rules->bonus;
        break;
    case SETTING_GRACE:
        rules->grace = !rules->grace;
        break;
    default:
        settings->theme = (Theme)cycle((int)settings->theme, step, THEME_COUNT);
    }
}

static void handle_input(App *app, Binding input)
{
    const Setting setting = (Setting)app->menus.settings_row;
    const bool sideways = input.action == ACTION_LEFT || input.action == ACTION_RIGHT;
    if (!sideways && !menu_navigate(app, input.action, &app->menus.settings_row, SETTING_COUNT)) {
        return;
    }
    change(&app->settings, setting, input.action == ACTION_LEFT ? -1 : 1);
    app->host->remember(app->host->self, settings_rows[setting].option,
                        value_text(&app->settings, setting).text);
    if (setting == SETTING_THEME) {
        const Look old = app->canvas.look;
        canvas_set_look(&app->canvas, (Look){app->settings.theme, old.glyphs, old.colors});
    } else {
        play_follow_settings(app);
    }
}

static void describe(const void *context, int index, ListRow *row)
{
    label_set(&row->name, ROLE_PLAIN, "%s", settings_rows[index].name);
    label_set(&row->detail, ROLE_ACCENT, "%-10.20s", value_text(context, (Setting)index).text);
}

static void paint(App *app)
{
    Label hint;
    label_set(&hint, ROLE_DIM, "← → change · %s back", HINT(app, ACTION_BACK));
    menu_paint_list(app, &(List){.title = "Settings",
                                 .hint = hint.text,
                                 .count = SETTING_COUNT,
                                 .selected = app->menus.settings_row,
                                 .describe = describe,
                                 .context = &app->settings});
}

void settings_menu_open(App *app)
{
    static const Screen screen = {.input = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.settings_row = 0;
}
