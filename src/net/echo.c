#include "net/echo.h"

static const Time echo_period = MILLISECONDS(1000);

Time echo_deadline(const Echo *echo)
{
    return echo->is_awaited ? NEVER : echo->sent_at + echo_period;
}

void echo_send(Echo *echo, Connection *connection, Time now)
{
    if (now >= echo_deadline(echo)) {
        connection_send_line(connection, now, "echo %d", echo->round_trip_ms);
        echo->sent_at = now;
        echo->is_awaited = true;
    }
}

bool echo_receive(Echo *echo, Time now)
{
    if (!echo->is_awaited) {
        return false;
    }
    echo->is_awaited = false;
    const Time round_trip = earlier(now - echo->sent_at, MILLISECONDS(LONGEST_ROUND_TRIP_MS));
    echo->round_trip_ms = (int)(round_trip / MILLISECONDS(1));
    return true;
}
