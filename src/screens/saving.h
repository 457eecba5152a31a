/* What is kept of a run, and when. The host only reads and writes what is decided here.
 * Whatever is lost or cannot be kept, the player is told. */
#ifndef SCREENS_SAVING_H
#define SCREENS_SAVING_H

#include "screens/services.h"

/* The run that was last given up has a place besides these. */
enum { MAX_SAVES = 10 };

typedef enum { LEAVE_FOR_NOW, LEAVE_GIVING_UP } Leaving;

/* The run has paused: keep it, in case the process never wakes. */
void keeper_checkpoint(const Host *host, const Record *record);

/* The player has left the run unfinished. */
void keeper_leave(const Host *host, const Record *record, Leaving how);

/* The run is over. Returns its rank, or 0. */
int keeper_finish(const Host *host, const Record *record);

/* Makes a listed save the run in play, and leaves `current` unless that is NULL.
 * If it cannot, `current` stays in play. */
bool keeper_resume(const Host *host, const Save *save, const Record *current, Problem *problem);

/* Deletes a listed save, as the player has asked. */
void keeper_delete(const Host *host, const Save *save);

#endif
