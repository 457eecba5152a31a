/* Positions with one right move. The rival is `@`, and each position is tried from both seats. */
#include "bots/rival/rival.h"
#include "duel/match.h"
#include "duel/quiz.h"

#include <string.h>

static const char letters[] = "URDL";

static void every_level_takes_food_beside_it(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "U",
                    "..*.......", //
                    ">>@.......", //
                    "..........", //
                    "..........", //
                    "..........", //
                    ".......&<<");
    }
}

static void every_level_goes_for_food_across_the_edge(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, WITH_WRAP, "U",
                    ">>@.........", //
                    "............", //
                    "............", //
                    "........&<<.", //
                    "............", //
                    "............", //
                    "..*.........", //
                    "............");
    }
}

/* The foe can only go straight on. */
static void every_level_would_rather_win_head_on_than_eat(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "U",
                    ".>>&......", //
                    ">>>>@.....", //
                    "....*.....", //
                    "..........");
    }
}

static void every_level_leaves_food_to_a_longer_foe(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "D",
                    ">>@*&<<<", //
                    "........", //
                    "........", //
                    "........", //
                    "........");
    }
}

static void every_level_keeps_off_the_tail_of_a_foe_that_can_grow(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "D",
                    ">>@>>&*.", //
                    "........", //
                    "........", //
                    "........");
    }
}

static void every_level_picks_the_food_that_it_can_have(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "D",
                    "..........", //
                    ">>@..1&<<.", //
                    "..........", //
                    "..........", //
                    "..........", //
                    "..2.......", //
                    "..........");
    }
}

/* Both foes are two steps away, and only one of them is searched. */
static void every_level_keeps_clear_of_two_heads_at_once(void)
{
    for (BotKind level = BOT_EASY; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "D",
                    "..>>>&..2.", //
                    "..........", //
                    "...>>@1C<<", //
                    ".........^", //
                    "..........", //
                    "..........");
    }
}

/* The food is too far for easy's and normal's flood fill to find. */
static void every_bot_takes_the_long_way_round_a_wall(void)
{
    for (BotKind kind = BOT_GREEDY; kind <= BOT_HARD; kind++) {
        CHECK_MOVES(kind, 0, "D",
                    "..v#*.........", //
                    "..v#..........", //
                    "..@#..........", //
                    "...#..........", //
                    "...#########..", //
                    "..............", //
                    "....########..", //
                    "&<<.#.........");
    }
}

static void every_bot_goes_for_food_through_a_portal(void)
{
    for (BotKind kind = BOT_GREEDY; kind <= BOT_HARD; kind++) {
        CHECK_MOVES(kind, 0, "U",
                    "........#...*..", //
                    "......a.#......", //
                    "........#...a..", //
                    "....>>@.#......", //
                    "........#......", //
                    "........#......", //
                    "&<<.....#......");
    }
}

/* The foe is far off, but its head can come out of the portal onto the food. */
static void every_bot_minds_a_longer_foe_beyond_a_portal(void)
{
    for (BotKind kind = BOT_GREEDY; kind <= BOT_HARD; kind++) {
        CHECK_MOVES(kind, 0, "U",
                    ".......#......", //
                    ".......#......", //
                    ".>>>&a.#.a*@<<", //
                    ".......#...#..", //
                    ".......#......");
    }
}

static void food_in_a_dead_end_is_left_alone(void)
{
    for (BotKind level = BOT_NORMAL; level <= BOT_HARD; level++) {
        CHECK_MOVES(level, 0, "R",
                    ".*@.......", //
                    ">>^.......", //
                    "^.........", //
                    "^.........", //
                    "^.........", //
                    "^<<....&<<");
    }
}

