/* A server and its guests. */
#include "support/check.h"
#include "support/table.h"

#include <string.h>

static Phase phase_of(Table *table)
{
    return table_match(table)->play.phase;
}

static int ticks_of(const Table *table)
{
    return (int)snake_board_ticks(run_board(table->host_end.run));
}

static bool bot_steers(const Table *table, int snake)
{
    return table->host_end.run->seats[snake].player.kind == PLAYER_BOT;
}

static void ask(Table *table, TableGuest *guest, Request request)
{
    guest_request(&guest->guest, request, table->net.now);
    table_wait(table, 1);
}

static void start(Table *table, TableGuest *guest)
{
    ask(table, guest, REQUEST_GO);
    CHECK(table_await_tick(table, &table->host_end, 2));
}

/* Two seats on a board with walls, so that a snake that nobody steers soon crashes. */
static Table *table_with_walls(void)
{
    Table *table = table_serve("guest guest");
    table->server.options.rules.wrap = false;
    return table;
}

/* A bot steers the winner, unknown to the server, while the other snake runs into the wall. */
static void win_match(Table *table, int snake)
{
    for (int round = 1; round <= ROUNDS_TO_WIN; round++) {
        CHECK(table_await_phase(table, table_match(table), PHASE_PLAYING));
        run_seat(table->host_end.run, snake, (Player){.kind = PLAYER_BOT, .bot = BOT_NORMAL});
        const Phase end = round < ROUNDS_TO_WIN ? PHASE_BETWEEN : PHASE_OVER;
        CHECK(table_await_phase(table, table_match(table), end));
    }
    table_wait(table, 600);
}

static void any_player_starts_and_bots_fill_the_seats(void)
{
    Table *table = table_serve("guest guest guest");
    TableGuest *eve = table_watch(table, "Eve", 0);
    table_join(table, "Ann", 0);
    TableGuest *bob = table_join(table, "Bob", 0);
    ask(table, eve, REQUEST_GO);
    CHECK_INT(phase_of(table), PHASE_NONE);
    start(table, bob);
    CHECK(!bot_steers(table, 0) && !bot_steers(table, 1) && bot_steers(table, 2));
    table_free(table);
}

static void a_latecomer_takes_a_bots_snake_with_its_rounds(void)
{
    Table *table = table_with_walls();
    start(table, table_join(table, "Ann", 0));
    const TableGuest *bob = table_join(table, "Bob", 0);
    CHECK_INT(bob->guest.match.play.phase, PHASE_PLAYING);
    CHECK_INT(bob->guest.match.own, SNAKE_NOBODY);
    CHECK(table_await_phase(table, &bob->guest.match, PHASE_BETWEEN));
    CHECK_INT(bob->guest.match.own, SNAKE_NOBODY);
    CHECK(table_await_phase(table, &bob->guest.match, PHASE_PLAYING));
    CHECK_INT(bob->guest.match.own, 1);
    CHECK(!bot_steers(table, 1));
    CHECK_INT(standing_of(&bob->end.run->record).rounds[1], 1);
    table_free(table);
}

static void players_take_turns_by_match_and_keep_their_wins(void)
{
    Table *table = table_with_walls();
    TableGuest *ann = table_join(table, "Ann", 0);
    TableGuest *bob = table_join(table, "Bob", 0);
    TableGuest *cy = table_join(table, "Cy", 40);
    TableGuest *const sits_out[] = {cy, ann, bob, cy};
    for (int match = 0; match < COUNT_OF(sits_out); match++) {
        ask(table, ann, REQUEST_GO);
        table_wait(table, 50);
        CHECK_INT(sits_out[match]->guest.match.own, SNAKE_NOBODY);
        win_match(table, 0);
    }
    CHECK_HAS(table->log.text, "match won by Ann: Ann 3, Bob 0\nmatch won by Cy: Cy 3, Bob 0\n");
    CHECK(table_await_phase(table, &cy->guest.match, PHASE_NONE));
    table_wait(table, 50);
    const People *people = &cy->guest.people;
    CHECK_INT(people->count, 3);
    CHECK_TEXT(people->list[people->own].name.text, "Cy");
    CHECK_INT(people->list[people->own].wins, 2);
    CHECK_INT(people->list[people->own].round_trip_ms, 40);
    table_free(table);
}

