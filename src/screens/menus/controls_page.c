/* The Controls page: a row for each keyboard preset, and then one for each action. */
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"

typedef struct {
    const char *name;
    const char *about;
    const char *keys[ACTION_COUNT];
} Preset;

typedef struct {
    Page page;
    bool awaits_key; /* the next key is to be bound to the selected action */
    Label refusal;   /* why the last change was not made */
} ControlsPage;

/* The steering keys keep their places, whatever is printed on them. */
static const Preset presets[] = {
    {"QWERTY", "The built-in keys, and none of your own", {NULL}},
    {"AZERTY",
     "zqsd steer, and a quits",
     {[ACTION_UP] = "z", [ACTION_LEFT] = "q", [ACTION_QUIT] = "a"}},
    {"Dvorak", ",aoe steer", {[ACTION_UP] = ",", [ACTION_DOWN] = "o", [ACTION_RIGHT] = "e"}},
};

/* clang-format off */
static const struct {
    Action action;
    int player; /* whose key a new one becomes, when two share the keyboard */
    const char *name;
    const char *heading;
} rows[] = {
    {ACTION_UP, .name = "Up", .heading = "Steering"},
    {ACTION_LEFT, .name = "Left"},
    {ACTION_DOWN, .name = "Down"},
    {ACTION_RIGHT, .name = "Right"},
    {ACTION_TURN_LEFT, .name = "Turn left"},
    {ACTION_TURN_RIGHT, .name = "Turn right"},
    {ACTION_BOOST, .name = "Boost"},
    {ACTION_GO, .name = "Start", .heading = "Game"},
    {ACTION_PAUSE, .name = "Pause"},
    {ACTION_RESTART, .name = "Restart"},
    {ACTION_CONTINUE, .name = "Continue"},
    {ACTION_SCORES, .name = "Scores"},
    {ACTION_MENU, .name = "Menu"},
    {ACTION_HELP, .name = "List the keys"},
    {ACTION_QUIT, .name = "Quit"},
    {ACTION_UP, .name = "Player 2 up", .player = SECOND_PLAYER, .heading = "Two at one keyboard"},
    {ACTION_LEFT, .name = "Player 2 left", .player = SECOND_PLAYER},
    {ACTION_DOWN, .name = "Player 2 down", .player = SECOND_PLAYER},
    {ACTION_RIGHT, .name = "Player 2 right", .player = SECOND_PLAYER},
    {ACTION_CHOOSE, .name = "Choose", .heading = "Menus and replays"},
    {ACTION_BACK, .name = "Back"},
    {ACTION_DELETE, .name = "Delete"},
    {ACTION_FASTER, .name = "Faster"},
    {ACTION_SLOWER, .name = "Slower"},
    {ACTION_VIEW, .name = "View"},
};
/* clang-format on */

_Static_assert(COUNT_OF(rows) == ACTION_COUNT - ACTION_UP + SNAKE_DIRECTIONS,
               "every action has a row, and each direction another for the second player");

enum { PRESETS = COUNT_OF(presets), ROW_COUNT = PRESETS + COUNT_OF(rows) };

/* ACTION_NONE on the row of a preset. */
static Action selected_action(const ControlsPage *page)
{
    const int row = page->page.selected;
    return row < PRESETS ? ACTION_NONE : rows[row - PRESETS].action;
}

/* All keys steer a snake that plays alone, so an ordinary row has those of both players. */
static Set players_of(int index)
{
    return rows[index].player == SECOND_PLAYER ? ONLY(SECOND_PLAYER) : BOTH_PLAYERS;
}

static Keymap keymap_of(const Preset *preset)
{
    Keymap keymap = {0};
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        Problem ignored; /* a preset has only valid keys */
        if (preset->keys[action]) {
            keymap_bind(&keymap, action, FIRST_PLAYER, span_of(preset->keys[action]), &ignored);
        }
    }
    return keymap;
}

static const char *name_of(Action action)
{
    int row = 0;
    while (rows[row].action != action) {
        row++;
    }
    return rows[row].name;
}

/* Puts a changed keymap in force and writes it to the settings file, unless that is not safe. */
static void use_keymap(ControlsPage *page, const Keymap *changed)
{
    App *app = page->page.app;
    const Action lost = keymap_find_lost_action(&app->settings.keymap, changed);
    if (lost != ACTION_NONE) {
        label_set(&page->refusal, ROLE_NOTICE,
                  "%s would be left with no key. Give it another first.", name_of(lost));
        return;
    }
    app->services->remember_keys(app->services->self, &app->settings.keymap, changed);
    app->settings.keymap = *changed;
}

