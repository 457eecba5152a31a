/* How the locale, NO_COLOR and the options choose characters and colours. */
#include "terminal/harness/player.h"

#include "util/utf8.h"

#include <string.h>

static Window *open_first_screen(const char *command)
{
    Window *window = READY(window_open("%s --seed 15", command));
    SEES(window, "? keys");
    return window;
}

static bool is_ascii(Span output)
{
    for (size_t i = 0; i < output.length; i++) {
        if ((unsigned char)output.start[i] > '~') {
            return false;
        }
    }
    return true;
}

static void a_utf8_locale_gets_blocks(void)
{
    Window *window = open_first_screen("snake");
    SEES(window, "■    :");
    SEES(window, "─┬─┴");
    window_close(window);
}

static void a_locale_that_only_names_utf8_gets_the_same(void)
{
    static const char *const commands[] = {"LANG=xx_YY.UTF-8 snake", "LANG=C LC_CTYPE=UTF-8 snake",
                                           "LANG=C LC_ALL=xx_YY.utf8@euro snake"};
    Window *model = open_first_screen("snake");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Window *window = open_first_screen(commands[i]);
        SEES_SAME(window, model);
        window_close(window);
    }
    window_close(model);
}

static void any_other_locale_gets_ascii(void)
{
    static const char *const commands[] = {"LANG=C snake", "-u LANG snake", "LC_ALL=POSIX snake",
                                           "LC_ALL=xx_YY.ISO-8859-1 snake", "snake --ascii"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Window *window = open_first_screen(commands[i]);
        SEES(window, "o-o-@");
        SEES_AT(window, "*", 12, 10);
        CHECK(is_ascii(buffer_span(&window->output)));
        window_close(window);
    }
}

