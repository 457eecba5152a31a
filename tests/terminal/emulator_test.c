/* The tests' own terminal: each thing that the other tests rely on it to notice. */
#include "support/check.h"
#include "terminal/harness/emulator.h"
#include "util/basics.h"

static Emulator screen;

static void show(const char *bytes)
{
    emulator_close(&screen);
    emulator_open(&screen, 20, 6);
    emulator_feed(&screen, span_of(bytes));
}

static void each_switch_is_seen_to_go_on_and_off(void)
{
    static const char *const codes[SWITCH_COUNT][2] = {
        [SWITCH_HIDDEN_CURSOR] = {"\033[?25l", "\033[?12l\033[?25h"},
        [SWITCH_ALTERNATE_SCREEN] = {"\033[?1049h", "\033[?1049l"},
        [SWITCH_NO_WRAP] = {"\033[?7l", "\033[?7h"},
        [SWITCH_SCROLL_REGION] = {"\033[1;5r", "\033[1;6r"},
        [SWITCH_APPLICATION_ARROWS] = {"\033[?1h", "\033[?1l"},
        [SWITCH_APPLICATION_KEYPAD] = {"\033=", "\033>"},
        [SWITCH_MOUSE_CLICKS] = {"\033[?1000h", "\033[?1000l"},
        [SWITCH_MOUSE_DRAGS] = {"\033[?1002h", "\033[?1002l"},
        [SWITCH_MOUSE_MOVES] = {"\033[?1003h", "\033[?1003l"},
        [SWITCH_MOUSE_SGR] = {"\033[?1000;1006h", "\033[?1006;1000l"},
        [SWITCH_FOCUS_REPORTS] = {"\033[?1004h", "\033[?1004l"},
        [SWITCH_BRACKETED_PASTE] = {"\033[?2004h", "\033[?2004l"},
        [SWITCH_STILL_WHEEL] = {"\033[?1007s\033[?1007l", "\033[?1007r"},
        [SWITCH_HELD_FRAME] = {"\033[?2026h", "\033[?2026l"},
    };
    for (int i = 0; i < SWITCH_COUNT; i++) {
        show(codes[i][0]);
        CHECK(screen.is_on[i] && !emulator_is_plain(&screen));
        emulator_feed(&screen, span_of(codes[i][1]));
        CHECK(emulator_is_plain(&screen));
        CHECK_TEXT(screen.unknown, "");
    }
}

static void each_screen_has_a_saved_cursor_of_its_own(void)
{
    show("ab\r\n\033[?1049h\033[4;9H\0337\033[H\0338x\033[?1049l");
    CHECK_INT(screen.cursor.x, 0);
    CHECK_INT(screen.cursor.y, 1);
    CHECK_INT(screen.grid.rows[0][1].glyph, 'b');
    CHECK_INT(screen.grid.rows[3][8].glyph, 0);
}

static void leaving_the_alternate_screen_undoes_nothing_else(void)
{
    show("\033[?1049h\033[?25l\033[1m\033[?1049l");
    CHECK(screen.is_on[SWITCH_HIDDEN_CURSOR]);
    CHECK(screen.pen.bold);
}

static void colours_keep_their_kind(void)
{
    show("\033[32ma\033[38;5;34mb\033[38:2::0:175:0mc\033[39;44m\033[K");
    const Spot *row = screen.grid.rows[0];
    CHECK(pen_equal(row[0].pen, (SpotPen){.ink = {TINT_BASIC, 2}}));
    CHECK(pen_equal(row[1].pen, (SpotPen){.ink = {TINT_INDEXED, 34}}));
    CHECK(pen_equal(row[2].pen, (SpotPen){.ink = {TINT_RGB, 0x00AF00}}));
    CHECK(pen_equal(row[3].pen, (SpotPen){.paper = {TINT_BASIC, 4}}));
}

static void a_character_may_arrive_in_parts(void)
{
    show("a\xE2\x96");
    emulator_feed(&screen, span_of("\x80x\033[2b"));
    CHECK(grid_find(&screen.grid, "a▀xxx", &(Position){0}));
}

static void a_region_scrolls_both_ways(void)
{
    show("a\r\nb\r\nc\r\nd\033[2;3r\033[2;1H\033M");
    CHECK_INT(screen.grid.rows[1][0].glyph, 0);
    CHECK_INT(screen.grid.rows[2][0].glyph, 'b');
    emulator_feed(&screen, span_of("\n\n"));
    CHECK_INT(screen.grid.rows[1][0].glyph, 'b');
    CHECK_INT(screen.grid.rows[3][0].glyph, 'd');
}

static void bells_and_clears_are_counted(void)
{
    show("\a\033[2J\033[H\033[J\033[2;1H\033[J\a\a");
    CHECK_INT(screen.bells, 3);
    CHECK_INT(screen.clears, 2);
}

static void a_sequence_that_may_do_harm_is_noted(void)
{
    static const char *const codes[][2] = {
        {"\033[6n", "[6n"}, {"\033[?5h", "[?5h"},    {"\033[5m", "[5m"},
        {"\033c", "c"},     {"\033]0;title\a", "]"}, {"\033[38;5;2m", "[38;5;2m"},
    };
    for (int i = 0; i < COUNT_OF(codes); i++) {
        show(codes[i][0]);
        CHECK_TEXT(screen.unknown, codes[i][1]);
    }
}

int main(void)
{
    emulator_open(&screen, 1, 1);
    RUN(each_switch_is_seen_to_go_on_and_off);
    RUN(each_screen_has_a_saved_cursor_of_its_own);
    RUN(leaving_the_alternate_screen_undoes_nothing_else);
    RUN(colours_keep_their_kind);
    RUN(a_character_may_arrive_in_parts);
    RUN(a_region_scrolls_both_ways);
    RUN(bells_and_clears_are_counted);
    RUN(a_sequence_that_may_do_harm_is_noted);
    emulator_close(&screen);
    return check_report();
}