/* While the page waits for a key, every key but Esc is one to bind, `q` too. */
static bool take_key(void *self, Input input)
{
    ControlsPage *page = self;
    if (input.kind != INPUT_KEY) {
        return page->awaits_key; /* The mouse must not move the selection meanwhile. */
    }
    page->refusal = (Label){0};
    if (!page->awaits_key) {
        return false;
    }
    page->awaits_key = false;
    if (input.key == PRESS_ESCAPE) {
        return true;
    }
    Keymap changed = page->page.app->settings.keymap;
    Problem problem;
    const int index = page->page.selected - PRESETS;
    const Binding binding = {input.key, rows[index].action, rows[index].player};
    if (keymap_add(&changed, binding, &problem)) {
        use_keymap(page, &changed);
    } else {
        label_set(&page->refusal, ROLE_NOTICE, "%.120s", problem.text);
    }
    return true;
}

static void use_preset(void *self)
{
    ControlsPage *page = self;
    const Keymap changed = keymap_of(&presets[page->page.selected]);
    use_keymap(page, &changed);
}

static void await_key(void *self)
{
    ControlsPage *page = self;
    page->awaits_key = true;
}

static void remove_own_keys(void *self)
{
    ControlsPage *page = self;
    Keymap changed = page->page.app->settings.keymap;
    keymap_forget(&changed, selected_action(page), players_of(page->page.selected - PRESETS));
    use_keymap(page, &changed);
}

static bool is_waiting(const void *self)
{
    const ControlsPage *page = self;
    return page->awaits_key;
}

static bool is_not_waiting(const void *self)
{
    return !is_waiting(self);
}

static bool is_on_preset(const void *self)
{
    return selected_action(self) == ACTION_NONE;
}

static bool is_on_action(const void *self)
{
    return !is_on_preset(self) && !is_waiting(self);
}

static bool has_own_keys(const void *self)
{
    const ControlsPage *page = self;
    const Keymap *keymap = &page->page.app->settings.keymap;
    const int index = page->page.selected - PRESETS;
    return is_on_action(page) &&
           keymap_own_keys(keymap, rows[index].action, players_of(index)).text[0];
}

static bool is_in_use(const Preset *preset, const Keymap *keymap)
{
    const Keymap preset_keymap = keymap_of(preset);
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (!keymap_same_keys(&preset_keymap, keymap, action)) {
            return false;
        }
    }
    return true;
}

static void describe_preset(const ControlsPage *page, int index, ListRow *row)
{
    const Preset *preset = &presets[index];
    const bool in_use = is_in_use(preset, &page->page.app->settings.keymap);
    row->heading = index == 0 ? "Keyboard" : NULL;
    label_set(&row->name, ROLE_PLAIN, "%s", preset->name);
    label_set(&row->detail, ROLE_ACCENT, "%-18s", in_use ? "in use" : "");
    label_set(&row->about, ROLE_PLAIN, "%s", preset->about);
}

static void describe_action(const ControlsPage *page, int index, ListRow *row)
{
    const Keymap *keymap = &page->page.app->settings.keymap;
    const KeyText keys = keymap_keys(keymap, rows[index].action, players_of(index));
    row->heading = rows[index].heading;
    label_set(&row->name, ROLE_PLAIN, "%s", rows[index].name);
    label_set(&row->detail, ROLE_KEY, "%s",
              page->awaits_key && row->is_selected ? "press a key" : keys.text);
    if (page->refusal.text[0]) {
        row->about = page->refusal;
    } else {
        label_set(&row->about, ROLE_PLAIN, "A key that you add wins over a built-in one");
    }
}

static void describe(const void *self, int index, ListRow *row)
{
    if (index < PRESETS) {
        describe_preset(self, index, row);
    } else {
        describe_action(self, index - PRESETS, row);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const ControlsPage *page = self;
    preview_paint(page->page.app, (Preview){.art = &art_keys}, canvas, area);
}

/* clang-format off */
static const KeyRow page_keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .when = is_on_preset, .run = use_preset,
        .hint = "use", .hint_order = 1},
    {{ACTION_CHOOSE, ACTION_GO}, .when = is_on_action, .run = await_key,
        .hint = "add a key", .hint_order = 1},
    {{ACTION_BACK, ACTION_MENU}, .when = is_not_waiting, .run = page_close,
        .hint = "back", .hint_order = 2},
    {{ACTION_DELETE}, .when = has_own_keys, .run = remove_own_keys,
        .hint = "remove yours", .hint_order = 3},
    {.keys = {PRESS_ESCAPE}, .when = is_waiting, .hint = "cancel", .hint_order = 1},
};
/* clang-format on */

void controls_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {.title = "Controls",
                                .keys = KEY_TABLE(page_keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .intercept = take_key};
    page_open(owner->app, &ops, sizeof(ControlsPage), ROW_COUNT);
}
