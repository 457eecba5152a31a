/* Decides when a run is saved, when its score is filed, and which save goes when there are too
 * many. The services only do the reading and writing. The player is told of anything that is lost.
 */
#ifndef SCREENS_SAVING_H
#define SCREENS_SAVING_H

#include "screens/services.h"

/* The run that was last given up is kept as well, and does not count. */
enum { MAX_SAVES = 10 };

/* A player gives a run up by starting again. */
typedef enum { LEAVE_FOR_NOW, LEAVE_GIVING_UP } Leaving;

/* Saves a run that has paused, in case the process is killed before it goes on. */
void saving_checkpoint(const Services *services, const Record *record);

/* The player has left the run unfinished. */
void saving_leave(const Services *services, const Record *record, Leaving how);

/* The run is over. Returns its rank, or 0. */
int saving_finish(const Services *services, const Record *record);

/* Makes a listed save the run in play, and leaves `current` unless that is NULL.
 * If it cannot, `current` stays in play. */
bool saving_resume(const Services *services, const Save *save, const Record *current,
                   Problem *problem);

/* Deletes a listed save, as the player has asked. */
void saving_delete(const Services *services, const Save *save);

#endif
