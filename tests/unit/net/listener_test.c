/* What each end does with another that it has no reason to trust. */
#include "support/check.h"
#include "support/table.h"

#include <string.h>

static const char *heard(const Stranger *stranger)
{
    return buffer_span(&stranger->heard).start;
}

static Stranger *call_and_say(Table *table, const char *text)
{
    Stranger *stranger = table_add_stranger(table);
    stranger_call(stranger);
    stranger_say(stranger, text);
    table_wait(table, 1);
    return stranger;
}

static void a_wrong_code_is_told_only_that_and_after_a_second(void)
{
    Table *table = table_new("");
    const Stranger *stranger = call_and_say(table, "snake 2 Sesame Eve\n");
    const TableGuest *guest = table_call(table, "Eve", "sesam", 0);
    table_wait(table, 990);
    CHECK_TEXT(heard(stranger), "");
    table_wait(table, 30);
    CHECK_TEXT(heard(stranger), "refused code\n");
    CHECK_TEXT(guest->guest.reason.text, "wrong code for the game at 127.0.0.1:7625");
    CHECK_INT(match_empty_seats(table_match(table)), 1);
    table_free(table);
}

static void junk_and_silence_are_dropped_without_a_word(void)
{
    char long_line[MAX_LINE_BYTES + 2] = "";
    memset(long_line, 'x', MAX_LINE_BYTES + 1);
    const char *const junk[] = {"GET / HTTP/1.0\r\n", "snake\n", long_line,
                                "snake 1 first\nsnake 1 " TABLE_CODE "\n"};
    Table *table = table_new("");
    for (int i = 0; i < COUNT_OF(junk); i++) {
        const Stranger *stranger = call_and_say(table, junk[i]);
        CHECK_INT(stranger->link, 0);
        CHECK_TEXT(heard(stranger), "");
    }
    const Stranger *silent = call_and_say(table, "snake 1 ses");
    table_wait(table, 4990);
    CHECK(silent->link != 0);
    table_wait(table, 10);
    CHECK_INT(silent->link, 0);
    CHECK_TEXT(heard(silent), "");
    CHECK_INT(host_deadline(&table->host), NEVER);
    table_free(table);
}

static void another_version_is_told_this_one(void)
{
    Table *table = table_new("");
    CHECK_TEXT(heard(call_and_say(table, "snake 3 " TABLE_CODE " more words\r\n")),
               "refused version 2\n");
    table_free(table);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

/* A thousand new links a second. */
static void flood(Table *table, Stranger *stranger, const char *text, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        stranger_call(stranger);
        stranger_say(stranger, text);
        table_wait(table, 1);
    }
}

static void any_number_of_links_gets_a_hundred_guesses_a_second(void)
{
    Table *table = table_new("");
    Stranger *stranger = table_add_stranger(table);
    flood(table, stranger, "snake 1 guess\n", 1000);
    CHECK_INT(station_links(&table->host_end.station), MAX_PENDING_CLIENTS + 1);
    table_wait(table, 2000);
    const int judged = count_of(heard(stranger), "refused code");
    CHECK(judged >= 100 && judged <= 100 + MAX_PENDING_CLIENTS);
    CHECK_INT(count_of(heard(stranger), "busy"), 1000 - judged);
    table_free(table);
}

static void a_flood_neither_delays_a_tick_nor_keeps_a_friend_out(void)
{
    static const char *const floods[] = {"", "snake 1 guess\n", "junk\n"};
    for (int i = 0; i < COUNT_OF(floods); i++) {
        Table *table = table_new("");
        Stranger *stranger = table_add_stranger(table);
        flood(table, stranger, floods[i], 200);
        const TableGuest *ann = table_call(table, "Ann", TABLE_CODE, 20);
        flood(table, stranger, floods[i], 1000);
        CHECK(guest_has_joined(&ann->guest) && !match_has_board(&ann->guest.match));
        table_start(table, 50);
        table_await_tick(table, &table->host_end, 1);
        flood(table, stranger, floods[i], 500);
        CHECK_INT(snake_board_ticks(run_board(table->host_end.run)), 11);
        table_free(table);
    }
}

static void a_guest_who_talks_junk_or_too_much_loses_the_link(void)
{
    Buffer many = {0};
    for (int i = 0; i < 201; i++) {
        buffer_add(&many, span_of("ping\n"));
    }
    const char *const faults[] = {"tick UU 0000\n", "ok\n", "\n", many.text};
    Table *table = table_new("");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Stranger *stranger = call_and_say(table, "snake 1 " TABLE_CODE " Eve\n");
        stranger_say(stranger, "U\ngo\nskip\npause\n");
        table_wait(table, 1);
        CHECK_INT(match_empty_seats(table_match(table)), 0);
        stranger_say(stranger, faults[i]);
        table_wait(table, 1);
        CHECK_INT(stranger->link, 0);
        CHECK_INT(match_empty_seats(table_match(table)), 1);
    }
    buffer_free(&many);
    table_free(table);
}

