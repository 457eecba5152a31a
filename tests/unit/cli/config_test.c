/* The settings file: reading it, and changing it from the menu. */
#include "cli/arguments.h"
#include "cli/config.h"
#include "cli/remember.h"
#include "store/config_edit.h"
#include "support/check.h"
#include "support/retype.h"
#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

#define CONFIG ".config/snake/config"

static Notices notices;

/* `flag` is the command line: one argument, or NULL. */
static Options read_config(const char *text, const char *flag)
{
    Options options = options_default();
    Problem problem;
    CHECK(arguments_parse(flag ? 1 : 0, &flag, &options, &problem));
    notices = (Notices){0};
    config_apply(span_of(text), "config", &options, &notices);
    return options;
}

static void check_wide_wrapped_and_fast(const char *text)
{
    const Rules rules = read_config(text, NULL).settings.rules[MODE_CLASSIC];
    CHECK(rules.size.width == 30 && rules.size.height == 20 && rules.wrap && rules.speed_up);
    CHECK_TEXT(notices_text(&notices), "");
}

static void a_retyped_file_reads_like_a_clean_one(void)
{
    for (Retyping how = WITH_CRLF; how < RETYPINGS; how++) {
        Buffer text = retype("size = 30x20\nwrap = yes\nspeed-up = yes\n", how);
        check_wide_wrapped_and_fast(text.text);
        buffer_free(&text);
    }
    check_wide_wrapped_and_fast("SIZE=30X20\nWrap = TRUE\nSpeed_Up = On");
    check_wide_wrapped_and_fast("# a\n; b\nsize = \"30x20\" # wide\nwrap = 'yes'\nspeedup=1");
    check_wide_wrapped_and_fast("size = 9\n--size = 30 x 20\nwrap\n--speed-up ; why not\n");
}

static void a_flag_overrides_the_file_in_both_directions(void)
{
    CHECK(!read_config("wrap = yes", "--no-wrap").settings.rules[MODE_CLASSIC].wrap);
    CHECK(read_config("no-wrap", "--wrap").settings.rules[MODE_CLASSIC].wrap);
    CHECK_INT(read_config("tick = 500", "--speed=9").settings.rules[MODE_CLASSIC].tick_ms, 45);
    CHECK_INT(read_config("speed = 9", "--tick=500").settings.rules[MODE_CLASSIC].tick_ms, 500);
    CHECK(!read_config("daily = yes", "--size=9").daily);
}

static void a_maze_in_the_file_has_its_own_size_and_gives_way_to_a_level(void)
{
    const Options options = read_config("level = pond\nmaze\nsize = 10", NULL);
    CHECK(options.maze);
    CHECK(size_equal(options_maze_size(&options), (Size){30, 18}));
    CHECK_TEXT(notices_text(&notices), "");
    CHECK(!read_config("maze\nlevel = pond", NULL).maze);
    CHECK(!read_config("maze", "--level=pond").maze);
    CHECK(!read_config("maze", "--no-maze").maze);
    CHECK(read_config("maze", "--size=14").maze);
    CHECK_TEXT(read_config("level = pond", "--maze").level.text, "");
}

static void a_game_with_rules_of_its_own_leaves_the_file_to_the_other_modes(void)
{
    static const char *const flags[] = {"--daily", "--ghost=best.replay"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        const Options options = read_config("size = 10\nlevel = pond", flags[i]);
        CHECK_INT(options.settings.rules[MODE_CLASSIC].size.width, 10);
        CHECK_INT(options.settings.rules[MODE_DAILY].size.width, 20);
        CHECK_TEXT(options.level.text, "");
    }
}

static void each_bad_line_is_reported_and_the_rest_still_counts(void)
{
    const Options options = read_config("sise = 9\nspeed = 12\nwrap = yes\njust words\n"
                                        "record = x\nkey-up = F13\n\x1b[2J = 1\nlevel = nowhere",
                                        NULL);
    const char *said = notices_text(&notices);
    CHECK(options.settings.rules[MODE_CLASSIC].wrap);
    CHECK_INT(options.settings.rules[MODE_CLASSIC].tick_ms, 120);
    CHECK_HAS(said, "config:1: `sise` is not a setting");
    CHECK_HAS(said, "config:2: speed: ");
    CHECK_HAS(said, "config:4: `just words` is not a `key = value` line");
    CHECK_HAS(said, "config:5: record is for the command line only");
    CHECK_HAS(said, "config:6: `F13` is not a key");
    CHECK_HAS(said, "config:7: `?[2J`");
    CHECK_HAS(said, "config:8: level: ");
}

