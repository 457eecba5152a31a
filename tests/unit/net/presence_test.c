/* Seats in the lobby, pauses, silence, stand-ins and coming back. */
#include "support/check.h"
#include "support/table.h"

static const char *seats_of(const Match *match)
{
    static char text[512];
    text[0] = '\0';
    for (const Member *member = match->members; member < match->members + match->snakes; member++) {
        APPEND(text, "%s%s", text[0] ? ", " : "",
               member->name.text[0] ? member->name.text : player_name(member->player));
        if (member->presence != PRESENCE_HERE) {
            APPEND(text, " %s", presence_names[member->presence]);
        }
        APPEND(text, "%s", member->has_stand_in ? " +bot" : "");
    }
    return text;
}

/* Hal, Ann and Bob, five ticks in. */
static Table *start_three(void)
{
    Table *table = table_new("human guest guest");
    table_join(table, "Ann", 40);
    table_join(table, "Bob", 40);
    table_start(table, 150);
    table_await_tick(table, &table->guests[1].end, 5);
    return table;
}

static int ticks_of(const TableEnd *end)
{
    return (int)snake_board_ticks(run_board(end->run));
}

static void an_open_lobby_has_a_seat_for_whoever_comes(void)
{
    Table *table = table_new("");
    CHECK_TEXT(seats_of(table_match(table)), "Hal, guest nobody");
    TableGuest *ann = table_join(table, "Ann", 0);
    host_seats_add_bot(&table->host.seats);
    TableGuest *bob = table_join(table, "Bob", 0);
    CHECK_TEXT(seats_of(&ann->guest.match), "Hal, Ann, normal, Bob");
    table_close_guest(ann);
    host_seats_remove_bot(&table->host.seats);
    table_wait(table, 10);
    CHECK_TEXT(seats_of(&bob->guest.match), "Hal, Bob");
    CHECK_INT(bob->guest.match.own, 1);
    table_free(table);
}

static void names_differ_and_stay_text(void)
{
    Table *table = table_new("");
    table_join(table, "Hal", 0);
    table_join(table, "you", 0);
    table_join(table, "", 0);
    Stranger *stranger = table_add_stranger(table);
    stranger_call(stranger);
    stranger_say(stranger, "snake 1 " TABLE_CODE " \033[2J%s\rx\n");
    table_wait(table, 10);
    CHECK_TEXT(seats_of(&table->guests[0].guest.match), "Hal, Hal 2, you 2, Guest, ?[2J%s?x");
    table_free(table);
}

static void a_seventh_finds_it_full_and_a_latecomer_begun(void)
{
    Table *table = table_new("");
    for (int i = 0; i < 5; i++) {
        const Guest *ann = &table_join(table, "Ann", 0)->guest;
        CHECK(guest_has_joined(ann) && !match_has_board(&ann->match));
    }
    CHECK_TEXT(table_join(table, "Ann", 0)->guest.reason.text,
               "the game at 127.0.0.1:7625 is full");
    table_close_guest(&table->guests[0]);
    table_wait(table, 10);
    table_start(table, 150);
    CHECK_TEXT(table_join(table, "Bob", 0)->guest.reason.text,
               "the match at 127.0.0.1:7625 has begun: ask the host to open the lobby");
    table_free(table);
}

static void a_bot_keeps_an_empty_seat_for_a_latecomer(void)
{
    Table *table = table_new("");
    table_start(table, 150);
    table_await_tick(table, &table->host_end, 6);
    CHECK_TEXT(seats_of(table_match(table)), "Hal, guest nobody +bot");
    const TableGuest *ann = table_join(table, "Ann", 20);
    CHECK_TEXT(seats_of(&ann->guest.match), "Hal, Ann");
    CHECK_INT(ann->guest.match.play.phase, PHASE_PAUSED);
    CHECK_INT(ticks_of(&ann->end), 6);
    table_free(table);
}

static void anyone_pauses_and_goes_on_and_all_see_who(void)
{
    Table *table = start_three();
    Guest *ann = &table->guests[0].guest;
    Guest *bob = &table->guests[1].guest;
    table_turn(table, &table->guests[0], SNAKE_UP);
    guest_request(bob, REQUEST_PAUSE, table->net.now);
    table_wait(table, 100000);
    CHECK_INT(ann->match.play.phase, PHASE_PAUSED);
    CHECK_INT(ann->match.paused_by, 2);
    CHECK(ann->match.pause_cause == PAUSE_ASKED);
    CHECK_INT(ticks_of(&table->host_end), 5);

    guest_request(ann, REQUEST_GO, table->net.now);
    CHECK(table_await_phase(table, &bob->match, PHASE_COUNTDOWN));
    CHECK(table_await_tick(table, &table->guests[0].end, 6));
    CHECK_INT(snake_board_heading(run_board(&ann->match.play.run), 1), SNAKE_LEFT);
    host_request(&table->host, REQUEST_PAUSE, table->net.now);
    table_wait(table, 50);
    CHECK_INT(bob->match.paused_by, HOST_MEMBER);
    table_free(table);
}

