#include "game/campaign.h"

Progress progress_merge(const Progress *a, const Progress *b)
{
    Progress merged = {.reached = larger(a->reached, b->reached)};
    for (int i = 0; i < MAX_STAGES; i++) {
        merged.stars[i] = larger(a->stars[i], b->stars[i]);
    }
    return merged;
}

int progress_stars(const Progress *progress)
{
    int stars = 0;
    for (int i = 0; i < MAX_STAGES; i++) {
        stars += progress->stars[i];
    }
    return stars;
}

int progress_first_lacking(const Progress *progress, int stages)
{
    for (int stage = 1; stage <= stages; stage++) {
        if (progress->stars[stage - 1] < MAX_STARS) {
            return stage;
        }
    }
    return 0;
}

const char *campaign_chapter(int stage)
{
    if (stage == 1) {
        return "Chapter 1: Walls";
    }
    if (stage == FIRST_CHAPTER_STAGES + 1) {
        return "Chapter 2: Portals";
    }
    return NULL;
}

int campaign_quota(int stage)
{
    return 5 + stage;
}

/* Each stage takes 2.5% of the first stage's tick off, down to half. */
static int tick_of_stage(int first_tick_ms, int stage)
{
    const int thousandths = larger(1000 - 25 * (stage - 1), 500);
    return larger(first_tick_ms * thousandths / 1000, MIN_TICK_MS);
}

void campaign_plan_stage(const Record *record, const GameRecord *previous, const Campaign *campaign,
                         GameRecord *game)
{
    game->stage = previous ? previous->stage + 1 : larger(game->stage, 1);
    game->quota = campaign_quota(game->stage);
    game->rules.tick_ms = tick_of_stage(record->first_tick_ms, game->stage);
    if (campaign) {
        Level level;
        campaign->load(smaller(game->stage, campaign->stages), &level);
        rules_use_level(&game->rules, &level);
    }
}
