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

/* Each of these is false, and does nothing, if the save has been played since it was listed.
 * A claim takes the place of the one before. */
bool saves_claim(Store *store, const Save *save, Problem *problem);
bool saves_remove(Store *store, const Save *save, Problem *problem);

/* Writes the game in play as the newest save, in place of its earlier one, and claims it. */
bool saves_write(Store *store, const Record *record, bool given_up, Problem *problem);

/* Gives up the claim, if any, and with `remove` the save too. */
void saves_release(Store *store, bool remove);

#endif
