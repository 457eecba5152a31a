/* What the host tells everyone who is connected, with or without a seat. */
#ifndef NET_HOST_ANNOUNCE_H
#define NET_HOST_ANNOUNCE_H

#include "net/host/host.h"

/* Sends the lines to every guest and viewer, and frees them. */
void announce_lines(Host *host, Buffer *lines);

void announce_phase(Host *host);

/* Tells who has which seat, if that has changed since they were last told. */
void announce_members(Host *host);

#endif
