#include "support/runs.h"

#include "util/memory.h"

#include <stdlib.h>

/* Moves `point`, and says whether the snake could stand there. */
static bool walk(const SnakeBoard *board, SnakePoint *point, SnakeDirection direction)
{
    return snake_board_step(board, point, direction) && !snake_board_is_wall(board, *point) &&
           snake_board_owner(board, *point) == SNAKE_NOBODY;
}

/* Floods outwards from the food until it meets the head. */
SnakeDirection way_to_food(const SnakeBoard *board)
{
    const int width = snake_board_width(board);
    const size_t cells = (size_t)width * (size_t)snake_board_height(board);
    SnakePoint *queue = memory_require(calloc(cells + 1, sizeof *queue));
    bool *seen = memory_require(calloc(cells, sizeof *seen));
    SnakeDirection way = snake_board_heading(board, 0);
    int count = snake_board_food(board, &queue[0]);
    for (int i = 0; i < count; i++) {
        for (SnakeDirection direction = SNAKE_UP; count > 0 && direction <= SNAKE_LEFT;
             direction++) {
            SnakePoint next = queue[i];
            if (walk(board, &next, direction) && !seen[next.y * width + next.x]) {
                seen[next.y * width + next.x] = true;
                queue[count++] = next;
            } else if (snake_point_equal(next, snake_board_segment(board, 0, 0))) {
                way = snake_direction_opposite(direction);
                count = 0;
            }
        }
    }
    free(queue);
    free(seen);
    return way;
}

SnakeDirection way_to_crash(const SnakeBoard *board)
{
    const SnakeDirection heading = snake_board_heading(board, 0);
    SnakePoint food;
    snake_board_food(board, &food);
    SnakePoint point = snake_board_segment(board, 0, 0);
    while (walk(board, &point, heading)) {
        if (snake_point_equal(point, food)) {
            return (SnakeDirection)((heading + 1) % SNAKE_DIRECTIONS);
        }
    }
    return heading;
}

Record plan_of(Mode mode, uint64_t seed)
{
    Rules rules = rules_standard();
    rules.snakes = mode_specs[mode].fewest_snakes;
    Record plan = record_plan(mode, &rules);
    plan.date = (Date){2026, 1, 2};
    plan.games[0].seed = seed;
    return plan;
}

void run_eat(Run *run, int eaten)
{
    const SnakeBoard *board = snake_game_board(run->game);
    while (snake_board_eaten(board, 0) < eaten && !run_game_has_ended(run)) {
        snake_game_turn(run->game, 0, way_to_food(board));
        run_tick(run);
    }
}

void run_crash(Run *run)
{
    snake_game_turn(run->game, 0, way_to_crash(snake_game_board(run->game)));
    run_to_end(run);
}

Record run_into_record(Run *run)
{
    const Record record = record_take(&run->record);
    run_free(run);
    return record;
}

static Record classic_record(int score, bool finished)
{
    Run run;
    Record plan = plan_of(MODE_CLASSIC, 15);
    run_start(&run, &plan, NULL);
    run_eat(&run, score);
    if (finished) {
        run_crash(&run);
    }
    return run_into_record(&run);
}

Record unfinished_record(int score)
{
    return classic_record(score, false);
}

Record finished_record(int score)
{
    return classic_record(score, true);
}
