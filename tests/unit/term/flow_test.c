/* A game's frames on made-up links, with made-up time. */
#include "term/flow.h"

#include "support/check.h"
#include "util/basics.h"

enum { FRAME_BYTES = 100, FRAME_MS = 25, SECONDS = 60 };
enum { HALF_TIME_MS = SECONDS * 1000 / 2, MOST_REQUESTS = 2 * SECONDS * 1000 / FRAME_MS };

typedef struct {
    int bytes_a_second;
    int round_trip_ms;
    int frame_bytes;
    int lost_answers; /* in a row, from half time on */
} Wire;

/* Of the last half of the time, when the link has been found out. */
typedef struct {
    int frames_a_second, requests_a_second, bytes_a_second;
    int longest_queue_ms, longest_standstill_ms;
} Traffic;

typedef struct {
    Wire wire;
    int busy_until;
    int answers_due[MOST_REQUESTS];
    int asked;
    Traffic traffic;
} Link;

static void carry(Link *link, int bytes, int ms)
{
    link->busy_until = larger(link->busy_until, ms) + bytes * 1000 / link->wire.bytes_a_second;
    link->traffic.bytes_a_second += bytes;
    link->traffic.longest_queue_ms = larger(link->traffic.longest_queue_ms, link->busy_until - ms);
}

static void ask(Link *link, int ms)
{
    link->traffic.requests_a_second++;
    if (ms >= HALF_TIME_MS && link->wire.lost_answers > 0) {
        link->wire.lost_answers--;
    } else {
        link->answers_due[link->asked++] = larger(link->busy_until, ms) + link->wire.round_trip_ms;
    }
}

/* Offers a frame every 25 ms, and sends the newest whenever the link allows. */
static Traffic play_over(Wire wire)
{
    Link link = {.wire = wire};
    Traffic *traffic = &link.traffic;
    int answered = 0;
    int frame_ms = 0;
    bool has_frame = false;
    Flow flow = {0};
    for (int ms = 0; ms < SECONDS * 1000; ms++) {
        const Time now = MILLISECONDS(ms);
        for (; answered < link.asked && link.answers_due[answered] <= ms; answered++) {
            flow_note_answer(&flow, now);
        }
        if (ms == HALF_TIME_MS) {
            *traffic = (Traffic){0};
        }
        if (now >= flow_next_reminder_at(&flow)) {
            flow_note_reminder(&flow);
            ask(&link, ms);
        }
        has_frame |= ms % FRAME_MS == 0;
        if (has_frame && now >= flow_next_frame_at(&flow)) {
            const int bytes = ms == 0 ? 10 : wire.frame_bytes; /* the first is only the greeting */
            has_frame = false;
            frame_ms = ms;
            carry(&link, bytes, ms);
            traffic->frames_a_second++;
            if (flow_note_frame(&flow, (size_t)bytes, now)) {
                ask(&link, ms);
            }
        }
        traffic->longest_standstill_ms = larger(traffic->longest_standstill_ms, ms - frame_ms);
    }
    traffic->frames_a_second /= SECONDS / 2;
    traffic->requests_a_second /= SECONDS / 2;
    traffic->bytes_a_second /= SECONDS / 2;
    return *traffic;
}

static void a_quick_link_carries_every_frame_and_is_seldom_asked(void)
{
    const Traffic traffic = play_over((Wire){1000000, 1, FRAME_BYTES, 0});
    CHECK_INT(traffic.frames_a_second, 40);
    CHECK(traffic.requests_a_second <= 8);
}

static void a_long_link_is_not_taken_for_a_slow_one(void)
{
    CHECK_INT(play_over((Wire){1000000, 300, FRAME_BYTES, 0}).frames_a_second, 40);
    CHECK_INT(play_over((Wire){1000000, 700, FRAME_BYTES, 0}).frames_a_second, 40);
}

