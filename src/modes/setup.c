#include "modes/setup.h"

#include "util/memory.h"

#include <stdlib.h>

Setup setup_classic(void)
{
    return (Setup){
        .width = DEFAULT_SIDE,
        .height = DEFAULT_SIDE,
        .tick_ms = speed_to_tick(DEFAULT_SPEED),
    };
}

void setup_use_level(Setup *setup, const Level *level)
{
    setup->on_level = true;
    setup->level = *level;
    setup->width = level->width;
    setup->height = level->height;
    setup->wrap = level->wrap;
}

bool setup_parse_size(Setup *setup, Span text)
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
    setup->width = width;
    setup->height = height;
    return true;
}

static SnakeRules *make_rules(const Setup *setup)
{
    SnakeRules *rules = setup->on_level
                            ? level_rules(&setup->level)
                            : memory_require(snake_rules_new(setup->width, setup->height));
    snake_rules_set_wrap(rules, setup->wrap);
    snake_rules_set_bonus(rules, setup->bonus);
    snake_rules_set_grace(rules, setup->grace);
    snake_rules_set_duel(rules, setup->duel);
    return rules;
}

const char *setup_check(const Setup *setup)
{
    SnakeRules *rules = make_rules(setup);
    const char *reason = snake_rules_check(rules);
    snake_rules_free(rules);
    return reason;
}

SnakeGame *setup_new_game(const Setup *setup, uint64_t seed)
{
    SnakeRules *rules = make_rules(setup);
    SnakeGame *game = memory_require(snake_game_new(rules, seed));
    snake_rules_free(rules);
    return game;
}

int setup_tick_us(const Setup *setup, int eaten)
{
    const int percent = setup->speed_up ? larger(100 - eaten, 50) : 100;
    return setup->tick_ms * 10 * percent;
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