static void opening_the_listener_wider_keeps_the_port_and_the_guests(void)
{
    Table *table = table_new("");
    const TableGuest *ann = table_join(table, "Ann", 0);
    CHECK(listener_toggle(&table->host.listener, &(Problem){0}));
    CHECK_TEXT(invitation_text(&table->host.listener.invitation).text,
               "snake join 192.0.2.7:7625 --code sesame");
    table_join(table, "Bob", 0);
    CHECK_INT(ann->guest.match.snakes, 3);
    table_free(table);
}

static void toggling_twice_goes_back_to_the_address_that_was_given(void)
{
    static const char *const hosts[][2] = {{"192.0.2.9", ""}, {"::1", "all"}, {"all", ""}};
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        Table *table = table_new(NULL);
        Invitation where = {0};
        APPEND(where.address.host, "%s", hosts[i][0]);
        Listener listener;
        CHECK(listener_open(&listener, &table->host_end.station.transport, &where, &(Problem){0}));
        CHECK(listener_toggle(&listener, &(Problem){0}));
        CHECK_TEXT(listener.address.host, hosts[i][1]);
        CHECK(listener_toggle(&listener, &(Problem){0}));
        CHECK_TEXT(listener.address.host, hosts[i][0]);
        table_free(table);
    }
}

static void a_name_with_no_address_is_said_to_have_none(void)
{
    Table *table = table_new(NULL);
    Guest *ann = &table_call(table, "Ann", TABLE_CODE, 0)->guest;
    guest_receive(ann, (LinkEvent){LINK_NOT_FOUND, ann->connection.link, span_of("unknown")}, 0);
    CHECK_TEXT(ann->reason.text, "cannot find 127.0.0.1: unknown");
    table_free(table);
}

#define LOBBY "snake 2\nseat 1 guest here no Ann\nseats 2 1\n"

static void a_guest_believes_no_nonsense(void)
{
    static const struct {
        const char *said, *reason;
    } cases[] = {
        {"SSH-2.0-OpenSSH\r\n", "what answers at 127.0.0.1:7625 is not a game of Snake"},
        {"refused \033[2J\n", "not a game of Snake"},
        {"refused version 7\n", "its protocol is 7, and this one's is 2"},
        {"snake 3\n", "its protocol is 3"},
        {"snake 2\nmatch 1\n", "makes no sense"},
        {"snake 2\nseats 7 0\n", "makes no sense"},
        {"snake 2\nseats 2 2\n", "makes no sense"},
        {LOBBY "seat 0 run=true here no\n", "makes no sense"},
        {LOBBY "seat 0 autopilot here no\n", "makes no sense"},
        {LOBBY "seat 7 human here no\n", "makes no sense"},
        {LOBBY "rule level /etc/passwd\n", "a rule that this version of Snake does not have"},
        {LOBBY "rule size 9999x9999\n", "makes no sense"},
        {LOBBY "tick RL 0000\n", "makes no sense"},
        {LOBBY "match 1\nseats 3 2\n", "makes no sense"},
        {LOBBY "match 1\nround\n", "makes no sense"},
        {LOBBY "match 1\npast RLR\n", "makes no sense"},
        {LOBBY "match 1\ncount 4\n", "makes no sense"},
        {LOBBY "match 1\nplay\ntick RL 0000\n", "differs from the host's, at tick 1 of round 1"},
        {LOBBY "seat 0 program here no true\nmatch 1\nbye\n", "the host has left"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Table *table = table_new(NULL);
        Stranger *host = table_add_stranger(table);
        stranger_listen(host);
        const TableGuest *ann = table_join(table, "Ann", 0);
        CHECK_TEXT(heard(host), "snake 2 sesame play Ann\n");
        stranger_say(host, cases[i].said);
        table_wait(table, 1);
        CHECK_HAS(ann->guest.reason.text, cases[i].reason);
        CHECK_INT(host->link, 0);
        table_free(table);
    }
}

static void nobody_listening_is_said_at_once(void)
{
    Table *table = table_new(NULL);
    CHECK_HAS(table_join(table, "Ann", 0)->guest.reason.text,
              "nobody is listening at 127.0.0.1:7625");
    table_free(table);
}

int main(void)
{
    RUN(a_wrong_code_is_told_only_that_and_after_a_second);
    RUN(junk_and_silence_are_dropped_without_a_word);
    RUN(another_version_is_told_this_one);
    RUN(any_number_of_links_gets_a_hundred_guesses_a_second);
    RUN(a_flood_neither_delays_a_tick_nor_keeps_a_friend_out);
    RUN(a_guest_who_talks_junk_or_too_much_loses_the_link);
    RUN(opening_the_listener_wider_keeps_the_port_and_the_guests);
    RUN(a_guest_believes_no_nonsense);
    RUN(nobody_listening_is_said_at_once);
    RUN(toggling_twice_goes_back_to_the_address_that_was_given);
    RUN(a_name_with_no_address_is_said_to_have_none);
    return check_report();
}
