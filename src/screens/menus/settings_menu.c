/* The settings page: a row for each rule that has a label, and then one for each preference. */
#include "screens/screen.h"

typedef struct {
    const Field *field; /* NULL past the last row */
    const char *label;
    Rule rule; /* RULE_COUNT for a preference */
} Setting;

static Setting setting_at(int index)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_specs[rule].label && index-- == 0) {
            return (Setting){&rule_specs[rule].field, rule_specs[rule].label, rule};
        }
    }
    if (index >= PREFERENCE_COUNT) {
        return (Setting){0};
    }
    return (Setting){&preference_specs[index].field, preference_specs[index].label, RULE_COUNT};
}

static int count_settings(void)
{
    int count = 0;
    while (setting_at(count).field) {
        count++;
    }
    return count;
}

static const ModeSpec *mode_in_play(const App *app)
{
    return mode_of(&app->play.run.record);
}

/* A rule that the mode in play fixes can still be chosen, for the classic game. */
static bool is_fixed(const App *app, Setting setting)
{
    return mode_in_play(app)->fixed & ONLY(setting.rule);
}

static Phrase value_of(const App *app, Setting setting)
{
    const Mode mode = is_fixed(app, setting) ? MODE_CLASSIC : app->play.run.record.mode;
    return setting.rule == RULE_COUNT ? field_text(setting.field, &app->settings)
                                      : rules_text(&app->settings.rules[mode], setting.rule);
}

static void change(App *app, Setting setting, int step)
{
    const Phrase value = field_next_offer(setting.field, value_of(app, setting), step);
    const bool for_this_mode = mode_in_play(app)->own & ONLY(setting.rule);
    if (!for_this_mode) {
        app->services->remember(app->services->self, setting.field->name, value.text);
    }
    if (setting.rule == RULE_COUNT) {
        const Look old = app->canvas.look;
        field_read(setting.field, span_of(value.text), &app->settings);
        canvas_set_look(&app->canvas, (Look){app->settings.theme, old.glyphs, old.colors});
    } else {
        const Set modes =
            for_this_mode ? ONLY(app->play.run.record.mode) : settings_followers(setting.rule);
        settings_choose(&app->settings, modes, setting.rule, span_of(value.text));
        play_follow_settings(app);
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    int *row = &app->menus.settings_row;
    if (input.action == ACTION_LEFT || input.action == ACTION_RIGHT ||
        menu_navigate(app, input.action, row, count_settings())) {
        change(app, setting_at(*row), input.action == ACTION_LEFT ? -1 : 1);
    }
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const Setting setting = setting_at(index);
    const bool fixed = is_fixed(app, setting);
    const char *help = setting.field->help;
    if (index == 0 || setting.field == &preference_specs[0].field) {
        row->heading = index == 0 ? "Rules" : "Look and sound";
    }
    label_set(&row->name, ROLE_PLAIN, "%s", setting.label);
    list_row_set_choice(row, fixed ? ROLE_DIM : ROLE_KEY, value_of(app, setting).text);
    label_set(&row->about, ROLE_PLAIN, "%c%s", help[0] - 'a' + 'A', help + 1);
    if (fixed) {
        label_next_item(&row->about);
        label_add(&row->about, ROLE_NOTICE, "for Classic");
    }
}

static void paint_preview(const void *context, Canvas *canvas, Rect area)
{
    preview_paint(context, (Preview){0}, canvas, area);
}

static void paint(void *self)
{
    App *app = self;
    List list = {.title = "Settings",
                 .count = count_settings(),
                 .selected = app->menus.settings_row,
                 .describe = describe,
                 .picture = paint_preview,
                 .context = app};
    label_add_key(&list.hint, "←→", "change");
    hint_add(app, &list.hint, ACTION_BACK, "back");
    menu_paint_list(app, &list);
}

void settings_menu_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.settings_row = 0;
}
