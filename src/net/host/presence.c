#include "net/host/presence.h"

#include "net/host/phases.h"

/* A snake runs on while its guest is silent, so a stand-in cannot wait as long as a pause does. */
static const Time silence_before_stand_in = 2 * PING_PERIOD;

static void set_presence(Host *host, int member, Presence presence)
{
    if (host->match.members[member].presence != presence) {
        host->match.members[member].presence = presence;
        host->seats.has_changed = true;
    }
}

void presence_report(Host *host, int member, Presence presence)
{
    if (member == HOST_MEMBER) {
        set_presence(host, member, presence);
    } else {
        host->seats.clients[member].reported = presence; /* silence may overrule it */
    }
}

static Time silence_allowed(const Host *host)
{
    return host->match.is_served ? silence_before_stand_in : SILENCE;
}

/* In a match that waits for a silent guest, they keep the seat for as long as the host likes. */
static bool silence_loses_seat(const Host *host)
{
    return host->match.play.phase == PHASE_NONE || host->match.is_served;
}

Time presence_deadline(const Host *host, int snake)
{
    const Connection *connection = &host->seats.clients[snake].connection;
    if (connection->link && host->match.members[snake].presence != PRESENCE_SILENT) {
        return connection->heard_at + silence_allowed(host);
    }
    const bool holds_seat = connection->link && silence_loses_seat(host);
    return holds_seat ? connection->heard_at + LONGEST_SILENCE : NEVER;
}

static void check_presence(Host *host, int snake)
{
    Client *client = &host->seats.clients[snake];
    Member *member = &host->match.members[snake];
    const Time silence = host->now - client->connection.heard_at;
    if (client->connection.is_broken || (silence >= LONGEST_SILENCE && silence_loses_seat(host))) {
        host_seats_drop(&host->seats, snake);
        return;
    }
    set_presence(host, snake,
                 silence >= silence_allowed(host) ? PRESENCE_SILENT : client->reported);
    /* A guest who is back takes over from the bot, and needs a pause to get ready. */
    if (member->presence == PRESENCE_HERE && member->has_stand_in && !host->match.is_served) {
        member->has_stand_in = false;
        phases_pause(host, snake, PAUSE_FORCED);
    }
}

/* Lets a bot steer for just those guests who are not here, without a pause. */
static void update_stand_ins(Host *host)
{
    Match *match = &host->match;
    for (int snake = 0; snake < match->snakes; snake++) {
        Member *member = &match->members[snake];
        const bool needs_one = member->presence != PRESENCE_HERE;
        if (member->has_stand_in != needs_one) {
            member->has_stand_in = needs_one;
            host_seats_update_steering(&host->seats, snake);
            match->play.is_skipping = match->play.is_skipping && match_can_skip(match);
            host->seats.has_changed = true;
        }
    }
}

void presence_update(Host *host)
{
    /* Backwards, as the seats after one that is freed move up. */
    for (int snake = host->match.snakes - 1; snake >= 0; snake--) {
        if (host->seats.clients[snake].connection.link) {
            check_presence(host, snake);
        }
    }
    if (host->match.is_served && match_has_board(&host->match)) {
        update_stand_ins(host);
    }
}
