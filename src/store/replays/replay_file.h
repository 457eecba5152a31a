/* Reads and writes replay files. A problem from loading or saving names the file. */
#ifndef STORE_REPLAYS_REPLAY_FILE_H
#define STORE_REPLAYS_REPLAY_FILE_H

#include "game/record.h"
#include "util/buffer.h"

/* Reads a replay and checks it by playing it. On failure the record is left empty. */
bool replay_load(const char *path, Record *record, Problem *problem);

/* Loads a replay that the game opens by itself. Unlike replay_load it refuses a pipe. */
bool replay_load_stored(const char *path, Record *record, Problem *problem);

/* Writes a replay, unless that would overwrite one of a newer format. */
bool replay_save(const char *path, const Record *record, Problem *problem);

/* Formats a replay, unless it is too long to be read again. */
bool replay_to_text(const Record *record, Buffer *text, Problem *problem);

/* Whether a later release wrote the file, which must then be left alone. If so, the problem says
 * it. */
bool replay_is_newer(const char *path, Problem *problem);

#endif
