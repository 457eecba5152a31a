/* As much of an xterm as curses uses on the terminals that we name: bytes in, a screen out. */
#ifndef HARNESS_EMULATOR_H
#define HARNESS_EMULATOR_H

#include "terminal/harness/grid.h"
#include "util/span.h"

enum { CODE_CAPACITY = 64 };

/* It starts as {0}, and then needs a size. */
typedef struct {
    Grid grid;   /* what is on show */
    Grid hidden; /* the main screen, while the alternate one is on show */
    int width, height;
    int top, bottom; /* the rows that scroll */
    Position cursor, saved_cursor;
    Pen pen;
    uint32_t last_glyph;
    bool on_alternate, hides_cursor, never_wraps;
    int clears;               /* of the whole screen: each is a flicker */
    char code[CODE_CAPACITY]; /* the character or the control sequence that is arriving */
    size_t code_length;
    char unknown[CODE_CAPACITY]; /* the last sequence that it could not act on, without its Esc */
} Emulator;

/* What no longer fits is cut off. The rest stays, for the program to clear. */
void emulator_resize(Emulator *emulator, int width, int height);

void emulator_feed(Emulator *emulator, Span bytes);

#endif
