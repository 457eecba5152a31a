#include "bots/duel/rival.h"

#include "bots/duel/gamble.h"
#include "util/basics.h"

#include <stdlib.h>

enum { TABLE_BITS = 15 };

typedef struct {
    int turns;     /* the most ticks to look ahead */
    int extension; /* and how many more while the heads are close */
    int sight;     /* steps of territory */
} Level;

static const Level levels[] = {
    [DUELIST_EASY] = {.turns = 1, .extension = 0, .sight = 2},
    [DUELIST_NORMAL] = {.turns = 2, .extension = 0, .sight = 8},
    [DUELIST_HARD] = {.turns = 24, .extension = 1, .sight = 40},
};

struct Rival {
    Level level;
    int player;
    SnakePoint food; /* as last seen */
    int food_age;    /* the ticks it has lain there */
    Search *search;
    Turns position;
};

Rival *rival_new(DuelistStyle level, int player)
{
    Rival *rival = calloc(1, sizeof *rival);
    Search *search = search_new(&turns_game, TABLE_BITS);
    if (!rival || !search) {
        free(rival);
        search_free(search);
        return NULL;
    }
    rival->level = levels[level];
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
    const Arena *arena = &rival->position.arena;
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

static SearchLimits limits_for(const Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    const int ticks_left = SNAKE_DUEL_TICKS - arena_now(arena)->ticks;
    const int turns = smaller(rival->level.turns, ticks_left);
    return (SearchLimits){.plies = turns * PLIES_PER_TURN,
                          .extension = rival->level.extension * PLIES_PER_TURN,
                          .nodes = node_budget(&arena->window)};
}

Thought rival_think(Rival *rival, const SnakeBoard *board)
{
    arena_load(&rival->position.arena, board, rival->player);
    rival->position.outlook = (Outlook){rival->level.sight, loses_patience(rival)};
    const SearchLimits limits = limits_for(rival);
    SearchResult result = search_run(rival->search, &rival->position, limits);
    if (search_is_loss(result.score)) {
        result = gamble_improve(rival->search, &rival->position, limits, result);
    }
    return (Thought){.direction = (SnakeDirection)result.move,
                     .turns = result.plies / PLIES_PER_TURN,
                     .nodes = result.nodes,
                     .decided = search_is_win(result.score) || search_is_loss(result.score)};
}
