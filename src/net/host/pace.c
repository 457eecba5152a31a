#include "net/host/pace.h"

#include "net/host/announce.h"

#include <stdlib.h>

/* Even a round that is skipped ticks no faster than this, so as not to flood the guests. */
static const Time shortest_tick = MILLISECONDS(2);

/* Words about a slow link stay on the screen for at least this long. */
static const Time time_to_read = MILLISECONDS(1000);

/* Three late answers in a row make a link slow, and six in time clear it. */
enum { SLOWNESS_STEP = 2, FULL_SLOWNESS = 6 };

void pace_expect_answer(Host *host, int snake)
{
    Client *client = &host->seats.clients[snake];
    if (!client->connection.link || host->match.is_served) {
        return;
    }
    if (client->answers_owed == 0) {
        client->owed_since = host->now;
    }
    client->answers_owed++;
}

/* A guest whose snake has crashed only watches, so the tick does not wait for them. */
static bool has_all_answers(const Host *host)
{
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (host->seats.clients[snake].answers_owed > 0 &&
            match_person_steers(&host->match, snake)) {
            return false;
        }
    }
    return true;
}

Time pace_step_time(const Host *host)
{
    const Play *play = &host->match.play;
    if (play->phase != PHASE_PLAYING) {
        return play_deadline(play);
    }
    return has_all_answers(host) ? later(play_deadline(play), play->ticked_at + shortest_tick)
                                 : NEVER;
}

/* Tells the guests whose link is slow, at most once a second. Otherwise a link whose delay varies
 * would make the words flicker, and these lines would slow it further. */
static void announce_slowness(Host *host, int snake, int round_trip_ms)
{
    if (host->now - host->slowness_told_at < time_to_read) {
        return;
    }
    host->slowness_told_at = host->now;
    host->match.slowed_by = snake;
    host->match.round_trip_ms = round_trip_ms;
    Buffer line = {0};
    if (snake == SNAKE_NOBODY) {
        buffer_format(&line, "slow\n");
    } else {
        buffer_format(&line, "slow %d %d\n", snake, round_trip_ms);
    }
    announce_lines(host, &line);
}

/* A guest answers half a tick after a frame, so the rest of the time was the round trip. The
 * slowest link is announced, and again only if its round trip changes by a quarter or another is
 * slower. */
static void measure_round_trip(Host *host, int snake)
{
    const Match *match = &host->match;
    Client *client = &host->seats.clients[snake];
    const Time length = run_tick_length(&match->play.run);
    const Time round_trip = host->now - match->play.ticked_at - length / 2;
    const Time tolerance = length / 50;
    const bool is_late = round_trip > length / 2 + tolerance && match_person_steers(match, snake);
    client->slowness = clamp(client->slowness + (is_late ? SLOWNESS_STEP : -1), 0, FULL_SLOWNESS);

    const int ms = (int)(earlier(round_trip, SILENCE) / MILLISECONDS(1));
    const int change =
        match->slowed_by == snake ? abs(ms - match->round_trip_ms) : ms - match->round_trip_ms;
    if (client->slowness == FULL_SLOWNESS &&
        (match->slowed_by == SNAKE_NOBODY || change > match->round_trip_ms / 4)) {
        announce_slowness(host, snake, ms);
    } else if (client->slowness == 0 && match->slowed_by == snake) {
        announce_slowness(host, SNAKE_NOBODY, 0);
    }
}

bool pace_take_answer(Host *host, int snake)
{
    Client *client = &host->seats.clients[snake];
    if (client->answers_owed == 0) {
        return false;
    }
    client->answers_owed--;
    client->owed_since = host->now;
    if (host->match.play.phase == PHASE_PLAYING) {
        measure_round_trip(host, snake);
    }
    return true;
}
