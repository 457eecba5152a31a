/* TCP sockets that never block, for links.c. */
#ifndef SYSTEM_TCP_H
#define SYSTEM_TCP_H

#include "system/lookup.h"
#include "util/time.h"

/* An attempt to connect. A host name can have several addresses, and each is tried in turn. */
typedef struct {
    LookupResult found;
    Time patience; /* with an address that stays silent, unless it is the last */
    int tried;
    Time moves_on_at;
    int error; /* the errno of the address that failed last */
} Connector;

/* Makes a descriptor non-blocking, and keeps child processes from inheriting it. */
void descriptor_prepare(int descriptor);

/* Works as a Transport's `listen` does, but returns a socket or -1. */
int tcp_listen(const Address *address, Address *reachable, Problem *problem);

/* Works as a Transport's `list_addresses` does. */
AddressList tcp_list_addresses(const Address *address);

/* Returns the socket of the next client, or -1 with the reason in errno. */
int tcp_accept(int listener);

/* Starts to connect to the next address, and returns the socket, or -1 if no address is left.
 * The socket becomes writable once it has either connected or failed. */
int connector_try_next(Connector *connector);

/* Whether that socket has connected. Ask only after it has become writable. */
bool connector_has_connected(Connector *connector, int socket);

#endif
