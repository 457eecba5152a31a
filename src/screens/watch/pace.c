#include "screens/watch/pace.h"

#include "util/buffer.h"

enum { FEWEST_DOUBLINGS = -3, MOST_DOUBLINGS = 10, MOST_TICKS_A_FRAME = 512 };

/* No eye gains from more frames than this, and a slow link would choke on them. */
static const Time shortest_frame = MILLISECONDS(20);

static Time scaled_tick(const Viewing *viewing, Time tick)
{
    return viewing->doublings >= 0 ? tick >> viewing->doublings : tick << -viewing->doublings;
}

bool viewing_control(Viewing *viewing, Action action, Time tick, Time now)
{
    if (action == ACTION_GO || action == ACTION_PAUSE || action == ACTION_BACK) {
        viewing->paused = !viewing->paused || action == ACTION_BACK;
        viewing->next_frame = now + scaled_tick(viewing, tick);
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        const int change = action == ACTION_FASTER ? 1 : -1;
        viewing->doublings = clamp(viewing->doublings + change, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
        viewing->next_frame = earlier(viewing->next_frame, now + scaled_tick(viewing, tick));
    } else {
        return false;
    }
    return true;
}

int viewing_take_ticks(Viewing *viewing, Time tick, Time now)
{
    if (now < viewing_deadline(viewing)) {
        return 0;
    }
    const Time period = scaled_tick(viewing, tick);
    const Time ticks = (shortest_frame + period - 1) / period;
    viewing->next_frame = pace_next(viewing->next_frame, period * ticks, now);
    return (int)earlier(ticks, MOST_TICKS_A_FRAME);
}

Time viewing_deadline(const Viewing *viewing)
{
    return viewing->paused ? NEVER : viewing->next_frame;
}

KeyText viewing_speed_text(const Viewing *viewing)
{
    KeyText text = {""};
    if (viewing->doublings >= 0) {
        APPEND(text.text, "x%d", 1 << viewing->doublings);
    } else {
        APPEND(text.text, "x1/%d", 1 << -viewing->doublings);
    }
    return text;
}
