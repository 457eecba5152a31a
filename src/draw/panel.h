/* An overlay: a few lines on a card, placed where it hides nothing that the player needs. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/layout.h"
#include "ui/art.h"
#include "ui/label.h"

enum { MAX_PANEL_LINES = 14 };

/* The first line is its title, whose role colours the card. It starts as {0}. */
typedef struct {
    Label lines[MAX_PANEL_LINES];
    int count;
    Art art; /* above the lines, if there is room: at 80x24, for six pixels. It may be empty. */
} Panel;

/* The next line, to be set with label_set. One that is left empty is a gap. */
Label *panel_line(Panel *panel);

/* Paints the panel on the floor or beside the frame, clear of text and of the heads, food and
 * crashes of `board`, which may be NULL. To find room it breaks its lines, and then sheds its art,
 * its gaps, its card and its last lines. At worst the title is a caption in the frame. */
void panel_paint(const Panel *panel, Canvas *canvas, const Layout *layout, const SnakeBoard *board);

#endif
