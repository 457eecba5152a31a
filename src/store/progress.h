/* How far the player has come in the campaign: the file `progress`. See docs/files.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/store.h"

/* Notes a stage if it is further than any before, and returns the furthest. */
int progress_reach(Store *store, int stage);

#endif
