#include "net/host_seats.h"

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

static void set_seat(Company *company, int snake, Member member)
{
    company->match.members[snake] = member;
    company->clients[snake] = (Client){0};
    company->has_changed = true;
}

void company_init(Company *company, const Player players[], int count, Name host_name)
{
    static const Player pair[] = {{.kind = PLAYER_HUMAN}, {.kind = PLAYER_GUEST}};
    Match *match = &company->match;
    company->grows = count == 0;
    match->snakes = company->grows ? COUNT_OF(pair) : count;
    const Name first = unique_name(match, host_name.text[0] ? host_name : (Name){"Host"});
    match->members[HOST_MEMBER].name = first;
    int humans = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        Member member = {.player = company->grows ? pair[snake] : players[snake]};
        if (member.player.kind == PLAYER_HUMAN) {
            member.name = ++humans == 1 ? first : unique_name(match, first);
        }
        set_seat(company, snake, member.player.kind == PLAYER_GUEST ? empty_member : member);
    }
}

/* With a name, the seat must be that guest's. */
static int find_seat(const Company *company, Presence presence, const Name *name)
{
    for (int snake = 0; snake < company->match.snakes; snake++) {
        if (company->match.members[snake].presence == presence &&
            (!name || strcmp(company->clients[snake].given_name.text, name->text) == 0)) {
            return snake;
        }
    }
    return SNAKE_NOBODY;
}

bool company_has_room(const Company *company)
{
    const Match *match = &company->match;
    return match_empty_seats(match) > 0 ||
           (company->grows && match->phase == MATCH_LOBBY && match->snakes < SNAKE_MAX_SNAKES);
}

static int find_or_add_empty_seat(Company *company)
{
    Match *match = &company->match;
    if (match_empty_seats(match) == 0 && company_has_room(company)) {
        set_seat(company, match->snakes++, empty_member);
    }
    return find_seat(company, PRESENCE_NOBODY, NULL);
}

int company_admit(Company *company, Connection connection, Name name)
{
    int snake = find_seat(company, PRESENCE_GONE, &name);
    if (snake == SNAKE_NOBODY) {
        snake = find_seat(company, PRESENCE_SILENT, &name);
    }
    if (snake == SNAKE_NOBODY) {
        snake = find_or_add_empty_seat(company);
    }
    if (snake == SNAKE_NOBODY) {
        return SNAKE_NOBODY;
    }
    Member *member = &company->match.members[snake];
    if (member->presence == PRESENCE_NOBODY) {
        member->name = unique_name(&company->match, name);
    }
    member->presence = PRESENCE_HERE;
    connection_close(&company->clients[snake].connection);
    company->clients[snake] = (Client){connection, .given_name = name};
    company->has_changed = true;
    return snake;
}

const char *company_refusal(const Company *company)
{
    if (find_seat(company, PRESENCE_GONE, NULL) != SNAKE_NOBODY) {
        return "kept";
    }
    return company->grows && company->match.snakes < SNAKE_MAX_SNAKES ? "begun" : "full";
}

static void free_seat(Company *company, int snake)
{
    Match *match = &company->match;
    if (company->grows && match->snakes > 2) {
        for (match->snakes--; snake < match->snakes; snake++) {
            match->members[snake] = match->members[snake + 1];
            company->clients[snake] = company->clients[snake + 1];
        }
    }
    set_seat(company, snake, empty_member);
}

void company_drop(Company *company, int snake)
{
    connection_close(&company->clients[snake].connection);
    company->match.members[snake].presence = PRESENCE_GONE;
    company->has_changed = true;
    if (company->match.phase == MATCH_LOBBY) {
        free_seat(company, snake);
    }
}

void company_reopen(Company *company)
{
    for (int snake = company->match.snakes - 1; snake >= 0; snake--) {
        company->match.members[snake].has_stand_in = false;
        if (company->match.members[snake].presence == PRESENCE_GONE) {
            free_seat(company, snake);
        }
    }
    company->has_changed = true;
}

void company_add_bot(Company *company)
{
    const int snake = find_or_add_empty_seat(company);
    if (snake != SNAKE_NOBODY) {
        set_seat(company, snake, (Member){.player = filler_bot});
    }
}

void company_remove_bot(Company *company)
{
    for (int snake = company->match.snakes - 1; snake >= 0; snake--) {
        if (company->match.members[snake].player.kind == PLAYER_BOT) {
            free_seat(company, snake);
            return;
        }
    }
}
