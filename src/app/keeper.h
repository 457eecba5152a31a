/* What is kept of a run, and when. The host only reads and writes what is decided here. */
#ifndef APP_KEEPER_H
#define APP_KEEPER_H

#include "app/host.h"

enum { MAX_SAVES = 10 };

/* The run has paused: keep it, in case the process never wakes. */
void keeper_checkpoint(const Host *host, const Record *record);

/* The player has left the run unfinished. */
void keeper_leave(const Host *host, const Record *record);

/* The run is over. Returns its rank, or 0. */
int keeper_finish(const Host *host, const Record *record);

#endif
