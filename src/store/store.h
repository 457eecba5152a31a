/* The player's data folder, and what all its files have in common: one lock, one way to treat
 * damage, and one word to the player if nothing can be saved. Nothing here stops a game. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/files.h"
#include "util/problem.h"

enum { NO_FILE = -1 };

typedef struct {
    bool has_folder;
    Path folder;
    Notices *notices;
    bool has_warned;
    int lock;         /* a descriptor, or NO_FILE */
    int claim;        /* the descriptor that keeps others off the save in play, or NO_FILE */
    int claimed_save; /* its number, or 0 */
} Store;

typedef enum {
    LOAD_SOUND,
    LOAD_MISSING,
    LOAD_DAMAGED,    /* what could be read was, and the file has been moved aside */
    LOAD_OFF_LIMITS, /* newer or unreadable: it must not be written */
} LoadResult;

typedef bool Parser(Span text, void *result, Problem *problem);

/* Finds the folder, and touches nothing. */
void store_init(Store *store, Notices *notices);

/* Makes the store, and a folder in it unless that is "". Warns if it cannot be written to. */
bool store_prepare(Store *store, const char *folder);

/* The path of a file in the store. It is empty if there is no store. */
Path store_path(const Store *store, const char *name);

/* Keeps other processes out from before a file is read until its new version is written. */
void store_lock(Store *store);
void store_unlock(Store *store);

/* Reads and parses a file, and tells the player of any trouble. */
LoadResult store_load(Store *store, const Path *path, size_t limit, Parser *parse, void *result);

/* Writes a file, and warns if that fails. */
bool store_write(Store *store, const Path *path, Span text);

/* Says that the game cannot save, the first time only. Returns false. */
bool store_warn(Store *store, const Problem *problem);

#endif