/* Whether hard contests the food, once it has seen the foe make that move in the same position. */
static bool stands_its_ground_after(const char *foes_move)
{
    const Picture level = PICTURE("...........", //
                                  "...........", //
                                  "...........", //
                                  "..>>@*&<<..", //
                                  "...........", //
                                  "...........", //
                                  "...........");
    SnakeGame *first = picture_game(0, level);
    SnakeGame *again = picture_game(0, level);
    Bot bot = match_new_bot(BOT_HARD, snake_game_board(first), 0, 1);
    CHECK(bot_choose(&bot, snake_game_board(first)) != SNAKE_RIGHT);
    picture_duel(first, "U", foes_move);
    bot_choose(&bot, snake_game_board(first));
    const bool stands = bot_choose(&bot, snake_game_board(again)) == SNAKE_RIGHT;
    bot_free(&bot);
    snake_game_free(first);
    snake_game_free(again);
    return stands;
}

static void hard_risks_a_draw_only_against_a_foe_that_gives_way(void)
{
    CHECK(stands_its_ground_after("D"));
    CHECK(!stands_its_ground_after("L"));
}

/* After eating, the snake can be forced into a crash in five ticks, and no sooner. */
static void hard_sees_a_trap_five_ticks_ahead(void)
{
    CHECK_MOVES(BOT_HARD, 0, "U",
                "........", //
                "......>@", //
                ".....>^*", //
                "....&...", //
                "....^...", //
                "..>>^...");
}

/* To the right it could have the food, but only by a lane along the wall that the foe can shut. */
static void far_ahead_hard_leaves_food_that_would_cost_it_its_room(void)
{
    CHECK_MOVES(BOT_HARD, 0, "D",
                ".......*...", //
                "..>@.......", //
                ">>^v&......", //
                "^..v^......", //
                "^..v^....>v", //
                "^<.>^.....v", //
                ">^v<<<<<..v", //
                "^<<....^..v", //
                ".......^<.v", //
                "........^.v", //
                "........^<<");
}

/* The foe is about to eat. The way down is open only if its tail then leaves on time, and it will
 * not if the next food grows in its path. */
static void far_ahead_hard_does_not_count_on_a_tail_that_new_food_could_hold_up(void)
{
    CHECK_MOVES(BOT_HARD, 0, "L",
                "..>>>>>>>>v", //
                "........v<v", //
                "........v^v", //
                "..v<....v^v", //
                "..@^<v<.v^<", //
                "v<..^<^.>>v", //
                "v^....^<<.v", //
                "v^v<<<<<^<<", //
                "&^<....^<..", //
                "*..........", //
                "...........");
}

/* The dead end would last two ticks longer, but to the right the foe has to guess. */
static void when_every_line_loses_hard_makes_the_foe_guess(void)
{
    CHECK_MOVES(BOT_HARD, 0, "R",
                "..@.&<<<", //
                ">>^....^", //
                "^......^", //
                "^......^", //
                "^<<..>>^", //
                "*.......");
}

/* Whether the hard rival, as snake 1, wins within `ticks` whatever follows the given scripts. */
static bool wins_against_every_reply(Picture picture, char mine[], char foes[], int ticks)
{
    SnakeGame *game = picture_game(0, picture);
    const SnakeBoard *board = snake_game_board(game);
    picture_duel(game, mine, foes);
    bool wins = snake_board_winner(board) == 0;
    if (snake_board_status(board) == SNAKE_PLAYING && ticks > 0) {
        const size_t played = strlen(mine);
        mine[played] = letters[quiz_ask(BOT_HARD, board, 0, 1)];
        wins = true;
        for (const char *reply = letters; wins && *reply; reply++) {
            foes[played] = *reply;
            wins = wins_against_every_reply(picture, mine, foes, ticks - 1);
        }
        mine[played] = foes[played] = '\0';
    }
    snake_game_free(game);
    return wins;
}

