#include "modes/campaign.h"

#include "modes/rules.h"

int campaign_quota(int stage)
{
    return 5 + stage;
}

/* Each stage takes 2.5% off, down to half. */
int campaign_tick_ms(int first_tick_ms, int stage)
{
    const int thousandths = larger(1000 - 25 * (stage - 1), 500);
    return larger(first_tick_ms * thousandths / 1000, MIN_TICK_MS);
}
