/* Reads keys with ncurses, and hands them on as Input. So too with pastes, focus and the mouse. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "term/decoder.h"

#include <curses.h>

typedef void InputHandler(void *context, Input input, Time now);

typedef struct {
    InputHandler *handler;
    void *context;
    WINDOW *pad; /* ncurses reads keys from a window, and this one is never shown */
    Decoder decoder;
    Time last_read_at;
    bool is_pasting;
    bool has_more; /* the last read stopped at its limit, and ncurses may be holding keys */
} Keyboard;

/* ncurses must have been started. */
void keyboard_open(Keyboard *keyboard, InputHandler *handler, void *context);
void keyboard_close(Keyboard *keyboard);

/* Forgets any key or paste that has only partly arrived. */
void keyboard_reset(Keyboard *keyboard);

/* Hands what has arrived to the handler, without waiting. Returns how many keys and bytes ncurses
 * gave, whether or not they meant anything. */
int keyboard_read(Keyboard *keyboard, Time now);

/* When keyboard_read will have work even if nothing more arrives, or NEVER. */
Time keyboard_deadline(const Keyboard *keyboard);

#endif
