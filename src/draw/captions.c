#include "draw/captions.h"

#include "draw/counters.h"
#include "draw/snake_shapes.h"
#include "util/utf8.h"

enum { LONGEST_NAME = 10, SHORT_NAME = 5, LAST_SECONDS = 10 };

/* How much the status line says of each snake. */
typedef struct {
    bool has_mark;
    int name_width;
    bool has_length;
} Detail;

int captions_width(Mode mode)
{
    const ModeSpec *spec = &mode_specs[mode];
    if (spec->has_stages) {
        return 56;
    }
    return spec->has_rounds ? 40 : 26;
}

static void add_time_left(Label *label, GameState state)
{
    const int64_t ticks = SNAKE_DUEL_TICKS - (int64_t)snake_board_ticks(state.board);
    const int64_t seconds = (ticks * state.record->games[state.index].rules.tick_ms + 999) / 1000;
    label_add_clock(label, seconds <= LAST_SECONDS ? ROLE_BAD : ROLE_TITLE, seconds);
}

/* A snake that has vanished is dim, and has no length. */
static void add_snake(Label *label, GameState state, int snake, Detail detail, Look look)
{
    const int length = snake_board_length(state.board, snake);
    char mark[UTF8_MAX_BYTES + 1];
    utf8_encode(glyph_of_snake(look, snake), mark);
    Label part = {0};
    if (detail.has_mark) {
        label_add(&part, role_of_name(snake), "%s%s", mark, detail.name_width > 0 ? " " : "");
    }
    if (detail.name_width > 0) {
        roster_add_name(state.roster, snake, detail.name_width, &part);
    }
    if (detail.has_length) {
        label_add(&part, ROLE_PLAIN, length > 0 ? " %-2d" : " - ", length);
    }
    if (length == 0) {
        label_recolor(&part, ROLE_DIM);
    }
    label_append(label, &part);
}

static void describe_duel(Captions *captions, GameState state, const Standing *standing,
                          Detail detail, Look look)
{
    add_snake(&captions->left, state, 0, detail, look);
    add_snake(&captions->right, state, 1, detail, look);
    label_add_rounds(&captions->middle, 0, standing->rounds[0], look);
    label_add(&captions->middle, ROLE_PLAIN, " ");
    add_time_left(&captions->middle, state);
    label_add(&captions->middle, ROLE_PLAIN, " ");
    label_add_rounds(&captions->middle, 1, standing->rounds[1], look);
}

/* Half of the snakes are on each side of the clock. */
static void describe_party(Captions *captions, GameState state, const Standing *standing,
                           Detail detail, Look look)
{
    const int snakes = snake_board_players(state.board);
    for (int snake = 0; snake < snakes; snake++) {
        Label *side = 2 * snake < snakes ? &captions->left : &captions->right;
        label_add(side, ROLE_PLAIN, "%s",
                  !side->text[0]                               ? ""
                  : detail.has_length || detail.name_width > 0 ? "  "
                                                               : " ");
        add_snake(side, state, snake, detail, look);
        label_add(side, ROLE_PLAIN, "%s", detail.name_width > 0 || detail.has_length ? " " : "");
        label_add_rounds(side, snake, standing->rounds[snake], look);
    }
    add_time_left(&captions->middle, state);
}

static void describe_match(Captions *captions, GameState state, const Standing *standing, Look look,
                           int width)
{
    enum { PADDING = 8 };
    static const Detail details[] = {
        {true, LONGEST_NAME, true}, {false, SHORT_NAME, true}, {true, SHORT_NAME, false},
        {false, SHORT_NAME, false}, {true, 0, true},           {true, 0, false},
    };
    const bool is_duel = snake_board_players(state.board) == 2;
    captions->may_widen = true;
    for (int i = 0; i < COUNT_OF(details); i++) {
        captions->left = captions->middle = captions->right = (Label){0};
        /* Colour and place are enough to tell two snakes apart, but without colour it takes marks.
         */
        Detail detail = details[i];
        detail.has_mark =
            !look_has_hues(look) || (detail.has_mark && (!is_duel || detail.name_width == 0));
        (is_duel ? describe_duel : describe_party)(captions, state, standing, detail, look);
        const int sides = label_width(&captions->left) + label_width(&captions->right);
        if (sides + label_width(&captions->middle) + PADDING <= width) {
            return;
        }
    }
}

static void describe_stage(Label *label, const GameRecord *game, int eaten, int lives, Look look)
{
    label_set(label, ROLE_PLAIN, "Level %d", game->stage);
    label_next_item(label);
    label_add(label, ROLE_PLAIN, "%d to eat", larger(game->quota - eaten, 0));
    label_next_item(label);
    label_add_lives(label, lives, look);
}

static void describe_bonus(Label *label, const SnakeBoard *board)
{
    SnakePoint where;
    const int worth = snake_board_bonus(board, &where);
    if (worth > 0) {
        label_set(label, ROLE_BEST, "Bonus %d ", worth);
        label_add_bar(label, ROLE_BEST, worth, SNAKE_BONUS_WORTH);
    }
}

void captions_for_game(Captions *captions, GameState state, const Canvas *canvas)
{
    const Look look = canvas->look;
    const ModeSpec *mode = mode_of(state.record);
    const GameRecord *game = &state.record->games[state.index];
    const Result result = result_of(state.board);
    const Standing standing = standing_at(state.record, state.index, &result);
    if (mode->has_rounds) {
        describe_match(captions, state, &standing, look, canvas->width);
        return;
    }
    label_set(&captions->left, ROLE_TITLE, "Score %d", standing.score);
    if (mode->has_stages) {
        describe_stage(&captions->middle, game, result.eaten, standing.lives, look);
    } else if (mode->has_day) {
        label_set(&captions->middle, ROLE_DIM, "Daily");
    } else if (game->rules.on_level) {
        label_set(&captions->middle, ROLE_DIM, "%s", game->rules.level.name);
    }
    if (!game_has_ended(game, &result)) {
        describe_bonus(&captions->footer, state.board);
    }
}
