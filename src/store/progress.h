/* How far the player has come in the campaign: the file `progress`. See docs/files.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/store.h"

/* The furthest stage reached, from 1. */
int progress_load(Store *store);

/* Notes a stage, if it is further than any before. */
void progress_reach(Store *store, int stage);

#endif
