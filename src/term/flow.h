/* How many frames the link to the terminal can carry.
 *
 * A write says little: the kernel and ssh take minutes' worth of frames before one blocks. So now
 * and then a frame ends with a question that terminals answer, and a late answer shows a queue.
 * Frames then wait for answers, and what the player sees is never much older than the link is
 * long. A terminal that never answers is not waited for. */
#ifndef TERM_FLOW_H
#define TERM_FLOW_H

#include "screens/watch/pace.h"

enum { FLOW_MAX_QUESTIONS = 12 };

/* It starts as {0}. */
typedef struct {
    Time asked[FLOW_MAX_QUESTIONS]; /* when each open question was sent, oldest first */
    int open;
    int allowed;        /* how many may be open; 0 until the first answer */
    bool went_alone;    /* the last question, as no more were allowed */
    Time quickest;      /* the round trip when nothing is queued */
    size_t quiet_bytes; /* sent since the last question */
} Flow;

/* Notes that bytes are going out. True if a question is to follow them, as it does the first. */
bool flow_send(Flow *flow, size_t bytes, Time now);

void flow_take_answer(Flow *flow, Time now);

/* When a frame may go at the latest: 0 if at once, or else when the answers count as lost. */
Time flow_clear_at(const Flow *flow);

/* Until when an answer can be expected, or 0 if none is. */
Time flow_expects_until(const Flow *flow);

#endif
