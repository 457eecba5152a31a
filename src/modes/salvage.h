/* Rescuing a damaged record. */
#ifndef MODES_SALVAGE_H
#define MODES_SALVAGE_H

#include "modes/record.h"

/* Cuts a record back to a point from which it can be played on, and gives its games the results
 * that their moves come to. Afterwards it checks, unless no game is left. */
void record_salvage(Record *record);

#endif
