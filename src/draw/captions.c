#include "draw/captions.h"

#include "draw/counters.h"

enum { CAMPAIGN_WIDTH = 60, MATCH_WIDTH = 40, SCORE_WIDTH = 26 };

/* The clock turns red for the last seconds of a round. */
enum { LAST_SECONDS = 10 };

/* How much the status line of a match says about a snake, besides its mark and its rounds. */
typedef struct {
    int name_width; /* 0 for no name */
    bool has_length;
} SnakeDetail;

typedef struct {
    SnakeDetail yours, others;
    bool is_packed;     /* has as few spaces as can be */
    bool is_yours_only; /* a party's other snakes are left out */
} StatusDetail;

int captions_width(Mode mode)
{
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

/* A name may end in a number, so a colon parts it from the length. A snake that has vanished is
 * dim, and has no length. */
static void add_snake(Label *label, ShownGame shown, int snake, StatusDetail status, Look look)
{
    const SnakeDetail detail = shown.roster->yours & ONLY(snake) ? status.yours : status.others;
    const int length = snake_board_length(shown.board, snake);
    /* Two names in two colours need no marks. */
    const bool has_mark =
        snake_board_players(shown.board) > 2 || !look_has_hues(look) || detail.name_width == 0;
    Label part = {0};
    if (has_mark) {
        label_add_mark(&part, snake, look);
    }
    if (detail.name_width > 0) {
        label_add(&part, ROLE_PLAIN, "%s", has_mark && !status.is_packed ? " " : "");
        roster_add_name(shown.roster, snake, detail.name_width, &part);
    }
    if (detail.has_length && length > 0) {
        label_add(&part, ROLE_PLAIN, ": %-2d", length);
    } else if (detail.has_length) {
        label_add(&part, ROLE_PLAIN, ": - ");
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
    const char *space = detail.is_packed ? "" : " ";
    for (int snake = 0; snake < snakes; snake++) {
        if (detail.is_yours_only && !(shown.roster->yours & ONLY(snake))) {
            continue;
        }
        const bool is_left = 2 * snake < snakes || detail.is_yours_only;
        Label *side = is_left ? &captions->left : &captions->right;
        if (side->text[0]) {
            label_add(side, ROLE_PLAIN, " %s", space);
        }
        add_snake(side, shown, snake, detail, look);
        label_add(side, ROLE_PLAIN, "%s", space);
        label_add_rounds(side, snake, standing->rounds[snake], look);
    }
    add_time_left(&captions->middle, shown);
}

/* Uses the fullest detail that fits in `width`. The others lose detail before your snakes do. */
static void describe_match(Captions *captions, ShownGame shown, const Standing *standing, Look look,
                           int width)
{
    enum { LONG_NAME = 12, SHORT_NAME = 6 };
    enum { GAPS = 4 }; /* two spaces on each side of the middle label */
    const SnakeDetail full = {.name_width = LONG_NAME, .has_length = true};
    const SnakeDetail brief = {.name_width = SHORT_NAME, .has_length = true};
    const SnakeDetail name = {.name_width = SHORT_NAME};
    const SnakeDetail mark = {0};
    const StatusDetail details[] = {
        {.yours = full, .others = full},
        {.yours = brief, .others = brief},
        {.yours = brief, .others = name},
        {.yours = brief, .others = name, .is_packed = true},
        {.yours = name, .others = name, .is_packed = true},
        {.yours = brief, .others = mark, .is_packed = true},
        {.yours = name, .others = mark, .is_packed = true},
        {.yours = name, .is_packed = true, .is_yours_only = true},
    };
    captions->may_widen = true;
    for (int i = 0; i < COUNT_OF(details); i++) {
        captions->left = (Label){0};
        captions->middle = (Label){0};
        captions->right = (Label){0};
        if (snake_board_players(shown.board) == 2) {
            describe_duel(captions, shown, standing, details[i], look);
        } else {
            describe_party(captions, shown, standing, details[i], look);
        }
        const int sides = label_width(&captions->left) + label_width(&captions->right);
        if (sides + label_width(&captions->middle) + GAPS <= width) {
            return;
        }
    }
}

static void describe_stage(Captions *captions, ShownGame shown, int lives, const Canvas *canvas)
{
    const GameRecord *game = &shown.record->games[shown.index];
    captions->may_widen = true;
    label_set(&captions->middle, ROLE_PLAIN, "%s %d", mode_stage_word(mode_of(shown.record)),
              game->stage);
    if (shown.stars > 0) {
        label_add(&captions->middle, ROLE_PLAIN, " ");
        label_add_stars(&captions->middle, shown.stars, canvas->look);
    }
    Label *label = canvas->width >= CAMPAIGN_WIDTH ? &captions->middle : &captions->footer;
    const int food_left = game->quota - snake_board_eaten(shown.board, 0);
    if (food_left > 0 && lives > 0) {
        label_next_item(label);
        label_add(label, ROLE_PLAIN, "%d to eat", food_left);
    }
    label_next_item(label);
    label_add_lives(label, lives, canvas->look);
}

void captions_for_game(Captions *captions, ShownGame shown, const Canvas *canvas)
{
    const ModeSpec *mode = mode_of(shown.record);
    const GameRecord *game = &shown.record->games[shown.index];
    const Result result = result_of(shown.board);
    const Standing standing = standing_at(shown.record, shown.index, &result);
    if (mode->has_rounds) {
        describe_match(captions, shown, &standing, canvas->look, canvas->width);
        return;
    }
    label_set(&captions->left, ROLE_TITLE, "Score %d", standing.score);
    if (mode->has_stages) {
        describe_stage(captions, shown, standing.lives, canvas);
    } else if (mode->has_day) {
        label_set(&captions->middle, ROLE_DIM, "Daily");
    } else if (game->rules.on_level) {
        label_set(&captions->middle, ROLE_DIM, "%s", game->rules.level.name);
    }
}