static void gnu_screen_gets_ascii_in_an_east_asian_locale(void)
{
    static const struct {
        const char *command, *snake;
    } cases[] = {
        {"TERM=screen LANG=ja_JP.UTF-8 snake", "o-o-@"},
        {"TERM=screen LC_ALL=zh_TW.UTF-8 snake", "o-o-@"},
        {"STY=1.pts-0.host LC_CTYPE=ko_KR.UTF-8 snake", "o-o-@"},
        {"TERM=screen LANG=kok_IN.UTF-8 snake", "■    :"},
        {"TERM=screen TMUX=socket,1,0 LANG=ja_JP.UTF-8 snake", "■    :"},
        {"LANG=ja_JP.UTF-8 snake", "■    :"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Window *window = open_first_screen(cases[i].command);
        SEES(window, cases[i].snake);
        window_close(window);
    }
}

/* What all of Debian's Fixed16 console fonts have, besides ASCII and the box lines. */
static bool is_in_console_fonts(uint32_t glyph)
{
    static const uint_least32_t signs[] = U"█░▒■▲▶▼◀●♦•·°×…←↑→↓«»";
    bool found = glyph <= '~' || (glyph >= U'─' && glyph <= U'╿');
    for (int i = 0; signs[i]; i++) {
        found |= glyph == signs[i];
    }
    return found;
}

/* Types the keys one screen at a time, and checks all that was sent. */
static void check_on_console(Position size, const char *arguments, const char *keys)
{
    Window *window = window_open_sized(size.x, size.y, "TERM=linux snake %s", arguments);
    SWITCHES(window, SWITCH_HIDDEN_CURSOR, true);
    for (; *keys; keys++) {
        window_type(window, (const char[]){*keys, '\0'});
        window_watch(window, 10);
    }
    window_type(window, "q");
    EXITS(window, 0);
    char strangers[64] = "";
    for (Span rest = buffer_span(&window->output); rest.length > 0;) {
        char bytes[UTF8_MAX_BYTES + 1];
        const uint32_t glyph = utf8_take(&rest);
        utf8_encode(glyph, bytes);
        APPEND(strangers, "%s",
               is_in_console_fonts(glyph) || strstr(strangers, bytes) ? "" : bytes);
    }
    CHECK_TEXT(strangers, "");
    CHECK(!is_ascii(buffer_span(&window->output)));
    window_close(window);
}

static void the_linux_console_gets_only_what_its_fonts_have(void)
{
    static const Position sizes[] = {{80, 25}, {160, 50}, {40, 25}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        home_renew();
        check_on_console(sizes[i], "--seed 15 --tick 10 --bonus", "d..............tt??mssssssssss");
        check_on_console(sizes[i], "replay", "...p.");
        check_on_console(sizes[i], "campaign", "d.p");
        check_on_console(sizes[i], "duel", "d.?");
        check_on_console(sizes[i], "demo --size 6 --tick 10 --theme lcd", "v++++....");
    }
}

static void gnu_screen_on_the_linux_console_gets_the_same_glyphs(void)
{
    Window *model = open_first_screen("TERM=linux snake");
    Window *window = open_first_screen("TERM=screen.linux snake");
    SEES_SAME(window, model);
    window_close(window);
    window_close(model);
}

static bool is_in_color(const char *command)
{
    Window *window = open_first_screen(command);
    const bool in_color = grid_count_ink(&window->screen.grid, TINT_INDEXED) > 0;
    CHECK_INT(grid_count_ink(&window->screen.grid, TINT_BASIC), 0);
    window_close(window);
    return in_color;
}

static void no_color_counts_unless_empty_or_overridden(void)
{
    CHECK(is_in_color("snake"));
    CHECK(!is_in_color("NO_COLOR=1 snake"));
    CHECK(!is_in_color("NO_COLOR=0 snake --color auto"));
    CHECK(is_in_color("NO_COLOR= snake"));
    CHECK(is_in_color("NO_COLOR=1 snake --color always"));
    CHECK(!is_in_color("snake --color never"));
}

static void without_color_head_body_and_food_differ(void)
{
    Window *window = open_first_screen("NO_COLOR=1 snake");
    SEES(window, "■    :  ●●");
    window_close(window);
}

static void a_change_of_theme_recolours_the_whole_screen(void)
{
    Window *window = open_first_screen("snake");
    window_type(window, "m");
    SEES(window, "Settings");
    /* The settings are last in the menu, and the theme comes after the eleven rules. */
    window_type(window, "ww\rsssssssssssd");
    SEES(window, "lcd");
    window_type(window, "\033\033");
    SEES(window, "Ready");

    Window *model = open_first_screen("snake --theme lcd");
    SEES_SAME(window, model);
    window_close(model);
    window_close(window);
}

/* Where `Best` stands, to the right of a level's name in the status line. */
static int column_after_name(const char *file, const char *name)
{
    char text[200] = "";
    APPEND(text,
           "name = %s\nstart\n####################\n#                  #\n#                  #\n"
           "# @                #\n#                  #\n####################\nend\n",
           name);
    home_append(file, text);
    Window *window = READY(window_open("snake --level %s", file));
    SEES(window, name);
    SEES(window, "Best 0");
    Position best = {0};
    CHECK(grid_find(&window->screen.grid, "Best 0", &best));
    window_close(window);
    return best.x;
}

static void wide_characters_do_not_shift_their_row(void)
{
    CHECK_INT(column_after_name("wide.nsnake", "蛇の庭"),
              column_after_name("narrow.nsnake", "Garden"));
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(a_utf8_locale_gets_blocks);
    RUN_AT_HOME(a_locale_that_only_names_utf8_gets_the_same);
    RUN_AT_HOME(any_other_locale_gets_ascii);
    RUN_AT_HOME(the_linux_console_gets_only_what_its_fonts_have);
    RUN_AT_HOME(gnu_screen_on_the_linux_console_gets_the_same_glyphs);
    RUN_AT_HOME(gnu_screen_gets_ascii_in_an_east_asian_locale);
    RUN_AT_HOME(no_color_counts_unless_empty_or_overridden);
    RUN_AT_HOME(without_color_head_body_and_food_differ);
    RUN_AT_HOME(a_change_of_theme_recolours_the_whole_screen);
    RUN_AT_HOME(wide_characters_do_not_shift_their_row);
    return check_report();
}
