#include "ui/canvas.h"

#include "util/basics.h"
#include "util/memory.h"
#include "util/utf8.h"

#include <stdlib.h>
#include <string.h>

Rect rect_common(Rect a, Rect b)
{
    const int x = larger(a.x, b.x);
    const int y = larger(a.y, b.y);
    const int width = smaller(a.x + a.width, b.x + b.width) - x;
    const int height = smaller(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

Rect rect_centre(Rect area, int width, int height)
{
    width = smaller(width, area.width);
    height = smaller(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

static size_t cell_count(const Canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height;
}

/* Fills `shown` with a cell that is never painted, so that every cell counts as changed. */
static void forget_shown(Canvas *canvas)
{
    memset(canvas->shown, 0xFF, cell_count(canvas) * sizeof(CanvasCell));
}

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas_free(canvas);
    canvas->width = larger(width, 1);
    canvas->height = larger(height, 1);
    canvas->cells = memory_require(malloc(cell_count(canvas) * sizeof(CanvasCell)));
    canvas->shown = memory_require(malloc(cell_count(canvas) * sizeof(CanvasCell)));
    forget_shown(canvas);
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->shown);
    *canvas = (Canvas){.look = canvas->look};
}

void canvas_clear(Canvas *canvas)
{
    canvas_blank(canvas, canvas_bounds(canvas), ROLE_PLAIN, ROLE_PAGE);
    canvas->cursor = (Cursor){0};
}

void canvas_set_look(Canvas *canvas, Look look)
{
    if (memcmp(&look, &canvas->look, sizeof look) != 0) {
        canvas->look = look;
        forget_shown(canvas);
    }
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

Rect canvas_centre(const Canvas *canvas, int width, int height)
{
    return rect_centre(canvas_bounds(canvas), width, height);
}

bool canvas_is_bare(const Canvas *canvas, int x, int y)
{
    const CanvasCell cell = canvas_get(canvas, x, y);
    return role_kind(cell.paper) == KIND_GROUND &&
           (cell.glyph == ' ' || role_kind(cell.ink) == KIND_GROUND);
}

uint32_t glyph_in_ascii(uint32_t glyph)
{
    static const uint_least32_t symbols[] = U"─│╌╎┌┐└┘━·←→↑↓◀▶▲▼";
    static const char stand_ins[] = "-|-|++++=|<>^v<>^v";
    /* One for each character from `À` to `ÿ`, without its accent. */
    static const char latin1_letters[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
                                         "aaaaaaaceeeeiiiidnooooo/ouuuuypy";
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

void canvas_put_over(Canvas *canvas, int x, int y, uint32_t glyph, Role ink)
{
    canvas_put(canvas, x, y, glyph, ink, canvas_get(canvas, x, y).paper);
}

void canvas_repeat_rows(Canvas *canvas, Rect area, int period)
{
    area = rect_common(area, canvas_bounds(canvas));
    for (int y = area.y + period; y < area.y + area.height; y++) {
        memcpy(&canvas->cells[y * canvas->width + area.x],
               &canvas->cells[(y - period) * canvas->width + area.x],
               (size_t)area.width * sizeof(CanvasCell));
    }
}

void canvas_blank(Canvas *canvas, Rect area, Role ink, Role paper)
{
    area = rect_common(area, canvas_bounds(canvas));
    for (int x = area.x; x < area.x + area.width; x++) {
        canvas->cells[area.y * canvas->width + x] =
            (CanvasCell){' ', (uint16_t)ink, (uint16_t)paper};
    }
    canvas_repeat_rows(canvas, area, 1);
}

void canvas_panel(Canvas *canvas, Rect area)
{
    canvas_blank(canvas, area, ROLE_PLAIN, ROLE_PANEL);
}

static void put_on_page_or_panel(Canvas *canvas, int x, int y, uint32_t glyph, Role ink)
{
    const bool on_panel = canvas_get(canvas, x, y).paper == ROLE_PANEL;
    canvas_put(canvas, x, y, glyph, ink, on_panel ? ROLE_PANEL : ROLE_PAGE);
}

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Role ink)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            put_on_page_or_panel(canvas, x, y, glyph, ink);
        }
    }
}

static void paint_box(Canvas *canvas, Rect box, uint32_t across, uint32_t down, Role ink)
{
    const int right = box.x + box.width - 1;
    const int bottom = box.y + box.height - 1;
    canvas_fill(canvas, (Rect){box.x, box.y, box.width, 1}, across, ink);
    canvas_fill(canvas, (Rect){box.x, bottom, box.width, 1}, across, ink);
    canvas_fill(canvas, (Rect){box.x, box.y, 1, box.height}, down, ink);
    canvas_fill(canvas, (Rect){right, box.y, 1, box.height}, down, ink);
    put_on_page_or_panel(canvas, box.x, box.y, U'┌', ink);
    put_on_page_or_panel(canvas, right, box.y, U'┐', ink);
    put_on_page_or_panel(canvas, box.x, bottom, U'└', ink);
    put_on_page_or_panel(canvas, right, bottom, U'┘', ink);
}

void canvas_box(Canvas *canvas, Rect box, Role ink)
{
    paint_box(canvas, box, U'─', U'│', ink);
}

void canvas_dashed_box(Canvas *canvas, Rect box, Role ink)
{
    paint_box(canvas, box, U'╌', U'╎', ink);
}

/* The outline is made of the thinnest blocks, so that it runs along the very edge of the panel's
 * background. The two sides lie outside that background, and keep the paper that is under them. */
static void paint_hairline_card(Canvas *canvas, Rect box, Role ink)
{
    const Rect paper = {box.x + 1, box.y, box.width - 2, box.height};
    canvas_panel(canvas, paper);
    canvas_fill(canvas, (Rect){paper.x, box.y, paper.width, 1}, U'▔', ink);
    canvas_fill(canvas, (Rect){paper.x, box.y + box.height - 1, paper.width, 1}, U'▁', ink);
    const int right = box.x + box.width - 1;
    for (int y = box.y; y < box.y + box.height; y++) {
        canvas_put_over(canvas, box.x, y, U'▕', ink);
        canvas_put_over(canvas, right, y, U'▏', ink);
    }
}

void canvas_card(Canvas *canvas, Rect box, Role ink)
{
    if (canvas->look.glyphs == GLYPHS_UNICODE && look_has_shades(canvas->look)) {
        paint_hairline_card(canvas, box, ink);
        return;
    }
    canvas_panel(canvas, box);
    canvas_box(canvas, box, ink);
}

int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Role ink)
{
    int used = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        const int width = utf8_char_width(code);
        if (used + width > room) {
            break;
        }
        if (width >= 1) {
            put_on_page_or_panel(canvas, x + used, y, utf8_is_control(code) ? '?' : code, ink);
        }
        if (width == 2) {
            put_on_page_or_panel(canvas, x + used + 1, y, WIDE_TAIL, ink);
        }
        used += width;
    }
    return used;
}

void canvas_centred_text(Canvas *canvas, Rect area, const char *text, Role ink)
{
    const int margin = larger(area.width - utf8_width(text), 0) / 2;
    canvas_text(canvas, area.x + margin, area.y, area.width, text, ink);
}

Damage canvas_take_damage(Canvas *canvas, int y)
{
    const CanvasCell *row = &canvas->cells[(size_t)y * (size_t)canvas->width];
    CanvasCell *shown = &canvas->shown[(size_t)y * (size_t)canvas->width];
    if (memcmp(row, shown, (size_t)canvas->width * sizeof *row) == 0) {
        return (Damage){0};
    }
    Damage damage = {.first = canvas->width};
    for (int x = 0; x < canvas->width; x++) {
        if (memcmp(&row[x], &shown[x], sizeof *row) != 0) {
            damage.first = smaller(damage.first, x);
            damage.end = x + 1;
            shown[x] = row[x];
        }
    }
    return damage;
}
