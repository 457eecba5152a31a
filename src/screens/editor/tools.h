/* The editor's tools, which change the level at the cursor. Those that take `self` take an Editor,
 * and can stand in its table of keys. */
#ifndef SCREENS_EDITOR_TOOLS_H
#define SCREENS_EDITOR_TOOLS_H

#include "screens/editor/state.h"

/* Makes a changed copy of the level the current one, as a step that can be undone. */
void editor_change(Editor *editor, const Level *level);

/* Shows a problem as the editor's message, after a few words on what did not happen. */
void editor_complain(Editor *editor, const char *outcome, const Problem *problem);

/* Moves the cursor as near to a cell as the board allows, and applies any stroke on the way. */
void tool_move_cursor(Editor *editor, SnakePoint target);

/* What lies under the cursor decides the stroke: it carries a piece, erases a wall, or draws on
 * floor. All that one stroke does is one step to undo. */
void tool_begin_stroke(void *self);
void tool_end_stroke(void *self);

/* What a click does. It places the brush's start or portal, if no piece is there yet, and begins a
 * stroke. So a drag goes on to carry the new piece. */
void tool_use_brush(Editor *editor);

void tool_toggle_wall(void *self);
void tool_erase(void *self);
void tool_place_start(void *self);
void tool_place_portal(void *self);
void tool_next_mirror(void *self);
void tool_undo(void *self);
void tool_redo(void *self);

#endif
