/* Hands the links and the time to this terminal's end of the protocol, be it a host or a guest. */
#ifndef SCREENS_ONLINE_NETWORK_H
#define SCREENS_ONLINE_NETWORK_H

#include "screens/online/state.h"

/* Asks the host, which may be at this terminal. */
void network_request(Online *online, Request what);

/* The rest are members of the screen's ScreenOps, so `self` is the Online. */

void network_receive(void *self, LinkEvent event);

/* Does whatever has come due, even while the help, a question or a replay covers the screen. If a
 * guest has lost the host, it closes every screen, and so frees `self`. */
void network_advance(void *self);

/* When network_advance will next have work, or NEVER. */
Time network_deadline(const void *self);

/* The ticks come from network_advance. This only guesses the time of the next, so that the snakes
 * know how fast to glide. */
Time network_expected_tick(const void *self);

/* Leaves the match, and closes its connections. */
void network_close(void *self);

#endif
