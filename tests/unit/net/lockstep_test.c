/* The promises about time, and that every end plays the same game. */
#include "support/check.h"
#include "support/table.h"

static const int round_trips[] = {0, 20, 74, 75, 150, 250};
static const int ticks[] = {45, 150, 300};

static SnakeDirection heading(const TableEnd *end, int snake)
{
    return snake_board_heading(run_board(end->run), snake);
}

static Table *start_pair(int tick_ms, int round_trip_ms)
{
    Table *table = table_new("human guest");
    table_join(table, "Ann", round_trip_ms);
    table_start(table, tick_ms);
    return table;
}

static void wait_until(Table *table, Time time)
{
    while (table_step(table, time)) {
    }
}

static void a_turn_within_half_a_tick_lands_on_that_cell(void)
{
    for (int i = 0; i < COUNT_OF(ticks) * COUNT_OF(round_trips); i++) {
        const int tick_ms = ticks[i % COUNT_OF(ticks)];
        Table *table = start_pair(tick_ms, round_trips[i / COUNT_OF(ticks)]);
        TableGuest *ann = &table->guests[0];
        CHECK(table_await_phase(table, &ann->guest.match, PHASE_PLAYING));
        for (int tick = 0; tick < 5; tick++) {
            const SnakeDirection turn = tick % 2 ? SNAKE_LEFT : SNAKE_UP;
            wait_until(table, table->net.now + MILLISECONDS(tick_ms) / 2 - 1);
            table_turn(table, ann, turn);
            CHECK(table_await_tick(table, &ann->end, tick + 1));
            CHECK_INT(heading(&ann->end, 1), turn);
        }
        table_free(table);
    }
}

static void a_later_turn_takes_the_next_tick_at_worst(void)
{
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        Table *table = start_pair(150, round_trips[i]);
        TableGuest *ann = &table->guests[0];
        table_await_tick(table, &ann->end, 2);
        table_wait(table, 149);
        table_turn(table, ann, SNAKE_UP);
        table_await_tick(table, &ann->end, 3);
        CHECK_INT(heading(&ann->end, 1), round_trips[i] == 0 ? SNAKE_UP : SNAKE_LEFT);
        table_await_tick(table, &ann->end, 4);
        CHECK_INT(heading(&ann->end, 1), SNAKE_UP);
        CHECK_INT(snake_game_queued(ann->end.run->game, 1), 0);
        table_free(table);
    }
}

static void three_quick_turns_take_a_tick_each(void)
{
    static const SnakeDirection turns[] = {SNAKE_UP, SNAKE_RIGHT, SNAKE_UP};
    Table *table = start_pair(150, 250);
    TableGuest *ann = &table->guests[0];
    table_await_tick(table, &ann->end, 1);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        table_turn(table, ann, turns[i]);
    }
    for (int i = 0; i < COUNT_OF(turns); i++) {
        table_await_tick(table, &ann->end, 2 + i);
        CHECK_INT(heading(&ann->end, 1), turns[i]);
        CHECK_INT(snake_game_queued(ann->end.run->game, 1), 2 - i);
    }
    table_free(table);
}

static Time time_for_fifty_ticks(Table *table)
{
    const int first = (int)snake_board_ticks(run_board(table->host_end.run)) + 1;
    table_await_tick(table, &table->host_end, first);
    const Time start = table->net.now;
    CHECK(table_await_tick(table, &table->host_end, first + 50));
    return table->net.now - start;
}

static void the_pace_holds_up_to_a_round_trip_of_half_a_tick(void)
{
    Table *table = start_pair(150, 75);
    CHECK_INT(time_for_fifty_ticks(table), MILLISECONDS(50 * 150));
    CHECK_INT(table->guests[0].guest.match.slowed_by, SNAKE_NOBODY);
    table_free(table);
}

static void a_slower_link_slows_everyone_and_is_named_until_it_mends(void)
{
    Table *table = table_new("human guest guest guest");
    TableGuest *ann = table_join(table, "Ann", 10);
    TableGuest *bob = table_join(table, "Bob", 100);
    TableGuest *cat = table_join(table, "Cat", 250);
    table_start(table, 150);
    CHECK_INT(time_for_fifty_ticks(table), MILLISECONDS(50 * (250 + 75)));
    CHECK_INT(table_match(table)->slowed_by, 3);
    CHECK_INT(ann->guest.match.slowed_by, 3);
    CHECK_INT(ann->guest.match.round_trip_ms, 250);

    cat->end.station.delay = 0;
    table_wait(table, 3000);
    CHECK_INT(ann->guest.match.slowed_by, 2);
    bob->end.station.delay = 0;
    table_wait(table, 3000);
    CHECK_INT(ann->guest.match.slowed_by, SNAKE_NOBODY);
    CHECK_INT(time_for_fifty_ticks(table), MILLISECONDS(50 * 150));
    table_free(table);
}

static void a_slow_link_is_named_to_a_latecomer_and_not_once_it_has_gone(void)
{
    Table *table = table_new("human guest guest");
    TableGuest *ann = table_join(table, "Ann", 250);
    table_start(table, 150);
    table_await_tick(table, &table->host_end, 5);
    const TableGuest *bob = table_join(table, "Bob", 0);
    host_request(&table->host, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &bob->end, 8));
    CHECK_INT(bob->guest.match.slowed_by, 1);

    table_close_guest(ann);
    table_wait(table, 200);
    host_let_bots_play(&table->host, table->net.now);
    CHECK(table_await_tick(table, &bob->end, 10));
    CHECK_INT(table_match(table)->slowed_by, SNAKE_NOBODY);
    CHECK_INT(bob->guest.match.slowed_by, SNAKE_NOBODY);
    table_free(table);
}

