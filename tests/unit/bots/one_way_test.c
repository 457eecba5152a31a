/* The autopilot's invariant: a snake that keeps to the one-way graph always has a move. */
#include "bots/autopilot/autopilot.h"
#include "bots/autopilot/one_way.h"
#include "core/random.h"
#include "snake/snake.h"
#include "support/check.h"

typedef enum { BY_CHANCE, BY_OLDEST_EXIT, BY_AUTOPILOT } Steering;

typedef struct {
    Pool pool;
    Graph graph;
    OneWayGraph one_way;
    Snapshot snapshot;
    Autopilot *pilot;
    Random random;
} Fixture;

static bool may_enter(const Fixture *fixture, CellId to)
{
    const CellId *exits = fixture->one_way.cells[snapshot_head(&fixture->snapshot)].exits;
    return (to == exits[ACROSS] || to == exits[ROUND]) &&
           one_way_allows(&fixture->one_way, &fixture->snapshot, to, 1);
}

static CellId choose(Fixture *fixture, const SnakeBoard *board, Steering playr)
{
    const CellId head = snapshot_head(&fixture->snapshot);
    if (playr == BY_AUTOPILOT) {
        return fixture->graph.neighbours[head].to[autopilot_choose(fixture->pilot, board)];
    }
    if (playr == BY_OLDEST_EXIT) {
        CellId step = WALL;
        fixture->one_way.last_visit[head] = snake_board_ticks(board) + 1;
        one_way_take_oldest_exit(&fixture->one_way, &fixture->snapshot, &(Route){.steps = &step});
        return step;
    }
    const CellId *exits = fixture->one_way.cells[head].exits;
    const int first = random_below(&fixture->random, EXITS);
    return may_enter(fixture, exits[first]) ? exits[first] : exits[1 - first];
}

/* Plays until the game ends or a move leaves the one-way graph. */
static SnakeStatus play(const SnakeRules *rules, uint64_t seed, Steering playr)
{
    SnakeGame *game = snake_game_new(rules, seed);
    const SnakeBoard *board = snake_game_board(game);
    Fixture fixture = {.pilot = autopilot_new(board), .random = {seed}};
    graph_init(&fixture.graph, &fixture.pool, board);
    one_way_init(&fixture.one_way, &fixture.pool, &fixture.graph,
                 snake_board_segment(board, 0, 0).y);
    snapshot_init(&fixture.snapshot, &fixture.pool, &fixture.graph);
    bool sound = true;
    const uint64_t cells = (uint64_t)(fixture.graph.slots - FIRST_CELL);

    while (sound && snake_board_status(board) == SNAKE_PLAYING &&
           snake_board_ticks(board) < 4 * cells * cells) {
        snapshot_read(&fixture.snapshot, board);
        const CellId to = choose(&fixture, board, playr);
        sound = CHECK(may_enter(&fixture, to));
        if (sound) {
            snake_game_turn(game, 0,
                            graph_direction(&fixture.graph, snapshot_head(&fixture.snapshot), to));
            snake_game_tick(game);
        }
    }
    const SnakeStatus status = snake_board_status(board);
    autopilot_free(fixture.pilot);
    pool_release(&fixture.pool);
    snake_game_free(game);
    return status;
}

/* Twelve seeds make every mix of wrap, wilting and number of foods. */
static void play_on_boards_of_every_parity(Steering playr, uint64_t seeds)
{
    for (int width = 4; width <= 9; width++) {
        for (int height = 4; height <= 9; height++) {
            SnakeRules *rules = snake_rules_new(width, height);
            for (uint64_t seed = 0; seed < seeds; seed++) {
                static const int foods[] = {1, 2, SNAKE_MAX_FOODS};
                snake_rules_set_wrap(rules, seed % 2 == 1);
                snake_rules_set_wilt(rules, seed % 4 >= 2);
                snake_rules_set_foods(rules, foods[seed % 3]);
                const SnakeStatus status = play(rules, seed, playr);
                CHECK(playr == BY_CHANCE ? status != SNAKE_DEAD : status == SNAKE_WON);
            }
            snake_rules_free(rules);
        }
    }
}

static void no_walk_along_the_one_way_graph_is_ever_trapped(void)
{
    play_on_boards_of_every_parity(BY_CHANCE, 24);
}

static void taking_the_oldest_exit_alone_fills_the_board(void)
{
    play_on_boards_of_every_parity(BY_OLDEST_EXIT, 24);
}

static void the_autopilot_keeps_to_the_one_way_graph_and_fills_the_board(void)
{
    play_on_boards_of_every_parity(BY_AUTOPILOT, 36);
}

int main(void)
{
    RUN(no_walk_along_the_one_way_graph_is_ever_trapped);
    RUN(taking_the_oldest_exit_alone_fills_the_board);
    RUN(the_autopilot_keeps_to_the_one_way_graph_and_fills_the_board);
    return check_report();
}
