/* A link is a connection to another program: a TCP socket, or the pipes to a child process. The
 * layers that do no I/O send bytes through a Transport, and are handed what arrives as LinkEvents.
 * system/links.h has the real transport, and the tests have one in memory. */
#ifndef UTIL_LINK_H
#define UTIL_LINK_H

#include "util/problem.h"
#include "util/span.h"

/* Ids count up from 1 and are never reused, so using the id of a closed link does nothing. */
typedef int64_t LinkId;

/* The address of a TCP socket. */
typedef struct {
    char host[256]; /* a host name or an IP address */
    int port;
} Address;

enum { MAX_LISTED_ADDRESSES = 8 };

typedef struct {
    Address addresses[MAX_LISTED_ADDRESSES];
    int count;
} AddressList;

typedef enum {
    LINK_ACCEPTED,  /* a client has connected to a listener, and the link is the client's */
    LINK_TEXT,      /* bytes have arrived, which need not be whole lines */
    LINK_CLOSED,    /* the other end has closed the link, or it could not connect */
    LINK_NOT_FOUND, /* the link is closed, as the name to connect to has no address */
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    LinkId link;
    /* The bytes, or for a closed link the system's error, if any. Valid only during the handler. */
    Span text;
} LinkEvent;

typedef void LinkHandler(void *context, LinkEvent event);

/* Only `close` waits for the other end, and no function delivers an event before it returns.
 * Those that open a link return 0 if they fail. */
typedef struct {
    void *self; /* the first argument of every function */

    /* Listens on loopback if the host is empty, and on every interface if it is `all`. Port 0 picks
     * a free port. `reachable` receives the address that clients should connect to. */
    LinkId (*listen)(void *self, const Address *address, Address *reachable, Problem *problem);

    /* For an address that stands for every interface, lists those that clients may connect to,
     * without ports. The first is the one that `listen` gives. For any other the list is empty. */
    AddressList (*list_addresses)(void *self, const Address *address);

    /* Starts to connect. Text may be sent at once, and is queued until the socket is connected. */
    LinkId (*connect)(void *self, const Address *address, Problem *problem);

    /* Runs a command as a child process, which is ended when the link closes. The link is the
     * child's standard input and output. Its standard error is a second link, stored in `errors`.
     * If `errors` is NULL, the child shares our standard error. */
    LinkId (*start)(void *self, const char *command, LinkId *errors, Problem *problem);

    /* Queues all of the text or none of it. False if the link is closed or its queue is full. */
    bool (*send)(void *self, LinkId link, Span text);

    /* While a link is held nothing is read from it, so the other end has to wait. */
    void (*hold)(void *self, LinkId link, bool is_held);

    /* Closes the link, and no event follows. A socket drops any text that is still queued. A child
     * process gets a moment to read that text and to end. */
    void (*close)(void *self, LinkId link);
} Transport;

#endif
