/* A host and its guests in memory, with no screens: the protocol alone, on made-up time. */
#ifndef SUPPORT_TABLE_H
#define SUPPORT_TABLE_H

#include "net/guest/guest.h"
#include "net/server/server.h"
#include "support/memory_net.h"

#define TABLE_CODE "sesame"

enum { MAX_TABLE_ENDS = 8 };

/* What a host and a guest both have. */
typedef struct {
    Station station; /* while it is stalled the end does not run either, as after Ctrl-Z */
    Run *run;
    Buffer kept; /* the replay of each match that it has kept */
} TableEnd;

typedef struct {
    TableEnd end;
    Guest guest;
    bool is_open;
} TableGuest;

/* Somebody who writes the protocol by hand, or does not. */
typedef struct {
    Station station;
    LinkId link; /* their latest, or 0 once that has closed */
    Buffer heard;
} Stranger;

typedef struct {
    MemoryNet net;
    TableEnd host_end;
    union {
        Host host;
        Server server; /* which begins with its host */
    };
    bool host_is_open;
    Buffer log; /* of a server */
    TableGuest guests[MAX_TABLE_ENDS];
    Stranger strangers[MAX_TABLE_ENDS];
    int guest_count, stranger_count;
} Table;

/* A lobby on the default port, for players such as `human guest easy`, or with none for whoever
 * joins. The host is called Hal. With NULL there is no host. */
Table *table_new(const char *players);

/* The same with a server, on the board of table_start and with ticks of 100 ms. */
Table *table_serve(const char *players);

void table_free(Table *table);

Match *table_match(Table *table);

/* These two only begin the call. */
TableGuest *table_call(Table *table, const char *name, const char *code, int round_trip_ms);
Stranger *table_add_stranger(Table *table);

/* Calls with the right code, and waits for the answer. */
TableGuest *table_join(Table *table, const char *name, int round_trip_ms);
TableGuest *table_watch(Table *table, const char *name, int round_trip_ms);

/* A new link to the host, or a listener in the host's stead. */
void stranger_call(Stranger *stranger);
void stranger_listen(Stranger *stranger);
void stranger_say(Stranger *stranger, const char *text);

/* Starts a match on a board that wraps, where snakes that go straight on never meet. */
void table_start(Table *table, int tick_ms);

/* Moves to the next thing that is due, but not past `limit`. False if it has got there. */
bool table_step(Table *table, Time limit);
void table_wait(Table *table, int milliseconds);

/* Waits until an end has the phase, or its board that many ticks. False after a minute. */
bool table_await_phase(Table *table, const Match *match, Phase phase);
bool table_await_tick(Table *table, const TableEnd *end, int ticks);

void table_turn(Table *table, TableGuest *guest, SnakeDirection direction);

/* As quitting would. */
void table_close_guest(TableGuest *guest);
void table_close_host(Table *table);

#endif
