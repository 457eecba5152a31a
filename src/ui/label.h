/* A line of text whose words may differ in colour. */
#ifndef UI_LABEL_H
#define UI_LABEL_H

#include "ui/canvas.h"
#include "util/buffer.h"

enum { LABEL_CAPACITY = 240 };

/* The colour of one byte of a label, if it differs from the rest. */
typedef struct {
    bool is_set;
    uint8_t role;
} Accent;

/* A label may hold several items, which are separated by ` · `. A label starts as {0}. Text that
 * does not fit is dropped. */
typedef struct {
    char text[LABEL_CAPACITY];
    Role role; /* of all text that has no accent */
    Accent accents[LABEL_CAPACITY];
} Label;

/* Replaces the whole label. */
PRINTF_LIKE(3) void label_set(Label *label, Role role, const char *format, ...);

/* Adds text in a role of its own. */
PRINTF_LIKE(3) void label_add(Label *label, Role role, const char *format, ...);

/* Adds another label, which keeps its colours. */
void label_append(Label *label, const Label *more);

/* Adds the separator that goes before another item, unless the label is empty. */
void label_next_item(Label *label);

/* Adds an item such as `m menu`, with the key picked out. */
void label_add_key(Label *label, const char *key, const char *does);

/* Adds a bar of `width` columns, of which the first `filled` have the role. */
void label_add_bar(Label *label, Role role, int filled, int width);

/* Adds a time such as `1:05`, or `1:02:05` if it has hours. */
void label_add_clock(Label *label, Role role, int64_t seconds);

/* Gives the whole label one role. */
void label_recolor(Label *label, Role role);

/* Widths are in columns. */
int label_width(const Label *label);
int label_widest_word(const Label *label);

/* Returns the label with only the items that fit in `width`, which may be none. */
Label label_items_that_fit(const Label *label, int width);

/* Removes and returns as much as fits in a row. The row ends between items if it can, or else
 * between words. */
Label label_take_row(Label *label, int width);

/* The same for plain text. The row has at least one character. */
Span text_take_row(Span *text, int width);

/* Paints the label in at most `room` columns. */
void label_paint(const Label *label, Canvas *canvas, int x, int y, int room);

/* Paints the label in centred rows from the top of `area`. Returns the rows that all of it would
 * take, so an area with no rows only measures it. */
int label_paint_centred(const Label *label, Canvas *canvas, Rect area);

#endif
