/* Finds the addresses of a host name. That can take many seconds, and the C library has no way to
 * do it without waiting, so a child process does the waiting. */
#ifndef SYSTEM_LOOKUP_H
#define SYSTEM_LOOKUP_H

#include "util/link.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/types.h>

enum { MAX_ENDPOINTS = 16 };

/* An IP address and a port, as the system takes them. */
typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Endpoint;

/* It is small enough to pass through a pipe in one piece. */
typedef struct LookupResult {
    Endpoint endpoints[MAX_ENDPOINTS];
    int count;
    int error; /* for gai_strerror, if the count is 0 */
} LookupResult;

socklen_t endpoint_size(const Endpoint *endpoint);

/* Looks the address up and waits. `flags` are those of getaddrinfo. */
LookupResult lookup_now(const Address *address, int flags);

/* Returns a descriptor that becomes readable when the result is there, or -1 with errno set. The
 * caller closes it, and ends the process with lookup_stop. */
int lookup_start(const Address *address, pid_t *process);
LookupResult lookup_read(int descriptor);

/* Does nothing if the process is 0. */
void lookup_stop(pid_t process);

#endif
