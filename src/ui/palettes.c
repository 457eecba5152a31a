/* A number here is a place in xterm's palette. Every theme but `terminal` keeps to the colours from
 * 22 on, so that a test can check its contrast. Users redefine the first 16, and base16 schemes the
 * next six as well. */
#include "ui/palettes.h"

/* clang-format off */
static const Color tints_on_dark[TINT_COUNT] = {
    31, 144, 131, 97, 137, 67, 100, 132, 245, 66, 136, 62, 73, 174, 103, 130, 133, 178,
};

static const Color tints_on_light[TINT_COUNT] = {
    31, 101, 131, 97, 96, 67, 64, 132, 242, 23, 58, 62, 30, 95, 60, 161, 90, 237,
};

static const PortalColors portals_on_dark[SNAKE_MAX_PORTALS] = {
    {212, 90}, {86, 24}, {215, 94}, {147, 55}, {192, 64}, {217, 88}, {117, 25}, {187, 58}, {152, 240},
};

static const PortalColors portals_on_light[SNAKE_MAX_PORTALS] = {
    {53, 219}, {27, 123}, {52, 222}, {55, 183}, {59, 156}, {124, 217}, {57, 153}, {100, 228}, {232, 250},
};

static const PortalColors portals_on_lcd[SNAKE_MAX_PORTALS] = {
    {232, 107}, {232, 107}, {232, 107}, {232, 107}, {232, 107}, {232, 107}, {232, 107}, {232, 107}, {232, 107},
};

static const PortalColors portals_in_16[SNAKE_MAX_PORTALS] = {
    {5, OWN_PAPER}, {6, OWN_PAPER},  {3, OWN_PAPER},  {4, OWN_PAPER},  {1, OWN_PAPER},
    {2, OWN_PAPER}, {13, OWN_PAPER}, {14, OWN_PAPER}, {11, OWN_PAPER},
};

static const Palette default_palette = {
    .roles = {
        [ROLE_PLAIN] = 252, [ROLE_DIM] = 247, [ROLE_TITLE] = 231, [ROLE_ACCENT] = 84,
        [ROLE_SELECTED] = 78, [ROLE_NOTICE] = 215, [ROLE_KEY] = 222, [ROLE_FRAME] = 243,
        [ROLE_GOOD] = 84, [ROLE_BAD] = 203, [ROLE_BEST] = 220,
        [ROLE_PAGE] = 232, [ROLE_PANEL] = 235, [ROLE_FLOOR] = 233, [ROLE_CHECKER] = 234,
        [ROLE_EYE] = 232, [ROLE_MORTAR] = 235,
        [ROLE_FOOD] = 203, [ROLE_LEAF] = 76, [ROLE_GLINT] = 224,
        [ROLE_WILTED] = 137, [ROLE_BONUS] = 220,
        [ROLE_ROCK] = 247, [ROLE_POISON] = 165, [ROLE_MOUSE] = 218,
        [ROLE_HIT] = 196, [ROLE_HIT_GLYPH] = 196, [ROLE_ALARM] = 167,
        [ROLE_SPARKS] = 220, 203, 84, 81, 213, 231,
    },
    .skins = {
        {156, 77, 41, 35, 36, 29},
        {123, 45, 39, 33, 32, 235},
        {222, 214, 208, 202, 166, 88},
        {219, 213, 207, 170, 164, 90},
        {229, 227, 226, 184, 178, 94},
        {183, 141, 135, 99, 98, 54},
        [SKIN_DEAD] = {251, 246, 245, 244, 243, 238},
        [SKIN_GOLD] = {230, 228, 227, 221, 214, 130},
        [SKIN_GHOST] = {239, 236, 236, 236, 236, 248},
    },
    .name_place = 1,
    .snakes_in_8 = {BASIC_GREEN, BASIC_CYAN, BASIC_YELLOW, BASIC_MAGENTA, BASIC_WHITE, BASIC_BLUE},
    .food_in_8 = BASIC_RED, .bonus_in_8 = BASIC_MAGENTA, .wall_in_8 = BASIC_BLUE,
    .rock_in_8 = BASIC_YELLOW, .poison_in_8 = BASIC_CYAN,
    .wall = 61, .tints = tints_on_dark, .portals = portals_on_dark,
};