static void a_binding_wins_over_a_built_in_key_and_the_hints_follow(void)
{
    const Keymap keys = read_config("key-up = z\nleft = Q", NULL).settings.keymap;
    CHECK_INT(keymap_lookup(&keys, 'q', 0).action, ACTION_LEFT);
    CHECK_INT(keymap_lookup(&keys, 'Z', 0).action, ACTION_UP);
    CHECK_INT(keymap_lookup(&keys, PRESS_UP, 0).action, ACTION_UP);
    CHECK_TEXT(keymap_steering(&keys, FIRST_PLAYER).text, "zqsd");
    CHECK_TEXT(keymap_hint(&keys, ACTION_QUIT).text, "ctrl-c");
}

static void punctuation_named_keys_and_other_alphabets_can_be_bound(void)
{
    const Keymap keys =
        read_config("up = ,\ndown = ;\nright = \"#\"\nleft = ф\nmenu = tab, x", NULL)
            .settings.keymap;
    CHECK_TEXT(notices_text(&notices), "");
    CHECK_INT(keymap_lookup(&keys, ',', 0).action, ACTION_UP);
    CHECK_INT(keymap_lookup(&keys, ';', 0).action, ACTION_DOWN);
    CHECK_INT(keymap_lookup(&keys, '#', 0).action, ACTION_RIGHT);
    CHECK_INT(keymap_lookup(&keys, U'Ф', 0).action, ACTION_LEFT);
    CHECK_TEXT(keymap_keys(&keys, ACTION_MENU, BOTH_PLAYERS).text, "tab, x or m");
}

static void ctrl_function_and_paging_keys_can_be_bound_unless_the_terminal_needs_them(void)
{
    const Keymap keys = read_config("pause = ctrl-p, Ctrl+O, ^U\nmenu = F5, f12, f\n"
                                    "faster = PageUp\nslower = pgdn\nquit = ctrl-c\nscores = ^I",
                                    NULL)
                            .settings.keymap;
    CHECK_TEXT(keymap_own_keys(&keys, ACTION_PAUSE, BOTH_PLAYERS).text, "ctrl-p, ctrl-o, ctrl-u");
    CHECK_TEXT(keymap_own_keys(&keys, ACTION_MENU, BOTH_PLAYERS).text, "f5, f12, f");
    CHECK_INT(keymap_lookup(&keys, PRESS_PAGE_UP, 0).action, ACTION_FASTER);
    CHECK_INT(keymap_lookup(&keys, PRESS_PAGE_DOWN, 0).action, ACTION_SLOWER);
    CHECK_TEXT(notices_text(&notices), "config:5: ctrl-c cannot be bound, as it quits\n"
                                       "config:6: ctrl-i cannot be bound, as it is tab\n");
}

static void the_second_player_has_keys_of_their_own(void)
{
    const Keymap keys =
        read_config("key-up-2 = i\nkey-left-2 = j\ndown2 = k\nkey-right-2 = l\nkey-quit-2 = e",
                    NULL)
            .settings.keymap;
    CHECK_TEXT(keymap_steering(&keys, FIRST_PLAYER).text, "wasd");
    CHECK_TEXT(keymap_steering(&keys, SECOND_PLAYER).text, "ijkl");
    CHECK_INT(keymap_lookup(&keys, 'i', 0).player, SECOND_PLAYER);
    CHECK_TEXT(notices_text(&notices), "config:5: `key-quit-2` is not a setting\n");
}

static void keys_are_named_in_a_players_words(void)
{
    const Keymap keys = read_config("key-up = i", NULL).settings.keymap;
    CHECK_TEXT(keymap_steering(&keys, FIRST_PLAYER).text, "wasd");
    const Keymap without_w = read_config("key-up = i\nkey-pause = w", NULL).settings.keymap;
    CHECK_TEXT(keymap_steering(&without_w, FIRST_PLAYER).text, "i↑ a← s↓ d→");
    CHECK_TEXT(keymap_steering(&keys, SECOND_PLAYER).text, "arrows");
    CHECK_TEXT(keymap_keys(&keys, ACTION_DOWN, BOTH_PLAYERS).text, "s, ↓ or j");
}

static void check_edit(const char *before, const char *after)
{
    Buffer edited = {0};
    config_edit(span_of(before), &(ConfigChange){"speed", "7", "tick"}, &edited);
    CHECK_TEXT(edited.text, after);
    buffer_free(&edited);
}

static void an_edit_changes_its_line_and_nothing_else(void)
{
    check_edit("", "speed = 7\n");
    check_edit("speed='2'# slow", "speed = 7 # slow");
    check_edit("wrap", "wrap\nspeed = 7\n");
    check_edit("# speed = 1\r\n", "# speed = 1\r\nspeed = 7\r\n");
    check_edit("# mine\n  SPEED=2  # slow\nwrap\n", "# mine\n  speed = 7  # slow\nwrap\n");
    check_edit("\xEF\xBB\xBFtick = 99\r\n", "\xEF\xBB\xBFspeed = 7\r\n");
}

