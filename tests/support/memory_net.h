/* Links in memory, between any number of programs, with made-up time, delay and trouble. */
#ifndef SUPPORT_MEMORY_NET_H
#define SUPPORT_MEMORY_NET_H

#include "util/buffer.h"
#include "util/link.h"
#include "util/time.h"

/* It starts as {0}. */
typedef struct {
    Time now;
    struct End *ends; /* of link 1, 2 and so on */
    int end_count;
    struct Packet *packets; /* on their way, in the order sent */
    int packet_count;
} MemoryNet;

/* One program's place on the net. It must stay where it was made. */
typedef struct {
    Transport transport;
    MemoryNet *net;
    LinkHandler *handler;
    void *context;

    Time delay;      /* each way, between it and the rest */
    size_t piece;    /* text reaches it in pieces of this size, or whole if 0 */
    bool is_stalled; /* what it sends and is sent waits */
    size_t bytes_in, bytes_out;
} Station;

void station_init(Station *station, MemoryNet *net, LinkHandler *handler, void *context);

/* Closes its links and listeners, as its death would. */
void station_kill(Station *station);

/* Breaks its links, so that both ends hear of it, and what was on its way is lost. */
void station_cut(Station *station);

/* How many links and listeners it has open. */
int station_links(const Station *station);

/* When the next event is due, or NEVER. */
Time memory_net_deadline(const MemoryNet *net);

/* Sets the time, and hands in every event that is due. */
void memory_net_advance(MemoryNet *net, Time now);

void memory_net_free(MemoryNet *net);

#endif
