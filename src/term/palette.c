#include "term/palette.h"

#include <string.h>

enum { TERMINALS_OWN = -1, DIRECT_COLORS = 1 << 24 };

/* Without the extended calls, a colour's number must fit in a short. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
#define HAS_DIRECT_COLOR true
#define make_pair init_extended_pair
#else
#define HAS_DIRECT_COLOR false
#define make_pair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

void palette_init(Palette *palette, bool wants_color)
{
    *palette = (Palette){.depth = DEPTH_NONE};
    if (!wants_color || !has_colors() || start_color() == ERR || COLORS < 8) {
        return;
    }
    palette->has_own_colors = use_default_colors() == OK;
    /* On a direct-colour terminal a number is red, green and blue, not a place in a palette. */
    if (COLORS >= DIRECT_COLORS && HAS_DIRECT_COLOR) {
        palette->depth = DEPTH_DIRECT;
    } else {
        palette->depth = COLORS == 256 ? DEPTH_256 : DEPTH_8;
    }
}

void palette_set_theme(Palette *palette, Theme theme)
{
    palette->theme = theme;
    palette->pair_count = 0;
    memset(palette->pairs, 0, sizeof palette->pairs);
}

/* xterm's palette is a cube of 6x6x6 colours from 16, and a ramp of greys from 232. */
static int shade_to_rgb(int shade)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (shade >= 232) {
        return (8 + 10 * (shade - 232)) * 0x010101;
    }
    const int cube = shade - 16;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

static int color_of(const Palette *palette, Role role)
{
    const Style style = theme_style(palette->theme, role);
    if (palette->depth == DEPTH_8) {
        return style.basic == OWN_COLOR ? TERMINALS_OWN : (int)style.basic - BLACK;
    }
    if (style.shade == 0) {
        return TERMINALS_OWN;
    }
    return palette->depth == DEPTH_DIRECT ? shade_to_rgb(style.shade) : style.shade;
}

short palette_pair(Palette *palette, Role ink, Role paper)
{
    short *pair = &palette->pairs[ink][paper];
    if (*pair != 0 || palette->depth == DEPTH_NONE) {
        return *pair;
    }
    int foreground = color_of(palette, ink);
    int background = color_of(palette, paper);
    const bool plain = foreground == TERMINALS_OWN && background == TERMINALS_OWN;
    if (plain || palette->pair_count + 1 >= COLOR_PAIRS) {
        return 0;
    }
    if (!palette->has_own_colors) {
        foreground = foreground == TERMINALS_OWN ? COLOR_WHITE : foreground;
        background = background == TERMINALS_OWN ? COLOR_BLACK : background;
    }
    *pair = ++palette->pair_count;
    make_pair(*pair, foreground, background);
    return *pair;
}

attr_t palette_attributes(const Palette *palette, Role ink)
{
    static const attr_t attributes[] = {
        [WEIGHT_NORMAL] = A_NORMAL, [WEIGHT_BOLD] = A_BOLD, [WEIGHT_REVERSE] = A_REVERSE};
    return attributes[theme_style(palette->theme, ink).weight];
}
