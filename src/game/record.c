#include "game/record.h"

#include "util/memory.h"

#include <stdlib.h>

const char *const status_names[SNAKE_OVER + 1] = {"playing", "dead", "won", "over"};
const char *const cause_names[SNAKE_CAUSE_HEAD_ON + 1] = {"", "wall", "self", "rival", "head-on"};

Result result_of(const SnakeBoard *board)
{
    Result result = {
        .status = snake_board_status(board),
        .ticks = snake_board_ticks(board),
        .winner = snake_board_winner(board),
        .eaten = snake_board_eaten(board, 0),
    };
    for (int player = 0; player < snake_board_players(board); player++) {
        result.scores[player] = snake_board_score(board, player);
        if (snake_board_length(board, player) > 0) {
            result.heads[player] = snake_board_segment(board, player, 0);
        }
    }
    return result;
}

bool result_equal(const Result *a, const Result *b)
{
    for (int player = 0; player < SNAKE_MAX_SNAKES; player++) {
        if (a->scores[player] != b->scores[player] ||
            !snake_point_equal(a->heads[player], b->heads[player])) {
            return false;
        }
    }
    return a->status == b->status && a->ticks == b->ticks && a->winner == b->winner &&
           a->eaten == b->eaten;
}

bool game_is_cleared(const GameRecord *game, const Result *result)
{
    return result->status == SNAKE_WON || (game->quota > 0 && result->eaten >= game->quota);
}

bool game_has_ended(const GameRecord *game, const Result *result)
{
    return result->status != SNAKE_PLAYING || game_is_cleared(game, result);
}

Record record_plan(Mode mode, const Rules *rules)
{
    Record plan = {.mode = mode};
    record_add_game(&plan)->rules = *rules;
    return plan;
}

Record record_take(Record *record)
{
    const Record taken = *record;
    *record = (Record){0};
    return taken;
}

Record record_copy(const Record *record)
{
    Record copy = *record;
    copy.games = NULL;
    copy.count = 0;
    for (int index = 0; index < record->count; index++) {
        GameRecord *game = record_add_game(&copy);
        *game = record->games[index];
        for (int snake = 0; snake < COUNT_OF(game->moves); snake++) {
            game->moves[snake] = move_log_copy(&game->moves[snake]);
        }
    }
    return copy;
}

int record_humans(const Record *record)
{
    int humans = 0;
    for (int snake = 0; snake < record->games[0].rules.snakes; snake++) {
        if (record->players[snake].kind == PLAYER_HUMAN) {
            humans++;
        }
    }
    return humans;
}

GameRecord *record_add_game(Record *record)
{
    record->games = memory_extend(record->games, record->count, sizeof *record->games);
    GameRecord *game = &record->games[record->count++];
    *game = (GameRecord){.result.winner = SNAKE_NOBODY};
    return game;
}

GameRecord *record_last_game(const Record *record)
{
    return &record->games[record->count - 1];
}

void record_truncate(Record *record, int count)
{
    for (; record->count > count; record->count--) {
        for (int player = 0; player < SNAKE_MAX_SNAKES; player++) {
            move_log_free(&record_last_game(record)->moves[player]);
        }
    }
}

uint64_t record_ticks(const Record *record)
{
    uint64_t ticks = 0;
    for (int i = 0; i < record->count; i++) {
        ticks += record->games[i].moves[0].ticks;
    }
    return ticks;
}

void record_free(Record *record)
{
    record_truncate(record, 0);
    free(record->games);
    *record = (Record){0};
}
