#include "term/encoder.h"

#include "util/memory.h"
#include "util/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { UNKNOWN_GLYPH = 1, NOWHERE = -1 };

static const Pen own_pen = {PEN_OWN, PEN_OWN, false, false};

static bool cells_match(ShownCell a, ShownCell b)
{
    return a.glyph == b.glyph && a.pen.ink == b.pen.ink && a.pen.paper == b.pen.paper &&
           a.pen.bold == b.pen.bold && a.pen.reverse == b.pen.reverse;
}

/* A terminal with direct colour knows only the first 8 of xterm's palette by their places. */
static int direct_color(int color)
{
    static const int brights[] = {0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                  0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (color < 16) {
        return color < 8 ? color : brights[color - 8];
    }
    const int rgb = color_rgb(color);
    return rgb < 0x100 ? rgb | 0x100 : rgb; /* a small number would be taken for a place */
}

/* ANSI's codes for pens are `ESC [ numbers m`, and those that follow each other can be one. */
static void add_pen_code(Encoder *encoder, const char *code)
{
    Buffer *output = encoder->output;
    const Span text = span_of(code);
    const bool is_ansi = text.length > 3 && strrchr(code, '\033') == code && code[1] == '[' &&
                         code[text.length - 1] == 'm';
    if (is_ansi && encoder->can_join_pen) {
        output->text[output->length - 1] = ';';
        buffer_add(output, span_skip(text, 2));
    } else {
        buffer_add(output, text);
    }
    encoder->can_join_pen = is_ansi;
}

static void set_color(Encoder *encoder, Layer layer, int color)
{
    const Terminfo *terminfo = encoder->terminfo;
    if (!encoder->color_codes[layer][color][0]) {
        const int number = terminfo->has_direct_color ? direct_color(color) : color;
        APPEND(encoder->color_codes[layer][color], "%s",
               code_with(&terminfo->set_color[layer], number, 0).start);
    }
    add_pen_code(encoder, encoder->color_codes[layer][color]);
}

/* Terminals have a code to add each thing to a pen, but only one that takes them all away. */
static bool needs_reset(Pen old, Pen pen)
{
    return (old.bold && !pen.bold) || (old.reverse && !pen.reverse) ||
           (old.ink != PEN_OWN && pen.ink == PEN_OWN) ||
           (old.paper != PEN_OWN && pen.paper == PEN_OWN);
}

static void set_pen(Encoder *encoder, Pen pen)
{
    Pen old = encoder->pen;
    encoder->can_join_pen = false;
    if (needs_reset(old, pen)) {
        add_pen_code(encoder, encoder->terminfo->plain.text);
        old = own_pen;
    }
    if (pen.bold != old.bold) {
        add_pen_code(encoder, encoder->terminfo->bold.text);
    }
    if (pen.reverse != old.reverse) {
        add_pen_code(encoder, encoder->terminfo->reverse.text);
    }
    if (pen.ink != old.ink) {
        set_color(encoder, LAYER_INK, pen.ink);
    }
    if (pen.paper != old.paper) {
        set_color(encoder, LAYER_PAPER, pen.paper);
    }
    encoder->pen = pen;
}

/* Down a row, and a few columns back: a snake that runs upright is drawn so. */
static const char next_row[] = "\n\b\b\b\b\b";

/* After a write in the last column, terminals differ on where the cursor is. */
static bool can_step_to(const Encoder *encoder, int x, int y)
{
    const int left = encoder->x - x;
    return encoder->terminfo->is_ansi && encoder->y != NOWHERE && y == encoder->y + 1 &&
           encoder->x < encoder->width && left >= 0 && left < (int)strlen(next_row);
}

static void move_to(Encoder *encoder, int x, int y)
{
    const Terminfo *terminfo = encoder->terminfo;
    if (y == encoder->y && x == encoder->x) {
        return;
    }
    if (!terminfo->moves_in_any_pen && (encoder->pen.bold || encoder->pen.reverse)) {
        set_pen(encoder, own_pen);
    }
    const int left = encoder->x - x;
    if (y == encoder->y && left < 0 && terminfo->move_right.text[0]) {
        buffer_add(encoder->output, code_with(&terminfo->move_right, -left, 0));
    } else if (can_step_to(encoder, x, y)) {
        buffer_add(encoder->output, (Span){next_row, 1 + (size_t)left});
    } else {
        buffer_add(encoder->output, code_with(&terminfo->move, y, x));
    }
    encoder->x = x;
    encoder->y = y;
}

static bool shows_only_paper(ShownCell cell)
{
    return cell.glyph == ' ' && !cell.pen.reverse;
}

static void write_cell(Encoder *encoder, int x, int y, ShownCell cell)
{
    move_to(encoder, x, y);
    const Pen any_ink = {encoder->pen.ink, cell.pen.paper, encoder->pen.bold, false};
    set_pen(encoder,
            shows_only_paper(cell) && !needs_reset(encoder->pen, any_ink) ? any_ink : cell.pen);
    char bytes[UTF8_MAX_BYTES + 1];
    buffer_add(encoder->output, (Span){bytes, utf8_encode(cell.glyph, bytes)});
    encoder->x++;
}

/* The canvas only estimates widths, and a wrong one would shift the rest of the row. If the system
 * has no locale of UTF-8, there is no better estimate. */
static bool has_width(uint32_t glyph, int width)
{
    if (glyph < 0x80) {
        return width == 1;
    }
    return (MB_CUR_MAX > 1 ? wcwidth((wchar_t)glyph) : utf8_char_width(glyph)) == width;
}

/* Either half of a wide character may have been painted over. */
static uint32_t showable_glyph(const Canvas *canvas, int x, int y)
{
    const uint32_t glyph = canvas_get(canvas, x, y).glyph;
    if (glyph == WIDE_TAIL) {
        return has_width(canvas_get(canvas, x - 1, y).glyph, 2) ? WIDE_TAIL : ' ';
    }
    const bool has_tail = canvas_get(canvas, x + 1, y).glyph == WIDE_TAIL;
    return has_width(glyph, 1) || (has_tail && has_width(glyph, 2)) ? glyph : '?';
}

static ShownCell cell_to_show(const Canvas *canvas, int x, int y)
{
    const CanvasCell painted = canvas_get(canvas, x, y);
    ShownCell cell = {showable_glyph(canvas, x, y),
                      theme_pen(canvas->look, (Role)painted.ink, (Role)painted.paper)};
    if (shows_only_paper(cell)) {
        cell.pen = (Pen){PEN_OWN, cell.pen.paper, false, false};
    }
    return cell;
}

/* Writes the last cell of the screen in the one before it, and pushes it into place. */
static void push_into_corner(Encoder *encoder, const Canvas *canvas, ShownCell cell)
{
    const int x = canvas->width - 2;
    const int y = canvas->height - 1;
    const ShownCell neighbour = cell_to_show(canvas, x, y);
    const Code *insert = &encoder->terminfo->insert_blank;
    if (x >= 0 && insert->text[0] && neighbour.glyph != WIDE_TAIL) {
        write_cell(encoder, x, y, cell);
        move_to(encoder, x, y);
        buffer_add(encoder->output, code_with(insert, 1, 0));
        write_cell(encoder, x, y, neighbour);
    }
}

static void show_cell(Encoder *encoder, const Canvas *canvas, int x, int y)
{
    const ShownCell cell = cell_to_show(canvas, x, y);
    ShownCell *shown = &encoder->screen[y * canvas->width + x];
    if (cells_match(cell, *shown)) {
        return;
    }
    *shown = cell;
    if (cell.glyph == WIDE_TAIL) {
        return;
    }
    const int width = has_width(cell.glyph, 1) ? 1 : 2;
    if (!encoder->terminfo->corner_scrolls || y + 1 < canvas->height || x + width < canvas->width) {
        write_cell(encoder, x, y, cell);
        encoder->x += width - 1;
    } else if (width == 1) {
        push_into_corner(encoder, canvas, cell);
    }
}

/* In xterm a block spills a line of pixels into a blank of the same paper beside it. Sending that
 * blank again as the block goes wipes the line away. */
static void forget_spills(Encoder *encoder, const Canvas *canvas, int y, Damage damage)
{
    ShownCell *row = &encoder->screen[(size_t)y * (size_t)canvas->width];
    for (int x = damage.first; x < damage.end; x++) {
        if (row[x].glyph < U'▀' || row[x].glyph > U'▟' ||
            canvas_get(canvas, x, y).glyph == row[x].glyph) {
            continue;
        }
        for (int beside = larger(x - 1, 0); beside <= smaller(x + 1, canvas->width - 1); beside++) {
            if (shows_only_paper(row[beside]) && row[beside].pen.paper == row[x].pen.paper) {
                row[beside].glyph = UNKNOWN_GLYPH;
            }
        }
    }
}

void encoder_clear(Encoder *encoder, int width, int height)
{
    const Terminfo *terminfo = encoder->terminfo;
    code_add(&terminfo->plain, encoder->output);
    code_add(&terminfo->clear, encoder->output);
    encoder->pen = own_pen;
    encoder->width = width;

    const size_t count = (size_t)width * (size_t)height;
    encoder->screen = memory_require(realloc(encoder->screen, count * sizeof(ShownCell)));
    for (size_t i = 0; i < count; i++) {
        encoder->screen[i] = (ShownCell){terminfo->clear.text[0] ? ' ' : UNKNOWN_GLYPH, own_pen};
    }
}

void encoder_show(Encoder *encoder, Canvas *canvas)
{
    encoder->y = NOWHERE; /* another program may have written since */
    for (int y = 0; y < canvas->height; y++) {
        const Damage damage = canvas_take_damage(canvas, y);
        forget_spills(encoder, canvas, y, damage);
        /* A cell more at each end, which may be the other half of a wide character. */
        const int end = damage.end > 0 ? smaller(damage.end + 1, canvas->width) : 0;
        for (int x = larger(damage.first - 1, 0); x < end; x++) {
            show_cell(encoder, canvas, x, y);
        }
    }
    if (canvas->bell) {
        code_add(&encoder->terminfo->ring, encoder->output);
        canvas->bell = false;
    }
}

void encoder_free(Encoder *encoder)
{
    free(encoder->screen);
    encoder->screen = NULL;
}
