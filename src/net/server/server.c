#include "net/server/server.h"

#include "net/server/seat_queue.h"

/* How long a result shows if nobody presses Space. */
static const Time time_after_round = MILLISECONDS(3000);
static const Time time_after_match = MILLISECONDS(8000);

/* Two snakes that nobody steers can draw for ever. */
enum { MOST_DRAWS_WHILE_OTHERS_WAIT = 3 };

static bool is_person(const Host *host, int snake)
{
    const Member *member = &host->match.members[snake];
    return member_is_guest(member) && member->presence != PRESENCE_GONE;
}

static const char *name_in_log(const Host *host, int snake)
{
    const Member *member = &host->match.members[snake];
    if (member->player.kind != PLAYER_GUEST) {
        return player_name(member->player);
    }
    return is_person(host, snake) ? member->name.text : "a bot";
}

/* The match is won by whoever has the snake at the end. */
static void note_result(void *self, Record *record)
{
    Server *server = self;
    const Host *host = &server->host;
    const Standing standing = standing_of(record);
    const int winner = record_last_game(record)->result.winner;
    const bool is_won = winner != SNAKE_NOBODY && standing.rounds[winner] >= ROUNDS_TO_WIN;
    if (is_won && is_person(host, winner)) {
        attendance_add_win(&server->attendance, host->match.members[winner].name);
    }
    Buffer line = {0};
    if (is_won) {
        buffer_format(&line, "match won by %s", name_in_log(host, winner));
    } else {
        buffer_format(&line, "match ended with no winner");
    }
    for (int snake = 0; snake < host->match.snakes; snake++) {
        buffer_format(&line, "%s %s %d", snake == 0 ? ":" : ",", name_in_log(host, snake),
                      standing.rounds[snake]);
    }
    server->options.log.write(server->options.log.context, line.text);
    buffer_free(&line);
    server->options.saver.save(server->options.saver.context, record);
}

void server_open(Server *server, const Listener *listener, const ServerOptions *options)
{
    *server = (Server){.options = *options};
    Host *host = &server->host;
    host_open(host, listener, &options->lobby, (ReplaySaver){note_result, server});
    host->match.is_served = true;
    host->level = level_choice_of(&options->rules);
    host_set_next_size(host, options->rules.size);
}

void server_close(Server *server, Time now)
{
    host_close(&server->host, now);
    attendance_update(&server->attendance, &server->host, server->options.log);
}

/* When the server goes on by itself from the result of a round or of a match. */
static Time result_deadline(const Play *play)
{
    if (play->phase == PHASE_BETWEEN) {
        return play->ticked_at + time_after_round;
    }
    return play->phase == PHASE_OVER ? play->ticked_at + time_after_match : NEVER;
}

/* Seats change hands in the lobby, and as a round's countdown begins. */
static void give_out_seats(Host *host)
{
    const Play *play = &host->match.play;
    const bool round_begins = play->phase == PHASE_COUNTDOWN && play->countdown == COUNTDOWN_FROM &&
                              run_is_at_round_start(&play->run);
    if (play->phase == PHASE_NONE || round_begins) {
        seat_queue_fill(&host->seats, &host->audience, host->now);
    }
    if (play->phase == PHASE_NONE) {
        seat_queue_rotate(&host->seats, &host->audience, host->now);
    }
}

static void start_match(Server *server)
{
    Host *host = &server->host;
    const ServerOptions *options = &server->options;
    const uint64_t seed = options->seeds.next(options->seeds.context);
    Problem problem;
    if (host_start(host, &options->rules, seed, host->now, &problem)) {
        seat_queue_count_match(&host->seats, &host->audience);
        server->logged_programs = 0;
    } else {
        options->log.write(options->log.context, problem.text);
    }
}

static void log_failed_programs(Server *server)
{
    const Match *match = &server->host.match;
    for (int snake = 0; snake < match->snakes; snake++) {
        Problem problem;
        const bool is_logged = server->logged_programs & ONLY(snake);
        if (!is_logged && !run_check_seat(&match->play.run, snake, &problem)) {
            server->options.log.write(server->options.log.context, problem.text);
            server->logged_programs |= ONLY(snake);
        }
    }
}

static int draws_in_a_row(const Record *record)
{
    int draws = 0;
    for (int i = record->count - 1; i >= 0 && record->games[i].result.winner == SNAKE_NOBODY; i--) {
        draws++;
    }
    return draws;
}

/* Whether play is between rounds, after a run of draws, while someone waits for a seat. Seated
 * players can still play on: the Host starts a round on their Space before the server asks this. */
static bool draws_hold_up_others(const Host *host)
{
    const Play *play = &host->match.play;
    const bool seats_are_full = match_empty_seats(&host->match) == 0;
    return play->phase == PHASE_BETWEEN && seats_are_full &&
           audience_count(&host->audience, INTENT_PLAY) > 0 &&
           draws_in_a_row(&play->run.record) >= MOST_DRAWS_WHILE_OTHERS_WAIT;
}

void server_advance(Server *server, Time now)
{
    Host *host = &server->host;
    const Play *play = &host->match.play;
    host_advance(host, now);
    log_failed_programs(server);

    /* A player who waits for a seat can ask what one who has a seat can, except for a pause. */
    const Set requests = host->audience.requests;
    const bool go_is_asked = host->match_is_asked_for || (requests & ONLY(REQUEST_GO));
    host->audience.requests = 0;
    host->match_is_asked_for = false;
    if (requests & ONLY(REQUEST_SKIP)) {
        host_request(host, REQUEST_SKIP, now);
    }

    const int players = host_count_players(host);
    const bool pause_holds_others = play->phase == PHASE_PAUSED && players > 1;
    const bool result_has_shown = now >= result_deadline(play);
    const bool is_abandoned = players == 0 && match_has_board(&host->match);
    const bool may_go_on = result_has_shown || (go_is_asked && play_end_delay_is_over(play, now));
    if (is_abandoned || (may_go_on && draws_hold_up_others(host))) {
        host_end_match(host, &(Notices){0}, now);
    } else if (go_is_asked || pause_holds_others || result_has_shown) {
        host_request(host, REQUEST_GO, now);
    }
    give_out_seats(host);
    if (go_is_asked && players > 0 && play->phase == PHASE_NONE) {
        start_match(server);
    }
    if (host->seats.has_changed) {
        host_advance(host, now); /* to announce the new seats and end their stand-ins */
    }
    attendance_update(&server->attendance, host, server->options.log);
}

Time server_deadline(const Server *server)
{
    return earlier(host_deadline(&server->host), result_deadline(&server->host.match.play));
}
