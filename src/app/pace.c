#include "app/pace.h"

#include "util/buffer.h"

enum { FEWEST_DOUBLINGS = -3, MOST_DOUBLINGS = 10, MOST_TICKS_A_FRAME = 512 };

/* No eye gains from more frames than this, and a slow link would choke on them. */
static const Time shortest_frame = MILLISECONDS(20);

Time pace_next(Time deadline, Time period, Time now)
{
    return now - deadline < period / 2 ? deadline + period : now + period;
}

static Time scaled_tick(const Show *show, Time tick)
{
    return show->doublings >= 0 ? tick >> show->doublings : tick << -show->doublings;
}

bool show_control(Show *show, Action action, Time tick, Time now)
{
    if (action == ACTION_GO || action == ACTION_PAUSE || action == ACTION_BACK) {
        show->paused = !show->paused || action == ACTION_BACK;
        show->next_frame = now + scaled_tick(show, tick);
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        const int change = action == ACTION_FASTER ? 1 : -1;
        show->doublings = clamp(show->doublings + change, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
        show->next_frame = earlier(show->next_frame, now + scaled_tick(show, tick));
    } else {
        return false;
    }
    return true;
}

int show_take_ticks(Show *show, Time tick, Time now)
{
    if (now < show_deadline(show)) {
        return 0;
    }
    const Time period = scaled_tick(show, tick);
    const Time ticks = (shortest_frame + period - 1) / period;
    show->next_frame = pace_next(show->next_frame, period * ticks, now);
    return (int)earlier(ticks, MOST_TICKS_A_FRAME);
}

Time show_deadline(const Show *show)
{
    return show->paused ? NEVER : show->next_frame;
}

KeyText show_speed_text(const Show *show)
{
    KeyText text = {""};
    if (show->doublings >= 0) {
        APPEND(text.text, "x%d", 1 << show->doublings);
    } else {
        APPEND(text.text, "x1/%d", 1 << -show->doublings);
    }
    return text;
}
