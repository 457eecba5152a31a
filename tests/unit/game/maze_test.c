#include "game/maze/maze.h"

#include "core/random.h"
#include "game/scores.h"
#include "store/replays/replay_format.h"
#include "support/check.h"
#include "support/runs.h"
#include "util/basics.h"
#include "util/hash.h"

#include <inttypes.h>
#include <stdio.h>

static SnakeGround ground[SNAKE_MAX_SIDE * SNAKE_MAX_SIDE];

static bool is_fertile(const Level *level, int x, int y)
{
    return level_contains(level, (SnakePoint){x, y}) &&
           ground[y * level->width + x] == SNAKE_GROUND_FERTILE;
}

static bool is_square(const Level *level, int x, int y)
{
    return is_fertile(level, x, y) && is_fertile(level, x + 1, y) && is_fertile(level, x, y + 1) &&
           is_fertile(level, x + 1, y + 1);
}

static bool check_cell(const Level *level, int x, int y)
{
    const SnakePoint point = {x, y};
    const SnakePoint opposite = {level->width - 1 - x, level->height - 1 - y};
    if (level_is_wall(level, point)) {
        return CHECK(level_is_wall(level, opposite));
    }
    if (level_portal_at(level, point) < 0) {
        return CHECK(is_square(level, x, y) || is_square(level, x - 1, y) ||
                     is_square(level, x, y - 1) || is_square(level, x - 1, y - 1));
    }
    bool holds = CHECK(level_portal_at(level, opposite) >= 0);
    for (int step = 1; step <= 3 && holds; step++) {
        holds = CHECK(is_fertile(level, x + step, y) && is_fertile(level, x - step, y) &&
                      is_fertile(level, x, y + step) && is_fertile(level, x, y - step));
    }
    return holds;
}

static bool check_maze(const Level *level)
{
    SnakeRules *rules = level_rules(level);
    snake_rules_map(rules, ground);
    SnakeGame *game = snake_game_new(rules, 1);
    snake_rules_set_snakes(rules, SNAKE_MAX_SNAKES);
    bool holds = CHECK(game != NULL) && CHECK(snake_rules_check(rules) == NULL);
    for (int cell = 0; cell < level->width * level->height && holds; cell++) {
        holds = check_cell(level, cell % level->width, cell / level->width);
    }
    for (int tick = 0; tick < 5 && holds; tick++) {
        snake_game_tick(game);
        holds = CHECK_INT(snake_board_status(snake_game_board(game)), SNAKE_PLAYING);
    }
    snake_game_free(game);
    snake_rules_free(rules);
    /* The open board, on which the generator falls back, is the only one with no idea. */
    return holds && CHECK(level->idea[0] != '\0');
}

static void check_seed(Size size, uint64_t seed)
{
    const int tightness = (int)(seed % (MAZE_TIGHTEST + 2));
    const Level level =
        tightness > MAZE_TIGHTEST ? maze_make(size, seed) : maze_make_tight(size, seed, tightness);
    if (!CHECK(size_equal(size, (Size){level.width, level.height})) || !check_maze(&level)) {
        printf("at %dx%d with seed %" PRIu64 "\n", size.width, size.height, seed);
    }
}

static void mazes_of_any_size_keep_the_rules(void)
{
    Random random = {1};
    for (int i = 0; i < 120; i++) {
        const int spread = i % 2 == 0 ? 4 : 40;
        const int width = MAZE_MIN_SIDE + random_below(&random, spread);
        const int height = MAZE_MIN_SIDE + random_below(&random, spread);
        check_seed((Size){width, height}, random_next(&random));
        check_seed(MAZE_SIZE, random_next(&random));
    }
    check_seed((Size){MAZE_MIN_SIDE, SNAKE_MAX_SIDE}, 1);
    check_seed((Size){SNAKE_MAX_SIDE - 1, MAZE_MIN_SIDE + 1}, 2);
    check_seed((Size){SNAKE_MAX_SIDE, SNAKE_MAX_SIDE}, 3);
}

