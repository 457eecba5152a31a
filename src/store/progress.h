/* How far the player has come in the campaign: the file `progress`. See docs/files.md. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "game/campaign.h"
#include "store/store.h"

/* Merges `gain` into the stored progress, writes the result and returns it. Pass a zeroed gain to
 * read the progress. */
Progress progress_file_add(Store *store, const Progress *gain);

#endif
