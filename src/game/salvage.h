/* Rescuing a damaged record. */
#ifndef GAME_SALVAGE_H
#define GAME_SALVAGE_H

#include "game/record.h"

/* Cuts a record back to a point from which it can be played on, and gives its games the results
 * that their moves come to. Afterwards it checks, unless no game is left. */
void record_salvage(Record *record);

#endif