/* Any other move lets the foe out of the corner. */
static void hard_carries_out_a_forced_kill(void)
{
    enum { TICKS = 4 };
    const Picture cornered = PICTURE(".....>>v", //
                                     ".......v", //
                                     ">>>>>@.&", //
                                     ".....*..", //
                                     "........", //
                                     "........");
    char mine[TICKS + 1] = "";
    char foes[TICKS + 1] = "";
    quiz_check(HERE, BOT_HARD, 0, "R", cornered);
    CHECK(wins_against_every_reply(cornered, mine, foes, TICKS));
}

/* Snake 2 goes round and round on one square. Returns whether snake 1 eats in the time given. */
static bool eats_beside_a_circling_foe(BotKind level, SnakeGame *game, int ticks)
{
    const SnakeBoard *board = snake_game_board(game);
    const int length = snake_board_length(board, 0);
    Bot bot = match_new_bot(level, board, 0, 1);
    for (int tick = 0; tick < ticks && snake_board_status(board) == SNAKE_PLAYING &&
                       snake_board_length(board, 0) == length;
         tick++) {
        snake_game_turn(game, 0, bot_choose(&bot, board));
        snake_game_turn(game, 1, (snake_board_heading(board, 1) + 1) % SNAKE_DIRECTIONS);
        snake_game_tick(game);
    }
    const bool ate = snake_board_length(board, 0) > length;
    bot_free(&bot);
    snake_game_free(game);
    return ate;
}

static void it_fetches_food_that_a_nearer_foe_leaves_alone(void)
{
    SnakeGame *game = picture_game(0, PICTURE(">>@.........", //
                                              "............", //
                                              "............", //
                                              "............", //
                                              "............", //
                                              ".......&<<..", //
                                              "............", //
                                              "............", //
                                              "............", //
                                              "...........*"));
    CHECK(eats_beside_a_circling_foe(BOT_NORMAL, game, 100));
}

/* Snake 1 eats once, and then circles between the rival and the food, where it could cut off any
 * way round. A rival that only takes what is safest circles too, and loses at the tick limit. */
static void hard_breaks_a_standoff(void)
{
    static const char opening[] =
        "DLLDDRRRRRRRRDDDRDLLURDRULDRULDRULDRULDRRULDRRULDLLURDLLURDRRULDRRULDLLURD";
    static const char lap[] = "LLURRD";
    SnakeGame *game = match_new_round(match_rules_for_duel(19, 19, false), 16);
    const SnakeBoard *board = snake_game_board(game);
    Bot bot = match_new_bot(BOT_HARD, board, 1, 16);
    for (size_t tick = 0; tick < 300 && snake_board_eaten(board, 1) == 0; tick++) {
        const size_t lead_in = strlen(opening);
        const char *key = tick < lead_in ? &opening[tick] : &lap[(tick - lead_in) % strlen(lap)];
        snake_game_turn(game, 0, (SnakeDirection)(strchr(letters, *key) - letters));
        snake_game_turn(game, 1, bot_choose(&bot, board));
        snake_game_tick(game);
    }
    CHECK_INT(snake_board_eaten(board, 1), 1);
    CHECK_INT(snake_board_status(board), SNAKE_PLAYING);
    bot_free(&bot);
    snake_game_free(game);
}

