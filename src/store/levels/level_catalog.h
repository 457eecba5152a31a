/* Finding levels: the built-in ones, the player's own, and nSnake's where it is installed. */
#ifndef STORE_LEVELS_LEVEL_CATALOG_H
#define STORE_LEVELS_LEVEL_CATALOG_H

#include "game/campaign.h"
#include "store/levels/level_format.h"

typedef struct {
    const char *id, *text;
} BuiltInLevel;

/* The files of data/levels, which the build turns into C, in the order of the campaign. */
extern const BuiltInLevel built_in_levels[];
extern const int built_in_level_count;

/* Lists every level, the built-in ones first and in the campaign's order. */
void level_catalog_list(LevelList *list);

/* Lists only the player's own levels. */
void level_catalog_list_own(LevelList *list);

/* Finds the level that the player asked for, by its name or as a file. False if `wanted` is a name
 * that no level has. */
bool level_catalog_find(const char *wanted, LevelEntry *entry);

/* Reads the text of a level. The problem does not name the file. */
bool level_catalog_read(const LevelEntry *entry, Buffer *text, Problem *problem);

/* Finds a level and loads it. It may leave a warning in `problem`, as level_parse does. */
bool level_catalog_load(const char *wanted, Wrap wrap, Level *level, Problem *problem);

/* The campaign of the built-in levels. */
Campaign level_catalog_campaign(void);

#endif
