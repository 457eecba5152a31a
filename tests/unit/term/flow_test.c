/* A game's frames on made-up links, with made-up time. */
#include "term/flow.h"

#include "support/check.h"
#include "util/basics.h"

enum { FRAME_BYTES = 100, FRAME_MS = 25, SECONDS = 60, FRAMES = SECONDS * 1000 / FRAME_MS };

typedef struct {
    int bytes_a_second;
    int round_trip_ms;
} Wire;

/* Of the last half of the time, when the link has been found out. */
typedef struct {
    int frames_a_second, requests_a_second;
    int longest_queue_ms;
} Traffic;

/* Offers a frame every 25 ms, and sends the newest whenever the link allows. */
static Traffic play_over(Wire wire)
{
    static int answers_due[FRAMES + 1];
    int asked = 0;
    int answered = 0;
    int busy_until = 0;
    bool has_frame = false;
    Flow flow = {0};
    Traffic traffic = {0};
    for (int ms = 0; ms < SECONDS * 1000; ms++) {
        for (; answered < asked && answers_due[answered] <= ms; answered++) {
            flow_note_answer(&flow, MILLISECONDS(ms));
        }
        has_frame |= ms % FRAME_MS == 0;
        if (ms == SECONDS * 1000 / 2) {
            traffic = (Traffic){0};
        }
        if (has_frame && MILLISECONDS(ms) >= flow_next_frame_at(&flow)) {
            const int bytes = ms == 0 ? 10 : FRAME_BYTES; /* the first is only the greeting */
            has_frame = false;
            busy_until = larger(busy_until, ms) + bytes * 1000 / wire.bytes_a_second;
            traffic.frames_a_second++;
            traffic.longest_queue_ms = larger(traffic.longest_queue_ms, busy_until - ms);
            if (flow_note_frame(&flow, (size_t)bytes, MILLISECONDS(ms))) {
                answers_due[asked++] = busy_until + wire.round_trip_ms;
                traffic.requests_a_second++;
            }
        }
    }
    traffic.frames_a_second /= SECONDS / 2;
    traffic.requests_a_second /= SECONDS / 2;
    return traffic;
}

static void a_quick_link_carries_every_frame_and_is_seldom_asked(void)
{
    const Traffic traffic = play_over((Wire){1000000, 1});
    CHECK_INT(traffic.frames_a_second, 40);
    CHECK(traffic.requests_a_second <= 8);
}

static void a_long_link_is_not_taken_for_a_slow_one(void)
{
    CHECK_INT(play_over((Wire){1000000, 300}).frames_a_second, 40);
    CHECK_INT(play_over((Wire){1000000, 700}).frames_a_second, 40);
}

static void a_slow_link_is_kept_busy_with_new_frames(void)
{
    static const Wire wires[] = {{1000, 1}, {1000, 300}, {2000, 50}, {3000, 150}};
    for (int i = 0; i < COUNT_OF(wires); i++) {
        const Traffic traffic = play_over(wires[i]);
        CHECK(traffic.frames_a_second * FRAME_BYTES >= wires[i].bytes_a_second * 7 / 10);
        CHECK(traffic.longest_queue_ms <= 400 + wires[i].round_trip_ms);
    }
}

static void lost_answers_hold_frames_up_only_for_a_while(void)
{
    Flow flow = {0};
    flow_note_frame(&flow, FRAME_BYTES, 0);
    flow_note_answer(&flow, 1);
    for (int i = 0; i < FLOW_MAX_REQUESTS && flow_next_frame_at(&flow) == 0; i++) {
        flow_note_frame(&flow, FRAME_BYTES, 1);
    }
    const Time clear_at = flow_next_frame_at(&flow);
    CHECK_INT(clear_at, 1 + MILLISECONDS(5000));
    CHECK(flow_note_frame(&flow, FRAME_BYTES, clear_at));
    flow_note_answer(&flow, clear_at + 1);
    flow_note_answer(&flow, clear_at + 2); /* one too many does no harm */
    CHECK_INT(flow_next_frame_at(&flow), 0);
    CHECK_INT(flow_expects_answer_until(&flow), 0);
}

int main(void)
{
    RUN(a_quick_link_carries_every_frame_and_is_seldom_asked);
    RUN(a_long_link_is_not_taken_for_a_slow_one);
    RUN(a_slow_link_is_kept_busy_with_new_frames);
    RUN(lost_answers_hold_frames_up_only_for_a_while);
    return check_report();
}
