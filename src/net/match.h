/* A match between terminals, as both the host and each guest know it: who is in it, and the run
 * that is being played. The host decides what happens, and each guest follows. */
#ifndef NET_MATCH_H
#define NET_MATCH_H

#include "game/play.h"
#include "net/invitation.h"

typedef enum {
    PRESENCE_HERE,
    PRESENCE_AWAY,  /* the board is covered by another screen */
    PRESENCE_SMALL, /* the board does not fit their window */
    PRESENCE_SILENT,
    PRESENCE_GONE,
    PRESENCE_NOBODY, /* no guest has taken this seat yet */
    PRESENCE_COUNT,
} Presence;

extern const char *const presence_names[PRESENCE_COUNT];

/* What any member can ask of the host. */
typedef enum {
    REQUEST_PAUSE,
    REQUEST_GO,
    REQUEST_SKIP, /* to the end of a round in which only bots are left */
    REQUEST_AWAY,
    REQUEST_SMALL,
    REQUEST_BACK,
    REQUEST_COUNT,
} Request;

extern const char *const request_names[REQUEST_COUNT];

/* What REQUEST_AWAY, REQUEST_SMALL or REQUEST_BACK says of a member. */
Presence presence_reported(Request request);

/* The members are numbered as their snakes are. The host comes last, as it need not steer one. */
enum { HOST_MEMBER = SNAKE_MAX_SNAKES, MEMBER_COUNT };

typedef struct {
    Player player; /* PLAYER_HUMAN is someone at the host's keyboard */
    Presence presence;
    bool has_stand_in; /* a bot steers until the guest is here */
    Name name;         /* empty for a bot */
} Member;

/* Whether a guest has this seat, though they may be missing. */
static inline bool member_is_guest(const Member *member)
{
    return member->player.kind == PLAYER_GUEST && member->presence != PRESENCE_NOBODY;
}

/* `save` is called once for each match that had a tick, when it is finished or left. */
typedef struct {
    void (*save)(void *context, Record *record);
    void *context;
} ReplaySaver;

/* Why play has stopped. */
typedef enum {
    PAUSE_ASKED,  /* a member pressed the key */
    PAUSE_FORCED, /* a member went missing, or came back */
} PauseCause;

typedef struct {
    Play play; /* its phase is PHASE_NONE in the lobby */
    ReplaySaver saver;
    Member members[MEMBER_COUNT];
    int snakes;     /* 0 for a guest who has not been let in yet */
    int own;        /* the member at this terminal, or SNAKE_NOBODY for one who has no seat */
    Size next_size; /* of the board that the lobby would start on; 0 by 0 if it is not known */
    bool is_served; /* the host is a server, which waits for nobody */
    int paused_by;
    PauseCause pause_cause;
    int slowed_by;     /* the guest whose link sets the pace, or SNAKE_NOBODY */
    int round_trip_ms; /* of that link */
} Match;

/* What follows the word `tick` in its line: the snakes' headings, and a checksum of the board. */
typedef struct {
    char text[SNAKE_MAX_SNAKES + 8];
} TickText;

TickText match_tick_text(const Match *match);

static inline bool match_has_board(const Match *match)
{
    return match->play.phase != PHASE_NONE;
}

/* Whether this member's snake has crashed in a round that goes on, so that they only watch. */
bool match_is_out(const Match *match, int member);

/* Whether play must wait for this member. */
bool match_waits_for(const Match *match, int member);

/* One who is out may not stop those who still play. */
bool match_may_pause(const Match *match, int member);

/* The first member whom play must wait for, or SNAKE_NOBODY. */
int match_first_missing(const Match *match);

int match_empty_seats(const Match *match);

/* Whether a person steers this snake, and it has not crashed. */
bool match_person_steers(const Match *match, int snake);

/* Whether a round is being played in which no person is left. */
bool match_can_skip(const Match *match);

/* Sets up the first round, paused. False, with nothing done, if the rules cannot be played. */
bool match_begin(Match *match, const Rules *rules, uint64_t seed, Problem *problem);

void match_pause(Match *match, int member, PauseCause cause);

/* Ticks with the turns that are queued, and saves the replay if that ends the match. */
void match_tick(Match *match, Time now);

/* Goes back to the lobby, and saves the replay of a match that this cuts short. */
void match_end(Match *match);

#endif
