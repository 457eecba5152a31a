#include "screens/watch/pace.h"

enum { FEWEST_DOUBLINGS = -3, MOST_DOUBLINGS = 10, MOST_TICKS_A_FRAME = 512 };

/* Frames that came faster than this would show nothing more, and would flood a slow link. */
static const Time shortest_frame = MILLISECONDS(20);

static Time scaled_tick(const Pace *pace, Time tick)
{
    return pace->doublings >= 0 ? tick / (1 << pace->doublings) : tick * (1 << -pace->doublings);
}

void pace_toggle_pause(Pace *pace, Time tick, Time now)
{
    pace->is_paused = !pace->is_paused;
    pace->next_frame = now + scaled_tick(pace, tick);
}

void pace_change_speed(Pace *pace, int step, Time tick, Time now)
{
    pace->doublings = clamp(pace->doublings + step, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
    pace->next_frame = earlier(pace->next_frame, now + scaled_tick(pace, tick));
}

Time pace_deadline(const Pace *pace)
{
    return pace->is_paused ? NEVER : pace->next_frame;
}

int pace_take_ticks(Pace *pace, Time tick, Time now)
{
    const Time period = scaled_tick(pace, tick);
    const int ticks = (int)((shortest_frame + period - 1) / period); /* rounded up */
    pace->next_frame = next_deadline(pace->next_frame, period * ticks, now);
    return smaller(ticks, MOST_TICKS_A_FRAME);
}

void pace_add_speed(const Pace *pace, Label *label)
{
    if (pace->doublings > 0) {
        label_add(label, ROLE_PLAIN, " x%d", 1 << pace->doublings);
    } else if (pace->doublings < 0) {
        label_add(label, ROLE_PLAIN, " x1/%d", 1 << -pace->doublings);
    }
}
