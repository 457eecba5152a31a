/* A match between terminals, as every end knows it. The host's host decides what happens, and
 * each guest follows.
 *
 *     CALLING ──► LOBBY ──► COUNTDOWN ──► PLAYING ──► OVER ──► LOBBY
 *                               ▲            ├──► PAUSED ──┐
 *                               │            └──► BETWEEN ─┤
 *                               └──────────────────────────┘
 */
#ifndef NET_MATCH_H
#define NET_MATCH_H

#include "game/run.h"
#include "net/invitation.h"
#include "util/time.h"

typedef enum {
    MATCH_CALLING, /* a guest who has not been let in yet */
    MATCH_LOBBY,
    MATCH_COUNTDOWN,
    MATCH_PLAYING,
    MATCH_PAUSED,
    MATCH_BETWEEN,
    MATCH_OVER,
} MatchPhase;

typedef enum {
    PRESENCE_HERE,
    PRESENCE_AWAY, /* from the board: it is covered, or does not fit the window */
    PRESENCE_SILENT,
    PRESENCE_GONE,
    PRESENCE_NOBODY, /* no guest has come yet */
    PRESENCE_COUNT,
} Presence;

extern const char *const presence_names[PRESENCE_COUNT];

/* What anyone can ask of the host. */
typedef enum {
    REQUEST_PAUSE,
    REQUEST_GO,
    REQUEST_SKIP, /* to the end of a round that only bots are left in */
    REQUEST_AWAY,
    REQUEST_BACK,
    REQUEST_COUNT,
} Request;

extern const char *const request_names[REQUEST_COUNT];

/* The members are the snakes' players, and after them the host, who need not steer one. */
enum { HOST_MEMBER = SNAKE_MAX_SNAKES, MEMBER_COUNT };

typedef struct {
    Player player; /* a human is at the host's keyboard */
    Presence presence;
    bool has_stand_in; /* a bot steers until the guest is here */
    Name name;         /* empty for a bot */
} Member;

/* What an end is lent. All of it must outlive the end. */
typedef struct {
    const Transport *transport;
    Run *run; /* empty; the end fills and frees it */
    /* Called once for each match that had a tick, when it is finished or left. */
    void (*keep)(void *context, Record *record);
    void *context;
} Venue;

typedef struct {
    Venue venue;
    MatchPhase phase;
    Member members[MEMBER_COUNT];
    int snakes;
    int own; /* the member at this end */

    int countdown;
    int paused_by;
    bool pause_was_asked; /* and did not come of an absence or a return */
    Time frame_at;        /* when play went on or last ticked */
    SnakeEvents events;   /* of the ticks since somebody last cleared them */
    int slowed_by;        /* the guest whose link sets the pace, or SNAKE_NOBODY */
    int round_trip_ms;    /* of that link */
} Match;

/* The end of a tick's line: the snakes' headings, and a check of all that is on the board. */
typedef struct {
    char text[SNAKE_MAX_SNAKES + 8];
} TickText;

TickText match_tick_text(const Match *match);

static inline bool match_has_board(const Match *match)
{
    return match->phase > MATCH_LOBBY;
}

static inline bool match_is_running(const Match *match)
{
    return match->phase == MATCH_COUNTDOWN || match->phase == MATCH_PLAYING;
}

/* Whether play must wait for this member. */
bool member_is_missed(const Member *member);

/* The first member whom play must wait for, or SNAKE_NOBODY. */
int match_missed(const Match *match);

int match_empty_seats(const Match *match);

/* Whether a person steers this snake, and it has not crashed. */
bool match_person_steers(const Match *match, int snake);

/* Whether a round is being played in which no person is left. */
bool match_can_skip(const Match *match);

/* Sets up the first round, paused. The record has guests as humans, and so is the same at every
 * end. False, with nothing done, if the rules cannot be played. */
bool match_begin(Match *match, const Rules *rules, uint64_t seed);

/* Sets up the round after one that has ended, paused. */
void match_next_round(Match *match);

/* Forgets queued turns, and whose link is slow, as guests may come and go before play goes on. */
void match_pause(Match *match, int member, bool was_asked);

/* Ticks with the turns that are queued. */
void match_tick(Match *match, Time now);

/* Gives up the board, if there is one, and goes back to the lobby. */
void match_end(Match *match);

#endif
