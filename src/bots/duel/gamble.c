#include "bots/duel/gamble.h"

typedef struct {
    Search *search;
    Turns *position;
    int nodes; /* spent so far */
} Gamble;

static SearchResult best_bet(Gamble *gamble, SearchLimits limits, SearchResult lost, int ticks);

/* If the foe guessed right and I am still lost, it may yet guess wrong on a later tick. */
static int score_position(Gamble *gamble, SearchLimits limits, int ticks)
{
    const SearchResult result = search_run(gamble->search, gamble->position, limits);
    gamble->nodes += result.nodes;
    if (search_is_loss(result.score) && ticks > 0) {
        return best_bet(gamble, limits, result, ticks).score;
    }
    return result.score;
}

static int score_tick(Gamble *gamble, SnakeDirection mine, SnakeDirection foes, SearchLimits limits,
                      int ticks)
{
    int score = 0;
    switch (arena_play(&gamble->position->arena, mine, foes)) {
    case ARENA_GOES_ON:
        /* The small reward for lasting a tick breaks ties towards the later loss. */
        score = score_position(gamble, limits, ticks - 1) + PLIES_PER_TURN;
        break;
    case ARENA_I_WIN:
        score = SEARCH_WIN;
        break;
    case ARENA_FOE_WINS:
        score = -SEARCH_WIN;
        break;
    case ARENA_DRAW:
        break;
    }
    arena_undo(&gamble->position->arena);
    return score;
}

/* The move with the best average score, unless none improves on `lost`. */
static SearchResult best_bet(Gamble *gamble, SearchLimits limits, SearchResult lost, int ticks)
{
    SnakeDirection mine[SNAKE_DIRECTIONS];
    SnakeDirection foes[SNAKE_DIRECTIONS];
    const int my_count = arena_moves(&gamble->position->arena, ME, mine);
    const int foe_count = arena_moves(&gamble->position->arena, FOE, foes);
    limits.nodes /= SNAKE_DIRECTIONS * SNAKE_DIRECTIONS;

    SearchResult best = lost;
    for (int i = 0; i < my_count && foe_count > 0; i++) {
        int total = 0;
        for (int j = 0; j < foe_count; j++) {
            total += score_tick(gamble, mine[i], foes[j], limits, ticks);
        }
        if (total / foe_count > best.score) {
            best.score = total / foe_count;
            best.move = (SearchMove)mine[i];
        }
    }
    return best;
}

SearchResult gamble_improve(Search *search, Turns *position, SearchLimits limits, SearchResult lost)
{
    Gamble gamble = {search, position, lost.nodes};
    lost.move = best_bet(&gamble, limits, lost, GAMBLE_TICKS).move;
    lost.nodes = gamble.nodes;
    return lost;
}
