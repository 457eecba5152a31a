/* Replays on disk. A problem from here names its file. */
#ifndef STORE_REPLAYS_REPLAY_FILE_H
#define STORE_REPLAYS_REPLAY_FILE_H

#include "game/record.h"
#include "util/buffer.h"

/* Reads a replay and checks it by playing it. On failure the record is left empty. */
bool replay_load(const char *path, Record *record, Problem *problem);

/* The same for a file that the player did not name, which is never waited for. */
bool replay_load_stored(const char *path, Record *record, Problem *problem);

/* Writes a replay, unless that would overwrite one of a newer format. */
bool replay_save(const char *path, const Record *record, Problem *problem);

/* Formats a replay, unless it is too long to be read again. */
bool replay_to_text(const Record *record, Buffer *text, Problem *problem);

/* Whether a later release wrote the file, so that this one must leave it alone. */
bool replay_is_newer(const char *path, Problem *problem);

#endif
