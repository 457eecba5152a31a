#include "net/host/admission.h"

#include "net/host/lines.h"
#include "net/host/pace.h"
#include "net/host/phases.h"

bool admission_can_play_level(const Host *host, const Connection *connection)
{
    const bool is_open_board = host->level.kind == ON_OPEN_BOARD;
    return connection->version >= (is_open_board ? OLDEST_PROTOCOL : PROTOCOL_WITH_LEVELS);
}

/* Tells someone who has just been let in all that they have missed. */
static void welcome(Host *host, Connection *connection, int snake)
{
    Buffer lines = {0};
    buffer_format(&lines, "snake %d\n", connection->version);
    if (host->match.is_served) {
        buffer_format(&lines, "server\n");
    }
    host_lines_add_members(&lines, &host->match, snake, connection->version);
    if (match_has_board(&host->match)) {
        host_lines_add_history(&lines, &host->match);
    }
    /* If this arrival is about to pause the game, phases_pause announces the phase. */
    const bool play_goes_on =
        snake == SNAKE_NOBODY || match_is_out(&host->match, snake) || host->match.is_served;
    if (host->match.play.phase == PHASE_PAUSED ||
        (play_is_running(&host->match.play) && play_goes_on)) {
        host_lines_add_phase(&lines, &host->match);
    }
    connection_send(connection, buffer_span(&lines), host->now);
    buffer_free(&lines);
}

/* Wins and seats go by name, so no two players share one. Onlookers may. */
static Name name_of_viewer(const Host *host, const PendingClient *client)
{
    if (client->intent == INTENT_WATCH) {
        return client->name.text[0] ? client->name : (Name){"Guest"};
    }
    Name waiting[MAX_WAITING_PLAYERS];
    int count = 0;
    for (int i = 0; i < host->audience.count; i++) {
        if (host->audience.viewers[i].intent == INTENT_PLAY) {
            waiting[count++] = host->audience.viewers[i].name;
        }
    }
    return host_seats_unique_name(&host->seats, client->name, waiting, count);
}

static void refuse(const Host *host, PendingClient *client, const char *why)
{
    connection_send_line(&client->connection, host->now, "refused %s", why);
    connection_close(&client->connection);
}

static void admit_viewer(Host *host, PendingClient *client)
{
    /* A waiting player who has gone silent, and has not yet been dropped, gets their name and their
     * place back. */
    Viewer *silent = client->intent == INTENT_PLAY
                         ? audience_find_silent(&host->audience, client->name, host->now)
                         : NULL;
    if (silent) {
        client_set_connection(&silent->client, client->connection);
        welcome(host, &silent->client.connection, SNAKE_NOBODY);
        return;
    }
    if (!audience_has_room(&host->audience, client->intent)) {
        refuse(host, client, client->intent == INTENT_WATCH ? "crowded" : "full");
        return;
    }
    const Viewer viewer = {.client = {.connection = client->connection, .given_name = client->name},
                           .name = name_of_viewer(host, client),
                           .intent = client->intent};
    Viewer *added = audience_add(&host->audience, viewer);
    welcome(host, &added->client.connection, SNAKE_NOBODY);
}

static void admit_to_seat(Host *host, PendingClient *client)
{
    const int snake = host_seats_admit(&host->seats, client->connection, client->name);
    if (snake == SNAKE_NOBODY) {
        refuse(host, client, host_seats_refusal(&host->seats));
        return;
    }
    welcome(host, &host->seats.clients[snake].connection, snake);

    /* A guest whose snake is out does not pause the game. So the welcome ended with the line
     * `play`, which they must answer with `ok`. */
    if (host->match.play.phase == PHASE_PLAYING && match_is_out(&host->match, snake)) {
        pace_expect_answer(host, snake);
    }
    phases_pause(host, snake, PAUSE_FORCED);
}

static bool takes_version(const Host *host, const Connection *connection)
{
    const int oldest = host->match.is_served ? PROTOCOL_WITH_AUDIENCE : OLDEST_PROTOCOL;
    return connection->version >= oldest && connection->version <= NEWEST_PROTOCOL &&
           admission_can_play_level(host, connection);
}

void admission_admit(Host *host, PendingClient *client)
{
    if (!takes_version(host, &client->connection)) {
        char why[MAX_LINE_BYTES] = "";
        APPEND(why, "version %d", NEWEST_PROTOCOL);
        refuse(host, client, why);
        return;
    }
    client->connection.heard_at = host->now;
    const bool must_wait =
        host->match.is_served && !host_seats_have_one_kept_for(&host->seats, client->name);
    if (client->intent == INTENT_WATCH || must_wait) {
        admit_viewer(host, client);
    } else {
        admit_to_seat(host, client);
    }
}
