/* The Controls page, and what it leaves in the config file. */
#include "cli/config.h"
#include "store/config_edit.h"
#include "store/io/lines.h"
#include "support/check.h"
#include "support/rig.h"

static Rig *open_controls(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Controls");
    return rig;
}

static Action action_of(const Keymap *keymap, Key key)
{
    return keymap_lookup(keymap, key, key).action;
}

static void bind(Rig *rig, const char *row, Key key)
{
    rig_select(rig, row);
    rig_keys(rig, "\n");
    CHECK_HAS(rig_screen(rig), "press a key");
    rig_key(rig, key);
}

/* Makes in `config` the changes that the page has asked for, and reads the result. */
static Keymap keymap_on_next_start(const Rig *rig, Buffer *config)
{
    Lines lines = lines_of(buffer_span(&rig->memory.remembered));
    for (Pair pair; lines_next_pair(&lines, &pair);) {
        Phrase key = {""};
        Phrase value = {""};
        APPEND(key.text, "%.*s", (int)pair.key.length, pair.key.start);
        APPEND(value.text, "%.*s", (int)pair.value.length, pair.value.start);
        Buffer edited = {0};
        const ConfigChange change = config_change(key.text, value.text);
        config_edit(buffer_span(config), &change, &edited);
        buffer_free(config);
        *config = edited;
    }
    Options options = options_default();
    Notices notices = {0};
    config_apply(buffer_span(config), "config", &options, &notices);
    CHECK_INT(notices.count, 0);
    return options.settings.keymap;
}

static void any_key_that_is_pressed_is_bound_and_comes_back_from_the_file(void)
{
    static const Key keys[] = {'Z', '#', ';', ',', '"', '\'', '=', U'é', ' ', PRESS_TAB, PRESS_END};
    Rig *rig = open_controls();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        bind(rig, "Pause", keys[i]);
    }
    Buffer config = {0};
    const Keymap next = keymap_on_next_start(rig, &config);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        CHECK_INT(action_of(&rig->app->settings.keymap, keys[i]), ACTION_PAUSE);
        CHECK_INT(action_of(&next, keys[i]), ACTION_PAUSE);
    }
    buffer_free(&config);
    rig_free(rig);
}

static void a_key_moves_from_one_action_to_another_and_can_be_removed(void)
{
    Rig *rig = open_controls();
    Buffer config = {0};
    buffer_format(&config, "# mine\nup = i\nkey-menu = u ; why\nwrap\n");
    Options options = options_default();
    config_apply(buffer_span(&config), "config", &options, &rig->memory.notices);
    rig->app->settings.keymap = options.settings.keymap;
    bind(rig, "Left", 'i');
    rig_select(rig, "Menu");
    rig_keys(rig, "x");
    const Keymap next = keymap_on_next_start(rig, &config);
    CHECK_TEXT(config.text, "# mine\n ; why\nwrap\nkey-left = i\n");
    CHECK(action_of(&next, 'i') == ACTION_LEFT && action_of(&next, 'u') == ACTION_NONE);
    buffer_free(&config);
    rig_free(rig);
}

static void the_last_key_that_quits_or_steers_cannot_be_taken(void)
{
    Rig *rig = open_controls();
    bind(rig, "Left", 'q');
    CHECK(!app_is_done(rig->app));
    CHECK_HAS(rig_screen(rig), "Quit would be left");
    CHECK_INT(rig->memory.remembered.length, 0);
    bind(rig, "Quit", 'e');
    bind(rig, "Left", 'q');
    rig_select(rig, "Quit");
    rig_keys(rig, "x");
    CHECK_INT(action_of(&rig->app->settings.keymap, 'e'), ACTION_QUIT);

    for (const char *key = "wk8"; *key; key++) {
        bind(rig, "Boost", (Key)*key);
    }
    bind(rig, "Boost", PRESS_UP);
    CHECK_HAS(rig_screen(rig), "Up would be left");
    CHECK_INT(action_of(&rig->app->settings.keymap, PRESS_UP), ACTION_UP);
    rig_free(rig);
}

static void escape_and_keys_with_no_name_bind_nothing(void)
{
    Rig *rig = open_controls();
    bind(rig, "Boost", PRESS_ESCAPE);
    CHECK_HAS(rig_screen(rig), "A key that you add");
    CHECK_HAS(rig_screen(rig), "enter add a key");
    CHECK_LACKS(rig_screen(rig), "cannot be bound");
    CHECK_LACKS(rig_screen(rig), "remove yours");
    bind(rig, "Boost", PRESS_OTHER);
    CHECK_HAS(rig_screen(rig), "cannot be bound");
    bind(rig, "Boost", 'A' - '@');
    CHECK_INT(rig->app->settings.keymap.count, 0);
    rig_free(rig);
}

static void a_preset_replaces_the_players_keys(void)
{
    static const struct {
        const char *name, *steering;
        Key quit;
    } presets[] = {{"AZERTY", "zqsd", 'a'}, {"Dvorak", ",aoe", 'q'}, {"QWERTY", "wasd", 'q'}};
    Rig *rig = open_controls();
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_select(rig, presets[i].name);
        rig_keys(rig, "\n");
        Buffer config = {0};
        const Keymap next = keymap_on_next_start(rig, &config);
        CHECK_TEXT(keymap_steering(&next).text, presets[i].steering);
        CHECK_INT(action_of(&next, presets[i].quit), ACTION_QUIT);
        for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
            CHECK(keymap_has_key(&rig->app->settings.keymap, action));
        }
        buffer_free(&config);
    }
    rig_free(rig);
}

int main(void)
{
    RUN(any_key_that_is_pressed_is_bound_and_comes_back_from_the_file);
    RUN(a_key_moves_from_one_action_to_another_and_can_be_removed);
    RUN(the_last_key_that_quits_or_steers_cannot_be_taken);
    RUN(escape_and_keys_with_no_name_bind_nothing);
    RUN(a_preset_replaces_the_players_keys);
    return check_report();
}
