#include "app/view/glyphs.h"

#include "util/basics.h"

typedef struct {
    uint32_t mark;
    uint32_t across, down; /* its links */
} Glyphs;

static const Glyphs ascii_glyphs[PART_COUNT] = {
    [PART_FLOOR] = {' ', ' ', ' '},      [PART_WALL] = {'#', ' ', ' '},
    [PART_BODY] = {'o', '-', '|'},       [PART_HEAD] = {'@', '-', '|'},
    [PART_RIVAL_BODY] = {'x', '=', ':'}, [PART_RIVAL_HEAD] = {'&', '=', ':'},
    [PART_FOOD] = {'*', ' ', ' '},       [PART_BONUS] = {'$', ' ', ' '},
    [PART_GHOST] = {'.', ' ', ' '},      [PART_PATH] = {'.', ' ', ' '},
};

/* A body has no mark of its own here: it takes the line that joins its neighbours. */
static const Glyphs unicode_glyphs[PART_COUNT] = {
    [PART_FLOOR] = {' ', ' ', ' '},      [PART_WALL] = {U'▒', U'▒', U'▒'},
    [PART_BODY] = {0, U'━', U'┃'},       [PART_HEAD] = {'@', U'━', U'┃'},
    [PART_RIVAL_BODY] = {0, U'═', U'║'}, [PART_RIVAL_HEAD] = {'&', U'═', U'║'},
    [PART_FOOD] = {'*', ' ', ' '},       [PART_BONUS] = {'$', ' ', ' '},
    [PART_GHOST] = {U'°', ' ', ' '},     [PART_PATH] = {U'°', ' ', ' '},
};

uint32_t glyph_of_tile(const Tile *tile, bool unicode)
{
    /* Indexed by the links: up is 1, right 2, down 4 and left 8. */
    static const uint_least32_t heavy_lines[] = U"━┃━┗┃┃┏┣━┛━┻┓┫┳╋";
    static const uint_least32_t double_lines[] = U"═║═╚║║╔╠═╝═╩╗╣╦╬";
    const uint32_t mark = (unicode ? unicode_glyphs : ascii_glyphs)[tile->part].mark;
    if (mark != 0) {
        return mark;
    }
    return (tile->part == PART_BODY ? heavy_lines : double_lines)[tile->links];
}

uint32_t glyph_of_link(const Tile *tile, SnakeDirection direction, bool unicode)
{
    const Glyphs *glyphs = &(unicode ? unicode_glyphs : ascii_glyphs)[tile->part];
    if (!tile_links(tile, direction)) {
        return ' ';
    }
    return direction == SNAKE_RIGHT ? glyphs->across : glyphs->down;
}

uint32_t glyph_in_ascii(uint32_t glyph)
{
    static const uint_least32_t symbols[] = U"─│╌╎┌┐└┘━·←→↑↓";
    static const char stand_ins[] = "-|-|++++=|<>^v";
    static const char latin1_letters[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
                                         "aaaaaaaceeeeiiiidnooooo/ouuuuypy";
    if (glyph >= ' ' && glyph <= '~') {
        return glyph;
    }
    if (glyph >= U'À' && glyph <= U'ÿ') {
        return (uint32_t)latin1_letters[glyph - U'À'];
    }
    for (int i = 0; i < COUNT_OF(symbols) - 1; i++) {
        if (symbols[i] == glyph) {
            return (uint32_t)stand_ins[i];
        }
    }
    return '?';
}
