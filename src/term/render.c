#include "term/render.h"

#include "term/output.h"
#include "util/basics.h"

#include <curses.h>
#include <wchar.h>

/* ncurses writes into a pipe, which may hold as little as 16 kB, and a cell can take 60 bytes. So
 * a very wide row is refreshed in parts, and the pipe is emptied after each. */
enum { CELLS_PER_REFRESH = 256 };

/* A character that the game never draws, as nothing in it blinks. */
#define NEVER_DRAWN ('?' | A_BLINK)

/* The number that ncurses has for a pen's colour. On most terminals that is the same place in
 * xterm's palette. One with direct colour takes 0xRRGGBB for all but the first eight. */
static int color_number(int color)
{
    enum { DIRECT_COLORS = 1 << 24, FIRST_BRIGHT = 8, FIRST_MIXED = 16 };
    static const int brights[] = {0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                  0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (COLORS < DIRECT_COLORS || color < FIRST_BRIGHT) {
        return color;
    }
    if (color < FIRST_MIXED) {
        return brights[color - FIRST_BRIGHT];
    }
    return color_rgb(color);
}

/* Pair 0 is the terminal's own colours. It also serves if the terminal has no more pairs. */
static short color_pair(ColorPairs *pairs, Pen pen)
{
    if (pen.ink == PEN_OWN && pen.paper == PEN_OWN) {
        return 0;
    }
    /* PEN_OWN is -1, so each index is one more than its colour. */
    short *number = &pairs->numbers[pen.ink + 1][pen.paper + 1];
    if (*number == 0 && init_extended_pair(pairs->count + 1, color_number(pen.ink),
                                           color_number(pen.paper)) == OK) {
        pairs->count++;
        *number = pairs->count;
    }
    return *number;
}

static void draw_glyph(ColorPairs *pairs, int x, int y, wchar_t glyph, Pen pen)
{
    /* A blank shows no ink. With one ink for all blanks, those that look the same are the same
     * to ncurses, and it does not send them again. */
    if (glyph == L' ' && !pen.reverse) {
        pen = (Pen){.ink = PEN_OWN, .paper = pen.paper};
    }
    const attr_t attributes = (pen.bold ? A_BOLD : A_NORMAL) | (pen.reverse ? A_REVERSE : A_NORMAL);
    const wchar_t text[] = {glyph, L'\0'};
    cchar_t cell;
    setcchar(&cell, text, attributes, color_pair(pairs, pen), NULL);
    mvadd_wch(y, x, &cell);
}

/* Whether a wide character starts here and can be shown. Its second half may have been painted
 * over. And on some terminals ncurses fills the screen's last cell by way of the one before it,
 * which breaks a wide character that ends there. */
static bool is_whole_wide_glyph(const Canvas *canvas, int x, int y)
{
    const int last_column = canvas->width - 1;
    const bool is_beside_corner = y == canvas->height - 1 && x + 2 == last_column;
    return canvas_get(canvas, x + 1, y).glyph == WIDE_TAIL && !is_beside_corner &&
           wcwidth((wchar_t)canvas_get(canvas, x, y).glyph) == 2;
}

/* The canvas only estimates the widths of characters, and a wrong estimate would shift the rest of
 * the row. So a character that does not fit its cells exactly is drawn as a `?`. */
static void draw_cell(const Canvas *canvas, ColorPairs *pairs, int x, int y)
{
    const CanvasCell cell = canvas_get(canvas, x, y);
    wchar_t glyph = (wchar_t)cell.glyph;
    if (cell.glyph == WIDE_TAIL) {
        if (is_whole_wide_glyph(canvas, x - 1, y)) {
            return;
        }
        glyph = L' ';
    } else if (wcwidth(glyph) != 1 && !is_whole_wide_glyph(canvas, x, y)) {
        glyph = L'?';
    }
    draw_glyph(pairs, x, y, glyph, theme_pen(canvas->look, (Role)cell.ink, (Role)cell.paper));
}

typedef struct {
    wchar_t glyph;
    int paper;
} ShownCell;

/* What the terminal is showing at a place. `curscr` is the record that ncurses keeps of that. */
static ShownCell shown_at(int x, int y)
{
    cchar_t cell;
    if (mvwin_wch(curscr, y, x, &cell) == ERR) {
        return (ShownCell){0};
    }
    wchar_t text[CCHARW_MAX + 1] = L"";
    attr_t attributes = A_NORMAL;
    short pair = 0;
    getcchar(&cell, text, &attributes, &pair, NULL);
    int ink = PEN_OWN;
    int paper = PEN_OWN;
    extended_pair_content(pair, &ink, &paper);
    return (ShownCell){.glyph = text[0], .paper = paper};
}

/* In xterm a block character spills a line of pixels into a blank of the same colour beside it,
 * and the line stays when the block goes. Spoiling ncurses' record of that blank has it sent again.
 */
static void wipe_beside_block(const Canvas *canvas, int x, int y)
{
    const ShownCell old = shown_at(x, y);
    const bool was_block = old.glyph >= L'▀' && old.glyph <= L'■'; /* the blocks, and a tail */
    if (!was_block || (uint32_t)old.glyph == canvas_get(canvas, x, y).glyph) {
        return;
    }
    const int sides[] = {x - 1, x + 1};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const ShownCell beside = shown_at(sides[i], y);
        if (beside.glyph == L' ' && beside.paper == old.paper) {
            mvwaddch(curscr, y, sides[i], NEVER_DRAWN);
        }
    }
}

/* Each row is refreshed by itself. Given several rows at once, ncurses can take a move of the snake
 * for a scroll of the screen. It then redraws whole rows, which flickers and can overfill the pipe.
 */
static void draw_row(const Canvas *canvas, ColorPairs *pairs, int y, Damage damage)
{
    /* The cell beyond each end may be the other half of a wide character. */
    const int first = larger(damage.first - 1, 0);
    const int end = smaller(damage.end + 1, canvas->width);
    for (int part = first; part < end; part += CELLS_PER_REFRESH) {
        for (int x = part; x < smaller(part + CELLS_PER_REFRESH, end); x++) {
            wipe_beside_block(canvas, x, y);
            draw_cell(canvas, pairs, x, y);
        }
        refresh();
        output_collect();
    }
}

/* Otherwise ncurses leaves the cursor wherever it last drew, which saves bytes during play. */
static void place_cursor(Cursor cursor)
{
    leaveok(stdscr, FALSE);
    move(cursor.y, cursor.x);
    refresh();
    output_collect();
    leaveok(stdscr, TRUE);
}

void render_canvas(Canvas *canvas, ColorPairs *pairs)
{
    /* Handing ncurses every cell of every frame would cost more than all the rest of the game, so
     * it is given only the part of each row that has changed. */
    for (int y = 0; y < canvas->height; y++) {
        const Damage damage = canvas_take_damage(canvas, y);
        if (damage.first < damage.end) {
            draw_row(canvas, pairs, y, damage);
        }
    }
    if (canvas->cursor.is_set) {
        place_cursor(canvas->cursor);
    }
    if (canvas->bell) {
        beep();
        output_collect();
        canvas->bell = false;
    }
}
