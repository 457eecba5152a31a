/* The open links of the program: sockets, and pairs of pipes. None of them ever blocks. */
#ifndef SYSTEM_LINKS_H
#define SYSTEM_LINKS_H

#include "system/clock.h"
#include "util/link.h"

enum {
    MAX_LINKS = 96,
    MAX_LINK_BACKLOG = 1 << 22, /* bytes that wait for the other end of one link */
    MAX_OTHER_WAITS = 4,
};

/* It starts as {0}, and holds no memory until it has a link. */
typedef struct {
    struct Link *links;
    int count; /* of places, some of which may be free again */
    LinkId last_id;
    Time patience; /* how long a program may take to end by itself, once its link is closed */
} Links;

/* The links must stay where they are for as long as it is used. */
Transport links_transport(Links *links);

/* Takes over a descriptor to read and one to write, which may be the same. If there is no room
 * for them it closes them and returns 0. The link ends when its input does. */
LinkId links_adopt(Links *links, int input, int output);

/* As clock_wait, for up to MAX_OTHER_WAITS others, but it also wakes when a link has work. */
void links_wait(Links *links, Awaited others[], int other_count, Time deadline);

/* Does the work that the last wait found: a bounded share for each link, so that no flood holds
 * up the caller. The handler may use the transport. */
void links_deliver(Links *links, LinkHandler *handler, void *context);

/* Closes them all. */
void links_free(Links *links);

#endif
