/* Paints a list that scrolls to keep its selection in view. screens/page.h gives it its keys.
 *
 *     ╭─ Title ───────╮   ┌───────────┐
 *     │ Heading       │   │  picture  │
 *     │▶ name  detail │   └───────────┘
 *     ╰───────────────╯   about this row
 *                   hint
 */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/label.h"

/* A row as its page describes it. The list sets `is_selected`, and the page the rest. */
typedef struct {
    bool is_selected;
    bool is_choice; /* list_row_set_choice sets this */
    Label name;
    Label detail;        /* in a second column, which a narrow window cuts short */
    Label about;         /* shown while the row is selected */
    const char *heading; /* of the group that this row begins, or NULL */
} ListRow;

/* Where a list's lines are on the canvas. Each row and each heading takes a line. */
typedef struct {
    Rect area;
    int first_line; /* the one at the top of the area */
} ListView;

typedef struct {
    const char *title;
    Label hint;
    int count;
    int selected;
    bool read_only; /* `selected` is the first line on show, and is not highlighted */
    ListView view;  /* as it was last painted, or all zero */
    void (*describe)(const void *context, int index, ListRow *row);
    /* Paints the selected row's picture, if there is room for one. It may be NULL. */
    void (*picture)(const void *context, Canvas *canvas, Rect area);
    const void *context;
} List;

/* Sets the detail of a row whose value the left and right keys change. */
void list_row_set_choice(ListRow *row, Role role, const char *value);

/* Sets the detail of a row that is typed in. `width` includes a column for the cursor. */
void list_row_set_typed(ListRow *row, const char *text, int width);

/* The rows that the page needs so as not to scroll. */
int list_height(const List *list, int width);

/* How many lines are on show at once, if the list has the whole canvas. */
int list_lines_shown(const List *list, const Canvas *canvas);

/* The row that is so many lines below the selected one, or above it if `lines` is negative. It
 * stops at the ends. */
int list_row_lines_away(const List *list, int lines);

typedef enum { HIT_NOTHING, HIT_ROW, HIT_LEFT_ARROW, HIT_RIGHT_ARROW } ListHitKind;

typedef struct {
    ListHitKind kind;
    int row;
} ListHit;

/* What lies at a place in the list's view. The arrows are those of the selected row's choice. */
ListHit list_hit(const List *list, int x, int y);

/* Paints the page in the middle of `area`, and puts the cursor on the selected row. */
ListView list_paint(const List *list, Canvas *canvas, Rect area);

#endif
