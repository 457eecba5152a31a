/* The settings: a row for each rule that has a label, one for each preference, and a last row that
 * leads to the controls. */
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "util/bits.h"

typedef struct {
    const Field *field;
    const char *label;
    const char *heading; /* or NULL */
    bool is_rule;
    Rule rule; /* if it is one */
} SettingRow;

typedef struct {
    Page page;
    const MenuOwner *owner;
    Mode mode; /* of the game that the menu was opened over */
    SettingRow rows[RULE_COUNT + PREFERENCE_COUNT];
} SettingsPage;

static bool is_controls(const SettingsPage *page, int index)
{
    return index == page->page.count - 1;
}

static bool is_on_controls(const void *self)
{
    const SettingsPage *page = self;
    return is_controls(page, page->page.selected);
}

static bool is_on_setting(const void *self)
{
    return !is_on_controls(self);
}

/* A rule that the mode in play fixes can still be chosen here, for the classic game. */
static bool is_fixed(const SettingsPage *page, const SettingRow *row)
{
    return row->is_rule && (mode_specs[page->mode].fixed & ONLY(row->rule));
}

static Phrase value_of(const SettingsPage *page, const SettingRow *row)
{
    const Settings *settings = &page->page.app->settings;
    if (!row->is_rule) {
        return field_text(row->field, settings);
    }
    return rules_text(&settings->rules[is_fixed(page, row) ? MODE_CLASSIC : page->mode], row->rule);
}

static void set_rule(const SettingsPage *page, const SettingRow *row, const char *value)
{
    App *app = page->page.app;
    const SettingScope scope = settings_scope(page->mode, row->rule);
    settings_choose(&app->settings, scope.modes, row->rule, span_of(value));
    if (scope.key) {
        app->services->remember(app->services->self, scope.key, value);
    }
    page->owner->rules_changed(page->owner->self);
}

static void set_preference(App *app, const SettingRow *row, const char *value)
{
    app->services->remember(app->services->self, row->field->name, value);
    field_read(row->field, span_of(value), &app->settings);
    Look look = app->canvas.look;
    look.theme = app->settings.theme;
    canvas_set_look(&app->canvas, look);
}

static void change_row(void *self, Binding key)
{
    const SettingsPage *page = self;
    const SettingRow *row = &page->rows[page->page.selected];
    const int step = key.action == ACTION_LEFT ? -1 : 1;
    const Phrase value = field_next_offer(row->field, value_of(page, row), step);
    if (row->is_rule) {
        set_rule(page, row, value.text);
    } else {
        set_preference(page->page.app, row, value.text);
    }
}

static void open_controls(void *self)
{
    const SettingsPage *page = self;
    controls_page_open(page->owner);
}

static void add_capitalised(Label *label, Role role, const char *text)
{
    label_add(label, role, "%c%s", text[0] - 'a' + 'A', text + 1);
}

/* Such as `in Duel and Party`. A longer list has only commas, to fit a window of 80x24. */
static void add_modes(Label *label, Role role, Set modes)
{
    const char *between = count_bits(modes) == 2 ? " and " : ", ";
    const char *separator = "in ";
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (modes & ONLY(mode)) {
            label_add(label, role, "%s%s", separator, mode_specs[mode].title);
            separator = between;
        }
    }
}

static void describe(const void *self, int index, ListRow *row)
{
    const SettingsPage *page = self;
    if (is_controls(page, index)) {
        row->heading = "Keys";
        label_set(&row->name, ROLE_PLAIN, "Controls");
        label_set(&row->about, ROLE_PLAIN, "Choose your own keys");
        return;
    }
    const SettingRow *setting = &page->rows[index];
    const bool fixed = is_fixed(page, setting);
    row->heading = setting->heading;
    label_set(&row->name, ROLE_PLAIN, "%s", setting->label);
    list_row_set_choice(row, fixed ? ROLE_DIM : ROLE_KEY, value_of(page, setting).text);
    add_capitalised(&row->about, ROLE_PLAIN, setting->field->help);
    if (setting->is_rule) {
        label_next_item(&row->about);
        add_modes(&row->about, fixed ? ROLE_NOTICE : ROLE_DIM,
                  settings_scope(page->mode, setting->rule).modes);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const SettingsPage *page = self;
    const Preview preview = {.art = is_on_controls(page) ? &art_keys : NULL};
    preview_paint(page->page.app, preview, canvas, area);
}

/* clang-format off */
static const KeyRow keys[] = {
    {{ACTION_LEFT, ACTION_RIGHT, ACTION_CHOOSE, ACTION_GO}, .when = is_on_setting,
        .run_key = change_row, .hint = "change", .hint_order = 1, .hint_keys = "←→"},
    {{ACTION_CHOOSE, ACTION_GO}, .when = is_on_controls, .run = open_controls,
        .hint = "choose", .hint_order = 1},
    PAGE_BACK_KEY,
};
/* clang-format on */

static void list_rows(SettingsPage *page)
{
    int count = 0;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const RuleSpec *spec = &rule_specs[rule];
        if (spec->label) {
            page->rows[count++] =
                (SettingRow){&spec->field, spec->label, .is_rule = true, .rule = rule};
        }
    }
    const int first_preference = count;
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const PreferenceSpec *spec = &preference_specs[preference];
        page->rows[count++] = (SettingRow){.field = &spec->field, .label = spec->label};
    }
    page->rows[0].heading = "Rules";
    page->rows[first_preference].heading = "Look and sound";
    page_set_count(&page->page, count + 1);
}

void settings_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {.title = "Settings",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture};
    SettingsPage *page = page_open(owner->app, &ops, sizeof *page, 0);
    page->owner = owner;
    page->mode = owner->play->run.record.mode;
    list_rows(page);
}