static void a_side_that_is_too_short_is_raised(void)
{
    const Level level = maze_make((Size){4, 20}, 1);
    CHECK_INT(level.width, MAZE_MIN_SIDE);
    CHECK_INT(level.height, 20);
}

static int count_walls(const Level *level)
{
    int walls = 0;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        walls += level_is_wall(level, (SnakePoint){cell % level->width, cell / level->width});
    }
    return walls;
}

static void tighter_mazes_have_more_wall_and_the_loosest_no_portals(void)
{
    int looser_walls = 0;
    for (int tightness = 0; tightness <= MAZE_TIGHTEST; tightness++) {
        int walls = 0;
        int portals = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            const Level level = maze_make_tight(MAZE_SIZE, seed, tightness);
            walls += count_walls(&level);
            portals += level.portal_pairs;
        }
        CHECK(walls > looser_walls);
        CHECK(tightness == MAZE_TIGHTEST || (portals > 0) == (tightness > 0));
        looser_walls = walls;
    }
}

/* Replays and scores depend on these. If one changes, mend the generator, never the number. */
static void a_seed_and_a_size_give_the_same_maze_for_ever(void)
{
    static const struct {
        Size size;
        int seeds;
        uint32_t hash;
    } pinned[] = {{{30, 18}, 60, 3237907355},
                  {{12, 12}, 20, 1471089581},
                  {{41, 23}, 20, 693088068},
                  {{130, 77}, 4, 237028658}};
    for (int i = 0; i < COUNT_OF(pinned); i++) {
        uint32_t hash = HASH_START;
        for (int seed = 0; seed < pinned[i].seeds; seed++) {
            const Level levels[] = {
                maze_make(pinned[i].size, (uint64_t)seed),
                maze_make_tight(pinned[i].size, (uint64_t)seed, seed % (MAZE_TIGHTEST + 1))};
            hash = hash_mix(hash, (int)(level_hash(&levels[0]) >> 1));
            hash = hash_mix(hash, (int)(level_hash(&levels[1]) >> 1));
        }
        CHECK_INT(hash, pinned[i].hash);
    }
}

/* Writes a game on this level, and returns the table that it belongs to when it is read back. */
static TableName table_after_reading(const Level *level, uint64_t seed)
{
    Record plan = plan_of(MODE_CLASSIC, seed);
    rules_use_level(&plan.games[0].rules, level);
    Run run = {0};
    run_start(&run, &plan, NULL);
    Buffer text = {0};
    replay_format(&run.record, &text);
    run_free(&run);

    Record record;
    Problem problem;
    CHECK(replay_parse(buffer_span(&text), &record, &problem));
    const TableName name = scores_table_name(&record);
    record_free(&record);
    buffer_free(&text);
    return name;
}

static void a_replay_is_in_a_maze_only_if_its_level_is_the_very_maze_of_its_seed(void)
{
    Level level = maze_make(MAZE_SIZE, 7);
    CHECK_TEXT(table_after_reading(&level, 7).text, "maze 30x18, speed 5");
    CHECK_HAS(table_after_reading(&level, 8).text, "level Maze (");
    level.wrap = !level.wrap;
    CHECK_HAS(table_after_reading(&level, 7).text, "level Maze (");
    level.wrap = !level.wrap;
    APPEND(level.name, "s");
    CHECK_HAS(table_after_reading(&level, 7).text, "level Mazes (");
}

int main(void)
{
    RUN(mazes_of_any_size_keep_the_rules);
    RUN(a_side_that_is_too_short_is_raised);
    RUN(tighter_mazes_have_more_wall_and_the_loosest_no_portals);
    RUN(a_seed_and_a_size_give_the_same_maze_for_ever);
    RUN(a_replay_is_in_a_maze_only_if_its_level_is_the_very_maze_of_its_seed);
    return check_report();
}
