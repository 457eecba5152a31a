/* A move script that checks plays to its end, and any other is refused with a reason. */
#include "fuzz/fuzz.h"
#include "game/rules.h"
#include "game/seats/script.h"

/* Plays the text as it arrives, so many bytes at a time, and returns the ticks that it took. */
static uint64_t play(Span text, size_t at_a_time, Script *script)
{
    Rules rules = rules_standard();
    rules.size = (Size){SNAKE_MIN_SIDE, SNAKE_MIN_SIDE};
    rules.wrap = true;
    SnakeGame *game = rules_new_game(&rules, text.length);
    uint64_t ticks = 0;
    for (Answer answer = ANSWER_TURNS; answer != ANSWER_GONE;) {
        answer = script_queue_turns(script, game, 0);
        if (answer == ANSWER_TURNS) {
            snake_game_tick(game);
            ticks++;
        } else if (answer == ANSWER_NOT_YET) {
            const Span piece = {text.start, at_a_time < text.length ? at_a_time : text.length};
            script_add(script, piece);
            script->is_open = piece.length > 0;
            text = span_skip(text, piece.length);
        }
    }
    snake_game_free(game);
    script_free(script);
    return ticks;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    Script whole = {0};
    script_add(&whole, text);
    REQUIRE(play(text, 0, &whole) <= size);
    REQUIRE(!whole.failed || is_one_line(&whole.problem));
    Problem problem;
    REQUIRE(script_check(text, &problem) == !whole.failed);

    Script at_once = {.is_open = true};
    Script bytewise = {.is_open = true};
    REQUIRE(play(text, size, &at_once) == play(text, 1, &bytewise));
    REQUIRE(at_once.failed == bytewise.failed);
    return 0;
}
