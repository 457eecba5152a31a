/* The text round a board. */
#ifndef APP_VIEW_CAPTIONS_H
#define APP_VIEW_CAPTIONS_H

#include "app/view/theme.h"
#include "modes/mode.h"
#include "util/buffer.h"

typedef struct {
    char text[160];
    Role role;
} Label;

typedef struct {
    Label left, middle, right; /* the status line */
    Label footer;              /* in the bottom edge */
    Label hint;                /* there too if there is no footer, or else below if there is room */
} Captions;

PRINTF_LIKE(3) void label_set(Label *label, Role role, const char *format, ...);

/* The columns that a mode's status line needs. It is fixed, so that the board never jumps. */
int captions_width(Mode mode);

/* Fills in the status line for a record's game `index`, which has come to `board`. */
void captions_for_game(Captions *captions, const Record *record, int index, const SnakeBoard *board,
                       Look look);

/* What to call a player of a duel. */
const char *snake_title(const Record *record, int player);

#endif
