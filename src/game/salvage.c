#include "game/salvage.h"

#include "game/playback.h"
#include "util/memory.h"

/* How far before a crash to go on from: time to see it coming. */
enum { REACTION_TICKS = 4 };

typedef struct {
    SnakePoint cell;
    SnakeDirection heading;
} Step;

/* Whether a snake can reach its own tail, or a space that holds it and has a way to turn round. */
static bool has_room(const SnakeBoard *board, int snake)
{
    const int width = snake_board_width(board);
    const int cells = width * snake_board_height(board);
    const int length = snake_board_length(board, snake);
    const SnakePoint tail = snake_board_segment(board, snake, length - 1);
    Pool pool = {0};
    bool *seen = pool_array(&pool, cells, sizeof *seen);
    Step *queue = pool_array(&pool, cells, sizeof *queue);
    int count = 0;
    bool meets_tail = false;
    bool has_loop = false;
    queue[count++] =
        (Step){snake_board_segment(board, snake, 0), snake_board_heading(board, snake)};
    for (int i = 0; i < count; i++) {
        for (SnakeDirection way = SNAKE_UP; way <= SNAKE_LEFT; way++) {
            SnakePoint next = queue[i].cell;
            if (way == snake_direction_opposite(queue[i].heading) ||
                !snake_board_step(board, &next, way) || snake_board_is_wall(board, next)) {
                continue;
            }
            meets_tail |= snake_point_equal(next, tail);
            bool *is_seen = &seen[next.y * width + next.x];
            has_loop |= *is_seen;
            if (!*is_seen && snake_board_owner(board, next) == SNAKE_NOBODY) {
                *is_seen = true;
                queue[count++] = (Step){next, way};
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
        tick = events & SNAKE_EVENT_ATE ? snake_board_ticks(run_board(&run)) : tick;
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

/* The first step back costs no food. Each try plays the game again, so later steps double. */
static void cut_back(GameRecord *game)
{
    uint64_t ticks = game->result.ticks;
    const uint64_t since_meal = ticks - tick_of_last_meal(game);
    uint64_t step = since_meal > 0 && since_meal < REACTION_TICKS ? since_meal : REACTION_TICKS;
    for (; !cut_game(game, ticks) && ticks > 0; step *= 2) {
        ticks -= step < ticks ? step : ticks;
    }
}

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
