/* The editor's picture: the level, what is wrong with it, the cursor and the keys. */
#ifndef SCREENS_EDITOR_VIEW_H
#define SCREENS_EDITOR_VIEW_H

#include "screens/editor/state.h"

/* The part of the level that is on show, which always has the cursor in it. */
typedef struct {
    Rect cells;
    Layout layout;
} Viewport;

Viewport editor_viewport(const Editor *editor);

void editor_paint(const Editor *editor, Label hint);

#endif
