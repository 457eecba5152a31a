/* Games left in progress: `saves/NUMBER.replay`, where the highest number is the newest.
 *
 * A process claims the save it plays by holding a lock on it. The system drops the lock when the
 * process ends in any way, so no claim is ever stale. */
#ifndef STORE_REPLAYS_SAVES_H
#define STORE_REPLAYS_SAVES_H

#include "game/save.h"
#include "store/store.h"

/* Reads every save that nobody is playing, and mends those that are damaged. */
SaveList saves_list(Store *store);

/* These two fail, and do nothing, if the save has been played since it was listed. A process has
 * one claim at most, so a new claim releases the old one. */
bool saves_claim(Store *store, const Save *save, Problem *problem);
bool saves_remove(Store *store, const Save *save, Problem *problem);

/* Writes the game in play as the newest save, in place of its earlier one, and claims it. */
bool saves_write(Store *store, const Record *record, bool given_up, Problem *problem);

/* Releases the claim, if there is one. With `remove`, the claimed save is deleted too. */
void saves_release(Store *store, bool remove);

#endif
