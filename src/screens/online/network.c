#include "screens/online/network.h"

#include "screens/app.h"
#include "screens/game_view.h"

void network_request(Online *online, Request what)
{
    if (online->is_host) {
        host_request(&online->host, what, online->app->now);
    } else {
        guest_request(&online->guest, what, online->app->now);
    }
}

/* Nobody's snake should move while they cannot see it, so the host is told when that changes. */
static void report_presence(Online *online)
{
    const Phase phase = online_phase(online);
    Request report = REQUEST_BACK;
    if (phase != PHASE_OVER && !online_layout(online).fits) {
        report = REQUEST_SMALL;
    } else if (phase != PHASE_OVER && phase != PHASE_NONE && screen_top(online->app) != online) {
        report = REQUEST_AWAY;
    }
    if (report != online->last_report) {
        online->last_report = report;
        network_request(online, report);
    }
}

/* Closing frees the state, so all that is needed is copied first. */
static void drop_out(const Online *online)
{
    App *app = online->app;
    GuestDropped *dropped = online->dropped;
    const GuestStatus status = online->guest.status;
    Problem reason = online->guest.reason;
    if (!app->is_kiosk && (online->saved_replay || play_is_under_way(&online->match->play))) {
        APPEND(reason.text, "; `snake replay` shows the match");
    }
    app_close_screens(app);
    dropped(app, &reason, status);
}

void network_advance(void *self)
{
    Online *online = self;
    App *app = online->app;
    if (online->shows_replay && online_phase(online) != PHASE_OVER) {
        online->shows_replay = false;
        screen_uncover(app, online);
    }
    if (online->is_host && online_phase(online) == PHASE_NONE) {
        host_set_next_size(&online->host, online_next_rules(online).size);
    }
    report_presence(online);
    if (online->is_host) {
        host_advance(&online->host, app->now);
    } else {
        online->guest.is_mute = app->terminal_is_silent;
        guest_advance(&online->guest, app->now);
    }
    game_report_ticks(app, &online->match->play);
    if (!online->is_host && online->guest.status != GUEST_ACTIVE) {
        drop_out(online);
    }
}

Time network_deadline(const void *self)
{
    const Online *online = self;
    return online->is_host ? host_deadline(&online->host) : guest_deadline(&online->guest);
}

Time network_expected_tick(const void *self)
{
    const Online *online = self;
    const Match *match = online->match;
    if (!play_is_running(&match->play) || online_host_is_silent(online)) {
        return NEVER;
    }
    Time period = run_tick_length(&match->play.run);
    if (match->slowed_by != SNAKE_NOBODY) {
        period = later(period, MILLISECONDS(match->round_trip_ms) + period / 2);
    }
    const Time expected = match->play.ticked_at + period;
    return online->app->now < expected ? expected : online->app->now + period;
}

void network_receive(void *self, LinkEvent event)
{
    Online *online = self;
    if (online->is_host) {
        host_receive(&online->host, event, online->app->now);
    } else {
        guest_receive(&online->guest, event, online->app->now);
    }
}

void network_close(void *self)
{
    Online *online = self;
    if (online->is_host) {
        host_close(&online->host, online->app->now);
    } else {
        online->app->minds_silence = false;
        guest_close(&online->guest);
    }
}