static void the_words_on_a_wavering_link_last_a_second(void)
{
    Table *table = start_pair(45, 0);
    TableGuest *ann = &table->guests[0];
    int changes = 0;
    table_await_tick(table, &table->host_end, 1);
    const Time start = table->net.now;
    for (int tick = 2; tick < 40; tick++) {
        const int before = table_match(table)->round_trip_ms;
        ann->end.station.delay = MILLISECONDS(tick / 3 % 2 ? 20 : 60);
        table_await_tick(table, &table->host_end, tick);
        changes += table_match(table)->round_trip_ms != before;
    }
    CHECK(changes > 1 && changes <= 1 + (table->net.now - start) / MILLISECONDS(1000));
    table_free(table);
}

static void crash(Table *table, TableGuest *guest)
{
    Match *match = &guest->guest.match;
    const SnakeBoard *board = run_board(guest->end.run);
    const int own = match->own;
    while (snake_board_cause(board, own) == SNAKE_CAUSE_NONE &&
           match->play.phase != PHASE_BETWEEN) {
        table_turn(table, guest, SNAKE_UP);
        table_wait(table, 50);
    }
}

static void start_within_walls(Table *table)
{
    Rules rules = mode_default_rules(MODE_PARTY);
    CHECK(host_start(&table->host, &rules, 15, table->net.now, &(Problem){0}));
    table_wait(table, 200);
}

static void a_guest_who_is_out_slows_nobody_and_can_skip_the_round(void)
{
    Table *table = table_new("greedy guest greedy");
    TableGuest *ann = table_join(table, "Ann", 250);
    start_within_walls(table);
    table_await_tick(table, &ann->end, 1);
    guest_request(&ann->guest, REQUEST_SKIP, table->net.now);
    table_await_tick(table, &ann->end, 3);
    CHECK(!table->host.match.play.is_skipping);
    crash(table, ann);
    table_await_tick(table, &table->host_end, 20);
    const Time start = table->net.now;
    table_await_tick(table, &table->host_end, 30);
    CHECK_INT(table->net.now - start, 10 * run_tick_length(table->host_end.run));

    guest_request(&ann->guest, REQUEST_SKIP, table->net.now);
    table_wait(table, 2500);
    CHECK_INT(ann->guest.match.play.phase, PHASE_BETWEEN);
    table_free(table);
}

static void every_end_keeps_the_same_replay_however_the_lines_are_cut(void)
{
    Table *table = table_new("greedy guest guest random");
    TableGuest *guests[] = {table_join(table, "Ann", 30), table_join(table, "Bob", 120)};
    table->host_end.station.piece = 1;
    guests[0]->end.station.piece = 1;
    guests[1]->end.station.piece = 7;
    start_within_walls(table);
    for (unsigned step = 0; step < 20000 && table_match(table)->play.phase != PHASE_OVER; step++) {
        table_turn(table, guests[step % 2], (SnakeDirection)(step * step / 7 % SNAKE_DIRECTIONS));
        guest_request(&guests[1]->guest, REQUEST_GO, table->net.now);
        table_wait(table, 170);
    }
    table_wait(table, 100);
    const char *replay = buffer_span(&table->host_end.kept).start;
    CHECK_HAS(replay, "players = greedy human human random\n");
    CHECK_HAS(replay, "game = 3");
    for (int i = 0; i < COUNT_OF(guests); i++) {
        CHECK_INT(guests[i]->guest.match.play.phase, PHASE_OVER);
        table_close_guest(guests[i]);
        CHECK_TEXT(buffer_span(&guests[i]->end.kept).start, replay);
    }
    table_free(table);
}

static void a_difference_is_caught_on_the_tick(void)
{
    Table *table = start_pair(150, 0);
    TableGuest *ann = &table->guests[0];
    table_await_tick(table, &ann->end, 4);
    snake_game_tick(ann->end.run->game);
    table_wait(table, 150);
    CHECK_INT(ann->guest.status, GUEST_FAILED);
    CHECK_HAS(ann->guest.reason.text, "differs from the host's");
    table_free(table);
}

static void six_at_top_speed_take_500_bytes_a_second_at_most(void)
{
    Table *table = table_new("human guest guest guest guest guest");
    for (int i = 0; i < 5; i++) {
        table_join(table, "Ann", 20);
    }
    table_start(table, speed_to_tick(MAX_SPEED));
    table_await_tick(table, &table->host_end, 1);
    const Station *station = &table->guests[0].end.station;
    const size_t before = station->bytes_in + station->bytes_out;
    const Time time = time_for_fifty_ticks(table);
    const Time bytes = (Time)(station->bytes_in + station->bytes_out - before);
    CHECK(bytes * MILLISECONDS(1000) / time <= 500);
    table_free(table);
}

int main(void)
{
    RUN(a_turn_within_half_a_tick_lands_on_that_cell);
    RUN(a_later_turn_takes_the_next_tick_at_worst);
    RUN(three_quick_turns_take_a_tick_each);
    RUN(the_pace_holds_up_to_a_round_trip_of_half_a_tick);
    RUN(a_slower_link_slows_everyone_and_is_named_until_it_mends);
    RUN(a_slow_link_is_named_to_a_latecomer_and_not_once_it_has_gone);
    RUN(the_words_on_a_wavering_link_last_a_second);
    RUN(a_guest_who_is_out_slows_nobody_and_can_skip_the_round);
    RUN(every_end_keeps_the_same_replay_however_the_lines_are_cut);
    RUN(a_difference_is_caught_on_the_tick);
    RUN(six_at_top_speed_take_500_bytes_a_second_at_most);
    return check_report();
}
