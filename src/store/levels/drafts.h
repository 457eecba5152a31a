/* Drafts of the editor's unsaved work. See docs/editor.md. A problem from here names its file.
 *
 * A draft is a level file with two more keys: the origin of the level that it is a draft of, and
 * the hash of that level when the work began. LevelFile says what an origin is. */
#ifndef STORE_LEVELS_DRAFTS_H
#define STORE_LEVELS_DRAFTS_H

#include "game/level.h"
#include "store/store.h"

/* Loads the file's first draft, and is false if it has none. It removes drafts whose work has been
 * saved, and adds a notice about others that are waiting. */
bool draft_load(Store *store, LevelFile *file, Level *level);

/* Writes the file's draft, or removes the draft if `level` is NULL. */
bool draft_keep(Store *store, LevelFile *file, const Level *level, Problem *problem);

#endif
