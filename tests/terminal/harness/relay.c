#include "terminal/harness/relay.h"

#include "system/links.h"
#include "util/buffer.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_LINKS = 64, MOST_PARCELS = 4096 };

/* An empty one stands for the closing of the link. */
typedef struct {
    Time due;
    LinkId to;
    Buffer text;
} Parcel;

typedef struct {
    Links links;
    Transport transport;
    Address target;
    Time delay;
    RelayTally *tally;
    LinkId peers[MOST_LINKS];
    Parcel parcels[MOST_PARCELS]; /* a ring */
    unsigned taken, passed_on;
} Carrier;

/* A host writes each line at once, and loopback does not cut it. */
static void count(RelayTally *tally, const Buffer *text)
{
    for (const char *tick = strstr(text->text, "tick "); tick; tick = strstr(tick + 1, "tick ")) {
        if (tick == text->text || tick[-1] == '\n') {
            tally->last_tick_at = clock_now();
            tally->first_tick_at = tally->ticks++ == 0 ? tally->last_tick_at : tally->first_tick_at;
        }
    }
    tally->bytes += tally->ticks > 0 ? text->length : 0;
}

static void take(void *context, LinkEvent event)
{
    Carrier *carrier = context;
    if (event.link + 1 >= MOST_LINKS || carrier->taken - carrier->passed_on == MOST_PARCELS) {
        abort();
    }
    if (event.kind == LINK_ACCEPTED) {
        const LinkId onward =
            carrier->transport.connect(&carrier->links, &carrier->target, &(Problem){0});
        carrier->peers[event.link] = onward;
        carrier->peers[onward] = event.link;
        return;
    }
    Parcel *parcel = &carrier->parcels[carrier->taken++ % MOST_PARCELS];
    *parcel = (Parcel){clock_now() + carrier->delay, .to = carrier->peers[event.link]};
    if (event.kind == LINK_TEXT) {
        buffer_add(&parcel->text, event.text);
        count(carrier->tally, &parcel->text);
    }
}

/* Returns when the next parcel is due. */
static Time pass_on(Carrier *carrier)
{
    for (; carrier->passed_on != carrier->taken; carrier->passed_on++) {
        Parcel *parcel = &carrier->parcels[carrier->passed_on % MOST_PARCELS];
        if (parcel->due > clock_now()) {
            return parcel->due;
        }
        if (parcel->text.length > 0) {
            carrier->transport.send(&carrier->links, parcel->to, buffer_span(&parcel->text));
        } else {
            carrier->transport.close(&carrier->links, parcel->to);
        }
        buffer_free(&parcel->text);
    }
    return NEVER;
}

Relay relay_start(int to_port, int round_trip_ms)
{
    static Carrier carrier;
    carrier.transport = links_transport(&carrier.links);
    carrier.target = (Address){"127.0.0.1", to_port};
    carrier.delay = MILLISECONDS(round_trip_ms) / 2;
    carrier.tally =
        mmap(NULL, sizeof(RelayTally), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Address own;
    if (carrier.tally == MAP_FAILED ||
        !carrier.transport.listen(&carrier.links, &(Address){0}, &own, &(Problem){0})) {
        abort();
    }
    const pid_t parent = getpid();
    const pid_t process = fork();
    if (process < 0) {
        abort();
    }
    if (process == 0) {
        while (getppid() == parent) {
            const Time next_look = clock_now() + MILLISECONDS(1000);
            links_wait(&carrier.links, NULL, 0, earlier(pass_on(&carrier), next_look));
            links_deliver(&carrier.links, take, &carrier);
        }
        _exit(0);
    }
    links_free(&carrier.links);
    return (Relay){process, own.port, carrier.tally};
}

void relay_stop(Relay relay)
{
    kill(relay.process, SIGKILL);
    waitpid(relay.process, NULL, 0);
    munmap(relay.tally, sizeof *relay.tally);
}
