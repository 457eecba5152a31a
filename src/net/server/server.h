/* A host with nobody at it. The Host plays the match. This does what the person at a host's
 * keyboard would: it starts matches and rounds, and gives out the seats. */
#ifndef NET_SERVER_SERVER_H
#define NET_SERVER_SERVER_H

#include "net/server/attendance.h"

/* Gives the seed of each match. */
typedef struct {
    uint64_t (*next)(void *context);
    void *context;
} SeedSource;

typedef struct {
    LobbyOptions lobby; /* with every seat, and none for a human */
    Rules rules;        /* with the level; they must pass rules_check */
    SeedSource seeds;
    Log log;
    ReplaySaver saver;
} ServerOptions;

typedef struct {
    Host host; /* link events go straight to host_receive */
    ServerOptions options;
    Attendance attendance;
    Set logged_programs; /* the snakes whose programs have failed in this match */
} Server;

/* Takes over a listener that is open. The server must stay where it is until it is closed. */
void server_open(Server *server, const Listener *listener, const ServerOptions *options);
void server_close(Server *server, Time now);

/* Does whatever has come due. Call it after host_receive. */
void server_advance(Server *server, Time now);

/* When server_advance will next have work. With nobody there, that is NEVER. */
Time server_deadline(const Server *server);

#endif
