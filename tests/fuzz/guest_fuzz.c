/* A guest under anything that a host could send. A NUL byte lets time pass and steers. */
#include "fuzz/fuzz.h"
#include "store/replays/replay_format.h"
#include "support/table.h"

#include <string.h>

static void check_guest(const Guest *guest)
{
    REQUIRE(!guest->status || is_one_line(&guest->reason));
    REQUIRE(is_printable(guest->level.choice.level.name));
    for (int i = 0; i < guest->people.count; i++) {
        REQUIRE(is_printable(guest->people.list[i].name.text));
    }
    for (int i = 0; i < MEMBER_COUNT; i++) {
        REQUIRE(is_printable(guest->match.members[i].name.text));
    }
}

/* Whatever it was told, what it keeps is a replay that reads. */
static void check_first_replay(const Buffer *kept)
{
    const char *text = buffer_span(kept).start;
    const char *end = strstr(text, "\nend\n");
    if (end) {
        Record record;
        REQUIRE(replay_parse((Span){text, (size_t)(end - text) + 5}, &record, &(Problem){0}));
        record_free(&record);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Table *table = table_new(NULL);
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    TableGuest *guest = table_join(table, "Ann", 0);
    for (Span rest = {(const char *)data, size}; rest.length > 0 && !guest->guest.status;) {
        const size_t length = strnlen(rest.start, rest.length);
        host->station.transport.send(&host->station, host->link, (Span){rest.start, length});
        rest = span_skip(rest, length + (length < rest.length));
        table_wait(table, 100);
        if (play_is_running(&guest->guest.match.play)) {
            table_turn(table, guest, (SnakeDirection)(length % SNAKE_DIRECTIONS));
        }
        check_guest(&guest->guest);
    }
    table_close_guest(guest);
    check_first_replay(&guest->end.kept);
    table_free(table);
    return 0;
}
