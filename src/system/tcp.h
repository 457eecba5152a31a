/* TCP sockets, for links.c. Each is made ready by descriptor_prepare. */
#ifndef SYSTEM_TCP_H
#define SYSTEM_TCP_H

#include "util/link.h"

/* A call in progress. A name can have several addresses, and each is tried in turn. */
typedef struct {
    struct addrinfo *addresses;
    struct addrinfo *untried;
    int error; /* why the last try failed */
} Call;

/* Keeps a descriptor from blocking, and from the programs that this one starts. */
void descriptor_prepare(int descriptor);

/* As a transport's `listen`, but returns a socket or -1. */
int tcp_listen(const Address *address, Address *to_call, Problem *problem);

/* The socket of the next caller, or -1 with the reason in errno. */
int tcp_accept(int listener);

/* Looks the address up. If that works, the call must be freed. */
bool call_init(Call *call, const Address *address, Problem *problem);
void call_free(Call *call);

/* A socket that becomes writable once the next address has answered or not, or -1 if none is left.
 */
int call_try_next(Call *call);

/* Whether such a socket, now writable, is connected. */
bool call_was_answered(Call *call, int socket);

#endif
