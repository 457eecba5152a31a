/* Games left in progress: `saves/NUMBER.replay`, where the highest number is the newest.
 *
 * A process claims the save it plays by holding a lock on it. The system drops the lock when the
 * process ends in any way, so no claim is ever stale. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "modes/record.h"
#include "store/store.h"

typedef enum { SAVE_FOUND, SAVE_NONE, SAVE_IN_USE } SaveSearch;

/* Loads the newest save that nobody is playing, and claims it if asked. */
SaveSearch saves_load(Store *store, bool claim, Record *record);

/* Writes the game in play as the newest save, in place of its earlier one, and claims it. */
bool saves_write(Store *store, const Record *record);

/* Gives up the claim, as the game has been left, and removes the saves past the newest `most`. */
void saves_release(Store *store, int most);

/* Removes the claimed save, if any, as its game has ended. */
void saves_finish(Store *store);

#endif
