/* The colours of each theme. Only theme.c reads them. */
#ifndef UI_PALETTES_H
#define UI_PALETTES_H

#include "ui/theme.h"

/* A place in xterm's palette, or one of the terminal's own two colours. */
typedef uint16_t Color;
enum { OWN_INK = 256, OWN_PAPER };

/* The eight colours that every colour terminal has. */
enum {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE
};

typedef struct {
    Color rim, hole;
} PortalColors;

typedef struct {
    Color roles[ROLE_NAMES];             /* every role up to and including the sparks */
    Color skins[SKIN_COUNT][SKIN_ROLES]; /* each is a head, four bands and a mark */
    int name_place;                      /* which colour of its skin a snake's name is written in */
    Color snakes_in_8[SNAKE_MAX_SNAKES]; /* for a terminal with only the basic colours */
    Color food_in_8, bonus_in_8, wall_in_8, rock_in_8, poison_in_8;
    Color wall;
    const Color *tints; /* TINT_COUNT of them, or NULL if every level uses `wall` */
    const PortalColors *portals;
} Palette;

extern const Palette *const palettes[THEME_COUNT];

#endif