/* The foe circles the food and leaves no gap, so there is nothing to gain but a mistake of its. */
static void a_rival_that_is_behind_never_settles_into_a_circle(void)
{
    enum { LAP = 8, SIDE = 9, PATIENCE = 4 * SIDE, TICKS = PATIENCE + 5 * LAP };
    static const SnakeDirection lap[LAP] = {SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_DOWN, SNAKE_DOWN,
                                            SNAKE_LEFT,  SNAKE_LEFT,  SNAKE_UP,   SNAKE_UP};
    SnakeGame *game = picture_game(0, PICTURE(">>@......", //
                                              ".........", //
                                              ".........", //
                                              "...&>v...", //
                                              "...^*v...", //
                                              "...^<<...", //
                                              ".........", //
                                              ".........", //
                                              "........."));
    const SnakeBoard *board = snake_game_board(game);
    Bot bot = match_new_bot(BOT_NORMAL, board, 0, 1);
    bool made[LAP][SIDE][SIDE][SNAKE_DIRECTIONS] = {0};
    int repeats = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        const SnakePoint head = snake_board_segment(board, 0, 0);
        const SnakeDirection move = bot_choose(&bot, board);
        repeats += tick >= PATIENCE && made[tick % LAP][head.y][head.x][move];
        made[tick % LAP][head.y][head.x][move] = true;
        snake_game_turn(game, 0, move);
        snake_game_turn(game, 1, lap[tick % LAP]);
        snake_game_tick(game);
    }
    CHECK_INT(repeats, 0);
    CHECK_INT(snake_board_status(board), SNAKE_PLAYING);
    bot_free(&bot);
    snake_game_free(game);
}

static void it_finds_food_beyond_its_bitboard(void)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        SnakeGame *game = match_new_round(match_rules_for_duel(120, 90, seed % 2 == 0), seed);
        CHECK(eats_beside_a_circling_foe(BOT_NORMAL, game, 500));
    }
}

static RivalMove first_move(BotKind level, MatchRules setup)
{
    SnakeGame *game = match_new_round(setup, 1);
    Bot bot = match_new_bot(level, snake_game_board(game), 0, 1);
    const RivalMove move = rival_choose(bot.rival, snake_game_board(game));
    bot_free(&bot);
    snake_game_free(game);
    return move;
}

static void each_level_looks_further_than_the_one_before(void)
{
    const MatchRules standard = match_rules_for_duel(20, 20, false);
    CHECK_INT(first_move(BOT_EASY, standard).ticks_ahead, 1);
    CHECK_INT(first_move(BOT_NORMAL, standard).ticks_ahead, 2);
    CHECK(first_move(BOT_HARD, standard).ticks_ahead > 6);
}

static void hard_spends_fewer_nodes_on_a_larger_board(void)
{
    const RivalMove small = first_move(BOT_HARD, match_rules_for_duel(10, 10, true));
    const RivalMove large = first_move(BOT_HARD, match_rules_for_duel(256, 256, true));
    CHECK(large.ticks_ahead > 2);
    CHECK(large.nodes < small.nodes);
}

int main(void)
{
    RUN(every_level_takes_food_beside_it);
    RUN(every_level_goes_for_food_across_the_edge);
    RUN(every_level_would_rather_win_head_on_than_eat);
    RUN(every_level_leaves_food_to_a_longer_foe);
    RUN(every_level_keeps_off_the_tail_of_a_foe_that_can_grow);
    RUN(every_level_picks_the_food_that_it_can_have);
    RUN(every_level_keeps_clear_of_two_heads_at_once);
    RUN(every_bot_takes_the_long_way_round_a_wall);
    RUN(every_bot_goes_for_food_through_a_portal);
    RUN(every_bot_minds_a_longer_foe_beyond_a_portal);
    RUN(food_in_a_dead_end_is_left_alone);
    RUN(hard_risks_a_draw_only_against_a_foe_that_gives_way);
    RUN(hard_sees_a_trap_five_ticks_ahead);
    RUN(far_ahead_hard_leaves_food_that_would_cost_it_its_room);
    RUN(far_ahead_hard_does_not_count_on_a_tail_that_new_food_could_hold_up);
    RUN(when_every_line_loses_hard_makes_the_foe_guess);
    RUN(hard_carries_out_a_forced_kill);
    RUN(it_fetches_food_that_a_nearer_foe_leaves_alone);
    RUN(hard_breaks_a_standoff);
    RUN(a_rival_that_is_behind_never_settles_into_a_circle);
    RUN(it_finds_food_beyond_its_bitboard);
    RUN(each_level_looks_further_than_the_one_before);
    RUN(hard_spends_fewer_nodes_on_a_larger_board);
    return check_report();
}
