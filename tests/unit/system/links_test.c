/* Real pipes, and real sockets on loopback, on ports that the system picks. */
#include "support/check.h"
#include "system/links.h"
#include "system/tcp.h"
#include "util/buffer.h"

#include <netdb.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Links links;
    Transport transport;
    LinkId accepted, closed;
    Buffer text, reason;
} Bench;

static void note_event(void *context, LinkEvent event)
{
    Bench *bench = context;
    if (event.kind == LINK_ACCEPTED) {
        bench->accepted = event.link;
    } else if (event.kind == LINK_TEXT) {
        buffer_add(&bench->text, event.text);
    } else {
        bench->closed = event.link;
        buffer_add(&bench->reason, event.text);
    }
}

static void bench_init(Bench *bench)
{
    *bench = (Bench){.transport = links_transport(&bench->links)};
}

static void bench_free(Bench *bench)
{
    links_free(&bench->links);
    buffer_free(&bench->text);
    buffer_free(&bench->reason);
}

/* False if nothing happened in a time that only a fault would take. */
static bool serve(Bench *bench)
{
    const Time deadline = clock_now() + MILLISECONDS(20000);
    links_wait(&bench->links, NULL, 0, deadline);
    links_deliver(&bench->links, note_event, bench);
    return CHECK(clock_now() < deadline);
}

static void serve_until_text(Bench *bench, size_t length)
{
    while (bench->text.length < length && serve(bench)) {
    }
}

static void serve_until_closed(Bench *bench)
{
    while (!bench->closed && serve(bench)) {
    }
}

/* A link whose output is its own input. */
static LinkId adopt_loop(Bench *bench)
{
    int ends[2];
    CHECK_INT(pipe(ends), 0);
    return links_adopt(&bench->links, ends[0], ends[1]);
}

static void a_connection_carries_text_both_ways_and_then_its_closing(void)
{
    Bench bench;
    bench_init(&bench);
    Address address;
    Problem problem;
    CHECK(bench.transport.listen(&bench.links, &(Address){0}, &address, &problem));
    CHECK_TEXT(address.host, "127.0.0.1");
    const LinkId client = bench.transport.connect(&bench.links, &address, &problem);
    CHECK(bench.transport.send(&bench.links, client, span_of("ping ")));
    serve_until_text(&bench, 5);
    CHECK(bench.transport.send(&bench.links, bench.accepted, span_of("pong")));
    bench.transport.close(&bench.links, bench.accepted);
    serve_until_closed(&bench);
    CHECK_TEXT(buffer_span(&bench.text).start, "ping pong");
    CHECK_INT(bench.closed, client);
    CHECK(!bench.transport.send(&bench.links, client, span_of("too late")));
    bench_free(&bench);
}

static void a_port_in_use_and_one_with_no_listener_say_so(void)
{
    Bench bench;
    bench_init(&bench);
    Address address;
    Problem problem;
    const LinkId listener = bench.transport.listen(&bench.links, &(Address){0}, &address, &problem);
    CHECK(!bench.transport.listen(&bench.links, &address, &(Address){0}, &problem));
    CHECK_HAS(problem.text, "is in use");

    bench.transport.close(&bench.links, listener);
    const LinkId client = bench.transport.connect(&bench.links, &address, &problem);
    serve_until_closed(&bench);
    CHECK_INT(bench.closed, client);
    CHECK_HAS(buffer_span(&bench.reason).start, "refused");
    bench_free(&bench);
}

static void a_name_is_looked_up_while_text_waits(void)
{
    Bench bench;
    bench_init(&bench);
    Address address = {"localhost", 0};
    Problem problem;
    CHECK(bench.transport.listen(&bench.links, &address, &address, &problem));
    bench.transport.close(&bench.links, bench.transport.connect(&bench.links, &address, &problem));
    const LinkId client = bench.transport.connect(&bench.links, &address, &problem);
    CHECK(bench.transport.send(&bench.links, client, span_of("ping")));
    serve_until_text(&bench, 4);
    CHECK_TEXT(buffer_span(&bench.text).start, "ping");
    CHECK_INT(waitpid(-1, NULL, WNOHANG), -1); /* no child is left */
    bench_free(&bench);
}

