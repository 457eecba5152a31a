#include "bots/duel/turns.h"

#include "util/basics.h"

#include <limits.h>

_Static_assert(SEARCH_MAX_PLIES <= ARENA_MAX_TURNS * PLIES_PER_TURN, "the deepest line must fit");

static int steps_to_nearest_food(const Arena *arena, SnakePoint from)
{
    int least = SNAKE_MAX_SIDE * 2;
    for (int food = 0; food < arena->foods; food++) {
        if (arena_has_food(arena, food)) {
            least = smaller(least, arena_distance(arena, from, arena->morsels[food].point));
        }
    }
    return least;
}

/* A foe that is not searched meets me head-on if I would crash, and otherwise makes for food. */
static SnakeDirection guess_move(const Arena *arena, int foe, SnakePoint my_target)
{
    SnakeDirection moves[SNAKE_DIRECTIONS];
    SnakeDirection best = SNAKE_UP;
    int least = INT_MAX;
    for (int i = arena_moves(arena, foe, moves) - 1; i >= 0; i--) {
        const SnakePoint target = arena_target(arena, foe, moves[i]);
        const bool strikes = snake_point_equal(target, my_target) && arena_lead(arena, foe) <= 0;
        const int cost = strikes ? -1 : steps_to_nearest_food(arena, target);
        if (cost < least) {
            best = moves[i];
            least = cost;
        }
    }
    return best;
}

void turns_plan(const Arena *arena, SnakeDirection mine, TickPlan *plan)
{
    plan->foe = arena_nearest_foe(arena, arena_head(arena, ME)->point);
    plan->moves[ME] = mine;
    for (int foe = FOE; foe < arena->snakes; foe++) {
        if (foe != plan->foe && arena_lives(arena, foe)) {
            plan->moves[foe] = guess_move(arena, foe, arena_target(arena, ME, mine));
        }
    }
}

ArenaOutcome turns_play(Turns *turns, const TickPlan *plan)
{
    const ArenaOutcome outcome = arena_play(&turns->arena, plan->moves);
    int *worth = &turns->next_food_worths[turns->arena.turns];
    *worth =
        outcome == ARENA_GOES_ON ? worth[-1] + judge_next_food(&turns->arena, turns->outlook) : 0;
    return outcome;
}

static int list_moves(const void *position, SearchMove moves[SEARCH_MAX_MOVES])
{
    const Turns *turns = position;
    const int snake = turns->to_move == ME ? ME : turns->plans[turns->arena.turns].foe;
    SnakeDirection directions[SNAKE_DIRECTIONS];
    const int count = arena_moves(&turns->arena, snake, directions);
    moves[0] = SNAKE_UP; /* with no way out it must still move, and any crash will do */
    const unsigned barred = snake == ME && turns->arena.turns == 0 ? turns->barred : 0;
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (!(barred >> directions[i] & 1)) {
            moves[listed++] = (SearchMove)directions[i];
        }
    }
    return larger(listed, 1);
}

static SearchOutcome play(void *position, SearchMove move)
{
    static const SearchOutcome for_the_foe[] = {
        [ARENA_GOES_ON] = SEARCH_GOES_ON,
        [ARENA_WON] = SEARCH_LOST,
        [ARENA_LOST] = SEARCH_WON,
        [ARENA_DRAWN] = SEARCH_DRAWN,
    };
    Turns *turns = position;
    TickPlan *plan = &turns->plans[turns->arena.turns];
    if (turns->to_move == ME) {
        turns_plan(&turns->arena, (SnakeDirection)move, plan);
        turns->to_move = FOE;
        return SEARCH_GOES_ON;
    }
    plan->moves[plan->foe] = (SnakeDirection)move;
    turns->to_move = ME;
    return for_the_foe[turns_play(turns, plan)];
}

static void undo(void *position, SearchMove move)
{
    (void)move;
    Turns *turns = position;
    if (turns->to_move == FOE) {
        turns->to_move = ME;
    } else {
        turns->to_move = FOE;
        arena_undo(&turns->arena);
    }
}

/* The stride makes sure that it is my move. */
static int evaluate(const void *position)
{
    const Turns *turns = position;
    return judge_position(&turns->arena, turns->outlook) +
           turns->next_food_worths[turns->arena.turns];
}

/* The arena's key is well mixed, so a few flipped bits are enough to tell the rest apart. */
static uint64_t key(const void *position)
{
    const Turns *turns = position;
    const unsigned pending =
        turns->to_move == FOE ? turns->plans[turns->arena.turns].moves[ME] + 1U : 0;
    const unsigned barred = turns->arena.turns == 0 ? turns->barred : 0;
    const uint64_t mood = (uint64_t)turns->outlook.impatience << 1 | turns->outlook.is_bold;
    const uint64_t next_food = (uint64_t)turns->next_food_worths[turns->arena.turns];
    return arena_now(&turns->arena)->key ^ (pending | barred << 3 | mood << 7 | next_food << 11);
}

/* Heads this close can meet on the next tick. */
static bool is_sharp(const void *position)
{
    const Arena *arena = &((const Turns *)position)->arena;
    const SnakePoint head = arena_head(arena, ME)->point;
    return arena_distance(arena, head, arena_head(arena, arena_nearest_foe(arena, head))->point) <=
           2;
}

const SearchGame turns_game = {
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
    .is_sharp = is_sharp,
    .stride = PLIES_PER_TURN,
};
