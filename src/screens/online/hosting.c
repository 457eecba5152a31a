#include "screens/online/hosting.h"

#include "screens/menus/match_level_page.h"
#include "screens/online/remove_page.h"
#include "screens/online/state.h"
#include "screens/question.h"

bool hosting_is_host(const void *self)
{
    const Online *online = self;
    return online->is_host;
}

bool hosting_has_lobby_open(const void *self)
{
    return hosting_is_host(self) && online_phase(self) == PHASE_NONE;
}

bool hosting_has_empty_seats(const void *self)
{
    const Online *online = self;
    return hosting_has_lobby_open(online) && match_empty_seats(online->match) > 0;
}

bool hosting_has_full_seats(const void *self)
{
    return hosting_has_lobby_open(self) && !hosting_has_empty_seats(self);
}

bool hosting_can_add_bot(const void *self)
{
    const Online *online = self;
    return hosting_has_lobby_open(online) && host_seats_have_room(&online->host.seats);
}

bool hosting_can_remove_bot(const void *self)
{
    const Online *online = self;
    for (int snake = 0; snake < online->match->snakes; snake++) {
        if (online->match->members[snake].player.kind == PLAYER_BOT) {
            return hosting_has_lobby_open(online);
        }
    }
    return false;
}

bool hosting_can_end_match(const void *self)
{
    const Phase phase = online_phase(self);
    return hosting_is_host(self) && (phase == PHASE_PAUSED || phase == PHASE_BETWEEN);
}

bool hosting_can_remove_guest(const void *self)
{
    const Online *online = self;
    for (int snake = 0; snake < online->match->snakes; snake++) {
        if (member_is_guest(&online->match->members[snake])) {
            return hosting_is_host(online) && !play_is_running(&online->match->play);
        }
    }
    return false;
}

bool hosting_has_other_addresses(const void *self)
{
    const Online *online = self;
    return hosting_has_lobby_open(online) && online->host.listener.choices.count > 1;
}

void hosting_start_match(void *self)
{
    Online *online = self;
    App *app = online->app;
    const Rules rules = online_next_rules(online);
    Problem problem;
    if (!host_start(&online->host, &rules, app_seed(app), app->now, &problem)) {
        notices_add_again(app->services->notices, problem.text);
    }
}

static void end_match(void *self)
{
    Online *online = self;
    host_end_match(&online->host, online->app->services->notices, online->app->now);
}

void hosting_ask_to_end_match(void *self)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {{"Stay", NULL}, {"Lobby", end_match}};
    Online *online = self;
    question_ask(online->app, "End the match, and go to the lobby?", answers, online);
}

void hosting_choose_guest_to_remove(void *self)
{
    Online *online = self;
    remove_page_open(online->app, &online->host);
}

void hosting_add_bot(void *self)
{
    Online *online = self;
    host_seats_add_bot(&online->host.seats);
}

void hosting_remove_bot(void *self)
{
    Online *online = self;
    host_seats_remove_bot(&online->host.seats);
}

void hosting_let_bots_play(void *self)
{
    Online *online = self;
    host_let_bots_play(&online->host, online->app->now);
}

void hosting_toggle_listening(void *self)
{
    Online *online = self;
    Problem problem;
    if (!listener_toggle(&online->host.listener, &problem)) {
        notices_add_again(online->app->services->notices, problem.text);
    }
}

void hosting_show_next_address(void *self)
{
    Online *online = self;
    listener_choose_next(&online->host.listener);
}

void hosting_use_chosen_level(void *self)
{
    Online *online = self;
    const App *app = online->app;
    host_set_level(&online->host, &app->settings.match_level, app->services->notices, app->now);
}

void hosting_choose_level(void *self)
{
    Online *online = self;
    match_level_page_open(online->app, hosting_use_chosen_level, online);
}
