#include "net/host/seats.h"

#include "util/utf8.h"

#include <string.h>

/* The bot that fills a seat, or stands in for a guest. */
static const Player filler_bot = {.kind = PLAYER_BOT, .bot = BOT_NORMAL};

static const Member empty_member = {.player.kind = PLAYER_GUEST, .presence = PRESENCE_NOBODY};

/* Each terminal calls its own snake `You`, so nobody else may be called that. */
static bool name_is_taken(const Match *match, Name name, const Name others[], int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(others[i].text, name.text) == 0) {
            return true;
        }
    }
    for (int i = 0; i < MEMBER_COUNT; i++) {
        if (strcmp(match->members[i].name.text, name.text) == 0) {
            return true;
        }
    }
    return span_is(span_of(name.text), "you");
}

Name host_seats_unique_name(const HostSeats *seats, Name wanted, const Name others[], int count)
{
    const char *stem = wanted.text[0] ? wanted.text : "Guest";
    Name name = name_from(span_of(stem));
    for (int number = 2; name_is_taken(seats->match, name, others, count); number++) {
        utf8_copy_name(span_of(stem), name.text,
                       sizeof name.text - strlen(number < 10 ? " 2" : " 10"));
        APPEND(name.text, " %d", number);
    }
    return name;
}

static Name unique_name(const HostSeats *seats, Name wanted)
{
    return host_seats_unique_name(seats, wanted, NULL, 0);
}

static void set_seat(HostSeats *seats, int snake, Member member)
{
    seats->match->members[snake] = member;
    seats->clients[snake] = (Client){0};
    seats->has_changed = true;
}

void host_seats_init(HostSeats *seats, Match *match, const Player players[], int count,
                     Name host_name)
{
    static const Player pair[] = {{.kind = PLAYER_HUMAN}, {.kind = PLAYER_GUEST}};
    *seats = (HostSeats){.match = match, .can_grow = count == 0};
    match->snakes = seats->can_grow ? COUNT_OF(pair) : count;
    const Name first = unique_name(seats, host_name.text[0] ? host_name : (Name){"Host"});
    match->members[HOST_MEMBER].name = first;
    int humans = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        Member member = {.player = seats->can_grow ? pair[snake] : players[snake]};
        if (member.player.kind == PLAYER_HUMAN) {
            member.name = humans == 0 ? first : unique_name(seats, first);
            humans++;
        }
        set_seat(seats, snake, member.player.kind == PLAYER_GUEST ? empty_member : member);
    }
}

/* The first seat with this presence. */
static int find_seat(const HostSeats *seats, Presence presence)
{
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        if (seats->match->members[snake].presence == presence) {
            return snake;
        }
    }
    return SNAKE_NOBODY;
}

/* The guest who is shown by this name, or else the only one who joined with it. So a guest who was
 * shown as `Ann 2` because the host is Ann can come back as Ann. */
static int find_guest(const HostSeats *seats, Name name)
{
    int giver = SNAKE_NOBODY;
    int givers = 0;
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        const Member *member = &seats->match->members[snake];
        if (!member_is_guest(member)) {
            continue;
        }
        if (strcmp(member->name.text, name.text) == 0) {
            return snake;
        }
        if (strcmp(seats->clients[snake].given_name.text, name.text) == 0) {
            giver = snake;
            givers++;
        }
    }
    return givers == 1 ? giver : SNAKE_NOBODY;
}

static int find_seat_left_by(const HostSeats *seats, Name name)
{
    const int snake = find_guest(seats, name);
    if (snake == SNAKE_NOBODY) {
        return SNAKE_NOBODY;
    }
    const Presence presence = seats->match->members[snake].presence;
    return presence == PRESENCE_GONE || presence == PRESENCE_SILENT ? snake : SNAKE_NOBODY;
}

bool host_seats_have_one_kept_for(const HostSeats *seats, Name name)
{
    return find_seat_left_by(seats, name) != SNAKE_NOBODY;
}

int host_seats_count_connected(const HostSeats *seats)
{
    int connected = 0;
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        if (seats->clients[snake].connection.link) {
            connected++;
        }
    }
    return connected;
}

