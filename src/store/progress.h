/* How far the player has come in the campaign: the file `progress`. See docs/files.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "game/campaign.h"
#include "store/store.h"

/* Adds to what is stored, and returns the sum. A gain of all zero only reads. */
Progress progress_file_add(Store *store, const Progress *gain);

#endif
