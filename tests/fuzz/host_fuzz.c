/* A host under anything that callers could send, while a friend plays. Bytes below ten are events,
 * and the rest is what the caller says. Nothing may put the friend out or make their game differ.
 */
#include "fuzz/fuzz.h"
#include "support/table.h"

enum { MOST_EVENTS = 100 };

enum {
    CALL,
    CALL_WITH_CODE,
    HANG_UP,
    WAIT_A_TICK,
    WAIT_LONG,
    GO,
    LET_BOTS_PLAY,
    ADD_BOT,
    REMOVE_BOT,
    PAUSE
};

static void go(Table *table)
{
    Rules rules = mode_default_rules(MODE_PARTY);
    rules.size = (Size){8, 7};
    if (table_match(table)->play.phase == PHASE_NONE) {
        REQUIRE(host_start(&table->host, &rules, 15, table->net.now, &(Problem){0}));
    } else {
        host_request(&table->host, REQUEST_GO, table->net.now);
    }
}

static void apply(Table *table, Stranger *caller, uint8_t event)
{
    const bool is_lobby = table_match(table)->play.phase == PHASE_NONE;
    if (event == CALL || event == CALL_WITH_CODE) {
        stranger_call(caller);
        stranger_say(caller, event == CALL ? "" : "snake 1 " TABLE_CODE " ");
    } else if (event == HANG_UP) {
        station_kill(&caller->station);
    } else if (event == WAIT_A_TICK || event == WAIT_LONG) {
        table_wait(table, event == WAIT_LONG ? 2200 : 120);
    } else if (event == GO) {
        go(table);
    } else if (event == LET_BOTS_PLAY) {
        host_let_bots_play(&table->host, table->net.now);
    } else if (event == PAUSE) {
        host_request(&table->host, REQUEST_PAUSE, table->net.now);
    } else if (event == ADD_BOT && is_lobby) {
        host_seats_add_bot(&table->host.seats);
    } else if (event == REMOVE_BOT && is_lobby) {
        host_seats_remove_bot(&table->host.seats);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Table *table = table_new("");
    const TableGuest *friend = table_join(table, "Ann", 20);
    Stranger *caller = table_add_stranger(table);
    size_t said = 0;
    for (size_t i = 0, events = 0; i <= size && events < MOST_EVENTS; i++) {
        if (i == size || data[i] <= PAUSE) {
            const Span text = {(const char *)data + said, i - said};
            caller->station.transport.send(&caller->station, caller->link, text);
            table_wait(table, 1);
            apply(table, caller, i < size ? data[i] : WAIT_A_TICK);
            said = i + 1;
            events++;
        }
    }
    REQUIRE(friend->guest.status == GUEST_ACTIVE);
    for (int i = 0; i < MEMBER_COUNT; i++) {
        REQUIRE(is_printable(table_match(table)->members[i].name.text));
    }
    table_free(table);
    return 0;
}
