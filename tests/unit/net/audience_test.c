/* Onlookers at a host. */
#include "support/check.h"
#include "support/table.h"

static Table *table_in_play(void)
{
    Table *table = table_new("human guest");
    table_join(table, "Ann", 0);
    table_start(table, 100);
    table_await_tick(table, &table->host_end, 5);
    return table;
}

static void an_onlooker_comes_at_any_moment_and_keeps_the_same_replay(void)
{
    Table *table = table_new("human easy");
    table_watch(table, "Lobby", 0);
    table_start(table, 100);
    table_watch(table, "Countdown", 0);
    table_await_tick(table, &table->host_end, 5);
    const TableGuest *late = table_watch(table, "Playing", 0);
    CHECK_INT(late->guest.match.play.phase, PHASE_PLAYING);
    CHECK_INT(late->guest.match.own, SNAKE_NOBODY);
    CHECK_INT(table_match(table)->play.phase, PHASE_PLAYING);
    host_request(&table->host, REQUEST_PAUSE, table->net.now);
    CHECK_INT(table_watch(table, "Paused", 0)->guest.match.play.phase, PHASE_PAUSED);
    host_request(&table->host, REQUEST_GO, table->net.now);
    CHECK(table_await_tick(table, &table->host_end, 8));
    table_close_host(table);
    table_wait(table, 1);
    for (int i = 0; i < table->guest_count; i++) {
        CHECK_INT(table->guests[i].guest.status, GUEST_HOST_LEFT);
        table_close_guest(&table->guests[i]);
        CHECK_TEXT(buffer_span(&table->guests[i].end.kept).start, table->host_end.kept.text);
    }
    table_free(table);
}

static void an_onlooker_never_delays_a_tick_and_is_dropped_when_far_behind(void)
{
    Table *table = table_in_play();
    const TableGuest *slow = table_watch(table, "Slow", 900);
    TableGuest *stuck = table_watch(table, "Stuck", 0);
    stuck->end.station.is_stalled = true;
    const uint64_t before = snake_board_ticks(run_board(table->host_end.run));
    table_wait(table, 12000);
    CHECK_INT(snake_board_ticks(run_board(table->host_end.run)) - before, 120);
    CHECK_INT(table->host.audience.count, 1);
    CHECK_INT(slow->guest.round_trip_ms, 900);
    stuck->end.station.is_stalled = false;
    table_wait(table, 1);
    CHECK_HAS(stuck->guest.reason.text, "too far behind");
    table_free(table);
}

static void an_onlooker_has_no_say(void)
{
    Table *table = table_in_play();
    Stranger *eve = table_add_stranger(table);
    stranger_call(eve);
    stranger_say(eve, "snake 2 sesame watch Eve\n");
    table_wait(table, 1);
    stranger_say(eve, "pause\naway\nU\n");
    table_wait(table, 300);
    CHECK_INT(table_match(table)->play.phase, PHASE_PLAYING);
    CHECK_INT(table->host.audience.requests, 0);
    CHECK(eve->link != 0);
    stranger_say(eve, "echo\necho\n");
    table_wait(table, 1);
    CHECK_INT(eve->link, 0);
    table_free(table);
}

static void there_is_room_for_64(void)
{
    Table *table = table_new("");
    Stranger *crowd = table_add_stranger(table);
    for (int i = 0; i < 63; i++) {
        stranger_call(crowd);
        stranger_say(crowd, "snake 2 sesame watch Eve\n");
        table_wait(table, 1);
    }
    CHECK_INT(table_watch(table, "Last", 0)->guest.status, GUEST_ACTIVE);
    CHECK_HAS(table_watch(table, "Late", 0)->guest.reason.text, "no room for more to watch");
    CHECK_INT(table_join(table, "Ann", 0)->guest.match.own, 1);
    table_free(table);
}

int main(void)
{
    RUN(an_onlooker_comes_at_any_moment_and_keeps_the_same_replay);
    RUN(an_onlooker_never_delays_a_tick_and_is_dropped_when_far_behind);
    RUN(an_onlooker_has_no_say);
    RUN(there_is_room_for_64);
    return check_report();
}
