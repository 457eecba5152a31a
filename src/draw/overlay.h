/* Puts panels and name tags over a board, where they hide nothing that the player needs.
 *
 * An overlay never covers the border, text, a head, or the cell ahead of a head, which is also
 * where a crash is marked. Only a result may cover a portal, and only one with a table may cover
 * food. If it can, an overlay keeps off necks, the ways ahead and walls as well. */
#ifndef DRAW_OVERLAY_H
#define DRAW_OVERLAY_H

#include "draw/layout.h"
#include "ui/panel.h"

/* Paints a panel on the board or beside it. If room is short, the panel loses its art, its gaps,
 * its card and then lines. At worst its keys, and then its title, are written in the border.
 * `board` may be NULL. */
void overlay_paint_panel(const Panel *panel, Canvas *canvas, const Layout *layout,
                         const SnakeBoard *board);

enum { TAG_NAME_WIDTH = 12 };

/* A snake's name, with an arrow that points at its head. */
typedef struct {
    int snake; /* must still be on the board */
    Label label;
    bool stands_out; /* is painted in reverse */
} Tag;

/* Paints the tag next to the snake's head. It is left out if there is no room. */
void overlay_paint_tag(const Tag *tag, Canvas *canvas, const Layout *layout,
                       const SnakeBoard *board);

#endif
