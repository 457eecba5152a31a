/* The player's data folder, and what its files share: one lock, and one way to deal with damage.
 * No failure here stops a game. It becomes a notice, or a Problem for the caller. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/io/files.h"
#include "util/problem.h"

typedef struct {
    bool has_folder; /* false if the player has no home */
    Path folder;
    Notices *notices;
    int lock;           /* the descriptor of the lock file, or NO_FILE */
    bool lock_is_stuck; /* the last wait for the lock timed out */
    int claim;          /* the descriptor that locks the save in play, or NO_FILE */
    int claimed_save;   /* the number of that save, or 0 */
} Store;

typedef enum {
    LOAD_OK,
    LOAD_MISSING,
    LOAD_DAMAGED,    /* only a part was read; the caller rewrites the file or sets it aside */
    LOAD_OFF_LIMITS, /* it is unreadable or from a newer release, and must not be written */
} LoadResult;

/* The state in which store_load found a file. */
typedef struct {
    Path path;
    LoadResult state;
    Problem fault; /* unless the state is LOAD_OK */
} StoredFile;

/* Parses a file's text into `result`. If it fails, `result` keeps the part that could be read. */
typedef bool FileParser(Span text, void *result, Problem *problem);

/* Works out where the data folder is, without making it. */
void store_init(Store *store, Notices *notices);

/* Makes the data folder, and a subfolder unless `folder` is "". False if it is not writable. */
bool store_prepare(Store *store, const char *folder, Problem *problem);

/* Returns the path of a file in the data folder. The path is empty if there is no such folder. */
Path store_path(const Store *store, const char *name);

/* Returns the path of the last game's replay. */
Path store_last_game_path(const Store *store);

/* Hold the lock from before a file is read until its new version is written. If another process
 * holds it for too long, store_lock returns without it. So even under the lock, make new files with
 * file_create, which never replaces one. */
void store_lock(Store *store);
void store_unlock(Store *store);

/* Reads and parses a file, and tells the player if it is off limits. */
StoredFile store_load(Store *store, const Path *path, size_t limit, FileParser *parse,
                      void *result);

/* Writes a file's next version, unless the file is off limits. A damaged version is kept under
 * another name. The player is told of that, and of a failure. */
bool store_rewrite(Store *store, StoredFile *file, Span text);

/* Renames a damaged file of which nothing can be used, and tells the player. */
void store_set_aside(Store *store, const StoredFile *file);

/* Tells the player that the game cannot save. Each cause is told only once. */
void store_warn(Store *store, const Problem *problem);

#endif
