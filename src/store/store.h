/* The player's data folder, and what all its files have in common: one lock, and one way to treat
 * damage. Nothing here stops a game. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/io/files.h"
#include "util/problem.h"

typedef struct {
    bool has_folder;
    Path folder;
    Notices *notices;
    int lock;           /* a descriptor, or NO_FILE */
    bool lock_is_stuck; /* the last wait for it was in vain */
    int claim;          /* the descriptor that keeps others off the save in play, or NO_FILE */
    int claimed_save;   /* its number, or 0 */
} Store;

typedef enum {
    LOAD_SOUND,
    LOAD_MISSING,
    LOAD_DAMAGED,    /* what could be read was: rewrite it, or set it aside */
    LOAD_OFF_LIMITS, /* newer or unreadable: it must not be written */
} LoadResult;

/* A file as it was found. */
typedef struct {
    Path path;
    LoadResult state;
    Problem fault; /* unless it is sound */
} StoredFile;

typedef bool Parser(Span text, void *result, Problem *problem);

/* Finds the folder, and touches nothing. */
void store_init(Store *store, Notices *notices);

/* Makes the store, and a folder in it unless that is "". False if it cannot be written to. */
bool store_prepare(Store *store, const char *folder, Problem *problem);

/* The path of a file in the store. It is empty if there is no store. */
Path store_path(const Store *store, const char *name);

/* Keeps other processes out from before a file is read until its new version is written.
 * One that holds on too long is ignored, so even under the lock a new file must replace none. */
void store_lock(Store *store);
void store_unlock(Store *store);

/* Reads and parses a file, and tells the player if it is off limits. */
StoredFile store_load(Store *store, const Path *path, size_t limit, Parser *parse, void *result);

/* Writes a file's next version, and keeps the old one if it was damaged. It tells the player of
 * that, and of a failure. */
bool store_rewrite(Store *store, StoredFile *file, Span text);

/* Moves a damaged file of which nothing is whole out of the way, and tells the player. */
void store_set_aside(Store *store, const StoredFile *file);

/* Says that the game cannot save, once for each cause. Returns false. */
bool store_warn(Store *store, const Problem *problem);

#endif
