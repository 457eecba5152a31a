#include "bots/duel/rival.h"

#include "bots/duel/judge.h"
#include "core/random.h"

#include <stdlib.h>

enum { TABLE_BITS = 15 };

typedef struct {
    Arena arena;
    Side to_move;
    SearchMove my_moves[ARENA_MAX_TURNS + 1];
} Duel;

struct Rival {
    DuelistStyle level;
    int player;
    Random random;
    Search *search;
    Duel duel;
};

static int list_moves(const void *position, SearchMove moves[SEARCH_MAX_MOVES])
{
    const Duel *duel = position;
    SnakeDirection directions[SNAKE_DIRECTIONS];
    const int count = arena_moves(&duel->arena, duel->to_move, directions);
    for (int i = 0; i < count; i++) {
        moves[i] = (SearchMove)directions[i];
    }
    if (count == 0) {
        moves[0] = SNAKE_UP;
        return 1;
    }
    return count;
}

static SearchOutcome play(void *position, SearchMove move)
{
    static const SearchOutcome for_the_foe[] = {[ARENA_GOES_ON] = SEARCH_GOES_ON,
                                                [ARENA_I_WIN] = SEARCH_LOST,
                                                [ARENA_FOE_WINS] = SEARCH_WON,
                                                [ARENA_DRAW] = SEARCH_DRAWN};
    Duel *duel = position;
    SearchMove *mine = &duel->my_moves[duel->arena.turns];
    if (duel->to_move == ME) {
        *mine = move;
        duel->to_move = FOE;
        return SEARCH_GOES_ON;
    }
    duel->to_move = ME;
    return for_the_foe[arena_play(&duel->arena, (SnakeDirection)*mine, (SnakeDirection)move)];
}

static void undo(void *position, SearchMove move)
{
    (void)move;
    Duel *duel = position;
    if (duel->to_move == ME) {
        arena_undo(&duel->arena);
    }
    duel->to_move = duel->to_move == ME ? FOE : ME;
}

static int evaluate(const void *position)
{
    const Duel *duel = position;
    return judge_position(&duel->arena);
}

static uint64_t key(const void *position)
{
    const Duel *duel = position;
    const uint64_t pending = duel->to_move == FOE ? duel->my_moves[duel->arena.turns] + 1U : 0;
    return arena_now(&duel->arena)->key ^ pending;
}

static bool is_sharp(const void *position)
{
    const Arena *arena = &((const Duel *)position)->arena;
    return arena_distance(arena, arena_head(arena, ME)->point, arena_head(arena, FOE)->point) <= 2;
}

static const SearchGame duel_game = {list_moves,          play, undo, evaluate, key, is_sharp,
                                     RIVAL_PLIES_PER_TURN};

Rival *rival_new(DuelistStyle level, int player, uint64_t seed)
{
    Rival *rival = calloc(1, sizeof *rival);
    Search *search = search_new(&duel_game, TABLE_BITS);
    if (!rival || !search) {
        free(rival);
        search_free(search);
        return NULL;
    }
    rival->level = level;
    rival->player = player;
    rival->random = (Random){seed};
    rival->search = search;
    return rival;
}

void rival_free(Rival *rival)
{
    if (rival) {
        search_free(rival->search);
        free(rival);
    }
}

SearchResult rival_think(Rival *rival, const SnakeBoard *board)
{
    arena_load(&rival->duel.arena, board, rival->player);
    SearchLimits limits = {48, 2, 200000 / (rival->duel.arena.window.words + 1)};
    if (rival->level == DUELIST_EASY)
        limits = (SearchLimits){2, 0, 1000};
    if (rival->level == DUELIST_NORMAL)
        limits = (SearchLimits){4, 0, 10000};
    return search_run(rival->search, &rival->duel, limits);
}
