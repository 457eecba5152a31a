#include "term/flow.h"

#include "util/basics.h"

#include <string.h>

/* Each answer wakes the process, so a terminal that keeps up is seldom asked. */
enum { BYTES_BETWEEN_REQUESTS = 1024 };

enum { FIRST_LIMIT = 4 };

/* An answer is late if it takes this much longer than one and a quarter times the best. */
static const Time tolerated_delay = MILLISECONDS(60);

/* How long an answer is waited for. The first wait is short, as some terminals never answer. */
static const Time first_answer_wait = MILLISECONDS(750);
static const Time answer_wait = MILLISECONDS(5000);

/* The snake runs on while frames wait, so they wait no longer than this unless the link is slow. */
static const Time longest_standstill = MILLISECONDS(900);

/* An answer is overdue when it has been late for this long. */
static const Time reminder_delay = MILLISECONDS(150);

static Time longest_timely_trip(const Flow *flow)
{
    return flow->best_round_trip + flow->best_round_trip / 4 + tolerated_delay;
}

static bool is_waiting(const Flow *flow)
{
    return flow->has_reminded || (flow->has_answered && flow->unanswered >= flow->limit);
}

static bool is_request_due(const Flow *flow)
{
    if (!flow->has_answered) {
        return flow->unanswered == 0;
    }
    /* Until the terminal has shown that it keeps up, every frame asks. */
    return flow->limit < FLOW_MAX_REQUESTS || flow->bytes_since_request >= BYTES_BETWEEN_REQUESTS;
}

bool flow_note_frame(Flow *flow, size_t bytes, Time now)
{
    if (is_waiting(flow) && now >= flow_expects_answer_until(flow)) { /* The answers are lost. */
        flow->unanswered = 0;
        flow->has_reminded = false;
        flow->limit = 1;
    }
    flow->frame_at = now;
    flow->bytes_since_request += bytes;
    if (is_waiting(flow) || !is_request_due(flow)) {
        return false;
    }
    flow->sent_at[flow->unanswered] = now;
    flow->unanswered++;
    flow->was_sent_alone = flow->limit == 1;
    flow->bytes_since_request = 0;
    return true;
}

/* A probe counts as a frame that is just large enough for a request to be due. */
bool flow_note_probe(Flow *flow, Time now)
{
    return flow->has_answered && flow_note_frame(flow, BYTES_BETWEEN_REQUESTS, now);
}

void flow_note_answer(Flow *flow, Time now)
{
    flow->answered_at = now;
    if (flow->unanswered == 0) {
        /* If this answers a reminder, then no answer was lost, and the link is just slow. */
        flow->is_slow = flow->has_reminded;
        flow->has_reminded = false;
        return;
    }
    const Time round_trip = now - flow->sent_at[0];
    if (!flow->has_answered) {
        *flow = (Flow){.has_answered = true, .limit = FIRST_LIMIT, .best_round_trip = round_trip};
        return;
    }
    flow->unanswered--;
    memmove(&flow->sent_at[0], &flow->sent_at[1], (size_t)flow->unanswered * sizeof(Time));

    if (round_trip > longest_timely_trip(flow)) {
        flow->limit = larger(flow->unanswered, 1);
    } else {
        flow->limit = smaller(flow->limit + 1, FLOW_MAX_REQUESTS);
        if (flow->limit == FLOW_MAX_REQUESTS) {
            flow->is_slow = false;
        }
    }
    /* A frame that was sent alone waited behind none of ours. If its answer is slow, then the
     * connection itself has become slower. While the limit is 1, the newest request is also the
     * oldest, which is the one that has just been answered. */
    if (flow->was_sent_alone || round_trip < flow->best_round_trip) {
        flow->best_round_trip = round_trip;
    }
}

Time flow_next_reminder_at(const Flow *flow)
{
    if (!is_waiting(flow) || flow->has_reminded) {
        return NEVER;
    }
    const Time silent_since = later(flow->frame_at, flow->answered_at);
    const Time overdue_at = silent_since + longest_timely_trip(flow) + reminder_delay;
    return earlier(overdue_at, flow_next_frame_at(flow));
}

void flow_note_reminder(Flow *flow)
{
    flow->has_reminded = true;
}

Time flow_next_frame_at(const Flow *flow)
{
    if (!is_waiting(flow)) {
        return 0;
    }
    const Time given_up_at = flow_expects_answer_until(flow);
    return flow->is_slow ? given_up_at : earlier(given_up_at, flow->frame_at + longest_standstill);
}

/* On a stalled terminal a request is still in the queue, behind its frame. The exception is the
 * first, which is sent ahead of any frame. */
bool flow_can_be_answered(const Flow *flow, bool is_stalled)
{
    return !is_stalled || !flow->has_answered;
}

Time flow_expects_answer_until(const Flow *flow)
{
    if (flow->unanswered == 0) {
        return flow->has_reminded ? flow->answered_at + longest_timely_trip(flow) : 0;
    }
    const Time newest = flow->sent_at[flow->unanswered - 1];
    return newest + (flow->has_answered ? answer_wait : first_answer_wait);
}
