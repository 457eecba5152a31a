/* Notices which guests are missing. A host then pauses for them, and a server lets a bot steer. */
#ifndef NET_HOST_PRESENCE_H
#define NET_HOST_PRESENCE_H

#include "net/host/host.h"

/* Takes what a member says of themselves: here, away or small. */
void presence_report(Host *host, int member, Presence presence);

/* Works out each guest's presence from what they have said and how long ago. It drops those who
 * have been silent for too long. */
void presence_update(Host *host);

/* When a guest will next count as silent, or lose the seat; or NEVER. */
Time presence_deadline(const Host *host, int snake);

#endif
