/* Saving the level, and leaving the editor. Until the player saves, their work goes only to a
 * draft. Those functions that take `self` take an Editor, and can stand in its table of keys. */
#ifndef SCREENS_EDITOR_SAVE_H
#define SCREENS_EDITOR_SAVE_H

#include "screens/editor/state.h"

/* Asks for a name first if the level has none, and before it overwrites another file. */
void editor_save(void *self);

/* Asks first if there is unsaved work. */
void editor_leave(void *self);

/* Brings back the work of a draft, if there is one, as a step that can be undone. */
void editor_restore_draft(Editor *editor);

/* Brings the draft up to date, or removes it if all is saved. False if work could not be kept. */
bool editor_keep_draft(Editor *editor);

/* Does the same if the level has changed, so that a kill loses nothing. A failure is told only
 * once, and not at every key. */
void editor_keep_changes(void *self);

/* Tells the player which command goes on with the draft. */
void editor_announce_draft(const Editor *editor);

#endif
