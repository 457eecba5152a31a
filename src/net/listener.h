/* Where clients wait until they have given the code. Before that they are told nothing of the game.
 *
 * Codes are judged in turn, and a wrong one holds up the next, so guessing is slow however many
 * links it uses. A full room sends its oldest client away to call again, so it never stays shut. */
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include "net/connection.h"
#include "net/invitation.h"

enum { MAX_PENDING_CLIENTS = 64 };

typedef struct {
    Connection connection;
    enum { CALLER_SILENT, CALLER_UNJUDGED, CALLER_WRONG } state;
    Time leaves_at;
    int version;
    Passcode code;
    Name name;
} PendingClient;

typedef struct {
    const Transport *transport;
    LinkId link;
    Address address;       /* as it was asked for, but with the port in use */
    Invitation invitation; /* how to get here */
    Time next_judgement;
    PendingClient clients[MAX_PENDING_CLIENTS];
} Listener;

/* `where` has an address as a transport's `listen` takes it. */
bool listener_open(Listener *listener, const Transport *transport, const Invitation *where,
                   Problem *problem);
void listener_close(Listener *listener);

/* Whether it listens on loopback only. */
bool listener_is_private(const Listener *listener);

/* Listens on another host, at the same port. If it cannot, it stays where it was. */
bool listener_move(Listener *listener, const char *host, Problem *problem);

/* It passes over the events of links that are not its own. */
void listener_receive(Listener *listener, LinkEvent event, Time now);

/* Does what has come due, until it has a client to hand over, with the right code and version. */
bool listener_accept(Listener *listener, Time now, PendingClient *admitted);

Time listener_deadline(const Listener *listener);

#endif
