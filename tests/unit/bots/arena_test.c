/* The rival's fast model, held against the core and against a plain flood, over random play. */
#include "bots/duel/simple.h"
#include "bots/duel/territory.h"
#include "duel/match.h"
#include "support/check.h"

#include <stddef.h>

enum { ROUNDS = 8, MAX_TICKS = 300, SIGHT = 40 };

/* Around each width at which the window packs its rows differently, and beyond its size. */
static const Venue venues[] = {
    {4, 4, 2, 1, false, false},   {4, 4, 2, 9, true, true},     {5, 9, 2, 1, true, true},
    {8, 4, 3, 2, false, true},    {8, 7, 6, 9, true, false},    {9, 5, 4, 1, true, true},
    {14, 7, 2, 1, true, false},   {15, 6, 5, 3, false, true},   {19, 20, 2, 1, true, false},
    {20, 20, 4, 3, false, true},  {21, 5, 2, 5, false, false},  {30, 30, 2, 1, false, false},
    {30, 29, 3, 1, true, false},  {31, 4, 2, 1, true, true},    {6, 45, 2, 2, true, false},
    {40, 33, 6, 4, false, false}, {256, 4, 2, 1, false, false}, {4, 256, 2, 1, true, false},
};

static Arena arena;
static int seats[SNAKE_MAX_SNAKES]; /* of the arena's snakes */

/* What the rounds have been through, so that none of it goes untested by chance. */
static struct {
    int outcomes[ARENA_DRAWN + 1];
    int vanishings, wiltings;
} met;

static void load(const SnakeBoard *board, int player)
{
    arena_load(&arena, board, player);
    int count = 0;
    for (int i = 0; i < snake_board_players(board); i++) {
        const int seat = (player + i) % snake_board_players(board);
        if (snake_board_length(board, seat) > 0) {
            seats[count++] = seat;
        }
    }
    CHECK_INT(arena.snakes, count);
}

static bool bodies_match(const SnakeBoard *board)
{
    bool same = true;
    for (int snake = ME; same && snake < arena.snakes; snake++) {
        const int length = arena_lives(&arena, snake) ? arena_length(&arena, snake) : 0;
        same = CHECK_INT(length, snake_board_length(board, seats[snake]));
        for (int i = 0; same && i < length; i++) {
            const SnakePoint point = arena_head(&arena, snake)[-i].point;
            same = CHECK(snake_point_equal(point, snake_board_segment(board, seats[snake], i)));
        }
    }
    return same;
}

/* The foods that the arena has left must be the board's oldest, and the rest must be new. */
static bool foods_match(const SnakeBoard *board, SnakeEvents events, bool *all_known)
{
    int left = 0;
    bool same = true;
    for (int food = 0; same && food < arena.foods; food++) {
        if (arena_has_food(&arena, food)) {
            same = CHECK(
                snake_point_equal(arena.morsels[food].point, snake_board_food_at(board, left++)));
        }
    }
    *all_known = left == arena.foods;
    return same && CHECK_INT(*all_known, !(events & (SNAKE_EVENT_ATE | SNAKE_EVENT_WILTED)));
}

static bool cells_match(const SnakeBoard *board)
{
    int wrong = 0;
    for (int y = 0; y < arena.height; y++) {
        for (int x = 0; x < arena.width; x++) {
            const bool taken = snake_board_owner(board, (SnakePoint){x, y}) != SNAKE_NOBODY;
            const CellBit bit = window_bit(&arena.window, (SnakePoint){x, y});
            wrong += (arena.owners[y][x] != 0) != taken;
            wrong += (arena.open.words[bit.word] & bit.mask) != (taken ? 0 : bit.mask);
        }
    }
    return CHECK_INT(wrong, 0);
}

