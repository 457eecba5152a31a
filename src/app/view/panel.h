/* An overlay: a few lines in a box, placed where it hides the least of what is on the canvas. */
#ifndef APP_VIEW_PANEL_H
#define APP_VIEW_PANEL_H

#include "app/view/canvas.h"
#include "app/view/captions.h"

enum { MAX_PANEL_LINES = 7 };

/* The first line is its title. It starts as {0}. */
typedef struct {
    Label lines[MAX_PANEL_LINES];
    int count;
} Panel;

/* The next line, to be set with label_set. */
Label *panel_line(Panel *panel);

/* Paints the panel on or beside `frame`. It sheds its box and then its last lines before it would
 * cover a head or the place of a crash. */
void panel_paint(const Panel *panel, Canvas *canvas, Rect frame);

#endif
