#include "draw/captions.h"

#include "draw/counters.h"
#include "draw/snake_shapes.h"
#include "util/utf8.h"

enum { LONG_NAME = 10, SHORT_NAME = 5 };

/* The clock turns red for the last seconds of a round. */
enum { LAST_SECONDS = 10 };

/* How much the status line of a match says about each snake. */
typedef struct {
    bool has_mark;
    int name_width; /* 0 for no name */
    bool has_length;
} StatusDetail;

int captions_width(Mode mode)
{
    enum { CAMPAIGN_WIDTH = 56, MATCH_WIDTH = 40, SCORE_WIDTH = 26 };
    const ModeSpec *spec = &mode_specs[mode];
    if (spec->has_stages) {
        return CAMPAIGN_WIDTH;
    }
    return spec->has_rounds ? MATCH_WIDTH : SCORE_WIDTH;
}

static void add_time_left(Label *label, ShownGame shown)
{
    const int64_t ticks = SNAKE_DUEL_TICKS - (int64_t)snake_board_ticks(shown.board);
    const int64_t milliseconds = ticks * shown.record->games[shown.index].rules.tick_ms;
    const int64_t seconds = (milliseconds + 999) / 1000;
    label_add_clock(label, seconds <= LAST_SECONDS ? ROLE_BAD : ROLE_TITLE, seconds);
}

/* A snake that has vanished is dim, and has no length. */
static void add_snake(Label *label, ShownGame shown, int snake, StatusDetail detail, Look look)
{
    const int length = snake_board_length(shown.board, snake);
    char mark[UTF8_MAX_BYTES + 1];
    utf8_encode(glyph_of_snake(look, snake), mark);
    Label part = {0};
    if (detail.has_mark) {
        label_add(&part, role_of_name(snake), "%s%s", mark, detail.name_width > 0 ? " " : "");
    }
    if (detail.name_width > 0) {
        roster_add_name(shown.roster, snake, detail.name_width, &part);
    }
    if (detail.has_length && length > 0) {
        label_add(&part, ROLE_PLAIN, " %-2d", length);
    } else if (detail.has_length) {
        label_add(&part, ROLE_PLAIN, " - ");
    }
    if (length == 0) {
        label_recolor(&part, ROLE_DIM);
    }
    label_append(label, &part);
}

static void describe_duel(Captions *captions, ShownGame shown, const Standing *standing,
                          StatusDetail detail, Look look)
{
    add_snake(&captions->left, shown, 0, detail, look);
    add_snake(&captions->right, shown, 1, detail, look);
    label_add_rounds(&captions->middle, 0, standing->rounds[0], look);
    label_add(&captions->middle, ROLE_PLAIN, " ");
    add_time_left(&captions->middle, shown);
    label_add(&captions->middle, ROLE_PLAIN, " ");
    label_add_rounds(&captions->middle, 1, standing->rounds[1], look);
}

/* Half of the snakes are on each side of the clock. */
static void describe_party(Captions *captions, ShownGame shown, const Standing *standing,
                           StatusDetail detail, Look look)
{
    const int snakes = snake_board_players(shown.board);
    const bool is_mark_only = detail.name_width == 0 && !detail.has_length;
    for (int snake = 0; snake < snakes; snake++) {
        Label *side = 2 * snake < snakes ? &captions->left : &captions->right;
        if (side->text[0]) {
            label_add(side, ROLE_PLAIN, is_mark_only ? " " : "  ");
        }
        add_snake(side, shown, snake, detail, look);
        if (!is_mark_only) {
            label_add(side, ROLE_PLAIN, " ");
        }
        label_add_rounds(side, snake, standing->rounds[snake], look);
    }
    add_time_left(&captions->middle, shown);
}

/* Uses the fullest detail that fits in `width`. */
static void describe_match(Captions *captions, ShownGame shown, const Standing *standing, Look look,
                           int width)
{
    enum { PADDING = 8 }; /* a space on each side of three labels, and two corners */
    static const StatusDetail details[] = {
        {.has_mark = true, .name_width = LONG_NAME, .has_length = true},
        {.name_width = SHORT_NAME, .has_length = true},
        {.has_mark = true, .name_width = SHORT_NAME},
        {.name_width = SHORT_NAME},
        {.has_mark = true, .has_length = true},
        {.has_mark = true},
    };
    const bool is_duel = snake_board_players(shown.board) == 2;
    captions->may_widen = true;
    for (int i = 0; i < COUNT_OF(details); i++) {
        StatusDetail detail = details[i];
        if (!look_has_hues(look)) {
            detail.has_mark = true; /* nothing else ties a name to a snake */
        } else if (is_duel && detail.name_width > 0) {
            detail.has_mark = false; /* two names in two colours are clear enough */
        }
        captions->left = (Label){0};
        captions->middle = (Label){0};
        captions->right = (Label){0};
        if (is_duel) {
            describe_duel(captions, shown, standing, detail, look);
        } else {
            describe_party(captions, shown, standing, detail, look);
        }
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

void captions_for_game(Captions *captions, ShownGame shown, const Canvas *canvas)
{
    const Look look = canvas->look;
    const ModeSpec *mode = mode_of(shown.record);
    const GameRecord *game = &shown.record->games[shown.index];
    const Result result = result_of(shown.board);
    const Standing standing = standing_at(shown.record, shown.index, &result);
    if (mode->has_rounds) {
        describe_match(captions, shown, &standing, look, canvas->width);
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
        describe_bonus(&captions->footer, shown.board);
    }
}
