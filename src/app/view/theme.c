#include "app/view/theme.h"

const char *const theme_names[THEME_COUNT] = {"default", "lcd", "colorblind"};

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

Style theme_style(Theme theme, Role role)
{
    static const Style *const themes[THEME_COUNT] = {default_styles, lcd_styles, colorblind_styles};
    return themes[theme][role];
}

bool look_has_hues(Look look)
{
    return look.color && look.theme != THEME_LCD;
}
