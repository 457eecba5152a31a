/* The editor's files: levels to open and save, and drafts of unsaved work. See docs/editor.md.
 * A problem from here names its file. */
#ifndef STORE_LEVELS_LEVEL_FILES_H
#define STORE_LEVELS_LEVEL_FILES_H

#include "game/level_file.h"
#include "store/store.h"

/* Opens a level, even one that cannot be played. With no entry it is a new one.
 * The caller frees the file's text. */
bool level_file_open(const LevelEntry *entry, LevelFile *file, Problem *problem);

/* The same for what the player asked for. If there is no such level, it is a new one of that name,
 * or in that file. */
bool level_file_open_named(const char *wanted, LevelFile *file, Problem *problem);

/* Saves the level in its own file, or else in the levels folder under its name, and brings `file`
 * up to date. Unless told to overwrite, it replaces only the text that it opened: any other is a
 * problem of the kind TAKEN. */
bool level_file_save(Store *store, LevelFile *file, const Level *level, bool overwrite,
                     Problem *problem);

/* Finds the file's draft, if it has one. For a new level, it tells of the drafts of others. */
bool draft_load(Store *store, LevelFile *file, Level *level);

/* Writes the file's draft, or with no level removes it. */
bool draft_keep(Store *store, LevelFile *file, const Level *level, Problem *problem);

#endif
