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
    static const Role roles[] = {ROLE_FOOD,   ROLE_WILTED, ROLE_BONUS, ROLE_ROCK,
                                 ROLE_POISON, ROLE_MOUSE,  ROLE_HIT,   ROLE_ALARM};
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

/* Things that can be on a board together. Each is a run of roles that may share a colour. */
typedef struct {
    Role first;
    int count;
} Thing;

static Thing snake_of(Skin skin)
{
    return (Thing){role_of_head(skin), 1 + SKIN_BANDS};
}

static void check_apart(Look look, const Thing *things, int count)
{
    for (const Thing *a = things; a < things + count; a++) {
        for (const Thing *b = things; b < a; b++) {
            for (int i = 0; i < a->count * b->count; i++) {
                const Role one = (Role)(a->first + (unsigned)(i / b->count));
                const Role other = (Role)(b->first + (unsigned)(i % b->count));
                if (!CHECK(!look_alike(look, one, other))) {
                    printf("%s, depth %d: roles %d and %d are both %d\n", theme_names[look.theme],
                           (int)look.colors, (int)one, (int)other,
                           theme_pen(look, one, ROLE_FLOOR).ink);
                }
            }
        }
    }
}

static const Thing food = {ROLE_FOOD, 1};
static const Thing wilted = {ROLE_WILTED, 1};
static const Thing bonus = {ROLE_BONUS, 1};
static const Thing rock = {ROLE_ROCK, 1};
static const Thing poison = {ROLE_POISON, 1};
static const Thing mouse = {ROLE_MOUSE, 1};
static const Thing crash = {ROLE_HIT, 1};
static const Thing wall = {ROLE_WALLS, 1};
static const Thing every_wall = {ROLE_WALLS, 1 + TINT_COUNT};

/* At the smallest scale only colour tells things apart. A look with no hues has letters there. */
static void no_two_things_on_a_board_share_a_colour(void)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const Look look = {theme, GLYPHS_UNICODE, COLORS_256};
        if (!look_has_hues(look) || !look_has_shades(look)) {
            continue;
        }
        for (int pair = 0; pair < SNAKE_MAX_PORTALS; pair++) {
            const Thing portal = {role_of_portal(pair), 1};
            const Thing alone[] = {snake_of(0),
                                   snake_of(SKIN_GOLD),
                                   snake_of(SKIN_GHOST),
                                   food,
                                   bonus,
                                   rock,
                                   poison,
                                   mouse,
                                   every_wall,
                                   crash,
                                   portal};
            const Thing party[] = {snake_of(0), snake_of(1), snake_of(2), snake_of(3),
                                   snake_of(4), snake_of(5), food,        wilted,
                                   wall,        crash,       portal};
            check_apart(look, alone, COUNT_OF(alone));
            check_apart(look, party, COUNT_OF(party));
        }
        for (Skin skin = 0; skin < SKIN_DEAD; skin++) {
            const Thing parts[] = {{role_of_head(skin), 1}, {role_of_band(skin, 0), SKIN_BANDS}};
            check_apart(look, parts, COUNT_OF(parts));
        }
    }
}

/* Eight colours run out at the floor, the food and six snakes, so the last two may match a wall. */
static void with_basic_colours_food_and_six_snakes_still_differ(void)
{
    for (int i = 0; i < 2 * THEME_COUNT; i++) {
        const Look look = {(Theme)(i / 2), GLYPHS_UNICODE, i % 2 ? COLORS_8 : COLORS_256};
        if (!look_has_hues(look) || look_has_shades(look)) {
            continue;
        }
        const Thing alone[] = {snake_of(0), snake_of(SKIN_GHOST), food, bonus, rock, poison,
                               every_wall};
        check_apart(look, alone, COUNT_OF(alone));
        for (int is_wilted = 0; is_wilted <= 1; is_wilted++) {
            const Thing meal = is_wilted ? wilted : food;
            const Thing six[] = {snake_of(0), snake_of(1), snake_of(2), snake_of(3),
                                 snake_of(4), snake_of(5), meal};
            const Thing four[] = {snake_of(0), snake_of(1), snake_of(2), snake_of(3), meal, wall};
            check_apart(look, six, COUNT_OF(six));
            check_apart(look, four, COUNT_OF(four));
        }
    }
}

/* base16 schemes redefine these six. */
static void no_theme_uses_colours_16_to_21(void)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (Role role = 0; role < ROLE_COUNT; role++) {
            const Pen pen = theme_pen((Look){theme, GLYPHS_UNICODE, COLORS_256}, role, role);
            CHECK(pen.ink < 16 || pen.ink > 21);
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
    RUN(no_two_things_on_a_board_share_a_colour);
    RUN(with_basic_colours_food_and_six_snakes_still_differ);
    RUN(no_theme_uses_colours_16_to_21);
    RUN(no_pen_asks_for_more_colours_than_there_are);
    RUN(the_terminal_theme_keeps_the_background_and_to_sixteen_colours);
    return check_report();
}