static void nobody_goes_on_while_someone_is_away(void)
{
    Table *table = start_three();
    Guest *ann = &table->guests[0].guest;
    Guest *bob = &table->guests[1].guest;
    guest_request(ann, REQUEST_AWAY, table->net.now);
    table_wait(table, 50);
    guest_request(bob, REQUEST_GO, table->net.now);
    table_wait(table, 50);
    CHECK_TEXT(seats_of(&bob->match), "Hal, Ann away, Bob");
    CHECK_INT(bob->match.play.phase, PHASE_PAUSED);

    host_request(&table->host, REQUEST_AWAY, table->net.now);
    guest_request(ann, REQUEST_BACK, table->net.now);
    table_wait(table, 50);
    CHECK_INT(match_first_missing(&bob->match), HOST_MEMBER);
    host_request(&table->host, REQUEST_BACK, table->net.now);
    guest_request(bob, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &table->host_end, 6));
    table_free(table);
}

static void two_seconds_of_silence_pause_the_game(void)
{
    Table *table = start_three();
    Station *ann = &table->guests[0].end.station;
    const Match *seen = &table->guests[1].guest.match;
    ann->is_stalled = true;
    table_wait(table, 1800);
    CHECK_INT(seen->play.phase, PHASE_PLAYING);
    table_wait(table, 250);
    CHECK_INT(seen->play.phase, PHASE_PAUSED);
    CHECK_TEXT(seats_of(seen), "Hal, Ann silent, Bob");
    CHECK_INT(ticks_of(&table->host_end), 5);

    table_wait(table, 100000);
    ann->is_stalled = false;
    table_wait(table, 100);
    CHECK_TEXT(seats_of(seen), "Hal, Ann, Bob");
    host_request(&table->host, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &table->guests[0].end, 10));
    table_free(table);
}

static void a_guest_who_pings_but_never_answers_counts_as_silent(void)
{
    Table *table = table_new("human guest");
    Stranger *stranger = table_add_stranger(table);
    stranger_call(stranger);
    stranger_say(stranger, "snake 1 " TABLE_CODE " Eve\n");
    table_wait(table, 10);
    table_start(table, 150);
    for (int i = 0; i < 20; i++) {
        stranger_say(stranger, "ping\n");
        table_wait(table, 400);
        host_let_bots_play(&table->host, table->net.now);
    }
    CHECK_TEXT(seats_of(table_match(table)), "Hal, Eve silent +bot");
    CHECK(ticks_of(&table->host_end) > 5);
    table_free(table);
}

static void a_bot_stands_in_until_the_guest_comes_back(void)
{
    Table *table = start_three();
    const Match *seen = &table->guests[1].guest.match;
    station_cut(&table->guests[0].end.station);
    table_wait(table, 100);
    CHECK_TEXT(table->guests[0].guest.reason.text, "the host has gone, or the link to it is lost");
    CHECK_TEXT(seats_of(seen), "Hal, Ann gone, Bob");
    CHECK_TEXT(table_join(table, "Eve", 0)->guest.reason.text,
               "the match at 127.0.0.1:7625 has begun: to come back, give --name as it was shown");

    host_let_bots_play(&table->host, table->net.now);
    CHECK(table_await_tick(table, &table->host_end, 25));
    CHECK_TEXT(seats_of(seen), "Hal, Ann gone +bot, Bob");
    CHECK(table->host_end.run->record.games[0].moves[1].count > 1);

    TableGuest *ann = table_join(table, "Ann", 40);
    CHECK_TEXT(seats_of(seen), "Hal, Ann, Bob");
    CHECK_INT(seen->play.phase, PHASE_PAUSED);
    CHECK(seen->pause_cause == PAUSE_FORCED);
    guest_request(&ann->guest, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &ann->end, 26));
    CHECK_INT(ann->guest.status, GUEST_ACTIVE);
    CHECK_INT(table->host_end.run->seats[1].player.kind, PLAYER_GUEST);
    table_free(table);
}

