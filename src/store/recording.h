/* Where `--record` writes. A stream takes every run. A file takes the first, and once a finished
 * run is in it the next goes beside it: `best.replay`, `best-2.replay` and so on. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "modes/record.h"
#include "store/paths.h"
#include "store/stream.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    const char *path;
    Patience patience;
    Path *files; /* those written so far, in order */
    int count;
    bool last_is_finished;
} Recording;

/* Checks ahead of time that recording_add has a chance. */
bool recording_check(const char *path, Problem *problem);

bool recording_add(Recording *recording, const Record *record, Problem *problem);
void recording_free(Recording *recording);

#endif
