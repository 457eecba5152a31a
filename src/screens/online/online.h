/* The screen of a match between terminals, at the host or at a guest. Opening it closes every other
 * screen, which saves any game that was under way. */
#ifndef SCREENS_ONLINE_ONLINE_H
#define SCREENS_ONLINE_ONLINE_H

#include "net/guest/guest.h"
#include "net/host/host.h"
#include "screens/app.h"
#include "screens/online/dropped.h"

/* Opens a lobby. If it cannot listen, it returns false and leaves the screens as they are. */
bool online_host(App *app, const LobbyOptions *lobby, Problem *problem);

void online_join(App *app, const Invitation *invitation, Name name, GuestDropped *dropped);

#endif
