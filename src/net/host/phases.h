/* Moves the host's Play from phase to phase, and tells the guests of each move. */
#ifndef NET_HOST_PHASES_H
#define NET_HOST_PHASES_H

#include "net/host/host.h"

/* Does nothing if play is not running, or this member may not pause it. */
void phases_pause(Host *host, int member, PauseCause cause);

/* Handles `go`. It resumes or starts the next round, if nobody is missing. After a match, the
 * host's `go` opens the lobby. A guest's, then or in the lobby, is noted as asking for a match. */
void phases_go_on(Host *host, int member);

/* Goes from a pause to the countdown. A new match begins paused, so this starts its first
 * countdown too. */
void phases_begin_countdown(Host *host);

/* Ticks, or shows the countdown's next number. */
void phases_step(Host *host);

/* Puts the match away, finished or not. */
void phases_open_lobby(Host *host);

#endif
