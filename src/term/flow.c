#include "term/flow.h"

#include "util/basics.h"

#include <string.h>

/* Each answer wakes the process, so a terminal that keeps up is seldom asked. */
enum { BYTES_BETWEEN_REQUESTS = 1024 };

enum { FIRST_LIMIT = 4 };

/* An answer may take this much longer than the best, and a quarter more, before it is late. */
static const Time tolerated_delay = MILLISECONDS(60);

/* How long an answer is waited for. The first wait is short, as some terminals never answer. */
static const Time first_answer_wait = MILLISECONDS(250);
static const Time answer_wait = MILLISECONDS(5000);

static bool is_at_limit(const Flow *flow)
{
    return flow->has_answered && flow->unanswered >= flow->limit;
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
    /* A frame is sent at the limit only when the wait is over, so the answers have been lost. */
    if (is_at_limit(flow)) {
        flow->unanswered = 0;
        flow->limit = 1;
    }
    flow->bytes_since_request += bytes;
    if (!is_request_due(flow)) {
        return false;
    }
    flow->sent_at[flow->unanswered] = now;
    flow->unanswered++;
    flow->was_sent_alone = flow->limit == 1;
    flow->bytes_since_request = 0;
    return true;
}

void flow_note_answer(Flow *flow, Time now)
{
    if (flow->unanswered == 0) {
        return;
    }
    const Time round_trip = now - flow->sent_at[0];
    if (!flow->has_answered) {
        *flow = (Flow){.has_answered = true, .limit = FIRST_LIMIT, .best_round_trip = round_trip};
        return;
    }
    flow->unanswered--;
    memmove(&flow->sent_at[0], &flow->sent_at[1], (size_t)flow->unanswered * sizeof(Time));

    const Time best = flow->best_round_trip;
    if (round_trip > best + best / 4 + tolerated_delay) {
        flow->limit = larger(flow->unanswered, 1);
    } else {
        flow->limit = smaller(flow->limit + 1, FLOW_MAX_REQUESTS);
    }
    /* A frame that was sent alone waited behind none of ours. If its answer is slow, then the
     * connection itself has become slower. While the limit is 1, the newest request is also the
     * oldest, which is the one that has just been answered. */
    if (flow->was_sent_alone || round_trip < best) {
        flow->best_round_trip = round_trip;
    }
}

Time flow_next_frame_at(const Flow *flow)
{
    return is_at_limit(flow) ? flow_expects_answer_until(flow) : 0;
}

Time flow_expects_answer_until(const Flow *flow)
{
    if (flow->unanswered == 0) {
        return 0;
    }
    const Time newest = flow->sent_at[flow->unanswered - 1];
    return newest + (flow->has_answered ? answer_wait : first_answer_wait);
}
