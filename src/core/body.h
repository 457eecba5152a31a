/* The snake deque. A body is a double-ended queue of cells: a move pushes a cell at the head and
 * pops one at the tail. It is stored in a ring buffer, so both take constant time. */
#ifndef CORE_BODY_H
#define CORE_BODY_H

#include "core/terrain.h"

typedef struct {
    int length;
    uint16_t head; /* the index of the head in `ring` */
    Cell ring[MAX_CELLS];
} Body;

_Static_assert(MAX_CELLS == UINT16_MAX + 1, "a 16-bit index wraps round the ring by overflowing");

/* The cell `index` places behind the head. */
static inline Cell body_segment(const Body *body, int index)
{
    return body->ring[(uint16_t)(body->head - index)];
}

static inline Cell body_head(const Body *body)
{
    return body_segment(body, 0);
}

static inline Cell body_tail(const Body *body)
{
    return body_segment(body, body->length - 1);
}

static inline void body_push_head(Body *body, Cell cell)
{
    body->head++;
    body->ring[body->head] = cell;
    body->length++;
}

static inline Cell body_pop_tail(Body *body)
{
    const Cell tail = body_tail(body);
    body->length--;
    return tail;
}

#endif
