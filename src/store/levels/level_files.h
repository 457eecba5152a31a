/* Opens and saves levels for the editor. See docs/editor.md. A problem from here names its file. */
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
 * Without `overwrite`, it replaces a file only if that has not changed since the work began. Any
 * other file is a PROBLEM_TAKEN. */
bool level_file_save(Store *store, LevelFile *file, const Level *level, bool overwrite,
                     Problem *problem);

/* The full path of the file that an origin now stands for, or would be saved in. Two origins are of
 * one level if their paths are the same. It is empty for a new level that has no name. */
Path level_file_locate(const Store *store, const char *origin);

#endif
