/* How the online screen tells whoever opened it that a guest's game has ended. */
#ifndef SCREENS_ONLINE_DROPPED_H
#define SCREENS_ONLINE_DROPPED_H

#include "net/guest/guest.h"
#include "screens/screen.h"

/* Called if a guest is turned away or loses the host, once every screen has closed. */
typedef void GuestDropped(App *app, const Problem *reason, GuestStatus status);

#endif
