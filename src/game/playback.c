#include "game/playback.h"

#include <inttypes.h>

static void open_game(Playback *playback, int index)
{
    const Record *record = playback->record;
    run_free(&playback->run);
    *playback = (Playback){.record = record, .index = index};
    run_replay(&playback->run, &record->games[index]);
    for (int i = 0; i < index; i++) {
        playback->position += record->games[i].result.ticks + 1; /* and the change of game */
    }
}

void playback_init(Playback *playback, const Record *record)
{
    *playback = (Playback){.record = record};
    open_game(playback, 0);
}

void playback_free(Playback *playback)
{
    run_free(&playback->run);
    *playback = (Playback){0};
}

uint64_t playback_length(const Playback *playback)
{
    return record_ticks(playback->record) + (uint64_t)playback->record->count - 1;
}

bool playback_step(Playback *playback)
{
    if (run_tick(&playback->run)) {
        playback->position++;
        return true;
    }
    if (playback->index + 1 == playback->record->count) {
        return false;
    }
    open_game(playback, playback->index + 1);
    return true;
}

/* A tick cannot be undone. Ticks are cheap, though, so to go back it plays the game again from the
 * start. */
void playback_seek(Playback *playback, uint64_t position)
{
    while (position < playback->position) {
        const bool at_start = snake_board_ticks(run_board(&playback->run)) == 0;
        open_game(playback, at_start ? playback->index - 1 : playback->index);
    }
    while (playback->position < position && playback_step(playback)) {
        /* Each call has gone on by one step. */
    }
}

int64_t playback_duration_us(const Record *record)
{
    int64_t duration = 0;
    for (const GameRecord *game = record->games; game < record->games + record->count; game++) {
        Run run;
        run_replay(&run, game);
        while (run_tick(&run)) {
            duration += rules_tick_us(&game->rules, snake_board_eaten(run_board(&run), 0));
        }
        run_free(&run);
    }
    return duration;
}

Result playback_result(const GameRecord *game)
{
    Run run;
    run_replay(&run, game);
    run_to_end(&run);
    const Result result = result_of(run_board(&run));
    run_free(&run);
    return result;
}

static bool uses_every_move(const GameRecord *game, const Result *result)
{
    for (int snake = 0; snake < game->rules.snakes; snake++) {
        if (game->moves[snake].ticks != result->ticks) {
            return false;
        }
    }
    return true;
}

bool playback_may_follow(const Record *record, int index)
{
    const GameRecord *game = &record->games[index];
    return uses_every_move(game, &game->result) && game_has_ended(game, &game->result) &&
           !standing_at(record, index, &game->result).finished;
}

bool playback_check(const Record *record, Problem *problem)
{
    for (int i = 0; i < record->count; i++) {
        const GameRecord *game = &record->games[i];
        if (!mode_check_game(record, i, problem)) {
            return false;
        }
        const Result result = playback_result(game);
        if (!result_equal(&result, &game->result) || !uses_every_move(game, &result)) {
            return problem_set(problem,
                               "game %d does not come to its recorded result: it is %s after "
                               "%" PRIu64 " ticks, with score %d and the head at %d,%d",
                               i + 1, status_names[result.status], result.ticks, result.scores[0],
                               result.heads[0].x, result.heads[0].y);
        }
        if (i + 1 < record->count && !playback_may_follow(record, i)) {
            return problem_set(problem, "game %d cannot follow game %d", i + 2, i + 1);
        }
    }
    return true;
}
