/* A level is refused with its line, or it plays, and a replay and a save carry it unchanged. */
#include "fuzz/fuzz.h"
#include "game/scores.h"
#include "store/io/lines.h"
#include "store/levels/level_format.h"
#include "store/replays/replay_format.h"
#include "support/runs.h"

#include <string.h>

static void check_save(Span old_text, Level level)
{
    Buffer once = {0};
    Buffer twice = {0};
    Level loaded;
    Problem problem;
    level.wrap = !level.wrap;
    level_rewrite(old_text, &level, &once);
    /* A text that is shorter may have too large a share of control codes. */
    if (text_check(buffer_span(&once), &problem)) {
        REQUIRE(level_parse_sketch(buffer_span(&once), "", &loaded, &problem));
        REQUIRE(level_equal(&loaded, &level));
        level_rewrite(buffer_span(&once), &level, &twice);
        REQUIRE(strcmp(once.text, twice.text) == 0);
    }
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Level level;
    Problem problem;
    if (!level_parse((Span){(const char *)data, size}, "fuzz", WRAP_UNSAID, &level, &problem)) {
        REQUIRE(is_one_line(&problem) && problem.line > 0);
        return 0;
    }
    REQUIRE(is_printable(level.name));
    REQUIRE(problem.text[0] ? is_one_line(&problem) && problem.line > 0 : problem.line == 0);
    check_save((Span){(const char *)data, size}, level);

    Run run;
    Record plan = plan_of(MODE_CLASSIC, size);
    rules_use_level(&plan.games[0].rules, &level);
    run_start(&run, &plan, NULL);
    SnakePoint food;
    REQUIRE(snake_board_food(snake_game_board(run.game), &food));
    REQUIRE(run_tick(&run) & SNAKE_EVENT_MOVED);

    Buffer text = {0};
    Record copy;
    replay_format(&run.record, &text);
    REQUIRE(replay_parse(buffer_span(&text), &copy, &problem));
    REQUIRE(strcmp(scores_table_name(&copy).text, scores_table_name(&run.record).text) == 0);
    record_free(&copy);
    buffer_free(&text);
    run_free(&run);
    return 0;
}
