#include "ui/theme.h"

#include "ui/palettes.h"
#include "util/basics.h"

const char *const theme_names[THEME_COUNT] = {"default", "lcd",  "colorblind",
                                              "light",   "neon", "terminal"};

Role role_of_spark(unsigned number)
{
    return ROLE_SPARKS + number % SPARK_COLORS;
}

Role role_of_name(int player)
{
    return (Role)(ROLE_NAMES + player);
}

Role role_of_head(Skin skin)
{
    return ROLE_SKINS + skin * SKIN_ROLES;
}

/* The bands run from light to dark and back, so that no two neighbours are far apart. */
Role role_of_band(Skin skin, unsigned number)
{
    const unsigned period = 2 * (SKIN_BANDS - 1);
    const unsigned place = number % period;
    return role_of_head(skin) + 1 + (place < SKIN_BANDS ? place : period - place);
}

Role role_of_mark(Skin skin)
{
    return role_of_head(skin) + SKIN_ROLES - 1;
}

bool roles_are_bands_of_one_skin(Role a, Role b)
{
    return role_kind(a) == KIND_BODY && role_kind(b) == KIND_BODY &&
           (a - ROLE_SKINS) / SKIN_ROLES == (b - ROLE_SKINS) / SKIN_ROLES;
}

Role role_of_wall(int tint)
{
    return (Role)(ROLE_WALLS + (tint > 0 ? (tint - 1) % TINT_COUNT + 1 : 0));
}

Role role_of_portal(int pair)
{
    return (Role)(ROLE_PORTALS + 2 * pair);
}

Role role_of_hole(int pair)
{
    return role_of_portal(pair) + 1;
}

RoleKind role_kind(Role role)
{
    if (role >= ROLE_SKINS && role < role_of_head(SKIN_GHOST)) {
        return (role - ROLE_SKINS) % SKIN_ROLES == 0 ? KIND_VITAL : KIND_BODY;
    }
    if (role < ROLE_FRAME || (role >= ROLE_NAMES && role < ROLE_SKINS)) {
        return KIND_TEXT;
    }
    if (role >= ROLE_PAGE && role <= ROLE_CHECKER) {
        return KIND_GROUND;
    }
    if (role >= ROLE_SPARKS && role < ROLE_NAMES) {
        return KIND_SPARK;
    }
    if (role >= ROLE_FOOD && role <= ROLE_BONUS) {
        return KIND_PRIZE;
    }
    return role == ROLE_HIT || role == ROLE_HIT_GLYPH ? KIND_VITAL : KIND_SCENERY;
}

static Color palette_color(const Palette *palette, Role role)
{
    if (role >= ROLE_PORTALS) {
        return palette->portals[(role - ROLE_PORTALS) / 2][(role - ROLE_PORTALS) % 2];
    }
    if (role >= ROLE_WALLS) {
        return palette->tints && role > ROLE_WALLS ? palette->tints[role - ROLE_WALLS - 1]
                                                   : palette->wall;
    }
    if (role >= ROLE_SKINS) {
        return palette->skins[(role - ROLE_SKINS) / SKIN_ROLES][(role - ROLE_SKINS) % SKIN_ROLES];
    }
    return role >= ROLE_NAMES ? palette->skins[role - ROLE_NAMES][palette->name_shade]
                              : palette->roles[role];
}

/* xterm's palette is a cube of 6x6x6 colours from 16, and a ramp of greys from 232. */
int color_rgb(int color)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (color >= 232) {
        return (8 + 10 * (color - 232)) * 0x010101;
    }
    const int cube = color - 16;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

/* The nearest in hue of the eight basic colours, whose numbers are a bit each for red, green and
 * blue. */
static Color basic_color(Color color)
{
    if (color < 16 || color >= OWN_INK) {
        return color < 16 ? color % 8 : color;
    }
    const int rgb = color_rgb(color);
    const int red = rgb >> 16;
    const int green = rgb >> 8 & 0xFF;
    const int blue = rgb & 0xFF;
    const int most = larger(red, larger(green, blue));
    const int least = smaller(red, smaller(green, blue));
    if (most == least || most <= 0x5F) {
        return most > 0x64 ? 7 : 0;
    }
    const int bar = (2 * most + least) / 3;
    return (Color)((red >= bar) | (green >= bar) << 1 | (blue >= bar) << 2);
}

/* Whether a role is the ground, or is cut out of something down to the ground. */
static bool is_hollow(Role role)
{
    if (role >= ROLE_PORTALS) {
        return (role - ROLE_PORTALS) % 2 == 1;
    }
    if (role_kind(role) == KIND_BODY) {
        return (role - ROLE_SKINS) % SKIN_ROLES == SKIN_ROLES - 1;
    }
    return role >= ROLE_PAGE && role <= ROLE_MORTAR;
}

/* A snake's shades would fall to several hues, and two snakes' to one, so each has its own. */
static Color color_in_8(const Palette *palette, Role role)
{
    if (role >= ROLE_NAMES && role < ROLE_SKINS) {
        return palette->snakes_in_8[role - ROLE_NAMES];
    }
    if (role >= ROLE_SKINS && role < role_of_head(SKIN_DEAD)) {
        return palette->snakes_in_8[(role - ROLE_SKINS) / SKIN_ROLES];
    }
    const Color floor = basic_color(palette->roles[ROLE_FLOOR]);
    const Color nearest = basic_color(palette_color(palette, role));
    return nearest == floor ? 7 - floor : nearest; /* a middle grey must not vanish */
}

static Color color_of(Look look, Role role)
{
    const Palette *palette = palettes[look.theme];
    if (look.colors == COLORS_256) {
        return palette_color(palette, role);
    }
    if (look.colors == COLORS_8) {
        return is_hollow(role) ? basic_color(palette->roles[ROLE_FLOOR])
                               : color_in_8(palette, role);
    }
    return is_hollow(role) ? OWN_PAPER : OWN_INK;
}

static bool is_bold(Role ink)
{
    const bool is_name = ink >= ROLE_NAMES && ink < ROLE_SKINS;
    return is_name || ink == ROLE_EYE || ink == ROLE_TITLE || ink == ROLE_ACCENT ||
           (ink >= ROLE_GOOD && ink <= ROLE_KEY);
}

static int pen_color(Color color)
{
    return color >= OWN_INK ? PEN_OWN : color;
}

Pen theme_pen(Look look, Role ink, Role paper)
{
    const Color front = color_of(look, ink);
    const Color back = color_of(look, paper == ROLE_PLAIN ? ROLE_PAGE : paper);
    /* Only by reversing them can the terminal's own colours change places. */
    if (front == OWN_PAPER || back == OWN_INK) {
        return (Pen){pen_color(back), pen_color(front), false, front != back || back == OWN_INK};
    }
    /* Many terminals show bold black as grey. */
    return (Pen){pen_color(front), pen_color(back), is_bold(ink) && front != 0,
                 ink == ROLE_SELECTED || ink == ROLE_HIT_GLYPH};
}

bool look_has_hues(Look look)
{
    return look.colors != COLORS_NONE && look.theme != THEME_LCD;
}

bool look_has_shades(Look look)
{
    return look.colors == COLORS_256 && look.theme != THEME_TERMINAL;
}
