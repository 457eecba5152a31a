/* A seed means one game on every platform. These values may never change. */
#include "core/random.h"
#include "support/picture.h"
#include "util/basics.h"

typedef struct {
    int side;
    bool wrap;
    uint64_t seed;
    const char *moves;
    SnakeStatus status;
    int ticks;
    SnakePoint head;
    int score;
    SnakePoint food;
} WorkedValue;

static const WorkedValue worked_values[] = {
    {20, false, 0, "", SNAKE_PLAYING, 0, {10, 10}, 0, {13, 17}},
    {20, false, UINT64_MAX, "", SNAKE_PLAYING, 0, {10, 10}, 0, {17, 17}},
    {20, false, 15, "..", SNAKE_PLAYING, 2, {12, 10}, 1, {12, 15}},
    {20, false, 15, "..L........", SNAKE_DEAD, 10, {19, 10}, 1, {12, 15}},
    {20, false, 1, "U+L.", SNAKE_PLAYING, 2, {9, 9}, 0, {7, 11}},
    {20, false, 15, "..ULDRULDR", SNAKE_PLAYING, 10, {12, 10}, 1, {12, 15}},
    {4, true, 3, "RRRDRRRDRRR", SNAKE_PLAYING, 11, {3, 0}, 1, {2, 2}},
};

static SnakeGame *open_game(int width, int height, bool wrap, uint64_t seed)
{
    SnakeRules *rules = snake_rules_new(width, height);
    snake_rules_set_wrap(rules, wrap);
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

static void the_random_numbers_are_splitmix64(void)
{
    Random random = {0};
    CHECK(random_next(&random) == UINT64_C(0xE220A8397B1DCDAF));
    CHECK(random_next(&random) == UINT64_C(0x6E789E6AA1B965F4));
}

static void the_snake_starts_in_the_middle_heading_right(void)
{
    SnakeGame *game = open_game(7, 5, false, 0);
    CHECK_PICTURE(game,
                  ".......", //
                  ".......", //
                  ".>>@...", //
                  ".......", //
                  "...*...");
    CHECK_INT(snake_board_heading(snake_game_board(game), 0), SNAKE_RIGHT);
    snake_game_free(game);
}

static void the_worked_values_hold(void)
{
    for (int i = 0; i < COUNT_OF(worked_values); i++) {
        const WorkedValue *value = &worked_values[i];
        SnakeGame *game = open_game(value->side, value->side, value->wrap, value->seed);
        picture_play(game, value->moves);
        const SnakeBoard *board = snake_game_board(game);
        SnakePoint food;
        CHECK(snake_board_food(board, &food));
        CHECK_POINT(food, value->food.x, value->food.y);
        CHECK_POINT(snake_board_segment(board, 0, 0), value->head.x, value->head.y);
        CHECK_INT(snake_board_status(board), value->status);
        CHECK_INT(snake_board_ticks(board), value->ticks);
        CHECK_INT(snake_board_score(board, 0), value->score);
        snake_game_free(game);
    }
}

/* Replays with bonuses depend on every draw from the second generator. */
static void a_seed_gives_the_same_bonuses(void)
{
    SnakeRules *rules = snake_rules_new(6, 6);
    snake_rules_set_wrap(rules, true);
    snake_rules_set_bonus(rules, true);
    int points = 0;
    for (uint64_t seed = 1; seed <= 50; seed++) {
        SnakeGame *game = snake_game_new(rules, seed);
        while (picture_play(game, "RRRRRD") != 0) {
        }
        CHECK_INT(snake_board_status(snake_game_board(game)), SNAKE_WON);
        points += snake_board_score(snake_game_board(game), 0);
        snake_game_free(game);
    }
    CHECK_INT(points, 2861);
    snake_rules_free(rules);
}

int main(void)
{
    RUN(the_random_numbers_are_splitmix64);
    RUN(the_snake_starts_in_the_middle_heading_right);
    RUN(the_worked_values_hold);
    RUN(a_seed_gives_the_same_bonuses);
    return check_report();
}
