/* Starts ncurses, takes the terminal over, and gives it back. A process has one terminal, so these
 * functions take none as an argument. Only giving it back can block. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "screens/app.h"

typedef enum { COLOR_CHOICE_AUTO, COLOR_CHOICE_ALWAYS, COLOR_CHOICE_NEVER } ColorChoice;

typedef struct {
    bool ascii;
    ColorChoice color;
} TerminalOptions;

/* Takes over the terminal and describes it, or says why it cannot be played on. */
bool terminal_open(TerminalOptions options, Display *display, Problem *problem);

/* Gives the terminal back as it was, with no input left unread. It is safe in a signal handler. */
void terminal_release(void);

/* Takes the terminal again after a stop, once the process is in the foreground. Returns false if
 * a signal asks the process to end first. */
bool terminal_reclaim(void);

/* Gives the terminal back for good, and ends ncurses. */
void terminal_close(void);

/* Has the next frame clear the screen first. Stores the window's size, which that frame must have.
 */
void terminal_clear(int *width, int *height);

/* Changes what the terminal reports of the mouse, with the next frame. */
void terminal_report_mouse(MouseReports wanted);

#endif
