#include "net/server/attendance.h"

#include <string.h>

static const Time lobby_refresh = MILLISECONDS(1000);

/* Everyone who is connected now, in the order of People. */
typedef struct {
    struct {
        Client *client;
        const Name *name;
        int place;
    } list[MAX_PEOPLE];
    int count;
} Present;

static Winner *find_winner(Attendance *attendance, const Name *name)
{
    for (int i = 0; i < MAX_WINNERS && attendance->winners[i].wins > 0; i++) {
        if (strcmp(attendance->winners[i].name.text, name->text) == 0) {
            return &attendance->winners[i];
        }
    }
    return NULL;
}

void attendance_add_win(Attendance *attendance, Name name)
{
    Winner *winner = find_winner(attendance, &name);
    if (!winner) {
        winner = &attendance->winners[0];
        for (int i = 1; i < MAX_WINNERS; i++) {
            if (attendance->winners[i].wins < winner->wins) {
                winner = &attendance->winners[i];
            }
        }
        *winner = (Winner){.name = name};
    }
    winner->wins++;
    attendance->has_new_win = true;
}

static void add_present(Present *present, Client *client, const Name *name, int place)
{
    present->list[present->count].client = client;
    present->list[present->count].name = name;
    present->list[present->count].place = place;
    present->count++;
}

static void add_viewers(Present *present, Audience *audience, Intent intent, int place)
{
    for (int i = 0; i < audience->count; i++) {
        Viewer *viewer = &audience->viewers[i];
        if (viewer->intent == intent) {
            add_present(present, &viewer->client, &viewer->name, place);
        }
    }
}

static Present find_present(Host *host)
{
    Present present = {0};
    for (int snake = 0; snake < host->match.snakes; snake++) {
        Client *client = &host->seats.clients[snake];
        if (client->connection.link) {
            add_present(&present, client, &host->match.members[snake].name, snake);
        }
    }
    add_viewers(&present, &host->audience, INTENT_PLAY, PLACE_WAITING);
    add_viewers(&present, &host->audience, INTENT_WATCH, PLACE_WATCHING);
    return present;
}

/* Round trips change all the time, so a change is news only in the lobby, which shows them. */
static bool has_news(const Attendance *attendance, const Present *present, const Host *host)
{
    const bool round_trips_are_due =
        !match_has_board(&host->match) && host->now - attendance->told_at >= lobby_refresh;
    bool differs = attendance->has_new_win || present->count != attendance->people.count;
    for (int i = 0; i < present->count && !differs; i++) {
        const Client *client = present->list[i].client;
        const Person *told = &attendance->people.list[i];
        differs = client->connection.link != attendance->links[i] ||
                  present->list[i].place != told->place ||
                  (round_trips_are_due && client->echo.round_trip_ms != told->round_trip_ms);
    }
    return differs;
}

static bool has_link(const LinkId links[], int count, LinkId link)
{
    for (int i = 0; i < count; i++) {
        if (links[i] == link) {
            return true;
        }
    }
    return false;
}

static void log_person(Log log, const char *event, const Person *person)
{
    char line[MAX_LINE_BYTES] = "";
    APPEND(line, "%s %s: %s", person->place == PLACE_WATCHING ? "onlooker" : "player", event,
           person->name.text);
    log.write(log.context, line);
}

static void log_changes(const Attendance *attendance, const People *people, const LinkId links[],
                        Log log)
{
    for (int i = 0; i < attendance->people.count; i++) {
        if (!has_link(links, people->count, attendance->links[i])) {
            log_person(log, "left", &attendance->people.list[i]);
        }
    }
    for (int i = 0; i < people->count; i++) {
        if (!has_link(attendance->links, attendance->people.count, links[i])) {
            log_person(log, "came", &people->list[i]);
        }
    }
}

static void announce(const People *people, const Present *present, Time now)
{
    Buffer lines = {0};
    people_add_lines(&lines, people);
    for (int i = 0; i < present->count; i++) {
        Connection *connection = &present->list[i].client->connection;
        connection_send(connection, buffer_span(&lines), now);
        connection_send_line(connection, now, "people %d", i);
    }
    buffer_free(&lines);
}

void attendance_update(Attendance *attendance, Host *host, Log log)
{
    const Present present = find_present(host);
    if (!has_news(attendance, &present, host)) {
        return;
    }
    People people = {.count = present.count};
    LinkId links[MAX_PEOPLE] = {0};
    for (int i = 0; i < present.count; i++) {
        const Client *client = present.list[i].client;
        /* An onlooker may have a player's name, but not their wins. */
        const bool plays = present.list[i].place != PLACE_WATCHING;
        const Winner *winner = plays ? find_winner(attendance, present.list[i].name) : NULL;
        people.list[i] = (Person){.name = *present.list[i].name,
                                  .place = present.list[i].place,
                                  .round_trip_ms = client->echo.round_trip_ms,
                                  .wins = winner ? winner->wins : 0};
        links[i] = client->connection.link;
    }
    log_changes(attendance, &people, links, log);
    announce(&people, &present, host->now);
    attendance->people = people;
    memcpy(attendance->links, links, sizeof links);
    attendance->told_at = host->now;
    attendance->has_new_win = false;
}
