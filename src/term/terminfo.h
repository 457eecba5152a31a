/* The codes that a type of terminal obeys. This is all that is asked of ncurses: its own screen
 * costs most of a frame's time, blocks on a slow link, and cannot be left safely after a crash. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "ui/theme.h"
#include "util/buffer.h"
#include "util/problem.h"

/* Bytes for the terminal, and empty if it has no such code. */
typedef struct {
    char text[256];
} Code;

typedef enum { LAYER_INK, LAYER_PAPER, LAYER_COUNT } Layer;

typedef struct {
    int width, height; /* of the type, for a line that does not know its own */
    ColorDepth colors;
    bool has_direct_color; /* a colour's number is red, green and blue, not a place in a palette */
    bool is_ansi;
    bool is_linux_console;
    bool corner_scrolls; /* the screen, if a character is written in its last cell */
    bool moves_in_any_pen;

    Code greeting, farewell; /* the second undoes the first, and all that may follow it */
    Code mouse_on, mouse_off;
    Code question; /* which the terminal answers once it has shown all before it */
    Code clear, plain, bold, reverse, ring, insert_blank;
    Code move, move_right, set_color[LAYER_COUNT]; /* these take numbers */
} Terminfo;

/* Looks a type up, or a common one if it is unknown, or says why it cannot be played on. */
bool terminfo_load(Terminfo *terminfo, const char *name, Problem *problem);

/* Frees what ncurses holds. No code that takes numbers can be used after that. */
void terminfo_unload(void);

void code_add(const Code *code, Buffer *output);

/* The bytes of a code that takes numbers. They last until the next call. */
Span code_with(const Code *code, int first, int second);

#endif
