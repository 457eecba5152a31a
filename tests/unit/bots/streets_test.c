/* The autopilot's invariant: a snake that keeps to the streets always has a move. */
#include "bots/autopilot/autopilot.h"
#include "bots/autopilot/streets.h"
#include "core/random.h"
#include "snake/snake.h"
#include "support/check.h"

typedef enum { BY_CHANCE, BY_PATROL, BY_AUTOPILOT } Driver;

typedef struct {
    Pool pool;
    Floor floor;
    Streets streets;
    Timetable table;
    Autopilot *pilot;
    Random random;
} Town;

static bool may_enter(const Town *town, CellId to)
{
    const CellId *exits = town->streets.at[timetable_head(&town->table)].exits;
    return (to == exits[ACROSS] || to == exits[ROUND]) &&
           streets_allow(&town->streets, &town->table, to, 1);
}

static CellId choose(Town *town, const SnakeBoard *board, Driver driver)
{
    const CellId head = timetable_head(&town->table);
    if (driver == BY_AUTOPILOT) {
        return town->floor.neighbours[head].to[autopilot_choose(town->pilot, board)];
    }
    if (driver == BY_PATROL) {
        CellId step = WALL;
        town->streets.last_visit[head] = snake_board_ticks(board) + 1;
        streets_patrol(&town->streets, &town->table, &(Route){.steps = &step});
        return step;
    }
    const CellId *exits = town->streets.at[head].exits;
    const int first = random_below(&town->random, EXITS);
    return may_enter(town, exits[first]) ? exits[first] : exits[1 - first];
}

/* Plays until the game ends or a move leaves the streets. */
static SnakeStatus drive(const SnakeRules *rules, uint64_t seed, Driver driver)
{
    SnakeGame *game = snake_game_new(rules, seed);
    const SnakeBoard *board = snake_game_board(game);
    Town town = {.pilot = autopilot_new(board), .random = {seed}};
    floor_init(&town.floor, &town.pool, board);
    streets_init(&town.streets, &town.pool, &town.floor, snake_board_segment(board, 0, 0).y);
    timetable_init(&town.table, &town.pool, &town.floor);
    bool sound = true;
    const uint64_t cells = (uint64_t)(town.floor.slots - FIRST_CELL);

    while (sound && snake_board_status(board) == SNAKE_PLAYING &&
           snake_board_ticks(board) < 4 * cells * cells) {
        timetable_read(&town.table, board);
        const CellId to = choose(&town, board, driver);
        sound = CHECK(may_enter(&town, to));
        if (sound) {
            snake_game_turn(game, 0, floor_direction(&town.floor, timetable_head(&town.table), to));
            snake_game_tick(game);
        }
    }
    const SnakeStatus status = snake_board_status(board);
    autopilot_free(town.pilot);
    pool_release(&town.pool);
    snake_game_free(game);
    return status;
}

/* Twelve seeds make every mix of wrap, wilting and number of foods. */
static void drive_on_boards_of_every_parity(Driver driver, uint64_t seeds)
{
    for (int width = 4; width <= 9; width++) {
        for (int height = 4; height <= 9; height++) {
            SnakeRules *rules = snake_rules_new(width, height);
            for (uint64_t seed = 0; seed < seeds; seed++) {
                static const int foods[] = {1, 2, SNAKE_MAX_FOODS};
                snake_rules_set_wrap(rules, seed % 2 == 1);
                snake_rules_set_wilt(rules, seed % 4 >= 2);
                snake_rules_set_foods(rules, foods[seed % 3]);
                const SnakeStatus status = drive(rules, seed, driver);
                CHECK(driver == BY_CHANCE ? status != SNAKE_DEAD : status == SNAKE_WON);
            }
            snake_rules_free(rules);
        }
    }
}

static void no_walk_along_the_streets_is_ever_trapped(void)
{
    drive_on_boards_of_every_parity(BY_CHANCE, 24);
}

static void the_patrol_alone_fills_the_board(void)
{
    drive_on_boards_of_every_parity(BY_PATROL, 24);
}

static void the_autopilot_keeps_to_the_streets_and_fills_the_board(void)
{
    drive_on_boards_of_every_parity(BY_AUTOPILOT, 36);
}

int main(void)
{
    RUN(no_walk_along_the_streets_is_ever_trapped);
    RUN(the_patrol_alone_fills_the_board);
    RUN(the_autopilot_keeps_to_the_streets_and_fills_the_board);
    return check_report();
}