static void a_new_link_takes_over_from_a_silent_one(void)
{
    Table *table = start_three();
    table->guests[0].end.station.is_stalled = true;
    table_wait(table, 2100);
    CHECK_INT(table_join(table, "Ann", 0)->guest.match.own, 1);
    CHECK_INT(station_links(&table->host_end.station), 3);
    table_free(table);
}

static void play_rounds(Table *table, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        table_wait(table, 600);
        host_request(&table->host, REQUEST_GO, table->net.now);
        table_await_phase(table, table_match(table), PHASE_PLAYING);
        snake_game_turn(table->host_end.run->game, 0, SNAKE_UP);
        while (table_match(table)->play.phase == PHASE_PLAYING) {
            table_wait(table, 100);
        }
    }
}

static void one_who_comes_back_in_a_later_round_gets_the_whole_match(void)
{
    Table *table = table_new("human guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    Rules rules = mode_default_rules(MODE_PARTY);
    rules.food = 3;
    host_start(&table->host, &rules, 7, table->net.now, &(Problem){0});
    play_rounds(table, 2);
    table_close_guest(ann);
    table_wait(table, 10);
    ann = table_join(table, "Ann", 0);
    CHECK_INT(ann->guest.match.play.phase, PHASE_BETWEEN);
    play_rounds(table, 1);
    CHECK_HAS(buffer_span(&ann->end.kept).start, "game = 3");
    CHECK_TEXT(buffer_span(&ann->end.kept).start, buffer_span(&table->host_end.kept).start);

    table_wait(table, 600);
    guest_request(&ann->guest, REQUEST_GO, table->net.now);
    table_wait(table, 10);
    CHECK_INT(ann->guest.match.play.phase, PHASE_OVER);
    host_request(&table->host, REQUEST_GO, table->net.now);
    table_wait(table, 10);
    CHECK_INT(ann->guest.match.play.phase, PHASE_NONE);
    table_start(table, 150);
    CHECK(table_await_tick(table, &ann->end, 30));
    CHECK_INT(ann->guest.status, GUEST_ACTIVE);
    table_free(table);
}

static void when_the_host_goes_each_guest_is_told_and_keeps_the_replay(void)
{
    Table *table = start_three();
    table_close_host(table);
    table_wait(table, 50);
    CHECK_INT(station_links(&table->host_end.station), 0);
    for (int i = 0; i < 2; i++) {
        CHECK_INT(table->guests[i].guest.status, GUEST_HOST_LEFT);
        table_close_guest(&table->guests[i]);
        CHECK_HAS(buffer_span(&table->guests[i].end.kept).start, "ticks = 5\n");
    }
    table_free(table);
}

static void waiting_has_its_limits(void)
{
    Table *table = table_new("");
    TableGuest *ann = table_join(table, "Ann", 0);
    ann->end.station.is_stalled = true;
    table_wait(table, 29000);
    CHECK_TEXT(seats_of(table_match(table)), "Hal, Ann silent");
    table_wait(table, 1000);
    CHECK_TEXT(seats_of(table_match(table)), "Hal, guest nobody");

    const TableGuest *bob = table_join(table, "Bob", 0);
    table->host_end.station.is_stalled = true;
    const TableGuest *cat = table_call(table, "Cat", TABLE_CODE, 0);
    table_wait(table, 10000);
    CHECK_TEXT(cat->guest.reason.text, "no answer from 127.0.0.1:7625");
    CHECK_INT(bob->guest.status, GUEST_ACTIVE);
    table_wait(table, 20000);
    CHECK_HAS(bob->guest.reason.text, "silent for too long");
    table_free(table);
}

static void a_mute_guest_counts_as_silent_and_then_catches_up(void)
{
    Table *table = start_three();
    Guest *ann = &table->guests[0].guest;
    ann->is_mute = true;
    table_wait(table, 2200);
    CHECK_TEXT(seats_of(table_match(table)), "Hal, Ann silent, Bob");
    host_let_bots_play(&table->host, table->net.now);
    CHECK(table_await_tick(table, &table->host_end, 10));
    ann->is_mute = false;
    table_wait(table, 100);
    CHECK_TEXT(seats_of(table_match(table)), "Hal, Ann, Bob");
    host_request(&table->host, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &table->guests[0].end, 15));
    table_free(table);
}

