#include "app/settings.h"

Settings settings_default(void)
{
    return (Settings){
        .classic = rules_standard(),
        .campaign_bonus = true,
        .campaign_grace = true,
        .demo_tick_ms = speed_to_tick(MAX_SPEED),
        .demo_fills_window = true,
        .rival = RIVAL_NORMAL,
    };
}

RunPlan settings_plan(const Settings *settings, Mode mode)
{
    RunPlan plan = {.mode = mode, .rules = settings->classic, .stage = 1, .rival = settings->rival};
    if (mode == MODE_CAMPAIGN) {
        plan.rules.bonus = settings->campaign_bonus;
        plan.rules.grace = settings->campaign_grace;
        plan.rules.speed_up = false; /* the campaign has its own rise in pace */
    }
    return plan;
}
