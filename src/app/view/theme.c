#include "app/view/theme.h"

const char *const theme_names[THEME_COUNT] = {"default", "lcd", "colorblind"};

/* The eight colours that every colour terminal has, in the order of their numbers plus one. */
typedef enum { OWN_COLOR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE } BasicColor;

typedef enum { WEIGHT_NORMAL, WEIGHT_BOLD, WEIGHT_REVERSE } Weight;

/* All zero is the terminal's own text. */
typedef struct {
    uint8_t shade; /* from 16 to 255 in xterm's palette, which users do not redefine; or 0 */
    BasicColor basic;
    Weight weight; /* it shows without colour too */
} Style;

/* The background is the terminal's, so each shade is a middle tone that reads on light and dark. */
static const Style default_styles[ROLE_COUNT] = {
    [ROLE_DIM] = {244, OWN_COLOR, WEIGHT_NORMAL},
    [ROLE_TITLE] = {0, OWN_COLOR, WEIGHT_BOLD},
    [ROLE_ACCENT] = {34, GREEN, WEIGHT_BOLD},
    [ROLE_SELECTED] = {0, OWN_COLOR, WEIGHT_REVERSE},
    [ROLE_NOTICE] = {166, RED, WEIGHT_NORMAL},
    [ROLE_FRAME] = {244, OWN_COLOR, WEIGHT_NORMAL},
    [ROLE_ALARM] = {196, RED, WEIGHT_BOLD},
    [ROLE_WALL] = {244, CYAN, WEIGHT_NORMAL},
    [ROLE_BODY] = {34, GREEN, WEIGHT_NORMAL},
    [ROLE_HEAD] = {178, YELLOW, WEIGHT_NORMAL},
    [ROLE_RIVAL_BODY] = {33, BLUE, WEIGHT_NORMAL},
    [ROLE_RIVAL_HEAD] = {171, MAGENTA, WEIGHT_NORMAL},
    [ROLE_FOOD] = {196, RED, WEIGHT_NORMAL},
    [ROLE_BONUS] = {165, MAGENTA, WEIGHT_NORMAL},
    [ROLE_GHOST] = {242, BLUE, WEIGHT_NORMAL},
    [ROLE_GULP] = {202, RED, WEIGHT_NORMAL},
    [ROLE_HIT] = {197, RED, WEIGHT_NORMAL},
    [ROLE_HIT_GLYPH] = {197, RED, WEIGHT_REVERSE},
};

/* Dark crystals on a green screen. It has one ink, so shapes tell the parts apart. */
static const Style lcd_styles[ROLE_COUNT] = {
    [ROLE_DIM] = {244, OWN_COLOR, WEIGHT_NORMAL},
    [ROLE_TITLE] = {0, OWN_COLOR, WEIGHT_BOLD},
    [ROLE_ACCENT] = {70, GREEN, WEIGHT_BOLD},
    [ROLE_SELECTED] = {0, OWN_COLOR, WEIGHT_REVERSE},
    [ROLE_NOTICE] = {166, RED, WEIGHT_NORMAL},
    [ROLE_FRAME] = {65, GREEN, WEIGHT_NORMAL},
    [ROLE_ALARM] = {0, OWN_COLOR, WEIGHT_BOLD},
    [ROLE_FLOOR] = {149, GREEN, WEIGHT_NORMAL},
    [ROLE_WALL] = {22, BLACK, WEIGHT_NORMAL},
    [ROLE_BODY] = {235, BLACK, WEIGHT_NORMAL},
    [ROLE_HEAD] = {235, BLACK, WEIGHT_NORMAL},
    [ROLE_RIVAL_BODY] = {22, BLACK, WEIGHT_NORMAL},
    [ROLE_RIVAL_HEAD] = {22, BLACK, WEIGHT_NORMAL},
    [ROLE_FOOD] = {235, BLACK, WEIGHT_NORMAL},
    [ROLE_BONUS] = {235, BLACK, WEIGHT_NORMAL},
    [ROLE_GHOST] = {64, BLACK, WEIGHT_NORMAL},
    [ROLE_GULP] = {64, WHITE, WEIGHT_NORMAL},
    [ROLE_HIT] = {64, WHITE, WEIGHT_NORMAL},
    [ROLE_HIT_GLYPH] = {0, OWN_COLOR, WEIGHT_REVERSE},
};

/* Blue against orange, and dark against light: nothing hangs on telling red from green. */
static const Style colorblind_styles[ROLE_COUNT] = {
    [ROLE_DIM] = {244, OWN_COLOR, WEIGHT_NORMAL},
    [ROLE_TITLE] = {0, OWN_COLOR, WEIGHT_BOLD},
    [ROLE_ACCENT] = {33, CYAN, WEIGHT_BOLD},
    [ROLE_SELECTED] = {0, OWN_COLOR, WEIGHT_REVERSE},
    [ROLE_NOTICE] = {166, YELLOW, WEIGHT_NORMAL},
    [ROLE_FRAME] = {244, OWN_COLOR, WEIGHT_NORMAL},
    [ROLE_ALARM] = {208, YELLOW, WEIGHT_BOLD},
    [ROLE_WALL] = {244, MAGENTA, WEIGHT_NORMAL},
    [ROLE_BODY] = {26, BLUE, WEIGHT_NORMAL},
    [ROLE_HEAD] = {45, CYAN, WEIGHT_NORMAL},
    [ROLE_RIVAL_BODY] = {130, RED, WEIGHT_NORMAL},
    [ROLE_RIVAL_HEAD] = {220, MAGENTA, WEIGHT_NORMAL},
    [ROLE_FOOD] = {208, YELLOW, WEIGHT_NORMAL},
    [ROLE_BONUS] = {175, RED, WEIGHT_NORMAL},
    [ROLE_GHOST] = {242, MAGENTA, WEIGHT_NORMAL},
    [ROLE_GULP] = {214, YELLOW, WEIGHT_NORMAL},
    [ROLE_HIT] = {208, YELLOW, WEIGHT_NORMAL},
    [ROLE_HIT_GLYPH] = {208, YELLOW, WEIGHT_REVERSE},
};

static int color_of(Style style, ColorDepth colors)
{
    if (colors == COLORS_8) {
        return (int)style.basic - BLACK;
    }
    return colors == COLORS_NONE || style.shade == 0 ? PEN_OWN : style.shade;
}

Pen theme_pen(Look look, Role ink, Role paper)
{
    static const Style *const themes[THEME_COUNT] = {default_styles, lcd_styles, colorblind_styles};
    const Style *styles = themes[look.theme];
    return (Pen){color_of(styles[ink], look.colors), color_of(styles[paper], look.colors),
                 styles[ink].weight == WEIGHT_BOLD, styles[ink].weight == WEIGHT_REVERSE};
}

bool look_has_hues(Look look)
{
    return look.colors != COLORS_NONE && look.theme != THEME_LCD;
}
