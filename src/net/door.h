/* Where callers wait until they have given the code. Before that they are told nothing of the game.
 *
 * Codes are judged in turn, and a wrong one holds up the next, so guessing is slow however many
 * links it uses. A full room sends its oldest caller away to call again, so it never stays shut. */
#ifndef NET_DOOR_H
#define NET_DOOR_H

#include "net/invitation.h"
#include "net/wire.h"

enum { MAX_CALLERS = 64 };

typedef struct {
    Wire wire;
    enum { CALLER_SILENT, CALLER_UNJUDGED, CALLER_WRONG } state;
    Time leaves_at;
    int version;
    Passcode code;
    Name name;
} Caller;

typedef struct {
    const Transport *transport;
    LinkId listener;
    Address address;       /* as it was asked for, but with the port in use */
    Invitation invitation; /* how to get here */
    Time next_judgement;
    Caller callers[MAX_CALLERS];
} Door;

/* `where` has an address as a transport's `listen` takes it. */
bool door_open(Door *door, const Transport *transport, const Invitation *where, Problem *problem);
void door_close(Door *door);

/* Whether it listens on loopback only. */
bool door_is_private(const Door *door);

/* Listens on another host, at the same port. If it cannot, it stays where it was. */
bool door_move(Door *door, const char *host, Problem *problem);

/* It passes over the events of links that are not its own. */
void door_receive(Door *door, LinkEvent event, Time now);

/* Does what has come due, until it has a caller to hand over, with the right code and version. */
bool door_admit(Door *door, Time now, Caller *admitted);

Time door_deadline(const Door *door);

#endif
