#include "app/view/captions.h"

#include <stdarg.h>
#include <stdio.h>

void label_set(Label *label, Role role, const char *format, ...)
{
    label->role = role;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

int captions_width(Mode mode)
{
    const ModeSpec *spec = &mode_specs[mode];
    if (spec->has_stages) {
        return 56;
    }
    return spec->has_rounds ? 40 : 26;
}

const char *snake_title(const Record *record, int player)
{
    static const char *const names[2][SNAKE_MAX_PLAYERS] = {{"You", "Rival"}, {"P1", "P2"}};
    return names[record_humans(record) > 1][player];
}

static void describe_duel(Captions *captions, const Record *record, const SnakeBoard *board,
                          const Standing *standing)
{
    label_set(&captions->left, role_of_name(0), "%s %d", snake_title(record, 0),
              snake_board_length(board, 0));
    label_set(&captions->right, role_of_name(1), "%s %d", snake_title(record, 1),
              snake_board_length(board, 1));
    label_set(&captions->middle, ROLE_PLAIN, "%d:%d · %d left", standing->rounds[0],
              standing->rounds[1], SNAKE_DUEL_TICKS - (int)snake_board_ticks(board));
}

static void describe_stage(Label *label, const GameRecord *game, int eaten, int lives, Look look)
{
    label_set(label, ROLE_PLAIN, "Level %d · %d to eat · ", game->stage,
              larger(game->quota - eaten, 0));
    if (look.glyphs == GLYPHS_ASCII || lives <= 0) {
        APPEND(label->text, "lives %d", lives);
        return;
    }
    for (int life = 0; life < lives; life++) {
        APPEND(label->text, "♥");
    }
}

static void describe_bonus(Label *label, const SnakeBoard *board)
{
    SnakePoint where;
    const int worth = snake_board_bonus(board, &where);
    if (worth > 0) {
        label_set(label, ROLE_BEST, "Bonus %d ", worth);
        for (int point = 1; point <= SNAKE_BONUS_WORTH; point++) {
            APPEND(label->text, point <= worth ? "━" : " ");
        }
    }
}

void captions_for_game(Captions *captions, const Record *record, int index, const SnakeBoard *board,
                       Look look)
{
    const GameRecord *game = &record->games[index];
    const Result result = result_of(board);
    const Standing standing = standing_at(record, index, &result);
    if (mode_of(record)->has_rounds) {
        describe_duel(captions, record, board, &standing);
        return;
    }
    label_set(&captions->left, ROLE_TITLE, "Score %d", standing.score);
    if (mode_of(record)->has_stages) {
        describe_stage(&captions->middle, game, result.eaten, standing.lives, look);
    } else if (mode_of(record)->has_day) {
        label_set(&captions->middle, ROLE_DIM, "Daily");
    } else if (game->rules.on_level) {
        label_set(&captions->middle, ROLE_DIM, "%s", game->rules.level.name);
    }
    if (!game_has_ended(game, &result)) {
        describe_bonus(&captions->footer, board);
    }
}
