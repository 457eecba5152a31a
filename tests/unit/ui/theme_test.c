/* The themes' colours, with contrast as WCAG 2 works it out. */
#include "support/check.h"
#include "ui/theme.h"
#include "util/basics.h"

#include <math.h>
#include <stdio.h>

static const double for_things = 3;
static const double for_text = 4.5;

static double luminance(int color)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        const double level = (color_rgb(color) >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(int a, int b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

/* In every theme that chooses its own colours. With eight, the two must at least differ. */
static void check_contrast(Role ink, Role paper, double least)
{
    for (Theme theme = 0; theme < THEME_TERMINAL; theme++) {
        const Pen pen = theme_pen((Look){theme, GLYPHS_UNICODE, COLORS_256}, ink, paper);
        const Pen basic = theme_pen((Look){theme, GLYPHS_UNICODE, COLORS_8}, ink, paper);
        if (!CHECK(pen.ink >= 16 && pen.paper >= 16 && contrast(pen.ink, pen.paper) >= least &&
                   basic.ink != basic.paper)) {
            printf("%s: role %d is %d on %d, or %d on %d\n", theme_names[theme], (int)ink, pen.ink,
                   pen.paper, basic.ink, basic.paper);
        }
    }
}

static void check_on_floor(Role role, double least)
{
    check_contrast(role, ROLE_FLOOR, least);
    check_contrast(role, ROLE_CHECKER, least);
}

static void contrast_has_its_known_values(void)
{
    CHECK_INT(lround(100 * contrast(16, 231)), 2100);
    CHECK_INT(lround(100 * contrast(243, 231)), 454);
    CHECK_INT(lround(100 * contrast(196, 231)), 400);
}

static void text_stands_out_from_the_page_and_from_a_panel(void)
{
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (role_kind(role) == KIND_TEXT) {
            check_contrast(role, ROLE_PAGE, for_text);
            check_contrast(role, ROLE_PANEL, for_text);
        }
    }
    check_on_floor(role_of_spark(0), for_text); /* the points for a meal */
}

static void snakes_stand_out_from_the_floor_and_eyes_from_heads(void)
{
    for (Skin skin = 0; skin < SKIN_GHOST; skin++) {
        check_on_floor(role_of_head(skin), for_things);
        check_contrast(ROLE_EYE, role_of_head(skin), for_text);
        for (unsigned band = 0; band < SKIN_BANDS; band++) {
            check_on_floor(role_of_band(skin, band), for_things);
        }
    }
    check_on_floor(role_of_mark(SKIN_GHOST), for_things);
}

static void all_else_on_the_board_stands_out_from_the_floor(void)
{
    static const Role roles[] = {ROLE_FOOD, ROLE_WILTED, ROLE_BONUS, ROLE_HIT, ROLE_ALARM};
    for (int i = 0; i < COUNT_OF(roles); i++) {
        check_on_floor(roles[i], for_things);
    }
    for (int tint = 0; tint <= TINT_COUNT; tint++) {
        check_on_floor(role_of_wall(tint), for_things);
    }
    for (int pair = 0; pair < SNAKE_MAX_PORTALS; pair++) {
        check_on_floor(role_of_portal(pair), for_things);
        check_contrast(role_of_portal(pair), role_of_hole(pair), for_things);
    }
}

static bool look_alike(Look look, Role a, Role b)
{
    return theme_pen(look, a, ROLE_FLOOR).ink == theme_pen(look, b, ROLE_FLOOR).ink;
}

static void each_level_and_each_pair_of_portals_has_its_own_colour(void)
{
    static const Theme themes[] = {THEME_DEFAULT, THEME_COLORBLIND, THEME_LIGHT, THEME_NEON};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const Look look = {themes[i], GLYPHS_UNICODE, COLORS_256};
        for (int a = 1; a <= TINT_COUNT; a++) {
            for (int b = 0; b < a; b++) {
                CHECK(!look_alike(look, role_of_wall(a), role_of_wall(b)));
                CHECK(a >= SNAKE_MAX_PORTALS ||
                      !look_alike(look, role_of_portal(a), role_of_portal(b)));
            }
        }
    }
}

static void six_snakes_have_six_colours_even_among_eight(void)
{
    for (int i = 0; i < 2 * THEME_COUNT; i++) {
        const Look look = {(Theme)(i / 2), GLYPHS_UNICODE, i % 2 ? COLORS_8 : COLORS_256};
        for (Skin a = 0; a < SKIN_DEAD && look_has_hues(look); a++) {
            for (Skin b = 0; b < a; b++) {
                CHECK(!look_alike(look, role_of_band(a, 1), role_of_band(b, 1)));
            }
        }
    }
}

static void no_pen_asks_for_more_colours_than_there_are(void)
{
    for (Role role = 0; role < ROLE_COUNT; role++) {
        for (Theme theme = 0; theme < THEME_COUNT; theme++) {
            const Pen none = theme_pen((Look){theme, GLYPHS_UNICODE, COLORS_NONE}, role, role);
            const Pen basic = theme_pen((Look){theme, GLYPHS_UNICODE, COLORS_8}, role, role);
            CHECK(none.ink == PEN_OWN && none.paper == PEN_OWN);
            CHECK(basic.ink < 8 && basic.paper < 8);
            CHECK(basic.ink != 0 || !basic.bold);
        }
    }
}

static void the_terminal_theme_keeps_the_background_and_to_sixteen_colours(void)
{
    const Look look = {THEME_TERMINAL, GLYPHS_UNICODE, COLORS_256};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Pen pen = theme_pen(look, role, ROLE_FLOOR);
        CHECK(pen.ink < 16 && pen.paper == PEN_OWN);
    }
    const Pen cut_out = theme_pen(look, ROLE_FLOOR, role_of_head(0));
    CHECK(cut_out.reverse && cut_out.ink == 10 && cut_out.paper == PEN_OWN);
    CHECK(!theme_pen(look, ROLE_CHECKER, ROLE_FLOOR).reverse);
}

int main(void)
{
    RUN(contrast_has_its_known_values);
    RUN(text_stands_out_from_the_page_and_from_a_panel);
    RUN(snakes_stand_out_from_the_floor_and_eyes_from_heads);
    RUN(all_else_on_the_board_stands_out_from_the_floor);
    RUN(each_level_and_each_pair_of_portals_has_its_own_colour);
    RUN(six_snakes_have_six_colours_even_among_eight);
    RUN(no_pen_asks_for_more_colours_than_there_are);
    RUN(the_terminal_theme_keeps_the_background_and_to_sixteen_colours);
    return check_report();
}