static void a_bot_stands_in_at_once_and_play_never_stops(void)
{
    Table *table = table_serve("guest guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    TableGuest *bob = table_join(table, "Bob", 0);
    start(table, ann);
    const Time began = table->net.now;
    ask(table, bob, REQUEST_PAUSE);
    ask(table, bob, REQUEST_SMALL);
    CHECK(bot_steers(table, 1));
    ask(table, bob, REQUEST_BACK);
    CHECK(!bot_steers(table, 1));
    bob->end.station.is_stalled = true;
    table_wait(table, 1000);
    CHECK(bot_steers(table, 1));
    bob->end.station.is_stalled = false;
    table_wait(table, 1);
    CHECK(!bot_steers(table, 1));
    table_close_guest(bob);
    table_wait(table, 1);
    CHECK(bot_steers(table, 1));
    bob = table_join(table, "Bob", 0);
    CHECK(!bot_steers(table, 1));
    CHECK_INT(bob->guest.match.play.phase, PHASE_PLAYING);
    CHECK_INT(ticks_of(table), 2 + (table->net.now - began) / MILLISECONDS(100));
    table_free(table);
}

static void a_player_who_is_alone_can_pause_until_another_comes(void)
{
    Table *table = table_serve("guest guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    start(table, ann);
    ask(table, ann, REQUEST_PAUSE);
    table_watch(table, "Eve", 0);
    CHECK_INT(phase_of(table), PHASE_PAUSED);
    table_join(table, "Bob", 0);
    CHECK_INT(phase_of(table), PHASE_COUNTDOWN);
    table_free(table);
}

static void a_slow_link_costs_no_pace_and_loses_no_turn(void)
{
    Table *table = table_serve("guest guest");
    TableGuest *ann = table_join(table, "Ann", 0);
    TableGuest *bob = table_join(table, "Bob", 300);
    start(table, ann);
    const SnakeBoard *board = run_board(table->host_end.run);
    const int row = snake_board_segment(board, 1, 0).y;
    table_turn(table, bob, SNAKE_UP);
    table_turn(table, bob, SNAKE_RIGHT);
    table_wait(table, 2000);
    CHECK_INT(ticks_of(table), 22);
    CHECK_INT(snake_board_segment(board, 1, 0).y, row - 1);
    CHECK_INT(snake_board_heading(board, 1), SNAKE_RIGHT);
    CHECK_INT(bob->guest.round_trip_ms, 300);
    table_free(table);
}

static void when_the_last_player_goes_the_server_sleeps(void)
{
    Table *table = table_serve("guest guest");
    CHECK(server_deadline(&table->server) == NEVER);
    TableGuest *ann = table_join(table, "Ann", 0);
    TableGuest *eve = table_watch(table, "Eve", 0);
    start(table, ann);
    ann->end.station.is_stalled = true;
    CHECK(table_await_phase(table, &eve->guest.match, PHASE_NONE));
    table_close_guest(eve);
    table_wait(table, 1);
    CHECK(server_deadline(&table->server) == NEVER);
    CHECK_HAS(table->log.text, "player came: Ann\nonlooker came: Eve\n");
    CHECK_HAS(table->log.text, "player left: Ann\n");
    CHECK_HAS(table->log.text, "onlooker left: Eve\n");
    table_free(table);
}

static void a_match_that_is_cut_short_is_logged_with_its_players(void)
{
    Table *table = table_serve("guest guest");
    start(table, table_join(table, "Ann", 0));
    server_close(&table->server, table->net.now);
    table->host_is_open = false;
    CHECK_HAS(table->log.text, "match ended with no winner: Ann 0, a bot 0\nplayer left: Ann\n");
    table_free(table);
}

static void names_in_the_log_are_distinct_and_printable(void)
{
    Table *table = table_serve("guest guest");
    Stranger *crowd = table_add_stranger(table);
    for (int i = 0; i < 12; i++) {
        stranger_call(crowd);
        stranger_say(crowd, "snake 2 sesame play \033[2J\r\302\233abcdefghijklmnopqrstuvwxyz\n");
        table_wait(table, 1);
    }
    CHECK_HAS(table->log.text, " 12\n");
    CHECK_LACKS(table->log.text, "\033");
    CHECK_LACKS(table->log.text, "\r");
    CHECK_LACKS(table->log.text, "\302\233");
    table_free(table);
}

static void coming_back_to_a_seat_does_not_put_off_sitting_out(void)
{
    Table *table = table_with_walls();
    TableGuest *ann = table_join(table, "Ann", 0);
    TableGuest *bob = table_join(table, "Bob", 0);
    table_join(table, "Cy", 0);
    start(table, ann);
    table_close_guest(ann);
    table_wait(table, 1);
    ann = table_join(table, "Ann", 0);
    win_match(table, 0);
    ask(table, bob, REQUEST_GO);
    CHECK_INT(ann->guest.match.own, SNAKE_NOBODY);
    CHECK_INT(bob->guest.match.own, 1);
    table_free(table);
}

static void one_who_fell_silent_in_line_comes_back_to_their_name_and_place(void)
{
    Table *table = table_serve("guest guest");
    table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    TableGuest *lost = table_join(table, "Cy", 0);
    table_join(table, "Di", 0);
    lost->end.station.is_stalled = true;
    table_wait(table, 2100);
    const People *people = &table_join(table, "Cy", 0)->guest.people;
    CHECK_INT(people->count, 4);
    CHECK_INT(people->own, 2);
    CHECK_TEXT(people->list[people->own].name.text, "Cy");

    people = &table_join(table, "Di", 0)->guest.people;
    CHECK_TEXT(people->list[people->own].name.text, "Di 2");
    table_free(table);
}

static void a_renamed_player_comes_back_to_their_place_but_no_onlooker_takes_it(void)
{
    Table *table = table_serve("guest guest");
    table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    table_join(table, "Ann", 0)->end.station.is_stalled = true;
    table_wait(table, 2100);
    const People *people = &table_watch(table, "Ann 2", 0)->guest.people;
    CHECK_INT(people->list[people->own].place, PLACE_WATCHING);
    people = &table_join(table, "Ann", 0)->guest.people;
    CHECK_TEXT(people->list[people->own].name.text, "Ann 2");
    table_free(table);
}

static void the_log_names_a_bot_that_has_a_seat_of_its_own(void)
{
    Table *table = table_serve("guest greedy");
    table->server.options.rules.wrap = false;
    start(table, table_join(table, "Ann", 0));
    CHECK(table_await_phase(table, table_match(table), PHASE_OVER));
    CHECK_HAS(table->log.text, "match won by greedy: Ann 0, greedy 3\n");
    table_free(table);
}

static int count_in_log(const Table *table, const char *text)
{
    int count = 0;
    for (const char *at = strstr(table->log.text, text); at; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

static LinkId fail_to_start(void *self, const char *command, LinkId *errors, Problem *problem)
{
    (void)self;
    (void)command;
    *errors = 0;
    problem_set(problem, "is broken");
    return 0;
}

static void a_program_that_fails_is_logged_once_a_match(void)
{
    Table *table = table_serve("guest program");
    table->server.options.rules.wrap = false;
    table->host_end.station.transport.start = fail_to_start;
    table_match(table)->members[1].player.command =
        span_of("snake-battlesnake https://127.0.0.1:17800");
    TableGuest *ann = table_join(table, "Ann", 0);
    for (int match = 1; match <= 2; match++) {
        ask(table, ann, REQUEST_GO);
        win_match(table, 0);
        CHECK_INT(count_in_log(table, "snake 2, `snake-battlesnake https://127.0.0.1:17800`"),
                  match);
    }
    table_free(table);
}

/* Two snakes that nobody steers hit their walls on the same tick. */
static void players_who_only_draw_do_not_keep_the_others_waiting(void)
{
    Table *table = table_with_walls();
    TableGuest *ann = table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    const TableGuest *cy = table_join(table, "Cy", 0);
    start(table, ann);
    CHECK(table_await_phase(table, table_match(table), PHASE_NONE));
    table_wait(table, 1);
    CHECK_HAS(table->log.text, "match ended with no winner: Ann 0, Bob 0\n");
    CHECK_INT(cy->guest.match.own, 0);
    table_free(table);
}

static void one_who_waits_and_presses_space_does_not_prolong_the_draws(void)
{
    Table *table = table_with_walls();
    TableGuest *ann = table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    TableGuest *cy = table_join(table, "Cy", 0);
    start(table, ann);
    for (int second = 0; second < 30 && cy->guest.match.own == SNAKE_NOBODY; second++) {
        ask(table, cy, REQUEST_GO);
        table_wait(table, 1000);
    }
    CHECK_INT(cy->guest.match.own, 0);
    table_free(table);
}

static void one_who_waits_cannot_cut_short_the_result_of_the_third_draw(void)
{
    Table *table = table_with_walls();
    TableGuest *ann = table_join(table, "Ann", 0);
    table_join(table, "Bob", 0);
    TableGuest *cy = table_join(table, "Cy", 0);
    ask(table, ann, REQUEST_GO);
    for (int draw = 1; draw <= 3; draw++) {
        CHECK(table_await_phase(table, table_match(table), PHASE_PLAYING));
        CHECK(table_await_phase(table, table_match(table), PHASE_BETWEEN));
    }
    table_wait(table, 100);
    ask(table, cy, REQUEST_GO);
    CHECK_INT(phase_of(table), PHASE_BETWEEN);

    table_wait(table, 500);
    ask(table, cy, REQUEST_GO);
    CHECK_INT(phase_of(table), PHASE_COUNTDOWN);
    CHECK_HAS(table->log.text, "match ended with no winner: Ann 0, Bob 0\n");
    table_wait(table, 50);
    CHECK_INT(cy->guest.match.own, 0);
    table_free(table);
}

static void of_two_silent_players_the_one_shown_by_the_name_comes_back(void)
{
    Table *table = table_serve("guest guest");
    table_join(table, "Bob", 0);
    table_join(table, "Cy", 0);
    TableGuest *first = table_join(table, "Ann", 0);
    TableGuest *second = table_join(table, "Ann", 0);
    table_close_guest(first);
    table_wait(table, 1);
    table_join(table, "Ann", 0)->end.station.is_stalled = true; /* now behind Ann 2 */
    second->end.station.is_stalled = true;
    table_wait(table, 2100);
    const People *people = &table_join(table, "Ann", 0)->guest.people;
    CHECK_TEXT(people->list[people->own].name.text, "Ann");
    table_free(table);
}

static void with_nobody_waiting_draws_do_not_end_a_match(void)
{
    Table *table = table_with_walls();
    table_join(table, "Ann", 0);
    start(table, table_join(table, "Bob", 0));
    table_wait(table, 40000);
    CHECK(table->host_end.run->record.count > 4);
    table_free(table);
}

static void a_guest_of_version_1_is_refused(void)
{
    Table *table = table_serve("guest guest");
    Stranger *ann = table_add_stranger(table);
    stranger_call(ann);
    stranger_say(ann, "snake 1 sesame Ann\n");
    table_wait(table, 1);
    CHECK_TEXT(ann->heard.text, "refused version 2\n");
    table_free(table);
}

int main(void)
{
    RUN(any_player_starts_and_bots_fill_the_seats);
    RUN(a_latecomer_takes_a_bots_snake_with_its_rounds);
    RUN(players_take_turns_by_match_and_keep_their_wins);
    RUN(a_bot_stands_in_at_once_and_play_never_stops);
    RUN(a_player_who_is_alone_can_pause_until_another_comes);
    RUN(a_slow_link_costs_no_pace_and_loses_no_turn);
    RUN(when_the_last_player_goes_the_server_sleeps);
    RUN(a_match_that_is_cut_short_is_logged_with_its_players);
    RUN(names_in_the_log_are_distinct_and_printable);
    RUN(coming_back_to_a_seat_does_not_put_off_sitting_out);
    RUN(one_who_fell_silent_in_line_comes_back_to_their_name_and_place);
    RUN(a_renamed_player_comes_back_to_their_place_but_no_onlooker_takes_it);
    RUN(the_log_names_a_bot_that_has_a_seat_of_its_own);
    RUN(a_program_that_fails_is_logged_once_a_match);
    RUN(players_who_only_draw_do_not_keep_the_others_waiting);
    RUN(one_who_waits_and_presses_space_does_not_prolong_the_draws);
    RUN(one_who_waits_cannot_cut_short_the_result_of_the_third_draw);
    RUN(of_two_silent_players_the_one_shown_by_the_name_comes_back);
    RUN(with_nobody_waiting_draws_do_not_end_a_match);
    RUN(a_guest_of_version_1_is_refused);
    return check_report();
}
