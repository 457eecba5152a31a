/* A page is a screen that is a list: the menu, the settings, a question, the help.
 *
 * This file owns the selection, the scrolling, the keys that move it, the mouse and the hint. A
 * page gives it the rows and a table of its own keys. */
#ifndef SCREENS_PAGE_H
#define SCREENS_PAGE_H

#include "screens/screen.h"
#include "ui/keys.h"
#include "ui/list.h"

/* A click on a row selects it. This says when it also does what Enter does. */
typedef enum {
    CHOOSE_ON_SECOND_CLICK, /* on the same row, so that one stray click does no harm */
    CHOOSE_ON_FIRST_CLICK,  /* for a menu in which no row can lose anything */
    CHOOSE_ON_NO_CLICK,     /* for a form, where Enter is about the whole and not the row */
} ClickRule;

/* Each function gets the page's state as `self`. Only `describe` is required. */
typedef struct {
    const char *title;
    KeyTable keys;
    ClickRule click_rule;
    void (*describe)(const void *self, int index, ListRow *row);
    void (*picture)(const void *self, Canvas *canvas, Rect area);

    /* Paints what stands above the list, and returns the area that is left for the list. */
    Rect (*paint_header)(const void *self, const List *list);

    /* As for any screen. */
    bool (*intercept)(void *self, Input input);
    MouseReports mouse_reports;
    void (*close)(void *self);
} PageOps;

/* The first member of every page's state, so a pointer to one is a pointer to the other. */
typedef struct {
    App *app;
    const PageOps *ops;
    Label title;
    int count;
    int selected;
    bool is_read_only; /* no row is selected, and up and down only scroll */

    /* The rest belongs to page.c. */
    ListView view;
    Time opened_at;
    bool was_clicked; /* the last thing that the player did was to click on the selected row */
} Page;

/* Opens a page with `count` rows, and returns its state, which is otherwise all zero. */
void *page_open(App *app, const PageOps *ops, size_t state_size, int count);

/* Changes the number of rows, and keeps the selection on one of them. */
void page_set_count(Page *page, int count);

/* Each of these can stand in a table of keys. The selection wraps at the ends. */
void page_select_previous(void *self);
void page_select_next(void *self);
void page_close(void *self);

/* Acts on Home, End, Page Up and Page Down. Only a page that intercepts all keys has to call it. */
void page_jump(void *self, Binding key);

/* The row of a table of keys that goes back, which nearly every page has. */
#define PAGE_BACK_KEY                                                                              \
    {                                                                                              \
        {ACTION_BACK, ACTION_MENU}, .run = page_close, .hint = "back", .hint_order = 2             \
    }

#endif
