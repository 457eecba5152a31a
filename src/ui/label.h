/* A line of text whose words may differ in colour. */
#ifndef UI_LABEL_H
#define UI_LABEL_H

#include "ui/canvas.h"
#include "util/buffer.h"

enum { LABEL_CAPACITY = 240 };

/* It starts as {0}. Its items, if it has several, are parted by ` · `. */
typedef struct {
    char text[LABEL_CAPACITY];
    Role role;
    uint8_t accents[LABEL_CAPACITY]; /* for each byte, 0 or one more than a role of its own */
} Label;

PRINTF_LIKE(3) void label_set(Label *label, Role role, const char *format, ...);

/* Adds text in a role of its own. */
PRINTF_LIKE(3) void label_add(Label *label, Role role, const char *format, ...);

/* Adds another label, in its own roles. */
void label_append(Label *label, const Label *more);

/* Begins another item, unless the label is empty. */
void label_next_item(Label *label);

/* Adds an item such as `m menu`, with the key picked out. */
void label_add_key(Label *label, const char *key, const char *does);

/* Adds a bar of `width` columns, of which the first `filled` have the role. */
void label_add_bar(Label *label, Role role, int filled, int width);

/* Adds a time such as `1:05`, or `1:02:05` if it has hours. */
void label_add_clock(Label *label, Role role, int64_t seconds);

void label_recolor(Label *label, Role role);
int label_width(const Label *label);
int label_widest_word(const Label *label);

/* The label without as many of its last items as it takes to fit. It may come out empty. */
Label label_shed(const Label *label, int width);

/* Removes and returns what fits in a row, broken between items if it can be, or else words. */
Label label_take_row(Label *label, int width);

/* The same for plain text. The row has at least one character. */
Span text_take_row(Span *text, int width);

/* Paints it in at most `room` columns. */
void label_paint(const Label *label, Canvas *canvas, int x, int y, int room);

/* Paints it down the middle of `area`, and returns the rows that all of it would take. */
int label_paint_centred(const Label *label, Canvas *canvas, Rect area);

#endif