/* Dark crystals on a green screen. It has one ink, so shapes tell the parts apart. */
static const Palette lcd_palette = {
    .roles = {
        [ROLE_PLAIN] = 234, [ROLE_DIM] = 22, [ROLE_TITLE] = 232, [ROLE_ACCENT] = 232,
        [ROLE_SELECTED] = 234, [ROLE_NOTICE] = 52, [ROLE_KEY] = 232, [ROLE_FRAME] = 22,
        [ROLE_GOOD] = 22, [ROLE_BAD] = 52, [ROLE_BEST] = 232,
        [ROLE_PAGE] = 150, [ROLE_PANEL] = 193, [ROLE_FLOOR] = 150, [ROLE_CHECKER] = 151,
        [ROLE_EYE] = 150, [ROLE_MORTAR] = 150,
        [ROLE_FOOD] = 234, [ROLE_LEAF] = 22, [ROLE_GLINT] = 150,
        [ROLE_WILTED] = 58, [ROLE_BONUS] = 234,
        [ROLE_ROCK] = 236, [ROLE_POISON] = 232, [ROLE_MOUSE] = 234,
        [ROLE_HIT] = 232, [ROLE_HIT_GLYPH] = 232, [ROLE_ALARM] = 234,
        [ROLE_SPARKS] = 234, 22, 234, 22, 234, 22,
    },
    .skins = {
        {233, 234, 235, 235, 236, 150},
        {22, 22, 22, 22, 22, 150},
        {233, 235, 235, 235, 235, 150},
        {22, 22, 22, 22, 22, 150},
        {233, 235, 235, 235, 235, 150},
        {22, 22, 22, 22, 22, 150},
        [SKIN_DEAD] = {239, 240, 240, 240, 240, 150},
        [SKIN_GOLD] = {22, 22, 58, 58, 22, 150},
        [SKIN_GHOST] = {107, 108, 108, 108, 108, 22},
    },
    .name_place = 0,
    .snakes_in_8 = {BASIC_BLACK, BASIC_BLACK, BASIC_BLACK, BASIC_BLACK, BASIC_BLACK, BASIC_BLACK},
    .food_in_8 = BASIC_BLACK, .bonus_in_8 = BASIC_BLACK, .wall_in_8 = BASIC_BLACK,
    .rock_in_8 = BASIC_BLACK, .poison_in_8 = BASIC_BLACK,
    .wall = 22, .portals = portals_on_lcd,
};

/* Blue against orange, and dark against light: nothing hangs on telling red from green. */
static const Palette colorblind_palette = {
    .roles = {
        [ROLE_PLAIN] = 252, [ROLE_DIM] = 247, [ROLE_TITLE] = 231, [ROLE_ACCENT] = 81,
        [ROLE_SELECTED] = 75, [ROLE_NOTICE] = 214, [ROLE_KEY] = 229, [ROLE_FRAME] = 243,
        [ROLE_GOOD] = 81, [ROLE_BAD] = 208, [ROLE_BEST] = 227,
        [ROLE_PAGE] = 232, [ROLE_PANEL] = 235, [ROLE_FLOOR] = 233, [ROLE_CHECKER] = 234,
        [ROLE_EYE] = 232, [ROLE_MORTAR] = 235,
        [ROLE_FOOD] = 227, [ROLE_LEAF] = 252, [ROLE_GLINT] = 231,
        [ROLE_WILTED] = 244, [ROLE_BONUS] = 231,
        [ROLE_ROCK] = 138, [ROLE_POISON] = 202, [ROLE_MOUSE] = 229,
        [ROLE_HIT] = 226, [ROLE_HIT_GLYPH] = 226, [ROLE_ALARM] = 208,
        [ROLE_SPARKS] = 227, 208, 81, 231, 33, 214,
    },
    .skins = {
        {159, 75, 39, 33, 32, 235},
        {223, 214, 208, 172, 166, 52},
        {231, 255, 254, 253, 252, 240},
        {218, 175, 169, 168, 132, 53},
        {189, 141, 135, 99, 98, 54},
        {122, 43, 37, 36, 30, 23},
        [SKIN_DEAD] = {251, 246, 245, 244, 243, 238},
        [SKIN_GOLD] = {230, 228, 221, 220, 214, 130},
        [SKIN_GHOST] = {239, 236, 236, 236, 236, 248},
    },
    .name_place = 1,
    .snakes_in_8 = {BASIC_CYAN, BASIC_RED, BASIC_WHITE, BASIC_MAGENTA, BASIC_GREEN, BASIC_BLUE},
    .food_in_8 = BASIC_YELLOW, .bonus_in_8 = BASIC_MAGENTA, .wall_in_8 = BASIC_BLUE,
    .rock_in_8 = BASIC_GREEN, .poison_in_8 = BASIC_RED,
    .wall = 242, .tints = tints_on_dark, .portals = portals_on_dark,
};

