/* Writes the runs of a session to the place that --record names. A stream gets every run. A file
 * gets the first, and once it holds a finished run the next one goes beside it: `best.replay`,
 * `best-2.replay` and so on. */
#ifndef STORE_REPLAYS_RECORDING_H
#define STORE_REPLAYS_RECORDING_H

#include "game/record.h"
#include "store/io/paths.h"
#include "store/io/stream.h"
#include "util/buffer.h"

/* To start a recording, set `path` and `patience` and leave the rest zero. */
typedef struct {
    const char *path;
    Patience patience;
    int count; /* of the files written so far */
    Path last; /* the file written last */
    bool last_is_finished;
    Buffer held; /* text for a device waits here, because the device may be the game's terminal */
} Recording;

/* Checks before the game that recording_add would be permitted to write. */
bool recording_check(const char *path, Problem *problem);

bool recording_add(Recording *recording, const Record *record, Problem *problem);

/* Writes what was held back, and frees the recording. Call it once the terminal is restored. */
bool recording_close(Recording *recording, Problem *problem);

#endif
