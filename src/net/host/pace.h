/* When the host's next step is due. A tick waits for the guests' answers to the last frame, and the
 * time that an answer takes shows whose link slows the game. */
#ifndef NET_HOST_PACE_H
#define NET_HOST_PACE_H

#include "net/host/host.h"

/* Notes that a guest owes an answer to the frame that they have just been sent. A server expects
 * none. */
void pace_expect_answer(Host *host, int snake);

/* Takes a guest's `ok`. False if they owed none. */
bool pace_take_answer(Host *host, int snake);

/* When the next tick or number of the countdown is due. NEVER while a tick waits for an answer. */
Time pace_step_time(const Host *host);

#endif