static const Palette light_palette = {
    .roles = {
        [ROLE_PLAIN] = 236, [ROLE_DIM] = 240, [ROLE_TITLE] = 232, [ROLE_ACCENT] = 25,
        [ROLE_SELECTED] = 25, [ROLE_NOTICE] = 124, [ROLE_KEY] = 25, [ROLE_FRAME] = 243,
        [ROLE_GOOD] = 22, [ROLE_BAD] = 124, [ROLE_BEST] = 94,
        [ROLE_PAGE] = 255, [ROLE_PANEL] = 231, [ROLE_FLOOR] = 231, [ROLE_CHECKER] = 255,
        [ROLE_EYE] = 231, [ROLE_MORTAR] = 255,
        [ROLE_FOOD] = 160, [ROLE_LEAF] = 28, [ROLE_GLINT] = 224,
        [ROLE_WILTED] = 94, [ROLE_BONUS] = 166,
        [ROLE_ROCK] = 239, [ROLE_POISON] = 127, [ROLE_MOUSE] = 168,
        [ROLE_HIT] = 196, [ROLE_HIT_GLYPH] = 160, [ROLE_ALARM] = 160,
        [ROLE_SPARKS] = 94, 160, 28, 26, 127, 30,
    },
    .skins = {
        {24, 33, 32, 26, 25, 153},
        {88, 166, 166, 130, 130, 223},
        {22, 28, 28, 29, 29, 157},
        {89, 163, 162, 126, 125, 225},
        {234, 240, 239, 238, 237, 252},
        {54, 99, 98, 92, 91, 189},
        [SKIN_DEAD] = {240, 244, 244, 243, 243, 253},
        [SKIN_GOLD] = {94, 130, 130, 130, 94, 229},
        [SKIN_GHOST] = {251, 253, 253, 253, 253, 242},
    },
    .name_place = 0,
    .snakes_in_8 = {BASIC_BLUE, BASIC_MAGENTA, BASIC_GREEN, BASIC_BLACK, BASIC_CYAN, BASIC_YELLOW},
    .food_in_8 = BASIC_RED, .bonus_in_8 = BASIC_GREEN, .wall_in_8 = BASIC_CYAN,
    .rock_in_8 = BASIC_YELLOW, .poison_in_8 = BASIC_MAGENTA,
    .wall = 66, .tints = tints_on_light, .portals = portals_on_light,
};

static const Palette neon_palette = {
    .roles = {
        [ROLE_PLAIN] = 189, [ROLE_DIM] = 104, [ROLE_TITLE] = 231, [ROLE_ACCENT] = 51,
        [ROLE_SELECTED] = 207, [ROLE_NOTICE] = 221, [ROLE_KEY] = 213, [ROLE_FRAME] = 99,
        [ROLE_GOOD] = 50, [ROLE_BAD] = 204, [ROLE_BEST] = 226,
        [ROLE_PAGE] = 232, [ROLE_PANEL] = 235, [ROLE_FLOOR] = 232, [ROLE_CHECKER] = 233,
        [ROLE_EYE] = 232, [ROLE_MORTAR] = 51,
        [ROLE_FOOD] = 226, [ROLE_LEAF] = 48, [ROLE_GLINT] = 231,
        [ROLE_WILTED] = 101, [ROLE_BONUS] = 51,
        [ROLE_ROCK] = 247, [ROLE_POISON] = 160, [ROLE_MOUSE] = 223,
        [ROLE_HIT] = 196, [ROLE_HIT_GLYPH] = 196, [ROLE_ALARM] = 197,
        [ROLE_SPARKS] = 226, 201, 51, 118, 135, 231,
    },
    .skins = {
        {225, 205, 201, 165, 129, 53},
        {195, 87, 51, 45, 39, 24},
        {193, 154, 118, 82, 46, 28},
        {223, 214, 208, 202, 203, 88},
        {231, 255, 254, 189, 153, 60},
        {111, 75, 69, 33, 63, 235},
        [SKIN_DEAD] = {251, 246, 245, 244, 243, 238},
        [SKIN_GOLD] = {230, 228, 227, 221, 220, 130},
        [SKIN_GHOST] = {238, 235, 235, 235, 235, 104},
    },
    .name_place = 1,
    .snakes_in_8 = {BASIC_MAGENTA, BASIC_CYAN, BASIC_GREEN, BASIC_RED, BASIC_WHITE, BASIC_BLUE},
    .food_in_8 = BASIC_YELLOW, .bonus_in_8 = BASIC_CYAN, .wall_in_8 = BASIC_BLUE,
    .rock_in_8 = BASIC_GREEN, .poison_in_8 = BASIC_RED,
    .wall = 26, .tints = tints_on_dark, .portals = portals_on_dark,
};

