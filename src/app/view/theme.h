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

/* The Linux console has a few of Unicode's lines and blocks. */
typedef enum { GLYPHS_ASCII, GLYPHS_CONSOLE, GLYPHS_UNICODE } GlyphSet;

typedef enum { COLORS_NONE, COLORS_8, COLORS_256 } ColorDepth;

/* What the player chose and what the terminal can do. */
typedef struct {
    Theme theme;
    GlyphSet glyphs;
    ColorDepth colors;
} Look;

enum { PEN_OWN = -1 };

/* How to write a character. A colour is a place in xterm's palette, or the terminal's own. */
typedef struct {
    int ink, paper;
    bool bold, reverse;
} Pen;

Pen theme_pen(Look look, Role ink, Role paper);

/* Whether colour tells the parts of the board apart. If not, their shapes have to. */
bool look_has_hues(Look look);

#endif
