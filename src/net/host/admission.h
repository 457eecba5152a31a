/* Lets in a caller who has given the code: to a seat, or to the audience. */
#ifndef NET_HOST_ADMISSION_H
#define NET_HOST_ADMISSION_H

#include "net/host/host.h"

/* Takes over the caller's connection, and tells them all that they have missed. If there is no
 * place for them, it tells them why and closes it. */
void admission_admit(Host *host, PendingClient *client);

/* Whether a guest's version of the protocol can play on the host's level. */
bool admission_can_play_level(const Host *host, const Connection *connection);

#endif
