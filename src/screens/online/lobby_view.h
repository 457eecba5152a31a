/* The lobby's picture: who has a seat, and at the host the line that brings a friend in. */
#ifndef SCREENS_ONLINE_LOBBY_VIEW_H
#define SCREENS_ONLINE_LOBBY_VIEW_H

#include "screens/online/state.h"

void lobby_view_paint(const Online *online, const Label *hint);

#endif
