/* The search understands games of alternate moves. So I choose first and the foe answers knowing my
 * choice, which errs on the safe side. Then both moves are made together, as one tick.
 */
#include "bots/duel/rival.h"

#include "bots/duel/judge.h"
#include "bots/search/search.h"
#include "util/basics.h"

#include <stdlib.h>

enum {
    PLIES_PER_TURN = 2,
    TABLE_BITS = 15,
    BET_TICKS = 3, /* of guesses weighed; the arena needs room for them beyond the search's */
};

_Static_assert(SEARCH_MAX_PLIES <= ARENA_MAX_TURNS * PLIES_PER_TURN, "the deepest line must fit");

struct Rival {
    Skill skill;
    int player;
    SnakePoint food; /* as last seen */
    int food_age;    /* the ticks it has lain there */
    Search *search;
    int nodes; /* spent on this move */

    /* The position searched, in which a move is a SnakeDirection. */
    Arena arena;
    Outlook outlook;
    Side to_move;
    SearchMove my_moves[ARENA_MAX_TURNS]; /* my choice on each turn from the root */
};

static int list_moves(const void *position, SearchMove moves[SEARCH_MAX_MOVES])
{
    const Rival *rival = position;
    SnakeDirection directions[SNAKE_DIRECTIONS];
    const int count = arena_moves(&rival->arena, rival->to_move, directions);
    moves[0] = SNAKE_UP; /* with no way out it must still move, and any crash will do */
    for (int i = 0; i < count; i++) {
        moves[i] = (SearchMove)directions[i];
    }
    return larger(count, 1);
}

static SearchOutcome play(void *position, SearchMove move)
{
    static const SearchOutcome for_the_foe[] = {SEARCH_WON, SEARCH_DRAWN, SEARCH_LOST,
                                                SEARCH_GOES_ON};
    Rival *rival = position;
    SearchMove *mine = &rival->my_moves[rival->arena.turns];
    if (rival->to_move == ME) {
        *mine = move;
        rival->to_move = FOE;
        return SEARCH_GOES_ON;
    }
    rival->to_move = ME;
    const ArenaOutcome outcome =
        arena_play(&rival->arena, (SnakeDirection)*mine, (SnakeDirection)move);
    return for_the_foe[outcome - ARENA_FOE_WINS];
}

static void undo(void *position, SearchMove move)
{
    (void)move;
    Rival *rival = position;
    if (rival->to_move == FOE) {
        rival->to_move = ME;
    } else {
        rival->to_move = FOE;
        arena_undo(&rival->arena);
    }
}

/* The stride makes sure that it is my move. */
static int evaluate(const void *position)
{
    const Rival *rival = position;
    return judge_position(&rival->arena, rival->outlook);
}

/* The arena's key is well mixed, so a few flipped bits are enough to tell the rest apart. */
static uint64_t key(const void *position)
{
    const Rival *rival = position;
    const unsigned pending = rival->to_move == FOE ? rival->my_moves[rival->arena.turns] + 1U : 0;
    return arena_now(&rival->arena)->key ^ (pending << 1 | rival->outlook.impatient);
}

/* Heads this close can meet on the next tick. */
static bool is_sharp(const void *position)
{
    const Arena *arena = &((const Rival *)position)->arena;
    return arena_distance(arena, arena_head(arena, ME)->point, arena_head(arena, FOE)->point) <= 2;
}

static const SearchGame duel_game = {
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
    .is_sharp = is_sharp,
    .stride = PLIES_PER_TURN,
};

static SearchResult best_bet(Rival *rival, SearchLimits limits, SearchResult lost, int ticks);

/* Searches the position. If it is lost, the foe may yet guess wrong within `ticks`. */
static SearchResult search_or_bet(Rival *rival, SearchLimits limits, int ticks)
{
    const SearchResult result = search_run(rival->search, rival, limits);
    rival->nodes += result.nodes;
    return search_is_loss(result.score) && ticks > 0 ? best_bet(rival, limits, result, ticks)
                                                     : result;
}

