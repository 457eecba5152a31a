/* The simple bots one move at a time, and what all the bots of a duel share. The bot is `@`. */
#include "duel/match.h"
#include "duel/quiz.h"

static void random_makes_every_move_that_does_not_crash(void)
{
    CHECK_MOVES(BOT_RANDOM, 0, "URD",
                "*......", //
                ">>@....", //
                ".......", //
                "....&<<");
    CHECK_MOVES(BOT_RANDOM, 0, "D",
                ">>@v<.*", //
                "...v...", //
                "...&...", //
                ".......");
}

static void random_counts_a_tail_as_gone_and_crosses_open_edges(void)
{
    CHECK_MOVES(BOT_RANDOM, WITH_WRAP, "URD",
                ">>@v..*", //
                "...v...", //
                "...&...", //
                ".......");
}

static void greedy_takes_any_shortest_path(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "RD",
                "........", //
                ">>@.....", //
                "........", //
                "....*...", //
                ".....&<<");
}

static void greedy_goes_round_a_body(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "D",
                "...v<<..", //
                ">>@v.*..", //
                "...v....", //
                "...>>&..", //
                "........");
}

static void greedy_risks_a_head_on_only_when_it_is_longer(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "D",
                ">>@*&<<", //
                ".......", //
                ".......", //
                ".......");
    CHECK_MOVES(BOT_GREEDY, 0, "R",
                ">>@*&<<", //
                "^......", //
                ".......", //
                ".......");
}

static void greedy_keeps_out_of_a_space_smaller_than_itself(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "R",
                ".*@.....", //
                ">>^.....", //
                "^.......", //
                "^....&<<");
}

static void greedy_goes_for_the_nearest_food_that_it_can_have(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "D",
                "......1.", //
                ">>@.....", //
                "........", //
                "..2.....", //
                ".....&<<");
    CHECK_MOVES(BOT_GREEDY, 0, "D",
                ".........", //
                ">>@..2&<<", //
                ".........", //
                ".........", //
                ".........", //
                "..1......");
}

static void greedy_minds_the_head_of_every_foe(void)
{
    CHECK_MOVES(BOT_GREEDY, 0, "D",
                ">>@*C<<.", //
                "........", //
                "........", //
                ".....&<<");
}

/* Returns the food eaten. */
static int play_alone(BotKind kind, SnakeGame *game, int ticks)
{
    const SnakeBoard *board = snake_game_board(game);
    Bot bot = match_new_bot(kind, board, 0, 1);
    for (int tick = 0; tick < ticks; tick++) {
        snake_game_turn(game, 0, bot_choose(&bot, board));
        snake_game_tick(game);
    }
    CHECK_INT(snake_board_status(board), SNAKE_PLAYING);
    const int eaten = snake_board_eaten(board, 0);
    bot_free(&bot);
    snake_game_free(game);
    return eaten;
}

static void every_bot_can_play_alone_among_walls_and_portals(void)
{
    for (BotKind kind = BOT_RANDOM; kind <= BOT_HARD; kind++) {
        SnakeGame *game = picture_game(0, PICTURE("#############", //
                                                  "#@....#.....#", //
                                                  "#.....#.....#", //
                                                  "#..a..#..a..#", //
                                                  "#.....#.....#", //
                                                  "#.....#....*#", //
                                                  "#############"));
        CHECK_INT(play_alone(kind, game, 20) > 0, kind != BOT_RANDOM);
    }
}

static void no_bot_steps_into_a_wall_while_it_has_a_way_out(void)
{
    for (BotKind kind = BOT_RANDOM; kind <= BOT_HARD; kind++) {
        CHECK_MOVES(kind, 0, "D",
                    "..#.*....", //
                    ">>@#.....", //
                    ".#.#.....", //
                    ".###.>>&.", //
                    ".........");
    }
}

static void a_bot_whose_snake_has_vanished_keeps_its_heading(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@....*", //
                                              ".....&<<", //
                                              ">>C.....", //
                                              "........"));
    PLAY_PARTY(game, "U", ".", ".");
    for (BotKind kind = BOT_RANDOM; kind <= BOT_HARD; kind++) {
        CHECK_INT(quiz_ask(kind, snake_game_board(game), 0, 1), SNAKE_UP);
    }
    snake_game_free(game);
}

static void with_no_way_out_every_bot_still_moves(void)
{
    for (BotKind kind = BOT_RANDOM; kind <= BOT_HARD; kind++) {
        CHECK_MOVES(kind, 0, "U",
                    "@v<<...", //
                    "^<.....", //
                    ".......", //
                    "*...&<<");
    }
}

static void after_the_round_every_bot_keeps_its_heading(void)
{
    SnakeGame *game = picture_game(0, PICTURE("*......", //
                                              ">>@.&<<", //
                                              ".......", //
                                              "......."));
    picture_duel(game, ".", ".");
    for (BotKind kind = BOT_RANDOM; kind <= BOT_HARD; kind++) {
        CHECK_INT(quiz_ask(kind, snake_game_board(game), 1, 1), SNAKE_LEFT);
    }
    snake_game_free(game);
}

int main(void)
{
    RUN(random_makes_every_move_that_does_not_crash);
    RUN(random_counts_a_tail_as_gone_and_crosses_open_edges);
    RUN(greedy_takes_any_shortest_path);
    RUN(greedy_goes_round_a_body);
    RUN(greedy_risks_a_head_on_only_when_it_is_longer);
    RUN(greedy_keeps_out_of_a_space_smaller_than_itself);
    RUN(greedy_goes_for_the_nearest_food_that_it_can_have);
    RUN(greedy_minds_the_head_of_every_foe);
    RUN(every_bot_can_play_alone_among_walls_and_portals);
    RUN(no_bot_steps_into_a_wall_while_it_has_a_way_out);
    RUN(a_bot_whose_snake_has_vanished_keeps_its_heading);
    RUN(with_no_way_out_every_bot_still_moves);
    RUN(after_the_round_every_bot_keeps_its_heading);
    return check_report();
}
