#include "game/endless.h"

#include "core/random.h"
#include "game/maze/maze.h"

#include <stdio.h>

enum { STAGES_PER_TIGHTNESS = 3, STAGES_PER_LIFE = 5, MOST_QUOTA = 22 };

enum { MICE = ONLY(RULE_MICE), ROCKS = ONLY(RULE_ROCKS), POISON = ONLY(RULE_POISON) };

/* Each twist first comes by itself, the gentlest first. Every stage after these has all three. */
/* clang-format off */
static const Set twists_of_early_stages[] = {
    [3] = MICE, [5] = ROCKS, [7] = POISON, [8] = MICE, [9] = ROCKS,
    [10] = MICE | ROCKS, [11] = ROCKS | POISON, [12] = MICE | POISON,
    [13] = MICE | ROCKS, [14] = ROCKS | POISON, [15] = MICE | POISON,
};
/* clang-format on */

static Set twists_of_stage(int stage)
{
    return stage < COUNT_OF(twists_of_early_stages) ? twists_of_early_stages[stage]
                                                    : MICE | ROCKS | POISON;
}

Rule endless_new_twist(int stage)
{
    Set new_twists = twists_of_stage(stage);
    for (int earlier_stage = 1; earlier_stage < stage; earlier_stage++) {
        new_twists &= ~twists_of_stage(earlier_stage);
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (new_twists & ONLY(rule)) {
            return rule;
        }
    }
    return RULE_COUNT;
}

bool endless_returns_life(int stage)
{
    return stage % STAGES_PER_LIFE == 0;
}

/* Each stage takes 2.5% of the first stage's tick off, down to two thirds. The pace never rises
 * past speed 7, though a player may choose to start faster. */
static int tick_of_stage(int first_tick_ms, int stage)
{
    enum { FASTEST_SPEED = 7 };
    const int thousandths = larger(1000 - 25 * (stage - 1), 667);
    const int limit = smaller(first_tick_ms, speed_to_tick(FASTEST_SPEED));
    return larger(first_tick_ms * thousandths / 1000, limit);
}

/* A stage's seed does not depend on the lives lost, so all who play one run meet the same mazes.
 * Adding the stage to the run's seed would not do: the seeds of two days differ by one, so their
 * runs would share all mazes but one. */
static uint64_t seed_of_stage(uint64_t run_seed, int stage)
{
    Random random = {run_seed};
    uint64_t seed = run_seed;
    for (int i = 1; i < stage; i++) {
        seed = random_next(&random);
    }
    return seed;
}

void endless_plan_stage(const Record *record, const GameRecord *previous, GameRecord *game)
{
    const int stage = previous ? previous->stage + 1 : 1;
    game->stage = stage;
    game->seed = seed_of_stage(previous ? record->games[0].seed : game->seed, stage);
    game->quota = smaller(4 + stage, MOST_QUOTA);
    const int first_tick_ms = previous ? record->games[0].rules.tick_ms : game->rules.tick_ms;
    game->rules.tick_ms = tick_of_stage(first_tick_ms, stage);
    const Set twists = twists_of_stage(stage);
    game->rules.mice = twists & MICE;
    game->rules.rocks = twists & ROCKS;
    game->rules.poison = twists & POISON;
    const int tightness = smaller((stage - 1) / STAGES_PER_TIGHTNESS, MAZE_TIGHTEST);
    Level maze = maze_make_tight(MAZE_SIZE, game->seed, tightness);
    snprintf(maze.name, sizeof maze.name, "Endless %d", stage);
    rules_use_level(&game->rules, &maze);
}