static ArenaOutcome outcome_of(const SnakeBoard *board, int player)
{
    bool outdone = false;
    for (int other = 0; other < snake_board_players(board); other++) {
        const bool longer = snake_board_length(board, other) > snake_board_length(board, player);
        outdone |= !snake_board_cause(board, other) && (longer || snake_board_cause(board, player));
    }
    if (snake_board_status(board) == SNAKE_PLAYING) {
        return snake_board_cause(board, player) ? ARENA_LOST : ARENA_GOES_ON;
    }
    if (snake_board_winner(board) == SNAKE_NOBODY && !outdone) {
        return ARENA_DRAWN;
    }
    return snake_board_winner(board) == player ? ARENA_WON : ARENA_LOST;
}

/* Mostly after the food, so that the snakes grow and meet, and now and then blindly. */
static SnakeDirection steer(Pathfinder *pathfinder, const SnakeBoard *board, int player,
                            Random *random)
{
    const int whim = random_below(random, 100);
    if (whim < 2 || snake_board_length(board, player) == 0) {
        return snake_board_heading(board, player);
    }
    if (whim < 30) {
        return simple_wander(board, player, random);
    }
    const Goals goals = {1, {snake_board_food_at(board, player % snake_board_foods(board))}};
    return simple_seek(pathfinder, board, player, goals, random);
}

/* Trying moves and taking them back must leave no trace. */
static bool undo_restores(const SnakeBoard *board, Random *random)
{
    for (int pair = 0; pair < SNAKE_DIRECTIONS * SNAKE_DIRECTIONS; pair++) {
        SnakeDirection moves[SNAKE_MAX_SNAKES] = {(SnakeDirection)(pair / SNAKE_DIRECTIONS),
                                                  (SnakeDirection)(pair % SNAKE_DIRECTIONS)};
        for (int snake = SIDES; snake < arena.snakes; snake++) {
            moves[snake] = (SnakeDirection)random_below(random, SNAKE_DIRECTIONS);
        }
        arena_play(&arena, moves);
        arena_undo(&arena);
    }
    return bodies_match(board) && cells_match(board);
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
    for (int snake = ME; snake < arena.snakes; snake++) {
        const Segment *head = arena_head(&arena, snake);
        if (arena_lives(&arena, snake) && head->bit.mask) {
            plain[head->point.y][head->point.x].reached[snake == ME ? ME : FOE] = 0;
        }
    }
    int step = 0;
    do {
        for (int player = 0; player < snake_board_players(board); player++) {
            const int index = snake_board_length(board, player) - 1 - step;
            if (index >= 0) {
                const SnakePoint left = snake_board_segment(board, player, index);
                plain[left.y][left.x].open = true;
            }
        }
    } while (++step <= SIGHT && plain_step(board, step));
}

/* Leaves out a rim of so many columns and rows. */
static int plain_count(Side side, bool wins_ties, SnakePoint rim)
{
    const Side other = side == ME ? FOE : ME;
    int cells = 0;
    for (int y = rim.y; y < arena.height - rim.y; y++) {
        for (int x = rim.x; x < arena.width - rim.x; x++) {
            cells +=
                plain[y][x].reached[side] > 0 && (wins_ties || plain[y][x].reached[other] <= 0);
        }
    }
    return cells;
}

static bool territory_matches(const SnakeBoard *board)
{
    const int lead = arena_overall_lead(&arena);
    Territory territory;
    territory_measure(&territory, &arena, SIGHT, lead);
    plain_flood(board);
    bool same = true;
    for (Side side = ME; same && side <= FOE; side++) {
        const bool wins_ties = side == ME ? lead > 0 : lead < 0;
        const SnakePoint rim = {(arena.width + 1) / 4, (arena.height + 1) / 4};
        same = CHECK_INT(territory.cells[side], plain_count(side, wins_ties, (SnakePoint){0, 0})) &&
               (!arena.window.is_whole ||
                CHECK_INT(territory.middle_cells[side], plain_count(side, wins_ties, rim)));
        for (int food = 0; same && food < arena.foods; food++) {
            const SnakePoint point = arena.morsels[food].point;
            const int steps = plain[point.y][point.x].reached[side];
            same = CHECK_INT(territory.food_steps[food][side], steps > 0 ? steps : TERRITORY_FAR);
        }
    }
    return same;
}

