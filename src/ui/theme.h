/* Code that paints never names a colour. It names a role, such as food or dim text, and the theme
 * gives each role its colour. A character has two roles: its ink and, behind that, its paper. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "snake/grid.h"

#include <stdint.h>

/* A skin is the colours of a snake. The skins before SKIN_DEAD are the players', by number. */
typedef enum { SKIN_DEAD = SNAKE_MAX_SNAKES, SKIN_GOLD, SKIN_GHOST, SKIN_COUNT } Skin;

/* A skin's roles are its head, the bands of its body from light to dark, and the mark on them. */
enum { SKIN_BANDS = 4, SKIN_ROLES = SKIN_BANDS + 2 };

/* A tint is the colour of the walls on one level of the campaign. */
enum { TINT_COUNT = 18, SPARK_COLORS = 6 };

/* The order matters, because theme.c tests for ranges: the text comes before ROLE_FRAME, the ground
 * runs from ROLE_PAGE to ROLE_CHECKER, and the roles from ROLE_GOOD to ROLE_KEY are bold. */
typedef enum {
    ROLE_PLAIN, /* as ink, text; as paper, the page */
    ROLE_DIM,
    ROLE_TITLE,
    ROLE_ACCENT,
    ROLE_SELECTED,
    ROLE_NOTICE,
    ROLE_GOOD, /* titles for good news, bad news and a best score */
    ROLE_BAD,
    ROLE_BEST,
    ROLE_KEY,
    ROLE_FRAME,
    ROLE_PAGE,
    ROLE_PANEL,
    ROLE_FLOOR,
    ROLE_CHECKER,
    ROLE_EYE,
    ROLE_MORTAR,
    ROLE_FOOD,
    ROLE_LEAF,
    ROLE_GLINT,
    ROLE_WILTED,
    ROLE_BONUS,
    ROLE_ROCK,
    ROLE_POISON,
    ROLE_MOUSE,
    ROLE_HIT,       /* what a snake ran into */
    ROLE_HIT_GLYPH, /* the same, as reverse video on a glyph that has to stay */
    ROLE_ALARM,     /* the border, for a moment after a crash */
    ROLE_SPARKS,    /* from here on, each starts a range of roles: see the functions below */
    ROLE_NAMES = ROLE_SPARKS + SPARK_COLORS,
    ROLE_SKINS = ROLE_NAMES + SNAKE_MAX_SNAKES,
    ROLE_WALLS = ROLE_SKINS + SKIN_COUNT * SKIN_ROLES,
    ROLE_PORTALS = ROLE_WALLS + TINT_COUNT + 1,
    ROLE_COUNT = ROLE_PORTALS + 2 * SNAKE_MAX_PORTALS,
} Role;

/* The first two of the sparks' colours. */
enum { SPARK_GOLD, SPARK_RED };

/* Sparks, bands and tints take any number, and repeat their colours in a cycle. */
Role role_of_spark(unsigned number);
Role role_of_name(int player);
Role role_of_head(Skin skin);
Role role_of_band(Skin skin, unsigned number);
Role role_of_mark(Skin skin);

bool roles_are_bands_of_one_skin(Role a, Role b);

/* Tint 0 is the theme's own colour for walls. */
Role role_of_wall(int tint);

Role role_of_portal(int pair);
Role role_of_hole(int pair); /* inside the portal */

typedef enum {
    KIND_GROUND, /* the page, a panel or the floor */
    KIND_BODY,   /* a band or the mark of a snake, but not of the ghost */
    KIND_TEXT,
    KIND_OTHER,
} RoleKind;

/* What sort of thing has the role. */
RoleKind role_kind(Role role);

typedef enum {
    THEME_DEFAULT,
    THEME_LCD,
    THEME_COLORBLIND,
    THEME_LIGHT,
    THEME_NEON,
    THEME_TERMINAL,
    THEME_COUNT,
} Theme;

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

/* The terminal's own foreground or background colour. */
enum { PEN_OWN = -1 };

/* How to write a character. A colour is a place in xterm's palette, or PEN_OWN. */
typedef struct {
    int ink, paper;
    bool bold, reverse;
} Pen;

Pen theme_pen(Look look, Role ink, Role paper);

/* A place in xterm's palette, from 16 on, as 0xRRGGBB. */
int color_rgb(int color);

/* Whether colour tells the parts of the board apart. If not, their shapes have to. */
bool look_has_hues(Look look);

/* Whether there are faint colours, which a checked floor needs. */
bool look_has_shades(Look look);

#endif
