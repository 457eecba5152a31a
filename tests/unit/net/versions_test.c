/* Each end against the lines that release 1.1, which speaks protocol 1, was recorded to send. */
#include "support/check.h"
#include "support/table.h"

#include <string.h>

#define SEATS                                                                                      \
    "seat 0 human here no Hal\nseat 1 guest here no Ann\nseat 6 human here no Hal\nseats 2 1\n"

/* From `snake host --seed 15 --size 8x8` and its guest, less the pings. */
static const char old_hello[] = "snake 1 sesame Ann\n";
static const char old_host[] = "snake 1\n" SEATS SEATS SEATS "rule size 8x8\nrule wilt yes\n"
                               "match 15\ncount 3\ncount 2\ncount 1\nplay\n"
                               "tick RU c96a\ntick RU ceab\ntick RU 1734\nbye\n";

static const LevelChoice mazes = {ON_MAZES, .maze_size = {30, 18}};

static const char *heard(const Stranger *stranger)
{
    return buffer_span(&stranger->heard).start;
}

static Stranger *call_as_old_guest(Table *table)
{
    Stranger *guest = table_add_stranger(table);
    stranger_call(guest);
    stranger_say(guest, old_hello);
    table_wait(table, 1);
    return guest;
}

static void a_guest_calls_an_old_host_again_and_plays(void)
{
    Table *table = table_new(NULL);
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    const TableGuest *ann = table_join(table, "Ann", 0);
    stranger_say(host, "refused version 1\n");
    table_wait(table, 1);
    stranger_say(host, "busy\n");
    table_wait(table, 199);
    CHECK_TEXT(heard(host), "snake 2 sesame play Ann\nsnake 1 sesame Ann\n");
    table_wait(table, 2);
    CHECK_TEXT(heard(host), "snake 2 sesame play Ann\nsnake 1 sesame Ann\nsnake 1 sesame Ann\n");
    stranger_say(host, old_host);
    table_wait(table, 1);
    CHECK_INT(ann->guest.status, GUEST_HOST_LEFT);
    CHECK_INT(snake_board_ticks(run_board(ann->end.run)), 3);
    table_free(table);
}

static void an_onlooker_says_that_an_old_host_is_too_old(void)
{
    Table *table = table_new(NULL);
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    const TableGuest *ann = table_watch(table, "Ann", 0);
    stranger_say(host, "refused version 1\n");
    table_wait(table, 1);
    CHECK_TEXT(heard(host), "snake 2 sesame watch Ann\n");
    CHECK_HAS(ann->guest.reason.text, "too old for --watch");
    table_free(table);
}

static void a_guest_does_not_call_for_ever(void)
{
    Table *table = table_new(NULL);
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    const TableGuest *ann = table_join(table, "Ann", 0);
    for (int call = 0; call < 2; call++) {
        stranger_say(host, "refused version 1\n");
        table_wait(table, 1);
    }
    CHECK_INT(ann->guest.status, GUEST_FAILED);
    table_free(table);
}

static void an_old_guest_hears_just_what_an_old_host_says(void)
{
    Table *table = table_new("");
    Stranger *ann = call_as_old_guest(table);
    Rules rules = mode_default_rules(MODE_PARTY);
    rules.size = (Size){8, 8};
    CHECK(host_start(&table->host, &rules, 15, table->net.now, &(Problem){0}));
    stranger_say(ann, "U\n");
    table_wait(table, 1000);
    stranger_say(ann, "ping\n");
    table_await_phase(table, table_match(table), PHASE_PLAYING);
    for (int tick = 1; tick <= 3; tick++) {
        stranger_say(ann, "ok\n");
        table_await_tick(table, &table->host_end, tick);
    }
    table_close_host(table);
    table_wait(table, 1);
    char *lines = ann->heard.text;
    for (char *ping = strstr(lines, "ping\n"); ping; ping = strstr(lines, "ping\n")) {
        const char *rest = ping + strlen("ping\n");
        memmove(ping, rest, strlen(rest) + 1);
    }
    CHECK_TEXT(lines, old_host);
    table_free(table);
}

static void an_old_guest_is_refused_a_match_on_a_level(void)
{
    Table *table = table_new("");
    host_set_level(&table->host, &mazes, &(Notices){0}, table->net.now);
    CHECK_TEXT(heard(call_as_old_guest(table)), "refused version 2\n");
    CHECK_INT(match_empty_seats(table_match(table)), 1);
    table_free(table);
}

static void an_old_guest_is_told_when_the_host_chooses_a_level(void)
{
    Table *table = table_new("");
    const Stranger *ann = call_as_old_guest(table);
    const TableGuest *bob = table_join(table, "Bob", 0);
    Notices notices = {0};
    host_set_level(&table->host, &mazes, &notices, table->net.now);
    table_wait(table, 1);
    CHECK_HAS(heard(ann), "seats 3 1\nrule level yes\n");
    CHECK_INT(ann->link, 0);
    CHECK_INT(notices.count, 1);
    CHECK_HAS(notices.text[0], "Ann needs a newer version");
    CHECK_INT(bob->guest.match.own, 1);
    table_free(table);
}

static void an_old_guest_is_sent_none_of_the_newer_lines(void)
{
    Table *table = table_new("");
    const Stranger *ann = call_as_old_guest(table);
    TableGuest *bob = table_join(table, "Bob", 0);
    host_set_next_size(&table->host, (Size){26, 20});
    guest_request(&bob->guest, REQUEST_SMALL, table->net.now);
    table_start(table, 150);
    table_wait(table, 10);
    Notices notices = {0};
    host_end_match(&table->host, &notices, table->net.now);
    table_wait(table, 1);
    CHECK_HAS(heard(ann), "seat 2 guest away no Bob\n");
    CHECK_HAS(heard(ann), "\nbye\n");
    CHECK_LACKS(heard(ann), "board");
    CHECK_LACKS(heard(ann), "lobby");
    CHECK_HAS(notices.text[0], "Ann has an older version");

    ann = call_as_old_guest(table);
    host_remove_guest(&table->host, 2, table->net.now);
    table_wait(table, 1);
    CHECK_HAS(heard(ann), "\nbye\n");
    table_free(table);
}

static void an_old_host_is_told_of_a_small_window_as_away(void)
{
    Table *table = table_new(NULL);
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    TableGuest *ann = table_join(table, "Ann", 0);
    stranger_say(host, "snake 1\n" SEATS);
    table_wait(table, 1);
    guest_request(&ann->guest, REQUEST_SMALL, table->net.now);
    table_wait(table, 1);
    CHECK_HAS(heard(host), "\naway\n");
    table_free(table);
}

int main(void)
{
    RUN(a_guest_calls_an_old_host_again_and_plays);
    RUN(an_onlooker_says_that_an_old_host_is_too_old);
    RUN(a_guest_does_not_call_for_ever);
    RUN(an_old_guest_hears_just_what_an_old_host_says);
    RUN(an_old_guest_is_refused_a_match_on_a_level);
    RUN(an_old_guest_is_told_when_the_host_chooses_a_level);
    RUN(an_old_guest_is_sent_none_of_the_newer_lines);
    RUN(an_old_host_is_told_of_a_small_window_as_away);
    return check_report();
}
