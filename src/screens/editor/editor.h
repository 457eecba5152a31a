/* The level editor: the board that is drawn on, its page of details, and its trial games. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "draw/layout.h"
#include "game/run.h"
#include "screens/app.h"
#include "screens/editor/sketch.h"
#include "screens/editor/undo.h"
#include "screens/watch/pace.h"
#include "ui/label.h"

/* What moving the cursor does, while a button or the pen is down. */
typedef enum { STROKE_NONE, STROKE_DRAW, STROKE_ERASE, STROKE_CARRY } Stroke;

/* The page on which the name, size and wrap are set. */
typedef struct {
    Level before;
    int row;
    int typed_side; /* the digits typed so far on a row of the size */
    bool then_saves;
} Details;

typedef struct {
    LevelFile file;
    UndoList undo;
    bool extends_step; /* the next change is part of the last, to be undone with it */

    SnakePoint cursor;
    SnakePoint corner; /* the first cell on show, of a level that is larger than the window */
    unsigned mirrors;
    Stroke stroke;
    SnakePoint carried; /* where the piece is that a stroke carries */
    Label message;      /* until the next key */

    bool leaves_once_saved;
    void (*after_leaving)(App *app);
    Details details;
} Editor;

static inline const Level *editor_level(const Editor *editor)
{
    return &editor->undo.steps[editor->undo.current];
}

/* editor.c: takes over the file. `after_leaving` may be NULL. */
void editor_open(App *app, LevelFile *file, void (*after_leaving)(App *app));

/* Makes a changed copy of the level the current one, as a step that can be undone. */
void editor_change(Editor *editor, const Level *level);

/* Shows a problem as the message, after some words of its own. */
void editor_complain(Editor *editor, const char *words, const Problem *problem);

/* editor_saving.c */
bool editor_is_saved(const Editor *editor);
void editor_save(App *app);

/* Asks first if there is unsaved work. */
void editor_leave(App *app);

/* Brings the draft up to date, or removes it if all is saved. False if work could not be kept. */
bool editor_keep_draft(App *app);

/* Keeps any unsaved work, and says how to go on with it. */
void editor_close(void *self);

/* editor_view.c: the part of the level that is on show, which has the cursor in it. */
typedef struct {
    Rect cells;
    Layout layout;
} Viewport;

Viewport editor_viewport(const App *app);
void editor_paint(void *self);

/* details.c and trial.c */
void details_open(App *app, bool then_saves);

#endif