bool host_seats_have_room(const HostSeats *seats)
{
    const Match *match = seats->match;
    return match_empty_seats(match) > 0 ||
           (seats->can_grow && match->play.phase == PHASE_NONE && match->snakes < SNAKE_MAX_SNAKES);
}

static int find_or_add_empty_seat(HostSeats *seats)
{
    Match *match = seats->match;
    if (match_empty_seats(match) == 0 && host_seats_have_room(seats)) {
        set_seat(seats, match->snakes, empty_member);
        match->snakes++;
    }
    return find_seat(seats, PRESENCE_NOBODY);
}

int host_seats_admit(HostSeats *seats, Connection connection, Name name)
{
    int snake = find_seat_left_by(seats, name);
    const int left = find_seat(seats, PRESENCE_GONE);
    if (snake == SNAKE_NOBODY && left != SNAKE_NOBODY && seats->match->play.phase == PHASE_OVER) {
        host_seats_vacate(seats, left); /* there is no snake to come back to */
    }
    if (snake == SNAKE_NOBODY) {
        snake = find_or_add_empty_seat(seats);
    }
    if (snake == SNAKE_NOBODY) {
        return SNAKE_NOBODY;
    }
    Member *member = &seats->match->members[snake];
    if (member->presence == PRESENCE_NOBODY) {
        member->name = unique_name(seats, name);
        seats->clients[snake].given_name = name;
    }
    member->presence = PRESENCE_HERE;
    client_set_connection(&seats->clients[snake], connection);
    seats->has_changed = true;
    return snake;
}

const char *host_seats_refusal(const HostSeats *seats)
{
    if (find_seat(seats, PRESENCE_GONE) != SNAKE_NOBODY) {
        return "kept";
    }
    return seats->can_grow && seats->match->snakes < SNAKE_MAX_SNAKES ? "begun" : "full";
}

/* A lobby that grows also shrinks: the later seats move up, and the last one goes. */
static void free_seat(HostSeats *seats, int snake)
{
    Match *match = seats->match;
    if (seats->can_grow && match->snakes > 2) {
        match->snakes--;
        for (int i = snake; i < match->snakes; i++) {
            match->members[i] = match->members[i + 1];
            seats->clients[i] = seats->clients[i + 1];
        }
        set_seat(seats, match->snakes, empty_member);
    } else {
        set_seat(seats, snake, empty_member);
    }
}

void host_seats_drop(HostSeats *seats, int snake)
{
    connection_close(&seats->clients[snake].connection);
    seats->match->members[snake].presence = PRESENCE_GONE;
    seats->has_changed = true;
    if (seats->match->play.phase == PHASE_NONE) {
        free_seat(seats, snake);
    }
}

void host_seats_vacate(HostSeats *seats, int snake)
{
    host_seats_drop(seats, snake);
    if (match_has_board(seats->match)) {
        set_seat(seats, snake, empty_member);
        seats->match->members[snake].has_stand_in = true;
    }
}

void host_seats_update_steering(HostSeats *seats, int snake)
{
    const Member *member = &seats->match->members[snake];
    run_seat(&seats->match->play.run, snake, member->has_stand_in ? filler_bot : member->player);
}

void host_seats_reopen(HostSeats *seats)
{
    for (int snake = seats->match->snakes - 1; snake >= 0; snake--) {
        seats->match->members[snake].has_stand_in = false;
        const Presence presence = seats->match->members[snake].presence;
        if (presence == PRESENCE_GONE || presence == PRESENCE_NOBODY) {
            free_seat(seats, snake);
        }
    }
    seats->has_changed = true;
}

void host_seats_add_bot(HostSeats *seats)
{
    const int snake = find_or_add_empty_seat(seats);
    if (snake != SNAKE_NOBODY) {
        set_seat(seats, snake, (Member){.player = filler_bot});
    }
}

void host_seats_remove_bot(HostSeats *seats)
{
    for (int snake = seats->match->snakes - 1; snake >= 0; snake--) {
        if (seats->match->members[snake].player.kind == PLAYER_BOT) {
            free_seat(seats, snake);
            return;
        }
    }
}
