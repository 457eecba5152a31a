#include "modes/rules.h"

#include "util/memory.h"

#include <stdlib.h>

Rules rules_standard(void)
{
    return (Rules){
        .width = DEFAULT_SIDE,
        .height = DEFAULT_SIDE,
        .tick_ms = speed_to_tick(DEFAULT_SPEED),
    };
}

void rules_use_level(Rules *rules, const Level *level)
{
    rules->on_level = true;
    rules->level = *level;
    rules->width = level->width;
    rules->height = level->height;
    rules->wrap = level->wrap;
}

bool rules_parse_size(Rules *rules, Span text)
{
    Span across = text;
    Span down = text;
    span_split(text, "xX", &across, &down);
    int width = 0;
    int height = 0;
    if (!span_to_int(across, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &width) ||
        !span_to_int(down, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &height)) {
        return false;
    }
    rules->width = width;
    rules->height = height;
    return true;
}

static SnakeRules *for_core(const Rules *rules)
{
    SnakeRules *core = rules->on_level
                           ? level_rules(&rules->level)
                           : memory_require(snake_rules_new(rules->width, rules->height));
    snake_rules_set_wrap(core, rules->wrap);
    snake_rules_set_bonus(core, rules->bonus);
    snake_rules_set_grace(core, rules->grace);
    snake_rules_set_duel(core, rules->duel);
    return core;
}

const char *rules_check(const Rules *rules)
{
    SnakeRules *core = for_core(rules);
    const char *reason = snake_rules_check(core);
    snake_rules_free(core);
    return reason;
}

SnakeGame *rules_new_game(const Rules *rules, uint64_t seed)
{
    SnakeRules *core = for_core(rules);
    SnakeGame *game = memory_require(snake_game_new(core, seed));
    snake_rules_free(core);
    return game;
}

int rules_tick_us(const Rules *rules, int eaten)
{
    const int percent = rules->speed_up ? larger(100 - eaten, 50) : 100;
    return rules->tick_ms * 10 * percent;
}

int speed_to_tick(int speed)
{
    static const int ticks[MAX_SPEED] = {300, 240, 190, 150, 120, 95, 75, 60, 45};
    return ticks[speed - MIN_SPEED];
}

int speed_of_tick(int tick_ms)
{
    int nearest = MIN_SPEED;
    for (int speed = MIN_SPEED; speed <= MAX_SPEED; speed++) {
        if (abs(speed_to_tick(speed) - tick_ms) < abs(speed_to_tick(nearest) - tick_ms)) {
            nearest = speed;
        }
    }
    return nearest;
}
