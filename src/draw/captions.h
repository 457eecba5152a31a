/* The text round a board. */
#ifndef DRAW_CAPTIONS_H
#define DRAW_CAPTIONS_H

#include "draw/roster.h"
#include "game/mode.h"

typedef struct {
    Label left, middle, right; /* the status line */
    bool may_widen;            /* beyond the layout's, to show them all */
    Label footer;              /* under the board */
    Label hint;                /* under that or beside it, with as many items as fit */
    Label aside;               /* in the window's corner, if that is free */
    Label way_out;             /* keys to offer in place of all this, if the window is too small */
} Captions;

/* A record's game `index`, which has come to `board`. */
typedef struct {
    const Record *record;
    const Roster *roster;
    int index;
    const SnakeBoard *board;
} GameState;

/* The columns that a mode's status line needs. It is fixed, so that the board never jumps. */
int captions_width(Mode mode);

/* Fills in the footer, and a status line that says as much as the canvas has room for. */
void captions_for_game(Captions *captions, GameState state, const Canvas *canvas);

#endif
