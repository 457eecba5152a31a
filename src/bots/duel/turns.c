#include "bots/duel/turns.h"

_Static_assert(SEARCH_MAX_PLIES <= ARENA_MAX_TURNS * PLIES_PER_TURN, "the deepest line must fit");

static int list_moves(const void *position, SearchMove moves[SEARCH_MAX_MOVES])
{
    const Turns *turns = position;
    SnakeDirection directions[SNAKE_DIRECTIONS];
    const int count = arena_moves(&turns->arena, turns->to_move, directions);
    if (count == 0) {
        moves[0] = SNAKE_UP; /* it must move, and one crash is as good as another */
        return 1;
    }
    for (int i = 0; i < count; i++) {
        moves[i] = (SearchMove)directions[i];
    }
    return count;
}

static SearchOutcome play(void *position, SearchMove move)
{
    static const SearchOutcome for_the_foe[] = {
        [ARENA_GOES_ON] = SEARCH_GOES_ON,
        [ARENA_I_WIN] = SEARCH_LOST,
        [ARENA_FOE_WINS] = SEARCH_WON,
        [ARENA_DRAW] = SEARCH_DRAWN,
    };
    Turns *turns = position;
    SearchMove *mine = &turns->my_moves[turns->arena.turns];
    if (turns->to_move == ME) {
        *mine = move;
        turns->to_move = FOE;
        return SEARCH_GOES_ON;
    }
    turns->to_move = ME;
    return for_the_foe[arena_play(&turns->arena, (SnakeDirection)*mine, (SnakeDirection)move)];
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
    return judge_position(&turns->arena, turns->outlook);
}

/* The arena's key is well mixed, so a few flipped bits are enough to tell the rest apart. */
static uint64_t key(const void *position)
{
    const Turns *turns = position;
    const unsigned pending = turns->to_move == FOE ? turns->my_moves[turns->arena.turns] + 1U : 0;
    return arena_now(&turns->arena)->key ^ (pending << 1 | turns->outlook.impatient);
}

/* Heads this close can meet on the next tick. */
static bool is_sharp(const void *position)
{
    const Arena *arena = &((const Turns *)position)->arena;
    return arena_distance(arena, arena_head(arena, ME)->point, arena_head(arena, FOE)->point) <= 2;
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
