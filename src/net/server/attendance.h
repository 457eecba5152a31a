/* A server's account of who is there and what they have won. It logs each arrival and departure,
 * and keeps the guests' lists of people up to date. */
#ifndef NET_SERVER_ATTENDANCE_H
#define NET_SERVER_ATTENDANCE_H

#include "net/host/host.h"
#include "net/people.h"

/* Past this many winners, the one with the fewest wins is forgotten. */
enum { MAX_WINNERS = 256 };

/* Takes one line, which has no control codes and no newline. */
typedef struct {
    void (*write)(void *context, const char *line);
    void *context;
} Log;

typedef struct {
    Name name;
    int wins;
} Winner;

/* It starts as {0}. */
typedef struct {
    People people;            /* as the guests were last told */
    LinkId links[MAX_PEOPLE]; /* of those people */
    Time told_at;
    bool has_new_win;
    Winner winners[MAX_WINNERS];
} Attendance;

void attendance_add_win(Attendance *attendance, Name name);

/* Compares who is at the host with who was, and logs and announces any change. */
void attendance_update(Attendance *attendance, Host *host, Log log);

#endif
