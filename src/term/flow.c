#include "term/flow.h"

#include "util/basics.h"

#include <string.h>

/* Each answer wakes the process, so a link that keeps up is seldom asked. */
enum { BYTES_A_QUESTION = 512, FIRST_ALLOWED = 4 };

/* A queue goes unnoticed if it is shorter than this and a quarter of the round trip. */
static const Time longest_queue = MILLISECONDS(60);

static const Time answer_wait = MILLISECONDS(5000);
static const Time first_answer_wait = MILLISECONDS(250);

static bool has_answered(const Flow *flow)
{
    return flow->allowed > 0;
}

bool flow_send(Flow *flow, size_t bytes, Time now)
{
    if (has_answered(flow) && flow->open >= flow->allowed) { /* the answers are lost */
        flow->open = 0;
        flow->allowed = 1;
    }
    flow->quiet_bytes += bytes;
    const bool in_doubt = flow->allowed < FLOW_MAX_QUESTIONS;
    const bool asks =
        has_answered(flow) ? in_doubt || flow->quiet_bytes >= BYTES_A_QUESTION : flow->open == 0;
    if (asks) {
        flow->went_alone = flow->allowed == 1;
        flow->asked[flow->open++] = now;
        flow->quiet_bytes = 0;
    }
    return asks;
}

void flow_take_answer(Flow *flow, Time now)
{
    if (flow->open == 0) {
        return;
    }
    const Time trip = now - flow->asked[0];
    flow->open--;
    memmove(&flow->asked[0], &flow->asked[1], (size_t)flow->open * sizeof flow->asked[0]);
    if (!has_answered(flow)) {
        *flow = (Flow){.allowed = FIRST_ALLOWED, .quickest = trip};
        return;
    }
    const bool is_late = trip > flow->quickest + flow->quickest / 4 + longest_queue;
    /* A frame that went alone met no queue of ours, so it shows how long the link now is. */
    flow->quickest = flow->went_alone ? trip : earlier(flow->quickest, trip);
    flow->allowed =
        is_late ? larger(flow->open, 1) : smaller(flow->allowed + 1, FLOW_MAX_QUESTIONS);
}

Time flow_clear_at(const Flow *flow)
{
    return has_answered(flow) && flow->open >= flow->allowed ? flow_expects_until(flow) : 0;
}

Time flow_expects_until(const Flow *flow)
{
    if (flow->open == 0) {
        return 0;
    }
    return flow->asked[flow->open - 1] + (has_answered(flow) ? answer_wait : first_answer_wait);
}
