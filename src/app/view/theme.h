/* Views paint roles, and a theme gives each role its colour. */
#ifndef APP_VIEW_THEME_H
#define APP_VIEW_THEME_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ROLE_PLAIN, /* the terminal's own colours */
    ROLE_DIM,
    ROLE_TITLE,
    ROLE_ACCENT,
    ROLE_SELECTED,
    ROLE_NOTICE,
    ROLE_FRAME,
    ROLE_ALARM, /* the frame, for a moment after a crash */
    ROLE_FLOOR,
    ROLE_WALL,
    ROLE_BODY,
    ROLE_HEAD,
    ROLE_RIVAL_BODY,
    ROLE_RIVAL_HEAD,
    ROLE_FOOD,
    ROLE_BONUS,
    ROLE_GHOST,
    ROLE_GULP, /* the head, for a moment after eating */
    ROLE_HIT,  /* what was hit, where it is drawn in blocks */
    ROLE_HIT_GLYPH,
    ROLE_COUNT,
} Role;

typedef enum { THEME_DEFAULT, THEME_LCD, THEME_COLORBLIND, THEME_COUNT } Theme;

extern const char *const theme_names[THEME_COUNT];

/* The eight colours that every colour terminal has, in the order of their numbers plus one. */
typedef enum { OWN_COLOR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE } BasicColor;

typedef enum { WEIGHT_NORMAL, WEIGHT_BOLD, WEIGHT_REVERSE } Weight;

/* All zero is the terminal's own text. */
typedef struct {
    uint8_t shade; /* from 16 to 255 in xterm's palette, which users do not redefine; or 0 */
    BasicColor basic;
    Weight weight; /* it shows without colour too */
} Style;

/* What the player chose and what the terminal can do. */
typedef struct {
    Theme theme;
    bool unicode;
    bool color;
} Look;

Style theme_style(Theme theme, Role role);

/* Whether colour tells the parts of the board apart. If not, their shapes have to. */
bool look_has_hues(Look look);

#endif
