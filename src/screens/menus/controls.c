/* The Controls page: a row for each keyboard preset, and then one for each action. */
#include "screens/screen.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *about;
    const char *keys[ACTION_COUNT];
} Preset;

/* The steering keys keep their places, whatever is printed on them. */
static const Preset presets[] = {
    {"QWERTY", "The built-in keys, and none of your own", {NULL}},
    {"AZERTY",
     "zqsd steer, and a quits",
     {[ACTION_UP] = "z", [ACTION_LEFT] = "q", [ACTION_QUIT] = "a"}},
    {"Dvorak", ",aoe steer", {[ACTION_UP] = ",", [ACTION_DOWN] = "o", [ACTION_RIGHT] = "e"}},
};

static const struct {
    Action action;
    const char *name;
    const char *heading;
} rows[] = {
    {ACTION_UP, "Up", "Steering"},           {ACTION_LEFT, .name = "Left"},
    {ACTION_DOWN, .name = "Down"},           {ACTION_RIGHT, .name = "Right"},
    {ACTION_TURN_LEFT, .name = "Turn left"}, {ACTION_TURN_RIGHT, .name = "Turn right"},
    {ACTION_BOOST, .name = "Boost"},         {ACTION_GO, "Start", "Game"},
    {ACTION_PAUSE, .name = "Pause"},         {ACTION_RESTART, .name = "Restart"},
    {ACTION_CONTINUE, .name = "Continue"},   {ACTION_SCORES, .name = "Scores"},
    {ACTION_MENU, .name = "Menu"},           {ACTION_HELP, .name = "List the keys"},
    {ACTION_QUIT, .name = "Quit"},           {ACTION_CHOOSE, "Choose", "Menus and replays"},
    {ACTION_BACK, .name = "Back"},           {ACTION_DELETE, .name = "Delete"},
    {ACTION_FASTER, .name = "Faster"},       {ACTION_SLOWER, .name = "Slower"},
    {ACTION_VIEW, .name = "View"},
};

_Static_assert(COUNT_OF(rows) == ACTION_COUNT - ACTION_UP, "every action has a row");

enum { PRESETS = COUNT_OF(presets), ROW_COUNT = PRESETS + COUNT_OF(rows) };

static Action selected_action(const App *app)
{
    const int row = app->menus.controls.selected;
    return row < PRESETS ? ACTION_NONE : rows[row - PRESETS].action;
}

static Keymap keymap_of(const Preset *preset)
{
    Keymap keymap = {0};
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        Problem never;
        if (preset->keys[action]) {
            keymap_bind(&keymap, action, span_of(preset->keys[action]), &never);
        }
    }
    return keymap;
}

static bool differ(const Keymap *a, const Keymap *b, Action action)
{
    return strcmp(keymap_own_keys(a, action).text, keymap_own_keys(b, action).text) != 0;
}

/* Without these the player could not play, leave, or find the way back to this page. */
static bool is_vital(Action action)
{
    return action_is_direction(action) || action == ACTION_QUIT || action == ACTION_MENU ||
           action == ACTION_CHOOSE || action == ACTION_BACK;
}

static void adopt(App *app, const Keymap *changed)
{
    Keymap *keymap = &app->settings.keymap;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Action action = rows[i].action;
        if (is_vital(action) && keymap_has_key(keymap, action) &&
            !keymap_has_key(changed, action)) {
            label_set(&app->menus.controls.refusal, ROLE_NOTICE,
                      "%s would be left with no key. Give it another first.", rows[i].name);
            return;
        }
    }
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        Phrase name = {"key-"};
        APPEND(name.text, "%s", action_name(action));
        if (differ(keymap, changed, action)) {
            app->services->remember(app->services->self, name.text,
                                    keymap_own_keys(changed, action).text);
        }
    }
    *keymap = *changed;
}

/* While it waits for a key, every key is one to bind, `q` too. */
static bool take_key(void *self, Input input)
{
    App *app = self;
    Controls *controls = &app->menus.controls;
    if (input.kind != INPUT_KEY) {
        return false;
    }
    controls->refusal = (Label){0};
    if (!controls->awaits_key) {
        return false;
    }
    controls->awaits_key = false;
    Keymap changed = app->settings.keymap;
    Problem problem;
    if (input.key == PRESS_ESCAPE) {
        return true;
    }
    if (keymap_add(&changed, selected_action(app), input.key, &problem)) {
        adopt(app, &changed);
    } else {
        label_set(&controls->refusal, ROLE_NOTICE, "%.120s", problem.text);
    }
    return true;
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Controls *controls = &app->menus.controls;
    const Action action = selected_action(app);
    Keymap changed = app->settings.keymap;
    if (input.action == ACTION_DELETE && action != ACTION_NONE) {
        keymap_forget(&changed, action);
        adopt(app, &changed);
    } else if (!menu_navigate(app, input.action, &controls->selected, ROW_COUNT)) {
        return;
    } else if (action == ACTION_NONE) {
        changed = keymap_of(&presets[controls->selected]);
        adopt(app, &changed);
    } else {
        controls->awaits_key = true;
    }
}

static void describe_preset(const App *app, const Preset *preset, ListRow *row)
{
    const Keymap keymap = keymap_of(preset);
    bool in_use = true;
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        in_use &= !differ(&keymap, &app->settings.keymap, action);
    }
    row->heading = preset == presets ? "Keyboard" : NULL;
    label_set(&row->name, ROLE_PLAIN, "%s", preset->name);
    label_set(&row->detail, ROLE_ACCENT, "%-18s", in_use ? "in use" : "");
    label_set(&row->about, ROLE_PLAIN, "%s", preset->about);
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const Controls *controls = &app->menus.controls;
    if (index < PRESETS) {
        describe_preset(app, &presets[index], row);
        return;
    }
    const char *name = rows[index - PRESETS].name;
    const KeyText keys =
        keymap_keys(&app->settings.keymap, rows[index - PRESETS].action, BOTH_PLAYERS);
    const bool awaits_key = controls->awaits_key && index == controls->selected;
    row->heading = rows[index - PRESETS].heading;
    label_set(&row->name, ROLE_PLAIN, "%s", name);
    label_set(&row->detail, ROLE_KEY, "%s", awaits_key ? "press a key" : keys.text);
    label_set(&row->about, ROLE_PLAIN, "A key that you add wins over a built-in one");
    if (controls->refusal.text[0]) {
        row->about = controls->refusal;
    }
}

static void paint_picture(const void *context, Canvas *canvas, Rect area)
{
    preview_paint(context, (Preview){.art = &art_keys}, canvas, area);
}

static void paint(void *self)
{
    App *app = self;
    const Action action = selected_action(app);
    Label hint = menu_hint(app, action == ACTION_NONE ? "use" : "add a key");
    if (app->menus.controls.awaits_key) {
        hint = (Label){0};
        label_add_key(&hint, "esc", "cancel");
    } else if (action != ACTION_NONE && keymap_own_keys(&app->settings.keymap, action).text[0]) {
        hint_add(app, &hint, ACTION_DELETE, "remove yours");
    }
    menu_paint_list(app, &(List){.title = "Controls",
                                 .hint = hint,
                                 .count = ROW_COUNT,
                                 .selected = app->menus.controls.selected,
                                 .describe = describe,
                                 .picture = paint_picture,
                                 .context = app});
}

void controls_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint, .intercept = take_key};
    app_push(app, &screen);
    app->menus.controls = (Controls){0};
}
