/* Those who follow a match without a seat: onlookers, and at a server the players who wait for one.
 * They are sent what the guests are sent. Nothing waits for them, and one who falls behind is
 * dropped. */
#ifndef NET_HOST_AUDIENCE_H
#define NET_HOST_AUDIENCE_H

#include "net/host/client.h"
#include "net/people.h"

typedef struct {
    Client client;
    Name name;
    Intent intent;
} Viewer;

/* It starts as {0}. */
typedef struct {
    Viewer viewers[MAX_VIEWERS]; /* in the order in which they came */
    int count;
    Set requests; /* that waiting players have made, for the server to take */
} Audience;

int audience_count(const Audience *audience, Intent intent);
bool audience_has_room(const Audience *audience, Intent intent);

/* The silent waiting player who is shown by this name, or else one who joined with it; or NULL. */
Viewer *audience_find_silent(Audience *audience, Name name, Time now);

/* Adds a viewer as the last. There must be room. */
Viewer *audience_add(Audience *audience, Viewer viewer);

/* Takes a viewer out with the connection still open. The later ones move up. */
Viewer audience_take(Audience *audience, int index);

void audience_send(Audience *audience, Span lines, Time now);

/* It ignores the events of links that are not its own. */
void audience_receive(Audience *audience, LinkEvent event, Time now);

/* Does whatever has come due. */
void audience_advance(Audience *audience, Time now);

/* When audience_advance will next have work, or NEVER. */
Time audience_deadline(const Audience *audience);

/* Says goodbye to everyone. */
void audience_close(Audience *audience, Time now);

#endif
