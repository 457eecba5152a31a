#include "game/maze/pillars.h"

#include "util/basics.h"

#include <string.h>

enum { LEAST_SIDE = 2, MOST_SIDE = 5 };

/* For each length of side, a strip of square pictures with a space after each. They are drawn so
 * in the top left quarter of a maze, and mirrored in the others. */
/* clang-format off */
static const char *const strips[MOST_SIDE + 1][MOST_SIDE] = {
    [2] = {"## ",
           "## "},
    [3] = {"### .#. ### ..# ... ### .## ",
           "### ### #.. ..# ### .#. ### ",
           "### .#. #.. ### ... .#. ##. "},
    [4] = {".##. .... #### .... #### ...# ..## ",
           "#### #### #### .##. #... ...# .### ",
           "#### #### ##.. .##. #... ...# ###. ",
           ".##. .... ##.. .... #... #### ##.. "},
    [5] = {"..#.. ..... ..#.. ..... ##### ..... ",
           "..#.. ..... .###. #...# ..#.. .###. ",
           "##### ##### ##### ##### ..#.. .###. ",
           "..#.. ..... .###. #...# ..#.. .###. ",
           "..#.. ..... ..#.. ..... ..#.. ..... "},
};
/* clang-format on */

typedef struct {
    int side;
    int column;     /* where its picture begins in the strip */
    bool is_turned; /* its rows are drawn as columns */
} Pillar;

static Pillar choose_pillar(Builder *builder, int side)
{
    const int pictures = (int)strlen(strips[side][0]) / (side + 1);
    const int column = builder_roll(builder, 0, pictures - 1) * (side + 1);
    return (Pillar){side, column, builder_one_in(builder, 2)};
}

/* A pillar that stands on an axis is drawn only up to it, and its image completes it. */
static void draw_pillar(Builder *builder, Pillar pillar, int left, int top)
{
    for (int y = top; y < top + pillar.side && 2 * y < builder->height; y++) {
        for (int x = left; x < left + pillar.side && 2 * x < builder->width; x++) {
            const int row = pillar.is_turned ? x - left : y - top;
            const int column = pillar.is_turned ? y - top : x - left;
            if (strips[pillar.side][row][pillar.column + column] == '#') {
                builder_fill(builder, (Band){x, x}, (Band){y, y});
            }
        }
    }
}

/* Two kinds take turns, as the squares of a chessboard do. One of them may be left out. */
void pillars_draw_rows(Builder *builder)
{
    const int side = builder_roll(builder, LEAST_SIDE, MOST_SIDE);
    const Pillar first = choose_pillar(builder, side);
    const Pillar second = choose_pillar(builder, side);
    const bool is_staggered = builder_one_in(builder, 3);
    const int aisle = is_staggered ? builder->aisle - 2 : larger(3, builder->aisle - 1);
    const Spacing columns = builder_spacing(builder, builder->width, side, aisle);
    const Spacing rows = builder_spacing(builder, builder->height, side, aisle);
    const int parity = builder_roll(builder, 0, 1);
    for (int j = 1; j <= rows.count; j++) {
        for (int i = 1; i <= columns.count; i++) {
            const bool is_first = (i + j) % 2 == parity;
            if (is_first || !is_staggered) {
                draw_pillar(builder, is_first ? first : second, spacing_band(columns, i).first,
                            spacing_band(rows, j).first);
            }
        }
    }
}

/* Whether a square has as much floor before it as after it, along the rows, to within a cell. */
static bool is_centred(const Builder *builder, int left, int y, int side)
{
    int before = 0;
    int after = 0;
    while (!builder_is_wall(builder, left - 1 - before, y)) {
        before++;
    }
    while (!builder_is_wall(builder, left + side + after, y)) {
        after++;
    }
    return after == before || after == before + 1;
}

void pillars_furnish(Builder *builder)
{
    enum { AISLE = 3 };
    const Pillar pillar = choose_pillar(builder, builder_roll(builder, LEAST_SIDE, 4));
    const int side = pillar.side;
    for (int top = AISLE; 2 * top + side <= builder->height; top++) {
        for (int left = AISLE; 2 * left + side <= builder->width; left++) {
            if (!builder_is_clear(builder, (Band){left - AISLE, left + side - 1 + AISLE},
                                  (Band){top - AISLE + 1, top + side - 2 + AISLE}) ||
                !is_centred(builder, left, top + side / 2, side)) {
                continue;
            }
            builder_transpose(builder);
            const bool is_centred_down = is_centred(builder, top, left + side / 2, side);
            builder_transpose(builder);
            if (is_centred_down) {
                draw_pillar(builder, pillar, left, top);
            }
        }
    }
}
