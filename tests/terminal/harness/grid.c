#include "terminal/harness/grid.h"

#include "util/utf8.h"

#include <stdio.h>

static uint32_t glyph_at(const Grid *grid, int x, int y)
{
    return x < GRID_WIDTH && grid->rows[y][x].glyph ? grid->rows[y][x].glyph : ' ';
}

static bool tint_equal(Tint a, Tint b)
{
    return a.kind == b.kind && a.value == b.value;
}

bool pen_equal(SpotPen a, SpotPen b)
{
    return tint_equal(a.ink, b.ink) && tint_equal(a.paper, b.paper) && a.bold == b.bold &&
           a.reverse == b.reverse;
}

/* The ink of a blank does not show, so curses writes one with whatever pen it holds. */
static SpotPen visible_pen(const Grid *grid, int x, int y)
{
    const SpotPen pen = grid->rows[y][x].pen;
    return glyph_at(grid, x, y) == ' ' && !pen.reverse ? (SpotPen){.paper = pen.paper} : pen;
}

bool grid_equal(const Grid *a, const Grid *b)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (glyph_at(a, x, y) != glyph_at(b, x, y) ||
                !pen_equal(visible_pen(a, x, y), visible_pen(b, x, y))) {
                return false;
            }
        }
    }
    return true;
}

int grid_count_ink(const Grid *grid, TintKind kind)
{
    int count = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            count += glyph_at(grid, x, y) != ' ' && grid->rows[y][x].pen.ink.kind == kind;
        }
    }
    return count;
}

static bool text_starts_at(const Grid *grid, Span text, int x, int y)
{
    while (text.length > 0) {
        const uint32_t code = utf8_take(&text);
        if (glyph_at(grid, x, y) != code) {
            return false;
        }
        x += utf8_char_width(code);
    }
    return true;
}

bool grid_find(const Grid *grid, const char *text, Position *found)
{
    const Span wanted = span_of(text);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (text_starts_at(grid, wanted, x, y)) {
                *found = (Position){x, y};
                return true;
            }
        }
    }
    return false;
}

void grid_print(const Grid *grid)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        char row[GRID_WIDTH * UTF8_MAX_BYTES + 1];
        size_t length = 0;
        for (int x = 0; x < GRID_WIDTH; x++) {
            length += utf8_encode(glyph_at(grid, x, y), &row[length]);
        }
        const Span text = span_trim_end((Span){row, length});
        if (text.length > 0) {
            printf("%2d %.*s\n", y, (int)text.length, text.start);
        }
    }
}
