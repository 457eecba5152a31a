/* The first screen of a kiosk, where a stranger gives a name and joins one host or server. */
#ifndef SCREENS_ONLINE_KIOSK_H
#define SCREENS_ONLINE_KIOSK_H

#include "screens/online/online.h"

/* From here on the app has no menu, and ends when the player leaves that host. Of its services it
 * uses only the transport, the notices and the exit report. */
void kiosk_open(App *app, const Invitation *invitation, GuestDropped *dropped);

#endif