static bool remember_wrap(void)
{
    Store store;
    notices = (Notices){0};
    store_init(&store, &notices);
    remember_setting(&store, "wrap", "yes");
    return notices.count == 0;
}

static void a_choice_is_remembered_through_a_link(void)
{
    Options options = options_default();
    Problem problem;
    struct stat status;
    home_renew();
    scratch_write("dotfile", "# mine\nno-wrap\n");
    CHECK(folder_make(".config/snake", &problem) && symlink("../../dotfile", CONFIG) == 0);
    CHECK(remember_wrap());
    CHECK(lstat(CONFIG, &status) == 0 && S_ISLNK(status.st_mode));
    CHECK_TEXT(scratch_read("dotfile"), "# mine\nwrap = yes\n");
    config_load(&options, &notices);
    CHECK(options.settings.rules[MODE_CLASSIC].wrap);
}

static void a_file_in_utf_16_is_reported_and_never_edited(void)
{
    static const char utf_16[] = "\xFF\xFEw";
    home_renew();
    scratch_write(CONFIG, utf_16);
    read_config(utf_16, NULL);
    CHECK_HAS(notices_text(&notices), "UTF-16");
    CHECK(!remember_wrap());
    CHECK_TEXT(scratch_read(CONFIG), utf_16);
}

static void food_wilts_in_a_duel_unless_the_player_says_no(void)
{
    CHECK(read_config("", NULL).settings.rules[MODE_DUEL].wilt);
    CHECK(!read_config("", NULL).settings.rules[MODE_CLASSIC].wilt);
    CHECK(!read_config("wilt = no", NULL).settings.rules[MODE_DUEL].wilt);
    CHECK(!read_config("wilt", "--no-wilt").settings.rules[MODE_DUEL].wilt);
    const Options options = read_config("wilt\nfood = 5", NULL);
    const Rules *rules = options.settings.rules;
    CHECK(rules[MODE_CLASSIC].wilt && rules[MODE_CLASSIC].food == 5 && rules[MODE_DUEL].food == 5);
    CHECK(!rules[MODE_CAMPAIGN].wilt && rules[MODE_CAMPAIGN].food == 1 &&
          rules[MODE_DAILY].food == 1);
}

static void check_wilt(const char *text, const char *flag, bool alone, bool in_a_match)
{
    const Options options = read_config(text, flag);
    const Rules *rules = options.settings.rules;
    CHECK_INT(rules[MODE_CLASSIC].wilt, alone);
    CHECK_INT(rules[MODE_DUEL].wilt, in_a_match);
    CHECK_INT(rules[MODE_PARTY].wilt, in_a_match);
    CHECK_TEXT(notices_text(&notices), "");
}

static void a_key_for_lone_games_or_for_matches_wins_over_wilt_but_not_over_a_flag(void)
{
    check_wilt("match-wilt = yes", NULL, false, true);
    check_wilt("lone-wilt = no", NULL, false, true);
    check_wilt("no-match-wilt\nwilt = yes", NULL, true, false);
    check_wilt("wilt = no\nLone_Wilt", NULL, true, false);
    check_wilt("lone-wilt = no\nmatch-wilt = no", "--wilt", true, true);
    read_config("match-wilt = maybe", NULL);
    CHECK_HAS(notices_text(&notices), "config:1: match-wilt: `maybe`");
}

int main(void)
{
    RUN(a_retyped_file_reads_like_a_clean_one);
    RUN(a_flag_overrides_the_file_in_both_directions);
    RUN(a_maze_in_the_file_has_its_own_size_and_gives_way_to_a_level);
    RUN(a_game_with_rules_of_its_own_leaves_the_file_to_the_other_modes);
    RUN(each_bad_line_is_reported_and_the_rest_still_counts);
    RUN(a_binding_wins_over_a_built_in_key_and_the_hints_follow);
    RUN(punctuation_named_keys_and_other_alphabets_can_be_bound);
    RUN(ctrl_function_and_paging_keys_can_be_bound_unless_the_terminal_needs_them);
    RUN(the_second_player_has_keys_of_their_own);
    RUN(keys_are_named_in_a_players_words);
    RUN(an_edit_changes_its_line_and_nothing_else);
    RUN(a_choice_is_remembered_through_a_link);
    RUN(a_file_in_utf_16_is_reported_and_never_edited);
    RUN(food_wilts_in_a_duel_unless_the_player_says_no);
    RUN(a_key_for_lone_games_or_for_matches_wins_over_wilt_but_not_over_a_flag);
    return check_report();
}
