/* The terminal: input comes from it, and frames go to it. A process has one, so these functions
 * take none. Only giving it back can block. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "screens/app.h"

typedef enum { COLORS_AUTO, COLORS_ALWAYS, COLORS_NEVER, COLORS_CHOICES } ColorChoice;

typedef struct {
    bool ascii;
    ColorChoice color;
} TerminalOptions;

/* Takes over the terminal and describes it, or says why it cannot be played on. */
bool terminal_open(TerminalOptions options, Display *display, Problem *problem);

/* Gives the terminal back as it was, with no input left unread. It is safe in a signal handler. */
void terminal_release(void);

/* Takes it again after a stop, once the process is in the foreground. False if asked to end. */
bool terminal_reclaim(void);

/* Releases it for good. */
void terminal_close(void);

/* Clears the screen, and stores the window's present size, which the next canvas must have. */
void terminal_clear(int *width, int *height);

/* Sends what is left of the last frame. True if the link can take another now. */
bool terminal_catch_up(Time now);

/* Whether some of a frame is still waiting for room to be written. */
bool terminal_is_behind(void);

/* Sends the cells of the canvas that changed, and turns the mouse on or off. */
void terminal_show(Canvas *canvas, bool wants_mouse, Time now);

typedef void InputHandler(void *context, Input input, Time now);

/* Hands on what has arrived, and an Esc whose time has come. False if the terminal has gone. */
bool terminal_read(bool is_readable, InputHandler *handle, void *context, Time now);

/* When terminal_read or terminal_catch_up will have work though nothing arrives, or NEVER. */
Time terminal_deadline(Time now);

#endif
