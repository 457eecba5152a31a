/* The colours of each theme. Only theme.c reads them. */
#ifndef UI_PALETTES_H
#define UI_PALETTES_H

#include "ui/theme.h"

/* A place in xterm's palette, or one of the terminal's own two colours. */
typedef uint16_t Color;
enum { OWN_INK = 256, OWN_PAPER };

/* A portal and its hole. */
typedef Color PortalColors[2];

typedef struct {
    Color roles[ROLE_NAMES];
    Color skins[SKIN_COUNT][SKIN_ROLES];
    int name_shade; /* the place in a skin of the colour that its name is written in */
    Color snakes_in_8[SNAKE_MAX_SNAKES];
    Color wall;
    const Color *tints; /* TINT_COUNT of them, or NULL if every level has that wall */
    const PortalColors *portals;
} Palette;

extern const Palette *const palettes[THEME_COUNT];

#endif
