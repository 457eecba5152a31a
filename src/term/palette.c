#include "term/palette.h"

enum { DIRECT_COLORS = 1 << 24 };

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
    if (!wants_color || !has_colors() || start_color() == ERR || COLORS < 8) {
        return;
    }
    palette->has_own_colors = use_default_colors() == OK;
    palette->direct = COLORS >= DIRECT_COLORS && HAS_DIRECT_COLOR;
    palette->depth = palette->direct || COLORS == 256 ? COLORS_256 : COLORS_8;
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

static int color_of(const Palette *palette, int color, int stand_in)
{
    if (color == PEN_OWN) {
        return palette->has_own_colors ? PEN_OWN : stand_in;
    }
    return palette->direct && color >= 16 ? shade_to_rgb(color) : color;
}

short palette_pair(Palette *palette, Pen pen)
{
    short *pair = &palette->pairs[pen.ink - PEN_OWN][pen.paper - PEN_OWN];
    const bool plain = pen.ink == PEN_OWN && pen.paper == PEN_OWN;
    if (*pair == 0 && !plain && palette->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++palette->pair_count;
        make_pair(*pair, color_of(palette, pen.ink, COLOR_WHITE),
                  color_of(palette, pen.paper, COLOR_BLACK));
    }
    return *pair;
}
