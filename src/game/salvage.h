/* Rescuing a damaged record. */
#ifndef GAME_SALVAGE_H
#define GAME_SALVAGE_H

#include "game/record.h"

/* Cuts a record back to a point from which it can be played on, and replaces each recorded result
 * with the one that the moves give. Afterwards it passes playback_check, unless no game is left. */
void record_salvage(Record *record);

#endif
