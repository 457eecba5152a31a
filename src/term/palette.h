/* The theme's colours, as near as this terminal can show them. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "app/view/theme.h"

#include <curses.h>

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT } ColorDepth;

typedef struct {
    ColorDepth depth;
    bool has_own_colors; /* the terminal's own two can be asked for */
    Theme theme;
    short pairs[ROLE_COUNT][ROLE_COUNT]; /* made as they are needed, as some terminals have few */
    short pair_count;
} Palette;

/* Call once curses has started. */
void palette_init(Palette *palette, bool wants_color);

/* Forgets the pairs of the theme before, so the whole screen must be drawn again. */
void palette_set_theme(Palette *palette, Theme theme);

short palette_pair(Palette *palette, Role ink, Role paper);
attr_t palette_attributes(const Palette *palette, Role ink);

#endif
