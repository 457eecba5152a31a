/* Composes the text that stands round a board. frame.c paints it. */
#ifndef DRAW_CAPTIONS_H
#define DRAW_CAPTIONS_H

#include "draw/roster.h"
#include "game/mode.h"

typedef struct {
    Label left, middle, right; /* the status line */
    bool may_widen;            /* the status line may grow wider than the layout made it */
    Label footer;              /* under the board */
    Label hint;                /* under the footer or beside it, with as many items as fit */
    Label too_small_keys;      /* the keys to offer if the window is too small for the board */
} Captions;

/* The game to describe: game number `index` of a record, with `board` as it stands now. */
typedef struct {
    const Record *record;
    const Roster *roster;
    int index;
    const SnakeBoard *board;
    int stars; /* that a level of the campaign is on course for, or 0 to show none */
} ShownGame;

/* The columns that a mode's status line needs. It is fixed, so that the board never jumps. */
int captions_width(Mode mode);

/* Fills in a status line that says as much as the canvas has room for. In a narrow window, a
 * campaign's food left and lives begin the footer. */
void captions_for_game(Captions *captions, ShownGame shown, const Canvas *canvas);

#endif
