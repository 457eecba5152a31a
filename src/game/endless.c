#include "game/endless.h"

#include "core/random.h"
#include "game/maze/maze.h"

#include <stdio.h>

enum { MAZE_WIDTH = 30, MAZE_HEIGHT = 18, STAGES_PER_TIGHTNESS = 3, STAGES_PER_LIFE = 5 };
enum { MOST_QUOTA = 22 };

/* From these stages on, a maze has two twists, and then all three. */
enum { FIRST_PAIR_STAGE = 10, FIRST_TRIPLE_STAGE = 16 };

/* Each twist first comes by itself, the gentlest first. */
static const struct {
    Rule rule;
    int stage;
} twists[] = {{RULE_MICE, 3}, {RULE_ROCKS, 5}, {RULE_POISON, 7}};

enum { TWIST_COUNT = COUNT_OF(twists) };

Rule endless_new_twist(int stage)
{
    for (int i = 0; i < TWIST_COUNT; i++) {
        if (twists[i].stage == stage) {
            return twists[i].rule;
        }
    }
    return RULE_COUNT;
}

bool endless_returns_life(int stage)
{
    return stage % STAGES_PER_LIFE == 0;
}

/* The twists take turns to be the odd one out: at first the only one in a maze, and later the only
 * one that is not. */
static bool has_twist(int stage, int index)
{
    const bool is_odd_one = (stage + 1) % TWIST_COUNT == index;
    if (stage >= FIRST_TRIPLE_STAGE) {
        return true;
    }
    if (stage >= FIRST_PAIR_STAGE) {
        return !is_odd_one;
    }
    if (stage > twists[TWIST_COUNT - 1].stage) {
        return is_odd_one;
    }
    return stage == twists[index].stage;
}

/* Each stage takes 2.5% of the first stage's tick off, down to two thirds. It never rises past
 * speed 7, though a player may choose to start faster. */
static int tick_of_stage(int first_tick_ms, int stage)
{
    enum { FASTEST_SPEED = 7 };
    const int thousandths = larger(1000 - 25 * (stage - 1), 667);
    const int limit = smaller(first_tick_ms, speed_to_tick(FASTEST_SPEED));
    return larger(first_tick_ms * thousandths / 1000, limit);
}

/* It does not depend on the lives lost, so all who play one seed meet the same mazes. It is not the
 * run's seed plus the stage either, or tomorrow's daily run would be today's, moved up by one. */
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
    for (int i = 0; i < TWIST_COUNT; i++) {
        rules_set(&game->rules, twists[i].rule, span_of(has_twist(stage, i) ? "yes" : "no"));
    }
    const int tightness = smaller((stage - 1) / STAGES_PER_TIGHTNESS, MAZE_TIGHTEST);
    Level maze = maze_make_tight((Size){MAZE_WIDTH, MAZE_HEIGHT}, game->seed, tightness);
    snprintf(maze.name, sizeof maze.name, "Endless %d", stage);
    rules_use_level(&game->rules, &maze);
}