static void guests_of_one_login_come_back_by_the_name_shown(void)
{
    Table *table = table_new("");
    TableGuest *first = table_join(table, "Ann", 0);
    TableGuest *second = table_join(table, "Ann", 0);
    TableGuest *third = table_join(table, "Hal", 0);
    table_start(table, 150);
    table_close_guest(second);
    table_close_guest(third);
    table_wait(table, 10);
    CHECK_HAS(table_join(table, "Ann", 0)->guest.reason.text, "--name");
    table_close_guest(first);
    table_wait(table, 10);
    CHECK_INT(table_join(table, "Ann 2", 0)->guest.match.own, 2);
    CHECK_INT(table_join(table, "Ann", 0)->guest.match.own, 1);
    CHECK_INT(table_join(table, "Hal", 0)->guest.match.own, 3); /* no other guest gave it */
    table_free(table);
}

static void a_name_that_two_guests_gave_finds_neither(void)
{
    Table *table = table_new("");
    table_join(table, "Hal", 0);
    TableGuest *second = table_join(table, "Hal", 0);
    table_start(table, 150);
    table_close_guest(second);
    table_wait(table, 10);
    CHECK_HAS(table_join(table, "Hal", 0)->guest.reason.text, "--name");
    CHECK_INT(table_join(table, "Hal 3", 0)->guest.match.own, 2);
    table_free(table);
}

static void after_a_match_a_seat_that_was_left_is_free(void)
{
    Table *table = table_new("human guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    const Rules rules = mode_default_rules(MODE_PARTY);
    host_start(&table->host, &rules, 7, table->net.now, &(Problem){0});
    play_rounds(table, ROUNDS_TO_WIN);
    CHECK_INT(table_match(table)->play.phase, PHASE_OVER);
    table_close_guest(ann);
    table_wait(table, 10);
    CHECK_TEXT(seats_of(&table_join(table, "Bob", 0)->guest.match), "Hal, Bob");
    table_free(table);
}

static void a_guest_who_is_out_stops_nobody(void)
{
    Table *table = table_new("human guest guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    Rules rules = mode_default_rules(MODE_PARTY);
    rules.size = (Size){60, 12};
    host_start(&table->host, &rules, 7, table->net.now, &(Problem){0});
    const Match *match = table_match(table);
    table_await_phase(table, &ann->guest.match, PHASE_PLAYING);
    table_turn(table, ann, SNAKE_UP);
    while (!match_is_out(match, 1) && match->play.phase == PHASE_PLAYING) {
        table_wait(table, 100);
    }
    guest_request(&ann->guest, REQUEST_PAUSE, table->net.now);
    guest_request(&ann->guest, REQUEST_AWAY, table->net.now);
    table_wait(table, 10);
    table_close_guest(ann);
    table_wait(table, 10);
    CHECK_TEXT(seats_of(match), "Hal, Ann gone, Bob");
    ann = table_join(table, "Ann", 0);
    CHECK_INT(match->play.phase, PHASE_PLAYING);
    CHECK(table_await_tick(table, &ann->end, ticks_of(&table->host_end) + 3));
    CHECK_INT(ann->guest.status, GUEST_ACTIVE);

    table_close_guest(ann);
    CHECK(table_await_phase(table, match, PHASE_BETWEEN));
    CHECK_INT(match_first_missing(match), 1);
    table_free(table);
}

int main(void)
{
    RUN(an_open_lobby_has_a_seat_for_whoever_comes);
    RUN(names_differ_and_stay_text);
    RUN(a_seventh_finds_it_full_and_a_latecomer_begun);
    RUN(a_bot_keeps_an_empty_seat_for_a_latecomer);
    RUN(anyone_pauses_and_goes_on_and_all_see_who);
    RUN(nobody_goes_on_while_someone_is_away);
    RUN(two_seconds_of_silence_pause_the_game);
    RUN(a_guest_who_pings_but_never_answers_counts_as_silent);
    RUN(a_bot_stands_in_until_the_guest_comes_back);
    RUN(a_new_link_takes_over_from_a_silent_one);
    RUN(one_who_comes_back_in_a_later_round_gets_the_whole_match);
    RUN(when_the_host_goes_each_guest_is_told_and_keeps_the_replay);
    RUN(waiting_has_its_limits);
    RUN(a_mute_guest_counts_as_silent_and_then_catches_up);
    RUN(guests_of_one_login_come_back_by_the_name_shown);
    RUN(a_name_that_two_guests_gave_finds_neither);
    RUN(after_a_match_a_seat_that_was_left_is_free);
    RUN(a_guest_who_is_out_stops_nobody);
    return check_report();
}
