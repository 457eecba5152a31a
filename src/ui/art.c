#include "ui/art.h"

#include "ui/shape.h"
#include "util/buffer.h"

#include <string.h>

enum { LARGEST_SCALE = 3, DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5 };

/* clang-format off */
const Art art_logo = {.rows = {
    " 11e 1  1  11  1  1 1111",
    "1    11 1 1  1 1 1  1   ",
    " 22  2 22 2222 22   222 ",
    "   3 3  3 3  3 3 3  3   ",
    "444  4  4 4  4 4  4 4444",
}, .words = "Snake"};

const Art art_cup = {.rows = {
    "  gGGGGGGg  ",
    "gggGGGGGGggg",
    "g gGGGGGGg g",
    "g gGGGGGGg g",
    " ggGGGGGGgg ",
    "   gGGGGg   ",
    "     gg     ",
    "     gg     ",
    "   gGGGGg   ",
    "  wwwwwwww  ",
}};

const Art art_small_cup = {.rows = {
    "ggGGGGGgg",
    "g GGGGG g",
    " ggGGGgg ",
    "    g    ",
    "  gGGGg  ",
}};

const Art art_keys = {.rows = {
    "      wwwww      ",
    "      ww#ww      ",
    "      w###w      ",
    "      wwwww      ",
    "                 ",
    "wwwww wwwww wwwww",
    "ww#ww wwwww ww#ww",
    "w##ww w###w ww##w",
    "ww#ww ww#ww ww#ww",
    "wwwww wwwww wwwww",
}, .ink = ROLE_TITLE};

const Art art_sleeper = {.rows = {
    "              ####",
    "                # ",
    "               #  ",
    "     11111z   ####",
    "    11            ",
    "     2222222      ",
    "           22     ",
    "  3333333333      ",
    " 33               ",
    "  44444444444444  ",
}, .ink = ROLE_DIM};

const Art art_sliders = {.rows = {
    "            ##    ",
    "222222222222##wwww",
    "            ##    ",
    "                  ",
    "    ##            ",
    "2222##wwwwwwwwwwww",
    "    ##            ",
    "                  ",
    "         ##       ",
    "222222222##wwwwwww",
    "         ##       ",
}, .ink = ROLE_TITLE};

Art art_of_number(int number, Role ink)
{
    static const char *const digits[DIGIT_HEIGHT] = {
        "###" " # " "###" "###" "# #" "###" "###" "###" "###" "###",
        "# #" "## " "  #" "  #" "# #" "#  " "#  " "  #" "# #" "# #",
        "# #" " # " "###" " ##" "###" "###" "###" "  #" "###" "###",
        "# #" " # " "#  " "  #" "  #" "  #" "# #" "  #" "# #" "  #",
        "###" "###" "###" "###" "  #" "###" "###" "  #" "###" "###",
    };
    /* clang-format on */
    Art art = {.ink = ink};
    char text[MAX_ART_WIDTH / (DIGIT_WIDTH + 1) + 1] = "";
    APPEND(text, "%d", larger(number, 0));
    for (int y = 0; y < DIGIT_HEIGHT; y++) {
        for (const char *digit = text; *digit; digit++) {
            APPEND(art.rows[y], "%s%.*s", digit == text ? "" : " ", DIGIT_WIDTH,
                   &digits[y][(size_t)(*digit - '0') * DIGIT_WIDTH]);
        }
    }
    return art;
}

static int art_width(const Art *art)
{
    return (int)strlen(art->rows[0]);
}

static int art_height(const Art *art)
{
    int height = 0;
    while (height < MAX_ART_HEIGHT && art->rows[height][0]) {
        height++;
    }
    return height;
}

/* At scale N a pixel is N columns wide and N half rows high, so an odd scale needs half blocks. */
Rect art_place(const Art *art, Look look, Rect area)
{
    for (int scale = LARGEST_SCALE; scale > 0; scale--) {
        const int width = art_width(art) * scale;
        const int height = (art_height(art) * scale + 1) / 2;
        if (width <= area.width && height <= area.height &&
            (scale % 2 == 0 || look.glyphs == GLYPHS_UNICODE)) {
            return rect_centre(area, width, height);
        }
    }
    return rect_centre(area, 0, 0);
}

static Role role_of_pixel(const Art *art, int x, int y, Role paper)
{
    if (y >= MAX_ART_HEIGHT) {
        return paper;
    }
    const char letter = art->rows[y][x];
    switch (letter) {
    case '#':
        return art->ink;
    case 'e':
    case 'z':
        return role_of_head(0);
    case 'w':
        return role_of_wall(0);
    case 'G':
        return role_of_band(SKIN_GOLD, 1);
    case 'g':
        return role_of_band(SKIN_GOLD, 3);
    case '1':
    case '2':
    case '3':
    case '4':
        return role_of_band(0, (unsigned)(letter - '1'));
    default:
        return paper;
    }
}

/* Paints one character, whose two halves may lie in different pixels. */
static void paint_halves(Canvas *canvas, int x, int y, Role top, Role bottom, Role paper)
{
    if (canvas->look.glyphs == GLYPHS_ASCII) {
        canvas_put(canvas, x, y, top == paper ? ' ' : '#', top, paper);
    } else if (top == bottom) {
        canvas_put(canvas, x, y, ' ', ROLE_PLAIN, top);
    } else if (top == paper) {
        canvas_put(canvas, x, y, U'▄', bottom, paper);
    } else {
        canvas_put(canvas, x, y, U'▀', top, bottom);
    }
}

static void paint_eyes(const Art *art, Canvas *canvas, Rect place, int scale)
{
    const int side = scale * COLUMN_DOTS;
    for (int y = 0; y < art_height(art); y++) {
        for (int x = 0; x < art_width(art); x++) {
            const char letter = art->rows[y][x];
            if (letter == 'e' || letter == 'z') {
                const Rect box = {place.x * COLUMN_DOTS + x * side, place.y * ROW_DOTS + y * side,
                                  side, side};
                symbol_paint(canvas, box, letter == 'e' ? U"• •" : U"- -", ROLE_FLOOR,
                             role_of_head(0));
            }
        }
    }
}

void art_paint(const Art *art, Canvas *canvas, Rect area)
{
    const Rect place = art_place(art, canvas->look, area);
    const int scale = place.width / larger(art_width(art), 1);
    const Role paper = canvas_get(canvas, place.x, place.y).paper;
    for (int y = 0; y < place.height; y++) {
        for (int x = 0; x < place.width; x++) {
            paint_halves(canvas, place.x + x, place.y + y,
                         role_of_pixel(art, x / scale, 2 * y / scale, paper),
                         role_of_pixel(art, x / scale, (2 * y + 1) / scale, paper), paper);
        }
    }
    /* A pixel must be at least a row high to show eyes. */
    if (canvas->look.glyphs != GLYPHS_ASCII && scale > 1) {
        paint_eyes(art, canvas, place, scale);
    }
}