/* Plays the same tick on the core and in the arena. */
static SnakeEvents play_both(SnakeGame *game, Pathfinder *pathfinder, Random *random)
{
    SnakeDirection moves[SNAKE_MAX_SNAKES];
    for (int snake = ME; snake < arena.snakes; snake++) {
        moves[snake] = steer(pathfinder, snake_game_board(game), seats[snake], random);
        snake_game_turn(game, seats[snake], moves[snake]);
    }
    met.outcomes[arena_play(&arena, moves)]++;
    return snake_game_tick(game);
}

/* The arena runs beside the core for as long as it can: until new food grows or it is full. */
static bool follows_round(Venue venue, uint64_t seed)
{
    SnakeGame *game = match_new_round(venue, seed);
    const SnakeBoard *board = snake_game_board(game);
    Pathfinder *pathfinder = pathfinder_new(board);
    const int player = (int)seed % venue.snakes;
    Random random = {~seed};
    bool same = true;
    bool is_loaded = false;
    for (int tick = 0; same && tick < MAX_TICKS && outcome_of(board, player) == ARENA_GOES_ON;
         tick++) {
        if (!is_loaded || arena.turns == ARENA_MAX_TURNS - 1) {
            load(board, player);
        }
        same = undo_restores(board, &random) && (tick % 16 != 0 || territory_matches(board));
        const SnakeEvents events = play_both(game, pathfinder, &random);
        same = same && CHECK_INT(arena_now(&arena)->outcome, outcome_of(board, player));
        if (same && outcome_of(board, player) == ARENA_GOES_ON) {
            same = bodies_match(board) && foods_match(board, events, &is_loaded);
            met.vanishings += (events & SNAKE_EVENT_CRASHED) != 0;
            met.wiltings += (events & SNAKE_EVENT_WILTED) != 0;
        }
    }
    pathfinder_free(pathfinder);
    snake_game_free(game);
    return same;
}

static void it_follows_the_core_and_floods_as_a_plain_flood_does(void)
{
    for (size_t i = 0; i < sizeof venues / sizeof *venues; i++) {
        /* Crowded boards are quick to play, and have the most kinds of collision. */
        const uint64_t rounds = venues[i].width * venues[i].height < 60 ? 50 * ROUNDS : ROUNDS;
        for (uint64_t seed = 0; seed < rounds && follows_round(venues[i], seed); seed++) {
        }
    }
    CHECK(met.outcomes[ARENA_WON] > 0 && met.outcomes[ARENA_LOST] > 0 &&
          met.outcomes[ARENA_DRAWN] > 0);
    CHECK(met.vanishings > 0 && met.wiltings > 0);
}

static const SnakeDirection straight_on[] = {SNAKE_RIGHT, SNAKE_LEFT};

static void it_ends_at_the_tick_limit(void)
{
    SnakeGame *game = match_new_round(venue_for_duel(8, 5, true), 1);
    for (int tick = 0; tick < SNAKE_DUEL_TICKS - 2; tick++) {
        snake_game_tick(game);
    }
    arena_load(&arena, snake_game_board(game), 0);
    CHECK_INT(arena_play(&arena, straight_on), ARENA_GOES_ON);
    CHECK_INT(arena_play(&arena, straight_on), ARENA_DRAWN);
    snake_game_free(game);
}

static void a_position_has_one_key_however_it_is_reached(void)
{
    SnakeGame *game = match_new_round(venue_for_duel(20, 20, false), 1);
    arena_load(&arena, snake_game_board(game), 0);
    arena_play(&arena, (SnakeDirection[]){SNAKE_RIGHT, SNAKE_UP});
    const uint64_t other = arena_now(&arena)->key;
    arena_undo(&arena);
    arena_play(&arena, straight_on);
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
