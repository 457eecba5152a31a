/* Decides how many frames may be on their way to the terminal at once.
 *
 * A write that succeeds says little, as the kernel and ssh queue many seconds of frames before one
 * blocks. So some frames end with a status request, which the terminal answers when it gets there.
 * A late answer means that a queue is building up. New frames then wait for answers, so the picture
 * is never much older than one round trip. A terminal that never answers is not waited for. */
#ifndef TERM_FLOW_H
#define TERM_FLOW_H

#include "util/time.h"

#include <stdbool.h>
#include <stddef.h>

enum { FLOW_MAX_REQUESTS = 12 };

/* It starts as {0}. */
typedef struct {
    Time sent_at[FLOW_MAX_REQUESTS]; /* the requests that have no answer yet, oldest first */
    int unanswered;                  /* how many of those there are */
    int limit;                       /* how many there may be before frames have to wait */
    bool has_answered;               /* the terminal has answered at least once */
    bool was_sent_alone;             /* the newest request was sent while the limit was 1 */
    Time best_round_trip;            /* how long an answer takes when nothing is queued */
    size_t bytes_since_request;
} Flow;

/* Notes that a frame is being sent. Returns true if a status request is to follow it. */
bool flow_note_frame(Flow *flow, size_t bytes, Time now);

void flow_note_answer(Flow *flow, Time now);

/* Returns 0 if a frame may be sent now. Otherwise frames have to wait for an answer, and this is
 * the time at which to give up waiting. */
Time flow_next_frame_at(const Flow *flow);

/* Until when an answer can be expected, or 0 if none is. */
Time flow_expects_answer_until(const Flow *flow);

#endif
