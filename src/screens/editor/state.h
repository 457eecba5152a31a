/* The editor's state. Only this folder, and the tests' rig, include it. */
#ifndef SCREENS_EDITOR_STATE_H
#define SCREENS_EDITOR_STATE_H

#include "screens/editor/sketch.h"
#include "screens/editor/toolbar.h"
#include "screens/editor/undo.h"
#include "screens/screen.h"

/* What moving the cursor does, while a mouse button or the pen is down. */
typedef enum { STROKE_NONE, STROKE_DRAW, STROKE_ERASE, STROKE_CARRY } Stroke;

typedef struct {
    App *app;
    LevelFile file;
    UndoList undo;
    bool extends_step; /* the next change is part of the last, and is undone with it */
    Level last_kept;   /* as it was when the draft was last brought up to date */
    SnakePoint cursor;
    SnakePoint corner; /* the first cell on show, if the level is larger than the window */
    Mirror mirror;
    Brush brush;
    Stroke stroke;
    SnakePoint carried; /* where the piece is that a stroke carries */
    Label message;      /* shown until the next key */
    bool leaves_once_saved;
    void (*left)(void *opener, const Level *level); /* as editor_open was given them */
    void *opener;
} Editor;

extern const ScreenOps editor_ops;

/* The level as it is now. */
static inline const Level *editor_level(const Editor *editor)
{
    return &editor->undo.steps[editor->undo.current];
}

static inline bool editor_is_saved(const Editor *editor)
{
    return level_equal(editor_level(editor), &editor->file.level);
}

#endif
