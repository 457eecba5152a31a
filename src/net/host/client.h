/* The host's connection to one guest, with or without a seat, and what it has noted of them. */
#ifndef NET_HOST_CLIENT_H
#define NET_HOST_CLIENT_H

#include "net/echo.h"
#include "net/match.h"

typedef struct {
    Connection connection;
    Name given_name;   /* as they sent it; the name shown may have a number added */
    Presence reported; /* as they last said: here, away or small */
    int answers_owed;  /* one for each frame that they have not answered yet */
    Time owed_since;
    int slowness; /* rises with each answer that holds up a tick, and sinks with the others */
    int requests; /* in the second that began at `requests_since` */
    Time requests_since;
    Echo echo;
    int matches_in_a_row; /* that they have begun in a seat, at a server */
} Client;

/* Closes and replaces the connection. Only `given_name` and `matches_in_a_row` are kept. */
void client_set_connection(Client *client, Connection connection);

/* Counts a line from the client, and says whether that makes too many in a second. */
bool client_is_flooding(Client *client, Time now);

#endif