static int score_tick(Rival *rival, SnakeDirection mine, SnakeDirection foes, SearchLimits limits,
                      int ticks)
{
    const ArenaOutcome outcome = arena_play(&rival->arena, mine, foes);
    /* The small reward for lasting a tick breaks ties towards the later loss. */
    const int score = outcome == ARENA_GOES_ON
                          ? search_or_bet(rival, limits, ticks - 1).score + PLIES_PER_TURN
                          : outcome * SEARCH_WIN;
    arena_undo(&rival->arena);
    return score;
}

/* The choice when every line loses. The real foe has to guess my move, so the best is not the one
 * that loses last, which may be a dead end, but the one with the best average score. */
static SearchResult best_bet(Rival *rival, SearchLimits limits, SearchResult lost, int ticks)
{
    SnakeDirection mine[SNAKE_DIRECTIONS];
    SnakeDirection foes[SNAKE_DIRECTIONS];
    const int my_count = arena_moves(&rival->arena, ME, mine);
    const int foe_count = arena_moves(&rival->arena, FOE, foes);
    limits.nodes /= SNAKE_DIRECTIONS * SNAKE_DIRECTIONS;

    SearchResult best = lost;
    for (int i = 0; i < my_count && foe_count > 0; i++) {
        int total = 0;
        for (int j = 0; j < foe_count; j++) {
            total += score_tick(rival, mine[i], foes[j], limits, ticks);
        }
        if (total / foe_count > best.score) {
            best.score = total / foe_count;
            best.move = (SearchMove)mine[i];
        }
    }
    return best;
}

Rival *rival_new(Skill skill, int player)
{
    Rival *rival = calloc(1, sizeof *rival);
    Search *search = search_new(&duel_game, TABLE_BITS);
    if (!rival || !search) {
        free(rival);
        search_free(search);
        return NULL;
    }
    rival->skill = skill;
    rival->player = player;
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

/* The search expects the foe to take any food that it is nearer to. Once there has been time to
 * cross the board and the food is still there, the rival stops waiting for that. */
static bool loses_patience(Rival *rival)
{
    const Arena *arena = &rival->arena;
    rival->food_age = snake_point_equal(rival->food, arena->food) ? rival->food_age + 1 : 0;
    rival->food = arena->food;
    return rival->food_age > arena->width + arena->height;
}

/* A node costs a fixed amount, and more for each word that the flood covers, above all if rows
 * loop. Dividing by that cost keeps the time of a move about the same on every board. */
static int node_budget(const Window *window)
{
    enum { WORK_PER_MOVE = 340000, NODE_COST = 6, WORD_COST = 2, LOOPED_WORD_COST = 3 };
    const int word_cost = window->across.loops ? LOOPED_WORD_COST : WORD_COST;
    return WORK_PER_MOVE / (NODE_COST + word_cost * window->words);
}

Thought rival_think(Rival *rival, const SnakeBoard *board)
{
    arena_load(&rival->arena, board, rival->player);
    rival->outlook = (Outlook){rival->skill.sight, loses_patience(rival)};
    rival->nodes = 0;
    const int ticks_left = SNAKE_DUEL_TICKS - arena_now(&rival->arena)->ticks;
    const SearchLimits limits = {.plies = smaller(rival->skill.turns, ticks_left) * PLIES_PER_TURN,
                                 .extension = rival->skill.extension * PLIES_PER_TURN,
                                 .nodes = node_budget(&rival->arena.window)};
    const SearchResult result = search_or_bet(rival, limits, BET_TICKS);
    return (Thought){.direction = (SnakeDirection)result.move,
                     .turns = result.plies / PLIES_PER_TURN,
                     .nodes = rival->nodes,
                     .decided = search_is_win(result.score) || search_is_loss(result.score)};
}
