/* The terminal, through curses. A process has one, so these functions take none. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "app/app.h"

typedef enum { COLORS_AUTO, COLORS_ALWAYS, COLORS_NEVER, COLORS_CHOICES } ColorChoice;

typedef struct {
    bool ascii;
    ColorChoice color;
} TerminalOptions;

/* Takes over the terminal and describes it, or says why it cannot be played on. */
bool terminal_open(TerminalOptions options, Display *display, Problem *problem);

/* Gives the terminal back as it was, and frees what curses holds. */
void terminal_close(void);

/* Takes on the window's present size, and stores it. The next frame is drawn from scratch. */
void terminal_measure(int *width, int *height);

/* Sends the cells of the canvas that changed. */
void terminal_show(Canvas *canvas);

#endif
