/* A snake's body: a deque that grows at the head and shrinks at the tail, in constant time. */
#ifndef CORE_BODY_H
#define CORE_BODY_H

#include "core/terrain.h"

typedef struct {
    int length;
    uint16_t head; /* an index into `ring`, which wraps by itself at 16 bits */
    Cell ring[MAX_CELLS];
} Body;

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
    body->ring[++body->head] = cell;
    body->length++;
}

static inline Cell body_pop_tail(Body *body)
{
    return body_segment(body, --body->length);
}

#endif
