/* Listens for guests, and holds each client until it has given the code. Before that, a client is
 * told nothing about the game.
 *
 * Codes are checked one at a time, and a wrong one delays the next check. So guessing is slow,
 * however many connections the guesser opens. When the table of clients is full, one is told to try
 * again, so that strangers cannot keep a friend out by filling it. */
#ifndef NET_HOST_LISTENER_H
#define NET_HOST_LISTENER_H

#include "net/connection.h"
#include "net/invitation.h"

enum { MAX_PENDING_CLIENTS = 64 };

typedef enum {
    PENDING_SILENT,    /* it has not sent its hello yet */
    PENDING_UNCHECKED, /* its code is waiting to be checked */
    PENDING_WRONG,     /* its code was wrong, and it will be told so when it is closed */
} PendingState;

typedef struct {
    Connection connection;
    PendingState state;
    Time closes_at;
    Passcode code;
    Intent intent;
    Name name;
} PendingClient;

typedef struct {
    const Transport *transport;
    LinkId link;
    Address address;       /* as it was asked for, but with the port that is in use */
    Address other_address; /* where listener_toggle moves it to */
    AddressList choices;   /* for the invitation, if it listens on every interface */
    int chosen;
    Invitation invitation; /* what a guest needs to get here */
    Time next_check;
    PendingClient clients[MAX_PENDING_CLIENTS];
} Listener;

/* `where` has the code, and an address as a transport's `listen` takes it. */
bool listener_open(Listener *listener, const Transport *transport, const Invitation *where,
                   Problem *problem);
void listener_close(Listener *listener);

/* Whether it listens on loopback only. */
bool listener_is_private(const Listener *listener);

/* Moves from loopback to the network or back, at the same port. One of the two is the address that
 * it was opened on. If it cannot move, it stays where it was. */
bool listener_toggle(Listener *listener, Problem *problem);

/* Puts the next of the choices in the invitation. There must be some. */
void listener_choose_next(Listener *listener);

/* It ignores the events of links that are not its own. */
void listener_receive(Listener *listener, LinkEvent event, Time now);

/* Does what has come due. If a client has given the right code, it hands that client over and
 * returns true, and should then be called again. */
bool listener_accept(Listener *listener, Time now, PendingClient *accepted);

/* When listener_accept will next have work, or NEVER. */
Time listener_deadline(const Listener *listener);

#endif
