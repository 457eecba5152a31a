/* A grid of characters that views paint on. It finds what changed, for the terminal to show. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "ui/theme.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Where two rectangles overlap, which may be empty. */
Rect rect_common(Rect a, Rect b);

/* A rectangle of that size in the middle of `area`, cut down to fit it. */
Rect rect_centre(Rect area, int width, int height);

/* Stands in the second column of a wide character. */
enum { WIDE_TAIL = 0 };

typedef struct {
    uint32_t glyph;
    uint16_t ink;   /* the Role that colours the glyph */
    uint16_t paper; /* the Role that colours its background */
} CanvasCell;

/* The columns of a row that changed: from `first`, up to but not including `end`. */
typedef struct {
    int first, end;
} Damage;

/* Where the terminal's cursor is to stand. It is hidden, but a screen reader follows it. */
typedef struct {
    bool is_set;
    int x, y;
} Cursor;

typedef struct {
    int width, height;
    Look look;
    CanvasCell *cells;
    CanvasCell *shown; /* what the terminal has been told of */
    bool bell;         /* asks for the bell; whoever rings it clears this */
    Cursor cursor;
} Canvas;

/* Gives the canvas a new size and clears it. A canvas starts as {0}. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas);

/* A new look changes every cell. */
void canvas_set_look(Canvas *canvas, Look look);

Rect canvas_bounds(const Canvas *canvas);

/* A rectangle of that size in the middle of the canvas, cut down to fit it. */
Rect canvas_centre(const Canvas *canvas, int width, int height);

/* The ASCII character that stands in for a glyph from outside ASCII, or `?` if there is none. */
uint32_t glyph_in_ascii(uint32_t glyph);

/* canvas_get and canvas_put are inline, as a frame calls them thousands of times. */

static inline bool canvas_contains(const Canvas *canvas, int x, int y)
{
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

/* Any place off the canvas reads as a blank. */
static inline CanvasCell canvas_get(const Canvas *canvas, int x, int y)
{
    const CanvasCell blank = {' ', ROLE_PLAIN, ROLE_PAGE};
    return canvas_contains(canvas, x, y) ? canvas->cells[y * canvas->width + x] : blank;
}

/* Paints one character, if it is on the canvas. Without Unicode the glyph turns into ASCII. */
static inline void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Role ink, Role paper)
{
    const bool is_ascii = glyph >= ' ' && glyph <= '~';
    if (!is_ascii && canvas->look.glyphs == GLYPHS_ASCII) {
        glyph = glyph_in_ascii(glyph);
    }
    if (canvas_contains(canvas, x, y)) {
        canvas->cells[y * canvas->width + x] = (CanvasCell){glyph, (uint16_t)ink, (uint16_t)paper};
    }
}

/* The same, but keeps the paper that is already there. */
void canvas_put_over(Canvas *canvas, int x, int y, uint32_t glyph, Role ink);

/* Whether a character shows nothing but page, panel or floor. */
bool canvas_is_bare(const Canvas *canvas, int x, int y);

/* Fills the rest of `area` with copies of its first `period` rows. */
void canvas_repeat_rows(Canvas *canvas, Rect area, int period);

/* Paints blanks, which show only the paper. */
void canvas_blank(Canvas *canvas, Rect area, Role ink, Role paper);

/* Clears an area to the background of a panel. */
void canvas_panel(Canvas *canvas, Rect area);

/* The functions below paint text and lines. These keep the background of a panel where they find
 * one, and have the background of the page anywhere else. */

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Role ink);
void canvas_box(Canvas *canvas, Rect box, Role ink);
void canvas_dashed_box(Canvas *canvas, Rect box, Role ink);

/* A panel with a line round it. */
void canvas_card(Canvas *canvas, Rect box, Role ink);

/* Paints a line of text in at most `room` columns, and returns how many it took. */
int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Role ink);

/* Paints text in the middle of the first row of `area`. */
void canvas_centred_text(Canvas *canvas, Rect area, const char *text, Role ink);

/* Returns what changed in a row since the last call for it. */
Damage canvas_take_damage(Canvas *canvas, int y);

#endif
