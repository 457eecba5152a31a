/* The theme's colours, as near as this terminal can show them. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "app/view/theme.h"

#include <curses.h>

typedef struct {
    ColorDepth depth;
    bool direct;           /* a colour's number is red, green and blue, not a place in a palette */
    bool has_own_colors;   /* the terminal's own two can be asked for */
    short pairs[257][257]; /* by ink and paper, made as needed, as some terminals have few */
    short pair_count;
} Palette;

/* Call once curses has started, on a palette that is all zero. */
void palette_init(Palette *palette, bool wants_color);

short palette_pair(Palette *palette, Pen pen);

#endif