static void a_slow_link_is_kept_busy_with_new_frames(void)
{
    static const Wire wires[] = {{1000, 1, FRAME_BYTES, 0},
                                 {1000, 300, FRAME_BYTES, 0},
                                 {2000, 50, FRAME_BYTES, 0},
                                 {3000, 150, FRAME_BYTES, 0}};
    for (int i = 0; i < COUNT_OF(wires); i++) {
        const Traffic traffic = play_over(wires[i]);
        CHECK(traffic.frames_a_second * FRAME_BYTES >= wires[i].bytes_a_second * 7 / 10);
        CHECK(traffic.longest_queue_ms <= 400 + wires[i].round_trip_ms);
    }
}

/* Their answers are overdue, but not lost. */
static void large_frames_do_not_pile_up_on_a_slow_link(void)
{
    static const Wire wires[] = {{1000, 1, 400, 0}, {1000, 50, 700, 0}, {5000, 50, 3000, 0}};
    for (int i = 0; i < COUNT_OF(wires); i++) {
        const Traffic traffic = play_over(wires[i]);
        const int frame_ms = wires[i].frame_bytes * 1000 / wires[i].bytes_a_second;
        CHECK(traffic.longest_queue_ms <= 3 * frame_ms);
        CHECK(traffic.bytes_a_second >= wires[i].bytes_a_second * 7 / 10);
    }
}

static void after_a_lost_answer_the_picture_goes_on_within_a_second(void)
{
    static const int round_trips[] = {1, 50, 300, 600};
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        for (int lost = 1; lost <= 3; lost++) {
            const Traffic traffic = play_over((Wire){1000000, round_trips[i], FRAME_BYTES, lost});
            CHECK(traffic.longest_standstill_ms < 1000);
            CHECK(traffic.frames_a_second >= 25);
        }
    }
    CHECK(play_over((Wire){1000000, 1, FRAME_BYTES, 1}).longest_standstill_ms < 300);
    CHECK(play_over((Wire){2000, 50, FRAME_BYTES, 1}).longest_standstill_ms < 1000);
}

static void the_picture_goes_on_if_no_answer_ever_comes_again(void)
{
    CHECK(play_over((Wire){1000000, 1, FRAME_BYTES, MOST_REQUESTS}).longest_standstill_ms < 1000);
}

/* Or a game that quits at once would leave that answer for the shell. */
static void the_first_answer_is_waited_for_on_a_long_link(void)
{
    Flow flow = {0};
    CHECK(flow_note_frame(&flow, FRAME_BYTES, 0));
    CHECK(flow_expects_answer_until(&flow) > MILLISECONDS(700));
    flow_note_answer(&flow, MILLISECONDS(700));
    CHECK_INT(flow_expects_answer_until(&flow), 0);
}

/* In a large window the first frame fills the link, and the player may quit at once. */
static void the_first_answer_is_expected_even_on_a_stalled_link(void)
{
    Flow flow = {0};
    CHECK(flow_note_frame(&flow, 20, 0));
    CHECK(flow_can_be_answered(&flow, true));
    flow_note_answer(&flow, MILLISECONDS(300));
    CHECK(flow_note_frame(&flow, 9000, MILLISECONDS(400)));
    CHECK(!flow_can_be_answered(&flow, true));
    CHECK(flow_can_be_answered(&flow, false));
}

int main(void)
{
    RUN(a_quick_link_carries_every_frame_and_is_seldom_asked);
    RUN(a_long_link_is_not_taken_for_a_slow_one);
    RUN(a_slow_link_is_kept_busy_with_new_frames);
    RUN(large_frames_do_not_pile_up_on_a_slow_link);
    RUN(after_a_lost_answer_the_picture_goes_on_within_a_second);
    RUN(the_picture_goes_on_if_no_answer_ever_comes_again);
    RUN(the_first_answer_is_waited_for_on_a_long_link);
    RUN(the_first_answer_is_expected_even_on_a_stalled_link);
    return check_report();
}
