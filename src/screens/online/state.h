/* The online screen's state. Only this folder, and the tests' rig, include it. */
#ifndef SCREENS_ONLINE_STATE_H
#define SCREENS_ONLINE_STATE_H

#include "net/guest/guest.h"
#include "net/host/host.h"
#include "screens/online/dropped.h"
#include "screens/screen.h"

#include <string.h>

/* The host's fixed keys. */
enum {
    KEY_ADD_BOT = 'b',
    KEY_REMOVE_BOT = 'x',
    KEY_LISTEN = 'o',
    KEY_NEXT_ADDRESS = 'a',
    KEY_LEVEL = 'l',
    KEY_REMOVE_GUEST = 'r'
};

/* A name takes at most this many columns. */
enum { ONLINE_NAME_WIDTH = 16 };

typedef struct {
    App *app;
    bool is_host;
    Host host;             /* unused at a guest */
    Guest guest;           /* unused at the host */
    Match *match;          /* that of the host or the guest */
    GuestDropped *dropped; /* NULL at the host */
    Request last_report;   /* what the host was last told: away, small or back */
    bool saved_replay;     /* of any match so far */
    bool shows_replay;     /* of the match that is over */
} Online;

extern const ScreenOps online_ops;

static inline Phase online_phase(const Online *online)
{
    return online->match->play.phase;
}

static inline bool online_is_onlooker(const Online *online)
{
    return !online->is_host && online->guest.invitation.intent == INTENT_WATCH;
}

/* Whether this is a guest who has not heard from the host for a while. */
static inline bool online_host_is_silent(const Online *online)
{
    return !online->is_host && online->app->now - online->guest.connection.heard_at >= SILENCE;
}

/* Whether this is a guest whom the host shows by another name than they gave, such as `Ann 2`. */
static inline bool online_is_renamed(const Online *online)
{
    const Guest *guest = &online->guest;
    return !online->is_host && guest_has_joined(guest) && guest->match.own != SNAKE_NOBODY &&
           guest->name.text[0] &&
           strcmp(guest->name.text, guest->match.members[guest->match.own].name.text) != 0;
}

/* Where the board of the match lies in this window, or in the lobby that of the next. */
Layout online_layout(const Online *online);

/* The rules that the host's lobby would start a match on. */
Rules online_next_rules(const Online *online);

/* As much of a name as fits ONLINE_NAME_WIDTH. */
Span online_short_name(const char *name);

#endif
