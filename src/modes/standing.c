#include "modes/standing.h"

static void count_level(Standing *standing, const Record *record, const GameRecord *game,
                        const Result *result)
{
    standing->lives -= result->status == SNAKE_DEAD;
    standing->victory = game_is_cleared(game, result) && game->stage >= record->stages;
    standing->finished = standing->victory || standing->lives <= 0;
}

static void count_round(Standing *standing, const Result *result)
{
    if (result->winner != SNAKE_NOBODY) {
        standing->rounds[result->winner]++;
    }
    standing->victory = standing->rounds[0] >= ROUNDS_TO_WIN;
    standing->finished = standing->victory || standing->rounds[1] >= ROUNDS_TO_WIN;
}

Standing standing_at(const Record *record, int index, const Result *result)
{
    Standing standing = {.lives = CAMPAIGN_LIVES};
    for (int i = 0; i <= index; i++) {
        const GameRecord *game = &record->games[i];
        const Result *outcome = i == index ? result : &game->result;
        standing.score += outcome->scores[0];
        if (record->mode == MODE_CAMPAIGN) {
            count_level(&standing, record, game, outcome);
        } else if (record->mode == MODE_DUEL) {
            count_round(&standing, outcome);
        } else {
            standing.victory = outcome->status == SNAKE_WON;
            standing.finished = outcome->status != SNAKE_PLAYING;
        }
    }
    /* Only an endless string of drawn rounds gets this far. */
    if (index == MAX_RECORD_GAMES - 1 && game_has_ended(&record->games[index], result)) {
        standing.finished = true;
    }
    return standing;
}

Standing standing_of(const Record *record)
{
    return standing_at(record, record->count - 1, &record_last_game(record)->result);
}

bool record_is_worth_saving(const Record *record)
{
    const Standing standing = standing_of(record);
    const Result *first = &record->games[0].result;
    const bool under_way =
        standing.score > 0 || first->scores[1] > 0 || first->status == SNAKE_OVER;
    return under_way && !standing.finished;
}
