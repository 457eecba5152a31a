/* A terminal for the tests: bytes in, a screen and its modes out. libvterm keeps the screen. */
#ifndef HARNESS_EMULATOR_H
#define HARNESS_EMULATOR_H

#include "terminal/harness/grid.h"
#include "util/span.h"

/* What a program can switch, and must switch back. A new terminal has none of them. */
typedef enum {
    SWITCH_HIDDEN_CURSOR,
    SWITCH_ALTERNATE_SCREEN,
    SWITCH_NO_WRAP,
    SWITCH_SCROLL_REGION,      /* fewer than all rows scroll */
    SWITCH_APPLICATION_ARROWS, /* arrows send `ESC O A` */
    SWITCH_APPLICATION_KEYPAD, /* the number pad sends `ESC O x` */
    SWITCH_MOUSE_CLICKS,
    SWITCH_MOUSE_DRAGS,
    SWITCH_MOUSE_MOVES,
    SWITCH_MOUSE_SGR, /* the mouse reports in decimal */
    SWITCH_FOCUS_REPORTS,
    SWITCH_BRACKETED_PASTE,
    SWITCH_STILL_WHEEL, /* the wheel sends no arrows on the alternate screen */
    SWITCH_HELD_FRAME,  /* synchronised output: nothing shows until it is off again */
    SWITCH_COUNT
} Switch;

enum { CODE_CAPACITY = 64 };

typedef struct {
    Grid grid; /* what is on show */
    int width, height;
    Position cursor;
    SpotPen pen;
    bool is_on[SWITCH_COUNT];
    int clears; /* of the whole screen: each is a flicker */
    int bells;
    int questions;               /* `ESC [ 5 n`, which the window answers */
    char unknown[CODE_CAPACITY]; /* the last sequence not known to be harmless, without its Esc */

    /* The rest is its own. */
    struct VTerm *parser; /* splits the bytes into sequences, for us to check and pass on */
    struct VTerm *display;
    Position saved_cursors[2]; /* of the main screen and of the alternate one */
    bool saved_still_wheel;
    char last_byte;
} Emulator;

/* The emulator must stay where it is until it is closed. */
void emulator_open(Emulator *emulator, int width, int height);
void emulator_close(Emulator *emulator);

/* What no longer fits is cut off. The rest stays, for the program to clear. */
void emulator_resize(Emulator *emulator, int width, int height);

void emulator_feed(Emulator *emulator, Span bytes);

/* Whether every switch is off, and the pen is the terminal's own. */
bool emulator_is_plain(const Emulator *emulator);

#endif
