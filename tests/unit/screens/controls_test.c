/* The Controls page, and what it leaves in the config file. */
#include "cli/config.h"
#include "cli/disk_services.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/scratch.h"

#define CONFIG ".config/snake/config"

static DiskServices disk;

static Keymap keymap_on_next_start(void)
{
    Options options = options_default();
    Notices notices = {0};
    config_load(&options, &notices);
    CHECK_INT(notices.count, 0);
    return options.settings.keymap;
}

/* A game that reads and writes the real settings file, in the home as it is. */
static Rig *open_another_game(void)
{
    Rig *rig = rig_new();
    disk_services_init(&disk, "");
    rig->memory.services = disk.services;
    rig->settings.keymap = keymap_on_next_start();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Settings > Controls");
    return rig;
}

static Rig *open_controls(void)
{
    home_renew();
    return open_another_game();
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

static void any_key_that_is_pressed_is_bound_and_comes_back_from_the_file(void)
{
    static const Key keys[] = {'Z',       '#',           ';',       ',',
                               '"',       '\'',          '=',       U'é',
                               ' ',       PRESS_TAB,     PRESS_END, CONTROL_KEY('A'),
                               PRESS_F12, PRESS_PAGE_UP, '^'};
    Rig *rig = open_controls();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        bind(rig, "Pause", keys[i]);
    }
    const Keymap next = keymap_on_next_start();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        CHECK_INT(action_of(&rig->app->settings.keymap, keys[i]), ACTION_PAUSE);
        CHECK_INT(action_of(&next, keys[i]), ACTION_PAUSE);
    }
    rig_free(rig);
}

static void a_key_moves_from_one_action_to_another_and_can_be_removed(void)
{
    home_renew();
    scratch_write(CONFIG, "# mine\nup = i\nkey-menu = u ; why\nwrap\n");
    Rig *rig = open_another_game();
    bind(rig, "Left", 'i');
    rig_select(rig, "Menu");
    rig_keys(rig, "x");
    const Keymap next = keymap_on_next_start();
    CHECK_TEXT(scratch_read(CONFIG), "# mine\n ; why\nwrap\nkey-left = i\n");
    CHECK(action_of(&next, 'i') == ACTION_LEFT && action_of(&next, 'u') == ACTION_NONE);
    rig_free(rig);
}

static void the_last_key_that_quits_or_steers_cannot_be_taken(void)
{
    Rig *rig = open_controls();
    bind(rig, "Left", 'q');
    CHECK(!app_is_done(rig->app));
    CHECK_HAS(rig_screen(rig), "Quit would be left");
    CHECK(!file_exists(CONFIG));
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
    bind(rig, "Boost", CONTROL_KEY(']'));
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
        const Keymap next = keymap_on_next_start();
        CHECK_TEXT(keymap_steering(&next, FIRST_PLAYER).text, presets[i].steering);
        CHECK_INT(action_of(&next, presets[i].quit), ACTION_QUIT);
        for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
            CHECK(keymap_has_key(&rig->app->settings.keymap, action));
        }
    }
    rig_free(rig);
}

/* The file may hold the first line of the preset, but not all three. */
static void a_preset_is_written_whole_or_not_at_all(void)
{
    Rig *rig = open_controls();
    scratch_limit_files(sizeof "key-up = z\nkey-left = q\n");
    rig_choose(rig, "AZERTY");
    scratch_limit_files(-1);
    CHECK_INT(keymap_on_next_start().count, 0);
    CHECK_HAS(notices_text(&disk.notices), "cannot save");
    rig_free(rig);
}

static void the_second_players_key_is_written_on_its_own_line(void)
{
    home_renew();
    scratch_write(CONFIG, "key-up = z, left\n");
    Rig *rig = open_another_game();
    bind(rig, "Player 2 up", 'i');
    CHECK_TEXT(scratch_read(CONFIG), "key-up = z\nkey-up-2 = left, i\n");
    rig_keys(rig, "x");
    CHECK_TEXT(scratch_read(CONFIG), "key-up = z\n");
    rig_free(rig);
}

static void two_games_keep_each_others_keys(void)
{
    Rig *one = open_controls();
    Rig *other = open_another_game();
    bind(one, "Pause", 'i');
    bind(other, "Pause", 'o');
    bind(one, "Pause", 'u');
    CHECK_TEXT(scratch_read(CONFIG), "key-pause = i, o, u\n");
    rig_keys(one, "x");
    CHECK_TEXT(scratch_read(CONFIG), "key-pause = o\n");
    rig_free(one);
    rig_free(other);
}

static void two_games_cannot_between_them_take_the_last_key_that_quits(void)
{
    Rig *one = open_controls();
    Rig *other = open_another_game();
    rig_choose(one, "AZERTY");
    bind(other, "Boost", 'a');
    CHECK_TEXT(scratch_read(CONFIG), "key-up = z\nkey-quit = q\nkey-boost = a\n");
    rig_free(one);
    rig_free(other);
}

int main(void)
{
    RUN(any_key_that_is_pressed_is_bound_and_comes_back_from_the_file);
    RUN(a_key_moves_from_one_action_to_another_and_can_be_removed);
    RUN(the_last_key_that_quits_or_steers_cannot_be_taken);
    RUN(escape_and_keys_with_no_name_bind_nothing);
    RUN(a_preset_replaces_the_players_keys);
    RUN(a_preset_is_written_whole_or_not_at_all);
    RUN(the_second_players_key_is_written_on_its_own_line);
    RUN(two_games_keep_each_others_keys);
    RUN(two_games_cannot_between_them_take_the_last_key_that_quits);
    return check_report();
}
