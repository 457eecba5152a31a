/* Decides how many frames may be on their way to the terminal at once.
 *
 * A write that succeeds says little, as the kernel and ssh queue many seconds of frames before one
 * blocks. So some frames end with a status request, which the terminal answers when it gets there.
 * A late answer means that a queue is building up. New frames then wait for answers, so the picture
 * is never much older than one round trip. A terminal that never answers is not waited for.
 *
 * An answer can also be lost, which at first looks the same as a slow link. So an overdue one is
 * asked for again with a reminder: a request that has no frame. If the link was only slow, a spare
 * answer then comes, which must not be taken for that of a later request. */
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
    bool has_reminded; /* a reminder has followed the requests, and has no answer yet */
    bool is_slow;      /* a spare answer has come, and the link has not kept up since */
    Time frame_at;     /* when the last frame was sent */
    Time answered_at;  /* when the last answer came */
} Flow;

/* Notes that a frame is being sent. Returns true if a status request is to follow it. */
bool flow_note_frame(Flow *flow, size_t bytes, Time now);

/* As flow_note_frame, when there is no frame and the caller only checks for a sign of life. */
bool flow_note_probe(Flow *flow, Time now);

void flow_note_answer(Flow *flow, Time now);

/* When a reminder is to be sent if no answer has come by then, or NEVER. */
Time flow_next_reminder_at(const Flow *flow);

void flow_note_reminder(Flow *flow);

/* Returns 0 if a frame may be sent now. Otherwise frames have to wait for an answer, and this is
 * the time at which one is sent even without. */
Time flow_next_frame_at(const Flow *flow);

/* Whether the newest request has left for the terminal. `is_stalled` says that the terminal takes
 * no more output for now. */
bool flow_can_be_answered(const Flow *flow, bool is_stalled);

/* Until when an answer can be expected, or 0 if none is. */
Time flow_expects_answer_until(const Flow *flow);

#endif
