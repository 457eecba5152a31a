/* The level editor. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "game/level.h"
#include "screens/app.h"

/* Called once the player has left the editor, with the level as it was last opened or saved. */
typedef void EditorLeft(void *opener, const Level *level);

/* Takes over the file. `left` may be NULL, and is not called if the player quits the app. */
void editor_open(App *app, LevelFile *file, EditorLeft *left, void *opener);

#endif