/* A listener whose queue is full does not answer at all. */
static void a_silent_address_gives_way_to_the_next(void)
{
    Bench bench;
    bench_init(&bench);
    Address silent;
    Address open;
    Problem problem;
    const int full = tcp_listen(&(Address){0}, &silent, &problem);
    CHECK_INT(listen(full, 1), 0);
    for (int i = 0; i < 4; i++) {
        CHECK(bench.transport.connect(&bench.links, &silent, &problem));
    }
    CHECK(bench.transport.listen(&bench.links, &(Address){0}, &open, &problem));
    LookupResult both = lookup_now(&silent, 0);
    both.endpoints[both.count++] = lookup_now(&open, 0).endpoints[0];
    const LinkId client = links_connect(&bench.links, &both, MILLISECONDS(50), &problem);
    CHECK(bench.transport.send(&bench.links, client, span_of("ping")));
    serve_until_text(&bench, 4);
    CHECK_TEXT(buffer_span(&bench.text).start, "ping");
    close(full);
    bench_free(&bench);
}

static Address bound_address(const char *host)
{
    Address asked = {0};
    APPEND(asked.host, "%s", host);
    Address bound = {0};
    const int listener = tcp_listen(&asked, &bound, &(Problem){0});
    struct sockaddr_storage name;
    socklen_t size = sizeof name;
    CHECK_INT(getsockname(listener, (struct sockaddr *)&name, &size), 0);
    getnameinfo((struct sockaddr *)&name, size, bound.host, sizeof bound.host, NULL, 0,
                NI_NUMERICHOST);
    close(listener);
    return bound;
}

static void it_listens_on_loopback_unless_asked_for_all(void)
{
    CHECK_TEXT(bound_address("").host, "127.0.0.1");
    const Address all = bound_address("all");
    CHECK(strcmp(all.host, "::") == 0 || strcmp(all.host, "0.0.0.0") == 0);
}

static void a_backlog_is_bounded_and_arrives_whole(void)
{
    Bench bench;
    bench_init(&bench);
    const LinkId link = adopt_loop(&bench);
    Buffer sent = {0};
    for (int number = 0; sent.length < 2 * (size_t)MAX_LINK_BACKLOG; number++) {
        char line[1024] = "";
        APPEND(line, "%1000d\n", number);
        if (!bench.transport.send(&bench.links, link, span_of(line))) {
            break;
        }
        buffer_add(&sent, span_of(line));
    }
    CHECK(sent.length > MAX_LINK_BACKLOG - 1024 && sent.length < 2 * (size_t)MAX_LINK_BACKLOG);
    serve_until_text(&bench, sent.length);
    CHECK(strcmp(buffer_span(&bench.text).start, buffer_span(&sent).start) == 0);
    buffer_free(&sent);
    bench_free(&bench);
}

static void a_held_link_is_not_read(void)
{
    Bench bench;
    bench_init(&bench);
    const LinkId held = adopt_loop(&bench);
    bench.transport.hold(&bench.links, held, true);
    bench.transport.send(&bench.links, held, span_of("second"));
    bench.transport.send(&bench.links, adopt_loop(&bench), span_of("first "));
    serve_until_text(&bench, 6);
    bench.transport.hold(&bench.links, held, false);
    serve_until_text(&bench, 12);
    CHECK_TEXT(buffer_span(&bench.text).start, "first second");
    bench_free(&bench);
}

static void an_end_that_has_stopped_reading_is_still_heard(void)
{
    Bench bench;
    bench_init(&bench);
    int from[2];
    int to[2];
    CHECK_INT(pipe(from), 0);
    CHECK_INT(pipe(to), 0);
    const LinkId link = links_adopt(&bench.links, from[0], to[1]);
    close(to[0]);
    CHECK(bench.transport.send(&bench.links, link, span_of("unread")));
    CHECK_INT(write(from[1], "last words", 10), 10);
    close(from[1]);
    serve_until_closed(&bench);
    CHECK_TEXT(buffer_span(&bench.text).start, "last words");
    bench_free(&bench);
}

static void a_link_past_the_limit_is_refused(void)
{
    Bench bench;
    bench_init(&bench);
    for (LinkId id = 1; id <= MAX_LINKS; id++) {
        CHECK_INT(adopt_loop(&bench), id);
    }
    CHECK_INT(adopt_loop(&bench), 0);
    bench.transport.close(&bench.links, 7);
    CHECK_INT(adopt_loop(&bench), MAX_LINKS + 1);
    bench_free(&bench);
}

int main(void)
{
    RUN(a_connection_carries_text_both_ways_and_then_its_closing);
    RUN(a_port_in_use_and_one_with_no_listener_say_so);
    RUN(it_listens_on_loopback_unless_asked_for_all);
    RUN(a_backlog_is_bounded_and_arrives_whole);
    RUN(a_held_link_is_not_read);
    RUN(an_end_that_has_stopped_reading_is_still_heard);
    RUN(a_link_past_the_limit_is_refused);
    RUN(a_name_is_looked_up_while_text_waits);
    RUN(a_silent_address_gives_way_to_the_next);
    return check_report();
}
