/* The picture of a match between terminals. It looks like a party, but also says who has paused,
 * who is missing, and whose link is slow. */
#ifndef SCREENS_ONLINE_MATCH_VIEW_H
#define SCREENS_ONLINE_MATCH_VIEW_H

#include "draw/roster.h"
#include "screens/online/state.h"

/* What the snakes are called, and which of them are steered from this terminal. */
Roster match_view_roster(const Online *online);

void match_view_paint(const Online *online, const Label *hint);

#endif
