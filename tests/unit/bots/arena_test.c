/* The rival's fast model, held against the core and against a plain flood, over random play. */
#include "bots/duel/simple.h"
#include "bots/duel/territory.h"
#include "duel/match.h"
#include "support/check.h"

#include <stddef.h>

enum { ROUNDS = 12, MAX_TICKS = 300, SIGHT = 40 };

/* Around each width at which the window packs its rows differently, and beyond its size. */
static const Venue venues[] = {
    {4, 4, false},  {4, 4, true},    {5, 9, true},    {14, 7, true},   {15, 6, false},
    {19, 20, true}, {20, 20, false}, {21, 5, false},  {30, 30, false}, {30, 29, true},
    {31, 4, true},  {6, 45, true},   {40, 33, false}, {256, 4, false}, {4, 256, true},
};

static Arena arena;

static int owner_of(Side side, int player)
{
    return side == ME ? player : 1 - player;
}

static bool bodies_match(const SnakeBoard *board, int player)
{
    bool same = true;
    for (Side side = ME; side <= FOE; side++) {
        const int owner = owner_of(side, player);
        same = same && CHECK_INT(arena_length(&arena, side), snake_board_length(board, owner));
        for (int i = 0; same && i < arena_length(&arena, side); i++) {
            const SnakePoint point = arena_head(&arena, side)[-i].point;
            same = CHECK(snake_point_equal(point, snake_board_segment(board, owner, i)));
        }
    }
    return same;
}

static bool cells_match(const SnakeBoard *board)
{
    int wrong = 0;
    for (int y = 0; y < arena.height; y++) {
        for (int x = 0; x < arena.width; x++) {
            const bool taken = snake_board_owner(board, (SnakePoint){x, y}) != SNAKE_NOBODY;
            const CellBit bit = window_bit(&arena.window, (SnakePoint){x, y});
            wrong += arena.taken[y][x] != taken;
            wrong += (arena.open.words[bit.word] & bit.mask) != (taken ? 0 : bit.mask);
        }
    }
    return CHECK_INT(wrong, 0);
}

static ArenaOutcome outcome_of(const SnakeBoard *board, int player)
{
    if (snake_board_status(board) == SNAKE_PLAYING) {
        return ARENA_GOES_ON;
    }
    if (snake_board_winner(board) == SNAKE_NOBODY) {
        return ARENA_DRAW;
    }
    return snake_board_winner(board) == player ? ARENA_I_WIN : ARENA_FOE_WINS;
}

/* Mostly after the food, so that the snakes grow and meet, and now and then blindly. */
static SnakeDirection steer(Pathfinder *pathfinder, const SnakeBoard *board, int player,
                            Random *random)
{
    const int whim = random_below(random, 100);
    if (whim < 2) {
        return snake_board_heading(board, player);
    }
    if (whim < 30) {
        return simple_wander(board, player, random);
    }
    SnakePoint food;
    snake_board_food(board, &food);
    return simple_seek(pathfinder, board, player, food, random);
}

/* Trying every pair of moves and taking it back must leave no trace. */
static bool undo_restores(const SnakeBoard *board, int player)
{
    for (int pair = 0; pair < SNAKE_DIRECTIONS * SNAKE_DIRECTIONS; pair++) {
        arena_play(&arena, (SnakeDirection)(pair / SNAKE_DIRECTIONS),
                   (SnakeDirection)(pair % SNAKE_DIRECTIONS));
        arena_undo(&arena);
    }
    return bodies_match(board, player) && cells_match(board);
}

/* For each cell, the latest step on which each side reached it, and whether it is open. */
static struct {
    int reached[SIDES];
    bool open;
} plain[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE];

static bool borders_front(const SnakeBoard *board, SnakePoint point, Side side, int step)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = point;
        if (snake_board_step(board, &next, direction) &&
            plain[next.y][next.x].reached[side] == step) {
            return true;
        }
    }
    return false;
}

/* One step of the flood, cell by cell. False if it reached nothing. */
static bool plain_step(const SnakeBoard *board, int step)
{
    bool moved = false;
    for (int cell = 0; cell < arena.width * arena.height; cell++) {
        const SnakePoint point = {cell % arena.width, cell / arena.width};
        if (!plain[point.y][point.x].open || !window_bit(&arena.window, point).mask) {
            continue;
        }
        for (Side side = ME; side <= FOE; side++) {
            if (borders_front(board, point, side, step - 1)) {
                plain[point.y][point.x].reached[side] = step;
                plain[point.y][point.x].open = false;
                moved = true;
            }
        }
    }
    return moved;
}

static void plain_flood(const SnakeBoard *board)
{
    for (int y = 0; y < arena.height; y++) {
        for (int x = 0; x < arena.width; x++) {
            plain[y][x].reached[ME] = plain[y][x].reached[FOE] = -1;
            plain[y][x].open = snake_board_owner(board, (SnakePoint){x, y}) == SNAKE_NOBODY;
        }
    }
    for (Side side = ME; side <= FOE; side++) {
        const Segment *head = arena_head(&arena, side);
        plain[head->point.y][head->point.x].reached[side] = head->bit.mask ? 0 : -1;
    }
    int step = 0;
    do {
        for (Side side = ME; side <= FOE; side++) {
            if (step < arena_length(&arena, side)) {
                const SnakePoint left = arena_tail(&arena, side)[step].point;
                plain[left.y][left.x].open = true;
            }
        }
    } while (++step <= SIGHT && plain_step(board, step));
}

