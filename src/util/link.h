/* Links to other programs, as the pure layers see them: bytes go out through a transport, and
 * what comes back is handed in as events. The program's is in system/links.h, and tests have one
 * in memory. No call waits for the other end, or hands in an event before it returns. */
#ifndef UTIL_LINK_H
#define UTIL_LINK_H

#include "util/problem.h"
#include "util/span.h"

/* Counts up from 1 and is never used again, so a call on a link that has closed does nothing. */
typedef int64_t LinkId;

/* Where a TCP link leads. */
typedef struct {
    char host[256]; /* a name or a number */
    int port;
} Address;

typedef enum {
    LINK_ACCEPTED, /* someone has called a listener, and this is their link */
    LINK_TEXT,     /* some bytes, cut anywhere */
    LINK_CLOSED,   /* by the other end, or it never connected; the link is no more */
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    LinkId link;
    Span text; /* the bytes, or the system's reason for a closing, if any; it does not last */
} LinkEvent;

typedef void LinkHandler(void *context, LinkEvent event);

typedef struct {
    void *self; /* the first argument of every function */

    /* Listens on loopback if the host is empty, and everywhere if it is `all`. Port 0 is any that
     * is free. Stores the address that others should call, or returns 0. */
    LinkId (*listen)(void *self, const Address *address, Address *to_call, Problem *problem);

    /* Starts a call, or returns 0. The link takes text at once. Only looking up a name can wait. */
    LinkId (*connect)(void *self, const Address *address, Problem *problem);

    /* Runs a command, or returns 0. The link is its input and output, and it ends with the link.
     * Its errors come on a second link, or without `errors` go where ours do. */
    LinkId (*start)(void *self, const char *command, LinkId *errors, Problem *problem);

    /* Sends all the text in time, or none: false if too much is waiting for the other end. */
    bool (*send)(void *self, LinkId link, Span text);

    /* While a link is held nothing is read from it, so the other end has to wait. */
    void (*hold)(void *self, LinkId link, bool is_held);

    /* Drops what the system would not take yet. No event follows. */
    void (*close)(void *self, LinkId link);
} Transport;

#endif
