/* Moves the host's Play from phase to phase, and tells the guests of each move. */
#ifndef NET_HOST_PHASES_H
#define NET_HOST_PHASES_H

#include "net/host/host.h"

/* Pauses on behalf of a member, unless play is at rest or they have no right to hold it up. */
void phases_pause(Host *host, int member, PauseCause cause);

/* What a member's Space does at rest. Play goes on only once nobody is missing. */
void phases_go_on(Host *host, int member);

/* Goes from a pause to the countdown. A new match begins paused. */
void phases_begin_countdown(Host *host);

/* Ticks, or shows the countdown's next number. */
void phases_step(Host *host);

/* Puts the match away, finished or not. */
void phases_open_lobby(Host *host);

#endif
