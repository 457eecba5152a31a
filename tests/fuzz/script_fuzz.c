/* A move script that checks plays to its end, and any other is refused with a reason. */
#include "fuzz/fuzz.h"
#include "modes/rules.h"
#include "store/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    Rules rules = rules_standard();
    rules.width = rules.height = SNAKE_MIN_SIDE;
    rules.wrap = true;
    SnakeGame *game = rules_new_game(&rules, size);

    Script script = script_from_text(text);
    Problem problem;
    ScriptStep step = script_queue_turns(&script, game, 0, &problem);
    for (; step == SCRIPT_TICK; step = script_queue_turns(&script, game, 0, &problem)) {
        snake_game_tick(game);
    }
    REQUIRE(snake_board_ticks(snake_game_board(game)) <= size);
    REQUIRE(step == SCRIPT_END || is_one_line(&problem));
    REQUIRE(script_check(text, &problem) == (step == SCRIPT_END));
    snake_game_free(game);
    return 0;
}
