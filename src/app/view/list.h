/* A boxed list of rows that scrolls to keep its selection in view. Every menu is one. */
#ifndef APP_VIEW_LIST_H
#define APP_VIEW_LIST_H

#include "app/view/canvas.h"
#include "app/view/captions.h"

typedef struct {
    Label name;
    Label detail; /* in a second column, which a narrow window cuts short */
} ListRow;

typedef struct {
    const char *title;
    const char *hint;
    int count;
    int selected;
    bool read_only; /* the selection only scrolls it, and does not show */
    void (*describe)(const void *context, int index, ListRow *row);
    const void *context;
} List;

/* The list's box in the middle of the canvas. */
Rect list_box(const List *list, const Canvas *canvas);

void list_paint(const List *list, Canvas *canvas, Rect box);

#endif
