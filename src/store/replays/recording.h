/* Where `--record` writes. A stream takes every run. A file takes the first, and once a finished
 * run is in it the next goes beside it: `best.replay`, `best-2.replay` and so on. */
#ifndef STORE_REPLAYS_RECORDING_H
#define STORE_REPLAYS_RECORDING_H

#include "game/record.h"
#include "store/io/paths.h"
#include "store/io/stream.h"
#include "util/buffer.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    const char *path;
    Patience patience;
    Path *files; /* those written so far, in order */
    int count;
    bool last_is_finished;
    Buffer held; /* for a device, which may be the terminal that the board is on */
} Recording;

/* Checks ahead of time that recording_add has a chance. */
bool recording_check(const char *path, Problem *problem);

bool recording_add(Recording *recording, const Record *record, Problem *problem);

/* Writes what was held back, and frees the recording. Call it once the terminal is restored. */
bool recording_close(Recording *recording, Problem *problem);

#endif
