#include "ui/theme.h"

#include "ui/palettes.h"
#include "util/basics.h"

const char *const theme_names[THEME_COUNT] = {
    [THEME_DEFAULT] = "default", [THEME_LCD] = "lcd",   [THEME_COLORBLIND] = "colorblind",
    [THEME_LIGHT] = "light",     [THEME_NEON] = "neon", [THEME_TERMINAL] = "terminal",
};

/* The places of a skin's roles, counted from its first. */
enum { HEAD_PLACE = 0, FIRST_BAND_PLACE = 1, MARK_PLACE = SKIN_ROLES - 1 };

/* These two take a role in the range of the skins. */

static Skin skin_of(Role role)
{
    return (Skin)((role - ROLE_SKINS) / SKIN_ROLES);
}

static unsigned place_in_skin(Role role)
{
    return (role - ROLE_SKINS) % SKIN_ROLES;
}

static bool is_name(Role role)
{
    return role >= ROLE_NAMES && role < ROLE_SKINS;
}

static bool is_hole(Role role)
{
    return role >= ROLE_PORTALS && (role - ROLE_PORTALS) % 2 == 1;
}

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
    const unsigned band = place < SKIN_BANDS ? place : period - place;
    return role_of_head(skin) + FIRST_BAND_PLACE + band;
}

Role role_of_mark(Skin skin)
{
    return role_of_head(skin) + MARK_PLACE;
}

bool roles_are_bands_of_one_skin(Role a, Role b)
{
    return role_kind(a) == KIND_BODY && role_kind(b) == KIND_BODY && skin_of(a) == skin_of(b);
}

Role role_of_wall(int tint)
{
    if (tint <= 0) {
        return ROLE_WALLS;
    }
    return (Role)(ROLE_WALLS + 1 + (tint - 1) % TINT_COUNT);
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
        return place_in_skin(role) == HEAD_PLACE ? KIND_OTHER : KIND_BODY;
    }
    if (role < ROLE_FRAME || is_name(role)) {
        return KIND_TEXT;
    }
    return role >= ROLE_PAGE && role <= ROLE_CHECKER ? KIND_GROUND : KIND_OTHER;
}

static Color palette_color(const Palette *palette, Role role)
{
    if (role >= ROLE_PORTALS) {
        const PortalColors *colors = &palette->portals[(role - ROLE_PORTALS) / 2];
        return is_hole(role) ? colors->hole : colors->rim;
    }
    if (role > ROLE_WALLS && palette->tints) {
        return palette->tints[role - ROLE_WALLS - 1];
    }
    if (role >= ROLE_WALLS) {
        return palette->wall;
    }
    if (role >= ROLE_SKINS) {
        return palette->skins[skin_of(role)][place_in_skin(role)];
    }
    if (is_name(role)) {
        return palette->skins[role - ROLE_NAMES][palette->name_place];
    }
    return palette->roles[role];
}

/* xterm's palette has 8 basic colours and their bright forms, a cube of 6x6x6 colours, and a ramp
 * of greys. */
enum { BASIC_COLORS = 8, FIRST_IN_CUBE = 16, FIRST_GREY = 232 };

int color_rgb(int color)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (color >= FIRST_GREY) {
        const int level = 8 + 10 * (color - FIRST_GREY);
        return level << 16 | level << 8 | level;
    }
    const int cube = color - FIRST_IN_CUBE;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

/* The basic colour that is nearest in hue. */
static Color basic_color(Color color)
{
    enum { DARK = 0x5F, MIDDLE_GREY = 0x64 };
    if (color >= OWN_INK) {
        return color;
    }
    if (color < FIRST_IN_CUBE) {
        return color % BASIC_COLORS;
    }
    const int rgb = color_rgb(color);
    const int red = rgb >> 16;
    const int green = rgb >> 8 & 0xFF;
    const int blue = rgb & 0xFF;
    const int most = larger(red, larger(green, blue));
    const int least = smaller(red, smaller(green, blue));
    if (most == least || most <= DARK) {
        return most > MIDDLE_GREY ? BASIC_WHITE : BASIC_BLACK;
    }
    /* The number of a basic colour has a bit each for red, green and blue. */
    const int threshold = (2 * most + least) / 3;
    return (Color)((red >= threshold ? BASIC_RED : 0) | (green >= threshold ? BASIC_GREEN : 0) |
                   (blue >= threshold ? BASIC_BLUE : 0));
}

/* With few colours, some roles have the colour of the ground. Besides the ground itself, these are
 * the details that are drawn on top of something solid: eyes, mortar, marks and portals' holes. */
static bool shows_ground(Role role)
{
    if (role_kind(role) == KIND_BODY) {
        return place_in_skin(role) == MARK_PLACE;
    }
    return role_kind(role) == KIND_GROUND || role == ROLE_EYE || role == ROLE_MORTAR ||
           is_hole(role);
}

/* Rounding would give one snake's bands several hues, and two things the same hue. So the palette
 * names a basic colour for each thing on a board, and only the other roles are rounded. */
static Color color_in_8(const Palette *palette, Role role)
{
    if (is_name(role)) {
        return palette->snakes_in_8[role - ROLE_NAMES];
    }
    if (role >= ROLE_SKINS && role < role_of_head(SKIN_DEAD)) {
        return palette->snakes_in_8[skin_of(role)];
    }
    if (role == ROLE_FOOD || role == ROLE_WILTED || role == ROLE_MOUSE) {
        return palette->food_in_8;
    }
    if (role == ROLE_BONUS) {
        return palette->bonus_in_8;
    }
    if (role == ROLE_ROCK) {
        return palette->rock_in_8;
    }
    if (role == ROLE_POISON) {
        return palette->poison_in_8;
    }
    if (role >= ROLE_WALLS && role < ROLE_PORTALS) {
        return palette->wall_in_8;
    }
    const Color floor = basic_color(palette->roles[ROLE_FLOOR]);
    const Color nearest = basic_color(palette_color(palette, role));
    /* A middle grey may round to the colour of the floor. It then takes the opposite colour, whose
     * number has each of the three bits flipped. */
    return nearest == floor ? BASIC_WHITE - floor : nearest;
}

static Color color_of(Look look, Role role)
{
    const Palette *palette = palettes[look.theme];
    if (look.colors == COLORS_256) {
        return palette_color(palette, role);
    }
    if (look.colors == COLORS_8) {
        return shows_ground(role) ? basic_color(palette->roles[ROLE_FLOOR])
                                  : color_in_8(palette, role);
    }
    return shows_ground(role) ? OWN_PAPER : OWN_INK;
}

static bool is_bold(Role ink)
{
    return is_name(ink) || ink == ROLE_EYE || ink == ROLE_TITLE || ink == ROLE_ACCENT ||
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
    /* The terminal's own background cannot be named as ink, nor its foreground as paper. Reverse
     * video gets the same effect. */
    if (front == OWN_PAPER || back == OWN_INK) {
        const bool is_all_background = front == OWN_PAPER && back == OWN_PAPER;
        return (Pen){
            .ink = pen_color(back), .paper = pen_color(front), .reverse = !is_all_background};
    }
    return (Pen){
        .ink = pen_color(front),
        .paper = pen_color(back),
        .bold = is_bold(ink) && front != BASIC_BLACK, /* many terminals show bold black as grey */
        .reverse = ink == ROLE_SELECTED || ink == ROLE_HIT_GLYPH,
    };
}

bool look_has_hues(Look look)
{
    return look.colors != COLORS_NONE && look.theme != THEME_LCD;
}

bool look_has_shades(Look look)
{
    return look.colors == COLORS_256 && look.theme != THEME_TERMINAL;
}
