#include "net/seating.h"

#include "util/utf8.h"

#include <string.h>

const Player filler_bot = {.kind = PLAYER_BOT, .bot = BOT_NORMAL};

static const Member empty_member = {{.kind = PLAYER_GUEST}, .presence = PRESENCE_NOBODY};

/* Each end calls its own snake `You`, so nobody else may be called that. */
static bool is_taken(const Match *match, Name name)
{
    bool taken = span_is(span_of(name.text), "you");
    for (int i = 0; i < MEMBER_COUNT; i++) {
        taken |= strcmp(match->members[i].name.text, name.text) == 0;
    }
    return taken;
}

static Name unique_name(const Match *match, Name wanted)
{
    const char *stem = wanted.text[0] ? wanted.text : "Guest";
    Name name = name_from(span_of(stem));
    for (int number = 2; is_taken(match, name); number++) {
        utf8_copy_name(span_of(stem), name.text, sizeof name.text - 2);
        APPEND(name.text, " %d", number);
    }
    return name;
}

static void set_seat(Seating *seating, int snake, Member member)
{
    seating->match.members[snake] = member;
    seating->accounts[snake] = (Account){0};
    seating->has_changed = true;
}

void seating_init(Seating *seating, const Player players[], int count, Name host_name)
{
    static const Player pair[] = {{.kind = PLAYER_HUMAN}, {.kind = PLAYER_GUEST}};
    Match *match = &seating->match;
    seating->grows = count == 0;
    match->snakes = seating->grows ? COUNT_OF(pair) : count;
    const Name first = unique_name(match, host_name.text[0] ? host_name : (Name){"Host"});
    match->members[HOST_MEMBER].name = first;
    int humans = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        Member member = {.player = seating->grows ? pair[snake] : players[snake]};
        if (member.player.kind == PLAYER_HUMAN) {
            member.name = ++humans == 1 ? first : unique_name(match, first);
        }
        set_seat(seating, snake, member.player.kind == PLAYER_GUEST ? empty_member : member);
    }
}

/* With a name, the seat must be that guest's. */
static int find_seat(const Seating *seating, Presence presence, const Name *name)
{
    for (int snake = 0; snake < seating->match.snakes; snake++) {
        if (seating->match.members[snake].presence == presence &&
            (!name || strcmp(seating->accounts[snake].given_name.text, name->text) == 0)) {
            return snake;
        }
    }
    return SNAKE_NOBODY;
}

static int find_or_add_empty_seat(Seating *seating)
{
    Match *match = &seating->match;
    if (seating->grows && match->phase == MATCH_LOBBY && match->snakes < SNAKE_MAX_SNAKES &&
        match_empty_seats(match) == 0) {
        set_seat(seating, match->snakes++, empty_member);
    }
    return find_seat(seating, PRESENCE_NOBODY, NULL);
}

int seating_admit(Seating *seating, Wire wire, Name name)
{
    int snake = find_seat(seating, PRESENCE_GONE, &name);
    if (snake == SNAKE_NOBODY) {
        snake = find_seat(seating, PRESENCE_SILENT, &name);
    }
    if (snake == SNAKE_NOBODY) {
        snake = find_or_add_empty_seat(seating);
    }
    if (snake == SNAKE_NOBODY) {
        return SNAKE_NOBODY;
    }
    Member *member = &seating->match.members[snake];
    if (member->presence == PRESENCE_NOBODY) {
        member->name = unique_name(&seating->match, name);
    }
    member->presence = PRESENCE_HERE;
    wire_close(&seating->accounts[snake].wire);
    seating->accounts[snake] = (Account){wire, .given_name = name};
    seating->has_changed = true;
    return snake;
}

static void free_seat(Seating *seating, int snake)
{
    Match *match = &seating->match;
    if (seating->grows && match->snakes > 2) {
        for (match->snakes--; snake < match->snakes; snake++) {
            match->members[snake] = match->members[snake + 1];
            seating->accounts[snake] = seating->accounts[snake + 1];
        }
    }
    set_seat(seating, snake, empty_member);
}

void seating_drop(Seating *seating, int snake)
{
    wire_close(&seating->accounts[snake].wire);
    seating->match.members[snake].presence = PRESENCE_GONE;
    seating->has_changed = true;
    if (seating->match.phase == MATCH_LOBBY) {
        free_seat(seating, snake);
    }
}

void seating_reopen(Seating *seating)
{
    for (int snake = seating->match.snakes - 1; snake >= 0; snake--) {
        seating->match.members[snake].has_stand_in = false;
        if (seating->match.members[snake].presence == PRESENCE_GONE) {
            free_seat(seating, snake);
        }
    }
    seating->has_changed = true;
}

void seating_add_bot(Seating *seating)
{
    const int snake = find_or_add_empty_seat(seating);
    if (snake != SNAKE_NOBODY) {
        set_seat(seating, snake, (Member){.player = filler_bot});
    }
}

void seating_remove_bot(Seating *seating)
{
    for (int snake = seating->match.snakes - 1; snake >= 0; snake--) {
        if (seating->match.members[snake].player.kind == PLAYER_BOT) {
            free_seat(seating, snake);
            return;
        }
    }
}