static int plain_count(Side side)
{
    const Side other = side == ME ? FOE : ME;
    const bool wins_ties = arena_length(&arena, side) > arena_length(&arena, other);
    int cells = 0;
    for (int y = 0; y < arena.height; y++) {
        for (int x = 0; x < arena.width; x++) {
            cells +=
                plain[y][x].reached[side] > 0 && (wins_ties || plain[y][x].reached[other] <= 0);
        }
    }
    return cells;
}

static bool territory_matches(const SnakeBoard *board)
{
    const Territory territory = territory_measure(&arena, SIGHT);
    plain_flood(board);
    bool same = true;
    for (Side side = ME; side <= FOE; side++) {
        const int food_steps = plain[arena.food.y][arena.food.x].reached[side];
        same = same && CHECK_INT(territory.cells[side], plain_count(side)) &&
               CHECK_INT(territory.food_steps[side], food_steps > 0 ? food_steps : TERRITORY_FAR);
    }
    return same;
}

/* The arena runs beside the core for as long as it can: until the food moves or it is full. */
static bool follows_round(Venue venue, uint64_t seed, int outcomes[])
{
    SnakeGame *game = match_new_round(venue, seed);
    const SnakeBoard *board = snake_game_board(game);
    Pathfinder *pathfinder = pathfinder_new(board);
    const int player = (int)(seed % 2);
    Random random = {~seed};
    bool same = true;
    for (int tick = 0; same && tick < MAX_TICKS && outcome_of(board, player) == ARENA_GOES_ON;
         tick++) {
        if (tick == 0 || !arena_now(&arena)->has_food || arena.turns == ARENA_MAX_TURNS - 1) {
            arena_load(&arena, board, player);
        }
        same = undo_restores(board, player) && (tick % 16 != 0 || territory_matches(board));
        const SnakeDirection mine = steer(pathfinder, board, player, &random);
        const SnakeDirection foes = steer(pathfinder, board, 1 - player, &random);
        snake_game_turn(game, player, mine);
        snake_game_turn(game, 1 - player, foes);
        snake_game_tick(game);
        const ArenaOutcome outcome = arena_play(&arena, mine, foes);
        same = same && CHECK_INT(outcome, outcome_of(board, player)) && bodies_match(board, player);
        outcomes[outcome - ARENA_FOE_WINS]++;
    }
    pathfinder_free(pathfinder);
    snake_game_free(game);
    return same;
}

static void it_follows_the_core_and_floods_as_a_plain_flood_does(void)
{
    int outcomes[4] = {0};
    for (size_t i = 0; i < sizeof venues / sizeof *venues; i++) {
        /* Crowded boards are quick to play, and have the most kinds of collision. */
        const uint64_t rounds = venues[i].width * venues[i].height < 50 ? 50 * ROUNDS : ROUNDS;
        for (uint64_t seed = 0; seed < rounds && follows_round(venues[i], seed, outcomes); seed++) {
        }
    }
    CHECK(outcomes[0] > 0 && outcomes[1] > 0 && outcomes[2] > 0);
}

static void it_ends_at_the_tick_limit(void)
{
    SnakeGame *game = match_new_round((Venue){8, 5, true}, 1);
    for (int tick = 0; tick < SNAKE_DUEL_TICKS - 2; tick++) {
        snake_game_tick(game);
    }
    arena_load(&arena, snake_game_board(game), 0);
    CHECK_INT(arena_play(&arena, SNAKE_RIGHT, SNAKE_LEFT), ARENA_GOES_ON);
    CHECK_INT(arena_play(&arena, SNAKE_RIGHT, SNAKE_LEFT), ARENA_DRAW);
    snake_game_free(game);
}

static void a_position_has_one_key_however_it_is_reached(void)
{
    SnakeGame *game = match_new_round((Venue){20, 20, false}, 1);
    arena_load(&arena, snake_game_board(game), 0);
    arena_play(&arena, SNAKE_RIGHT, SNAKE_UP);
    const uint64_t other = arena_now(&arena)->key;
    arena_undo(&arena);
    arena_play(&arena, SNAKE_RIGHT, SNAKE_LEFT);
    const uint64_t played = arena_now(&arena)->key;
    snake_game_tick(game);
    arena_load(&arena, snake_game_board(game), 0);
    CHECK(arena_now(&arena)->key == played);
    CHECK(played != other);
    snake_game_free(game);
}

int main(void)
{
    RUN(it_follows_the_core_and_floods_as_a_plain_flood_does);
    RUN(it_ends_at_the_tick_limit);
    RUN(a_position_has_one_key_however_it_is_reached);
    return check_report();
}
