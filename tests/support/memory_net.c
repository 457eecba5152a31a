#include "support/memory_net.h"

#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_FREE_PORT = 40000 };

typedef struct End {
    Station *station;
    LinkId peer;
    int port; /* of a listener */
    bool is_open, is_held;
    Time last_due; /* nothing overtakes */
} End;

typedef struct Packet {
    Time due;
    LinkId to;
    LinkEventKind kind;
    Buffer text;
} Packet;

static End *end_of(const MemoryNet *net, LinkId link)
{
    return &net->ends[link - 1];
}

static End *open_end(const Station *station, LinkId link)
{
    End *end = link > 0 && link <= station->net->end_count ? end_of(station->net, link) : NULL;
    return end && end->is_open && end->station == station ? end : NULL;
}

static LinkId add_end(Station *station, LinkId peer, int port)
{
    MemoryNet *net = station->net;
    net->ends = memory_extend(net->ends, net->end_count, sizeof(End));
    net->ends[net->end_count] = (End){station, peer, port, .is_open = true};
    return ++net->end_count;
}

static void post(const Station *from, LinkId to, LinkEventKind kind, Span text)
{
    MemoryNet *net = from->net;
    End *end = end_of(net, to);
    end->last_due = later(end->last_due, net->now + from->delay + end->station->delay);
    Packet packet = {end->last_due, to, kind, {0}};
    buffer_add(&packet.text, text);
    net->packets =
        memory_require(realloc(net->packets, sizeof packet * (size_t)(net->packet_count + 1)));
    net->packets[net->packet_count++] = packet;
}

static Station *listener_on(const MemoryNet *net, int port)
{
    for (int i = 0; i < net->end_count; i++) {
        if (net->ends[i].is_open && net->ends[i].port == port) {
            return net->ends[i].station;
        }
    }
    return NULL;
}

static LinkId listen_for_calls(void *self, const Address *address, Address *reachable,
                               Problem *problem)
{
    Station *station = self;
    const int port = address->port ? address->port : FIRST_FREE_PORT + station->net->end_count;
    if (listener_on(station->net, port)) {
        problem_set(problem, "port %d is in use", port);
        return 0;
    }
    const bool is_all = strcmp(address->host, "all") == 0;
    *reachable = (Address){.port = port};
    APPEND(reachable->host, "%s", is_all ? "192.0.2.7" : "127.0.0.1");
    return add_end(station, 0, port);
}

static AddressList list_addresses(void *self, const Address *address)
{
    (void)self;
    const AddressList all = {{{.host = "192.0.2.7"}, {.host = "2001:db8::7"}}, 2};
    return strcmp(address->host, "all") == 0 ? all : (AddressList){0};
}

static LinkId start_call(void *self, const Address *address, Problem *problem)
{
    (void)problem;
    Station *station = self;
    Station *called = listener_on(station->net, address->port);
    const LinkId link = add_end(station, 0, 0);
    if (called) {
        const LinkId peer = add_end(called, link, 0);
        end_of(station->net, link)->peer = peer;
        post(station, peer, LINK_ACCEPTED, span_of(""));
    } else {
        post(station, link, LINK_CLOSED, span_of("Connection refused"));
    }
    return link;
}

static bool send_text(void *self, LinkId link, Span text)
{
    Station *station = self;
    const End *end = open_end(station, link);
    if (end && end->peer) {
        station->bytes_out += text.length;
        post(station, end->peer, LINK_TEXT, text);
    }
    return end != NULL;
}

static void hold_link(void *self, LinkId link, bool is_held)
{
    End *end = open_end(self, link);
    if (end) {
        end->is_held = is_held;
    }
}

static void close_link(void *self, LinkId link)
{
    End *end = open_end(self, link);
    if (end) {
        end->is_open = false;
    }
    if (end && end->peer) {
        post(self, end->peer, LINK_CLOSED, span_of(""));
    }
}

void station_init(Station *station, MemoryNet *net, LinkHandler *handler, void *context)
{
    const Transport transport = {.self = station,
                                 .listen = listen_for_calls,
                                 .list_addresses = list_addresses,
                                 .connect = start_call,
                                 .send = send_text,
                                 .hold = hold_link,
                                 .close = close_link};
    *station = (Station){transport, net, handler, .context = context};
}

void station_kill(Station *station)
{
    for (LinkId link = 1; link <= station->net->end_count; link++) {
        close_link(station, link);
    }
}

void station_cut(Station *station)
{
    const MemoryNet *net = station->net;
    for (LinkId link = 1; link <= net->end_count; link++) {
        const End *end = open_end(station, link);
        if (!end || !end->peer) {
            continue;
        }
        for (int i = 0; i < net->packet_count; i++) {
            if (net->packets[i].to == link || net->packets[i].to == end->peer) {
                buffer_free(&net->packets[i].text);
            }
        }
        post(station, link, LINK_CLOSED, span_of("Connection reset"));
        post(station, end->peer, LINK_CLOSED, span_of("Connection reset"));
    }
}

int station_links(const Station *station)
{
    int count = 0;
    for (LinkId link = 1; link <= station->net->end_count; link++) {
        count += open_end(station, link) != NULL;
    }
    return count;
}

/* The index of the first due among those that can move, or -1. */
static int next_packet(const MemoryNet *net)
{
    int next = -1;
    for (int i = 0; i < net->packet_count; i++) {
        const End *end = end_of(net, net->packets[i].to);
        const bool waits = end->is_held || end->station->is_stalled ||
                           (end->peer && end_of(net, end->peer)->station->is_stalled);
        if (!waits && (next < 0 || net->packets[i].due < net->packets[next].due)) {
            next = i;
        }
    }
    return next;
}

Time memory_net_deadline(const MemoryNet *net)
{
    const int next = next_packet(net);
    return next < 0 ? NEVER : later(net->packets[next].due, net->now);
}

static void deliver(const MemoryNet *net, const Packet *packet)
{
    Station *station = end_of(net, packet->to)->station;
    Span rest = buffer_span(&packet->text);
    if (packet->kind != LINK_TEXT && open_end(station, packet->to)) {
        end_of(net, packet->to)->is_open = packet->kind != LINK_CLOSED;
        station->handler(station->context, (LinkEvent){packet->kind, packet->to, rest});
    }
    while (packet->kind == LINK_TEXT && rest.length > 0 && open_end(station, packet->to)) {
        const bool is_cut = station->piece > 0 && station->piece < rest.length;
        const Span piece = {rest.start, is_cut ? station->piece : rest.length};
        rest = span_skip(rest, piece.length);
        station->bytes_in += piece.length;
        station->handler(station->context, (LinkEvent){LINK_TEXT, packet->to, piece});
    }
}

void memory_net_advance(MemoryNet *net, Time now)
{
    net->now = now;
    while (memory_net_deadline(net) <= now) {
        const int next = next_packet(net);
        Packet packet = net->packets[next];
        net->packet_count--;
        memmove(&net->packets[next], &net->packets[next + 1],
                sizeof packet * (size_t)(net->packet_count - next));
        deliver(net, &packet);
        buffer_free(&packet.text);
    }
}

void memory_net_free(MemoryNet *net)
{
    for (int i = 0; i < net->packet_count; i++) {
        buffer_free(&net->packets[i].text);
    }
    free(net->packets);
    free(net->ends);
    *net = (MemoryNet){0};
}
