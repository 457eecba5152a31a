#include "term/link.h"

#include "util/basics.h"

#include <string.h>

/* Each answer wakes the process, so a link that keeps up is seldom asked. */
enum { BYTES_A_QUESTION = 512, FIRST_ALLOWED = 4 };

/* A queue goes unnoticed if it is shorter than this and a quarter of the round trip. */
static const Time longest_queue = MILLISECONDS(60);

static const Time answer_wait = MILLISECONDS(5000);
static const Time first_answer_wait = MILLISECONDS(250);

static bool has_answered(const Link *link)
{
    return link->allowed > 0;
}

bool link_send(Link *link, size_t bytes, Time now)
{
    if (has_answered(link) && link->open >= link->allowed) { /* the answers are lost */
        link->open = 0;
        link->allowed = 1;
    }
    link->quiet_bytes += bytes;
    const bool in_doubt = link->allowed < LINK_MAX_QUESTIONS;
    const bool asks =
        has_answered(link) ? in_doubt || link->quiet_bytes >= BYTES_A_QUESTION : link->open == 0;
    if (asks) {
        link->went_alone = link->allowed == 1;
        link->asked[link->open++] = now;
        link->quiet_bytes = 0;
    }
    return asks;
}

void link_take_answer(Link *link, Time now)
{
    if (link->open == 0) {
        return;
    }
    const Time trip = now - link->asked[0];
    link->open--;
    memmove(&link->asked[0], &link->asked[1], (size_t)link->open * sizeof link->asked[0]);
    if (!has_answered(link)) {
        *link = (Link){.allowed = FIRST_ALLOWED, .quickest = trip};
        return;
    }
    const bool is_late = trip > link->quickest + link->quickest / 4 + longest_queue;
    /* A frame that went alone met no queue of ours, so it shows how long the link now is. */
    link->quickest = link->went_alone ? trip : earlier(link->quickest, trip);
    link->allowed =
        is_late ? larger(link->open, 1) : smaller(link->allowed + 1, LINK_MAX_QUESTIONS);
}

Time link_clear_at(const Link *link)
{
    return has_answered(link) && link->open >= link->allowed ? link_expects_until(link) : 0;
}

Time link_expects_until(const Link *link)
{
    if (link->open == 0) {
        return 0;
    }
    return link->asked[link->open - 1] + (has_answered(link) ? answer_wait : first_answer_wait);
}
