/* Boards that fill the window, and windows too small for their board. */
#include "support/check.h"
#include "support/rig.h"

static Rig *open_in(int width, int height, Mode mode, const char *size)
{
    Rig *rig = rig_new();
    rig->display.width = width;
    rig->display.height = height;
    CHECK(settings_choose(&rig->settings, ONLY(mode), RULE_SIZE, span_of(size)));
    rig_play(rig, mode);
    return rig;
}

static const char *size_in_play(const Rig *rig)
{
    static Phrase size;
    size = rules_text(&rig_run(rig)->record.games[0].rules, RULE_SIZE);
    return size.text;
}

static void fit_fills_the_window_at_two_columns_a_cell(void)
{
    static const struct {
        int width, height;
        const char *size;
    } cases[] = {{80, 24, "39x22"}, {120, 40, "59x38"}, {80, 11, "39x9"}, {600, 20, "256x18"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = open_in(cases[i].width, cases[i].height, MODE_CLASSIC, "fit");
        CHECK_TEXT(size_in_play(rig), cases[i].size);
        CHECK(rig_layout(rig).fits);
        CHECK_INT(rig_layout(rig).scale.columns, 2);
        rig_free(rig);
    }
}

static void the_table_and_the_replay_hold_the_real_size(void)
{
    Rig *rig = open_in(80, 24, MODE_CLASSIC, "fit");
    rig_eat(rig, 1);
    rig_crash(rig);
    CHECK_TEXT(rig->memory.book.entries[0].table.text, "classic 39x22, speed 5");
    CHECK_HAS(rig->memory.last_game.text, "39x22");
    CHECK_LACKS(rig->memory.last_game.text, "fit");
    rig_free(rig);
}

static void the_board_follows_the_window_only_between_games(void)
{
    Rig *rig = open_in(80, 24, MODE_CLASSIC, "fit");
    rig_keys(rig, "m");
    app_resize(rig->app, 62, 20, rig->now);
    rig_keys(rig, "\x1b↑");
    CHECK_TEXT(size_in_play(rig), "30x18");
    app_resize(rig->app, 82, 30, rig->now);
    CHECK_TEXT(size_in_play(rig), "30x18");
    CHECK_HAS(rig_screen(rig), "Paused");
    rig_keys(rig, "r");
    CHECK_TEXT(size_in_play(rig), "40x28");
    rig_free(rig);
}

static void fit_is_on_the_settings_page_and_is_remembered_as_a_word(void)
{
    Rig *rig = open_in(80, 24, MODE_CLASSIC, "10x10");
    rig_menu(rig, "Settings");
    rig_select(rig, "Size");
    rig_keys(rig, "←");
    CHECK_HAS(rig_screen(rig), "◀ fit");
    CHECK_TEXT(rig->memory.remembered.text, "size = fit\n");
    CHECK_TEXT(size_in_play(rig), "39x22");
    rig_free(rig);
}

static void enter_trades_a_new_board_for_one_that_fits(void)
{
    static const struct {
        Mode mode, then_mode;
        const char *offer;
    } cases[] = {
        {MODE_CLASSIC, MODE_CLASSIC, "enter plays on a board that fits"},
        {MODE_PARTY, MODE_PARTY, "enter plays on a board that fits"},
        {MODE_DAILY, MODE_CLASSIC, "enter plays Classic on a board that fits"},
        {MODE_CAMPAIGN, MODE_CLASSIC, "enter plays Classic on a board that fits"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = open_in(80, 10, cases[i].mode, "20x20");
        CHECK_HAS(rig_screen(rig), "too small");
        CHECK_HAS(rig_screen(rig), cases[i].offer);
        CHECK_HAS(rig_screen(rig), "m menu · q quit");
        rig_keys(rig, "\n");
        CHECK_LACKS(rig_screen(rig), "too small");
        CHECK_TEXT(size_in_play(rig), "39x8");
        CHECK_INT(rig_run(rig)->record.mode, cases[i].then_mode);
        CHECK_INT(rig->memory.remembered.length, 0);
        rig_free(rig);
    }
}

static void enter_never_costs_a_game_and_is_not_offered_in_vain(void)
{
    Rig *rig = open_in(80, 24, MODE_CLASSIC, "20x20");
    rig_keys(rig, "↑");
    app_resize(rig->app, 80, 11, rig->now);
    CHECK_LACKS(rig_screen(rig), "enter");
    rig_keys(rig, "\n");
    CHECK_TEXT(size_in_play(rig), "20x20");
    rig_free(rig);

    rig = open_in(80, 3, MODE_CLASSIC, "20x20");
    CHECK_HAS(rig_screen(rig), "too small");
    CHECK_LACKS(rig_screen(rig), "enter");
    rig_free(rig);
}

int main(void)
{
    RUN(fit_fills_the_window_at_two_columns_a_cell);
    RUN(the_table_and_the_replay_hold_the_real_size);
    RUN(the_board_follows_the_window_only_between_games);
    RUN(fit_is_on_the_settings_page_and_is_remembered_as_a_word);
    RUN(enter_trades_a_new_board_for_one_that_fits);
    RUN(enter_never_costs_a_game_and_is_not_offered_in_vain);
    return check_report();
}
