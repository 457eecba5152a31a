/* A page with a list that scrolls to keep its selection in view. Every menu is one.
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

typedef struct {
    Label name;
    Label detail;        /* in a second column, which a narrow window cuts short */
    Label about;         /* shown while the row is selected */
    const char *heading; /* of the group that this row begins, or NULL */
} ListRow;

typedef struct {
    const char *title;
    Label hint;
    int count;
    int selected;
    bool read_only; /* the selection only scrolls it, and does not show */
    void (*describe)(const void *context, int index, ListRow *row);
    /* Paints the selected row's picture, if there is room for one. It may be NULL. */
    void (*picture)(const void *context, int index, Canvas *canvas, Rect area);
    const void *context;
} List;

/* The rows that the page needs so as not to scroll. */
int list_height(const List *list, int width);

/* Paints the page in the middle of `area`. */
void list_paint(const List *list, Canvas *canvas, Rect area);

#endif
