#include "game/salvage.h"

#include "game/playback.h"
#include "util/memory.h"

/* How many ticks before a crash the game resumes, so that the player can see it coming. */
enum { REACTION_TICKS = 4 };

/* A cell that a flood fill has reached, and the direction in which it was entered. */
typedef struct {
    SnakePoint cell;
    SnakeDirection heading;
} FloodStep;

/* Whether a snake can survive from here. A flood fill from its head must either reach its tail, or
 * find a space that is larger than the snake and has a loop in which to turn round. */
static bool has_room(const SnakeBoard *board, int snake)
{
    const int width = snake_board_width(board);
    const int cells = width * snake_board_height(board);
    const int length = snake_board_length(board, snake);
    const SnakePoint tail = snake_board_segment(board, snake, length - 1);
    Pool pool = {0};
    bool *seen = pool_array(&pool, cells, sizeof *seen);
    FloodStep *queue = pool_array(&pool, cells, sizeof *queue);
    int count = 0;
    bool meets_tail = false;
    bool has_loop = false;
    queue[count++] =
        (FloodStep){snake_board_segment(board, snake, 0), snake_board_heading(board, snake)};
    for (int i = 0; i < count; i++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = queue[i].cell;
            if (direction == snake_direction_opposite(queue[i].heading) ||
                !snake_board_step(board, &next, direction) || snake_board_is_wall(board, next)) {
                continue;
            }
            if (snake_point_equal(next, tail)) {
                meets_tail = true;
            }
            bool *is_seen = &seen[next.y * width + next.x];
            if (*is_seen) {
                has_loop = true;
            } else if (snake_board_owner(board, next) == SNAKE_NOBODY) {
                *is_seen = true;
                queue[count++] = (FloodStep){next, direction};
            }
        }
    }
    pool_release(&pool);
    return meets_tail || (has_loop && count > length);
}

static uint64_t tick_of_last_meal(const GameRecord *game)
{
    uint64_t tick = 0;
    Run run;
    run_replay(&run, game);
    for (SnakeEvents events = run_tick(&run); events; events = run_tick(&run)) {
        if (events & SNAKE_EVENT_ATE) {
            tick = snake_board_ticks(run_board(&run));
        }
    }
    run_free(&run);
    return tick;
}

/* Drops the moves after `ticks`, and says whether the game can be played on from there. */
static bool cut_game(GameRecord *game, uint64_t ticks)
{
    for (int snake = 0; snake < game->rules.snakes; snake++) {
        move_log_cut(&game->moves[snake], ticks);
    }
    Run run;
    run_replay(&run, game);
    run_to_end(&run);
    const SnakeBoard *board = run_board(&run);
    game->result = result_of(board);
    bool playable = !game_has_ended(game, &game->result);
    for (int snake = 0; playable && snake < game->rules.snakes; snake++) {
        playable = snake_board_length(board, snake) == 0 || has_room(board, snake);
    }
    run_free(&run);
    return playable;
}

/* Cuts moves off a game until it can be played on. The first step back stops at the last meal, so
 * that it costs the player no food. Each try plays the whole game again, so later steps double in
 * size. */
static void cut_back(GameRecord *game)
{
    uint64_t ticks = game->result.ticks;
    const uint64_t since_meal = ticks - tick_of_last_meal(game);
    uint64_t step = since_meal > 0 && since_meal < REACTION_TICKS ? since_meal : REACTION_TICKS;
    while (!cut_game(game, ticks) && ticks > 0) {
        ticks = ticks > step ? ticks - step : 0;
        step *= 2;
    }
}

/* The first game that is wrong or unfinished ends the loop, as the record is cut off there. */
void record_salvage(Record *record)
{
    for (int i = 0; i < record->count; i++) {
        GameRecord *game = &record->games[i];
        game->result = playback_result(game);
        Problem ignored;
        if (!mode_check_game(record, i, &ignored)) {
            record_truncate(record, i);
        } else if (!playback_may_follow(record, i)) {
            record_truncate(record, i + 1);
            cut_back(game);
        }
    }
}
