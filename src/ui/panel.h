/* A panel is a few centred lines of text on a card, with a picture above them. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "ui/art.h"
#include "ui/label.h"

enum { MAX_PANEL_LINES = 14 };

/* What a panel says. The first line is the title, and the card's outline takes its colour.
 * A panel starts as {0}. */
typedef struct {
    Label lines[MAX_PANEL_LINES];
    int count;
    int table_start;      /* the first line of a table, or 0; only the keys come after a table */
    Art art;              /* may be empty */
    bool is_result;       /* tells how a game ended, so nobody is studying the board behind it */
    bool may_break_title; /* the title may take several rows */
} Panel;

/* Adds a line and returns it, to be set with label_set. A line that is left empty is a gap. If the
 * panel is full, this returns its last line again. */
Label *panel_line(Panel *panel);

/* Drops the line before the last, or the whole of a table. The last line, which has the keys, goes
 * only when nothing else is left but the title. */
void panel_shorten(Panel *panel);

/* The rows that small and large art take. */
enum { SMALL_ART_ROWS = 3, LARGE_ART_ROWS = 5 };

/* How much decoration a panel has. */
typedef struct {
    int art_rows;  /* if 0, the art's words stand in for it */
    int margin;    /* the columns on each side of the text */
    bool has_gaps; /* if not, empty lines are left out */
    bool has_card;
} PanelStyle;

/* Returns the size of the panel at (0, 0), with its lines broken to fit `max_width`. The result is
 * empty if the title, a word or the art does not fit, or if breaking the lines would more than
 * double their number. */
Rect panel_measure(const Panel *panel, PanelStyle style, Look look, int max_width);

/* Paints the panel in an area of the size that panel_measure gave. */
void panel_paint_at(const Panel *panel, PanelStyle style, Canvas *canvas, Rect area);

#endif
