/* The real Transport: the program's open sockets, and its pipes to child processes. Reading and
 * writing never block. The owner alternates between links_wait and links_deliver. */
#ifndef SYSTEM_LINKS_H
#define SYSTEM_LINKS_H

#include "system/clock.h"
#include "util/link.h"

enum {
    MAX_LINKS = 192,
    MAX_LINK_BACKLOG = 1 << 22, /* the most bytes that one link may have queued to send */
    MAX_OTHER_WAITS = 4,
};

struct LookupResult;

/* A zeroed Links is empty, and allocates nothing until it has a link. */
typedef struct {
    struct Link *slots;
    int slot_count; /* the slots that have been used, some of which may be free again */
    LinkId last_id;
    Time exit_timeout; /* how long a child process has to exit after its link is closed */
} Links;

/* The transport points to `links`, which must not move while the transport is in use. */
Transport links_transport(Links *links);

/* Makes a link of a descriptor to read and one to write, which may be the same. If there is no
 * free slot, it closes them and returns 0. The link closes at the end of its input. */
LinkId links_adopt(Links *links, int input, int output);

/* Works as the transport's `connect` does once a name is looked up. It moves on from an address
 * that is silent for as long as `patience`. */
LinkId links_connect(Links *links, const struct LookupResult *found, Time patience,
                     Problem *problem);

/* Sleeps as clock_wait does for up to MAX_OTHER_WAITS descriptors, and also wakes when a link is
 * ready. */
void links_wait(Links *links, Awaited others[], int other_count, Time deadline);

/* Serves the links that the last wait found ready, and passes their events to the handler, which
 * may use the transport. Each link gets a bounded share, so that a flood cannot stall the game. */
void links_deliver(Links *links, LinkHandler *handler, void *context);

/* Closes every link. */
void links_free(Links *links);

#endif
