/* The editor's files: levels to open and save, and drafts of unsaved work. See docs/editor.md.
 * A problem from here names its file. */
#ifndef STORE_LEVELS_LEVEL_FILES_H
#define STORE_LEVELS_LEVEL_FILES_H

#include "game/level.h"
#include "store/store.h"

/* Opens a level, even one that cannot be played. If `entry` is NULL, it starts a new level. The
 * caller frees the file's text. */
bool level_file_open(const LevelEntry *entry, LevelFile *file, Problem *problem);

/* Opens the level that the player named. If there is none, it starts a new level with that name, or
 * in that file. */
bool level_file_open_named(const char *wanted, LevelFile *file, Problem *problem);

/* Saves the level in its own file, or else in the levels folder under its name, and updates `file`.
 * Without `overwrite`, it replaces a file only if that still holds the text that was opened. Any
 * other file is a PROBLEM_TAKEN. */
bool level_file_save(Store *store, LevelFile *file, const Level *level, bool overwrite,
                     Problem *problem);

/* Loads the file's draft, and is false if it has none. For a new level, it also adds a notice about
 * each draft of another level. */
bool draft_load(Store *store, LevelFile *file, Level *level);

/* Writes the file's draft, or removes the draft if `level` is NULL. */
bool draft_keep(Store *store, LevelFile *file, const Level *level, Problem *problem);

#endif