/* The terminal's own background and sixteen colours, whatever the player has made them. */
static const Palette terminal_palette = {
    .roles = {
        [ROLE_PLAIN] = OWN_INK, [ROLE_DIM] = OWN_INK, [ROLE_TITLE] = OWN_INK, [ROLE_ACCENT] = 2,
        [ROLE_SELECTED] = OWN_INK, [ROLE_NOTICE] = 1, [ROLE_KEY] = OWN_INK, [ROLE_FRAME] = OWN_INK,
        [ROLE_GOOD] = 2, [ROLE_BAD] = 1, [ROLE_BEST] = 3,
        [ROLE_PAGE] = OWN_PAPER, [ROLE_PANEL] = OWN_PAPER,
        [ROLE_FLOOR] = OWN_PAPER, [ROLE_CHECKER] = OWN_PAPER,
        [ROLE_EYE] = BASIC_BLACK, [ROLE_MORTAR] = OWN_PAPER,
        [ROLE_FOOD] = 9, [ROLE_LEAF] = 2, [ROLE_GLINT] = 15,
        [ROLE_WILTED] = 1, [ROLE_BONUS] = 3,
        [ROLE_ROCK] = 6, [ROLE_POISON] = 5, [ROLE_MOUSE] = 9,
        [ROLE_HIT] = 9, [ROLE_HIT_GLYPH] = 9, [ROLE_ALARM] = 1,
        [ROLE_SPARKS] = 3, 1, 2, 6, 5, 4,
    },
    .skins = {
        {10, 2, 2, 2, 2, OWN_PAPER},
        {14, 6, 6, 6, 6, OWN_PAPER},
        {11, 3, 3, 3, 3, OWN_PAPER},
        {13, 5, 5, 5, 5, OWN_PAPER},
        {7, OWN_INK, OWN_INK, OWN_INK, OWN_INK, OWN_PAPER},
        {12, 4, 4, 4, 4, OWN_PAPER},
        [SKIN_DEAD] = {7, 7, 7, 7, 7, OWN_PAPER},
        [SKIN_GOLD] = {11, 3, 3, 11, 11, OWN_PAPER},
        [SKIN_GHOST] = {OWN_INK, OWN_INK, OWN_INK, OWN_INK, OWN_INK, OWN_INK},
    },
    .name_place = 1,
    .snakes_in_8 = {BASIC_GREEN, BASIC_CYAN, BASIC_YELLOW, BASIC_MAGENTA, BASIC_WHITE, BASIC_BLUE},
    .food_in_8 = BASIC_RED, .bonus_in_8 = BASIC_MAGENTA, .wall_in_8 = BASIC_BLUE,
    .rock_in_8 = BASIC_YELLOW, .poison_in_8 = BASIC_CYAN,
    .wall = 4, .portals = portals_in_16,
};
/* clang-format on */

const Palette *const palettes[THEME_COUNT] = {
    [THEME_DEFAULT] = &default_palette,
    [THEME_LCD] = &lcd_palette,
    [THEME_COLORBLIND] = &colorblind_palette,
    [THEME_LIGHT] = &light_palette,
    [THEME_NEON] = &neon_palette,
    [THEME_TERMINAL] = &terminal_palette,
};
