#include "net/host/phases.h"

#include "net/host/announce.h"
#include "net/host/pace.h"

static bool server_allows_pause(const Host *host, PauseCause cause)
{
    return cause == PAUSE_ASKED && host_count_players(host) == 1;
}

void phases_pause(Host *host, int member, PauseCause cause)
{
    const Match *match = &host->match;
    const bool is_needed =
        cause == PAUSE_ASKED ? match_may_pause(match, member) : !match_is_out(match, member);
    const bool is_allowed = !match->is_served || server_allows_pause(host, cause);
    if (play_is_running(&match->play) && is_needed && is_allowed) {
        match_pause(&host->match, member, cause);
        announce_phase(host);
    }
}

/* A new round starts without stand-ins, and a pause may have changed who needs one. So each guest's
 * snake is handed out again. */
static void announce_countdown(Host *host)
{
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (host->match.members[snake].player.kind == PLAYER_GUEST) {
            host_seats_update_steering(&host->seats, snake);
        }
    }
    announce_phase(host);
}

void phases_begin_countdown(Host *host)
{
    play_go_on(&host->match.play, host->now);
    announce_countdown(host);
}

static void begin_next_round(Host *host)
{
    play_go_on(&host->match.play, host->now);
    host->match.slowed_by = SNAKE_NOBODY;
    Buffer line = {0};
    buffer_format(&line, "round\n");
    announce_lines(host, &line);
    announce_countdown(host);
}

static void expect_answers(Host *host)
{
    for (int snake = 0; snake < host->match.snakes; snake++) {
        pace_expect_answer(host, snake);
    }
}

static void tick(Host *host)
{
    match_tick(&host->match, host->now);
    Buffer line = {0};
    buffer_format(&line, "tick %s\n", match_tick_text(&host->match).text);
    announce_lines(host, &line);
    expect_answers(host);
}

/* The end of the countdown is a frame that the guests answer like any other, and the first tick
 * comes a whole tick later. So a turn that is pressed at the last moment is still in time. */
static void count_down(Host *host)
{
    Play *play = &host->match.play;
    play_count_down(play, host->now);
    announce_phase(host);
    if (play->phase == PHASE_PLAYING) {
        play->next_step = host->now + run_tick_length(&play->run);
        expect_answers(host);
    }
}

void phases_step(Host *host)
{
    if (host->match.play.phase == PHASE_PLAYING) {
        tick(host);
    } else {
        count_down(host);
    }
}

void phases_open_lobby(Host *host)
{
    match_end(&host->match);
    announce_phase(host);
    host_seats_reopen(&host->seats);
}

void phases_go_on(Host *host, int member)
{
    const Match *match = &host->match;
    const Phase phase = match->play.phase;
    const bool delay_is_over = play_end_delay_is_over(&match->play, host->now);
    const bool all_are_here = match_first_missing(match) == SNAKE_NOBODY;
    if (phase == PHASE_PAUSED && all_are_here) {
        phases_begin_countdown(host);
    } else if (phase == PHASE_BETWEEN && all_are_here && delay_is_over) {
        begin_next_round(host);
    } else if (phase == PHASE_OVER && member == HOST_MEMBER && delay_is_over) {
        phases_open_lobby(host);
    } else if ((phase == PHASE_NONE || phase == PHASE_OVER) && member != HOST_MEMBER) {
        host->match_is_asked_for = true;
    }
}
