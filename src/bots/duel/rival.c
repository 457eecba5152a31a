#include "bots/duel/rival.h"

#include "bots/duel/history.h"
#include "bots/duel/turns.h"
#include "util/basics.h"

#include <stdlib.h>

enum {
    TABLE_BITS = 15,
    BET_TICKS = 3, /* of guesses weighed; the arena needs room for them beyond the search's */
    MAX_IMPATIENCE = 4,
};

struct Rival {
    Skill skill;
    int player;
    Search *search;
    int nodes; /* spent on this move */
    Turns position;
    History history;
};

Rival *rival_new(Skill skill, int player)
{
    Rival *rival = calloc(1, sizeof *rival);
    Search *search = search_new(&turns_game, TABLE_BITS);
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

static SearchResult best_bet(Rival *rival, SearchLimits limits, SearchResult lost, int ticks);

/* Searches the position. If it is lost, the foe may yet guess wrong within `ticks`. */
static SearchResult search_or_bet(Rival *rival, SearchLimits limits, int ticks)
{
    const SearchResult result = search_run(rival->search, &rival->position, limits);
    rival->nodes += result.nodes;
    return search_is_loss(result.score) && ticks > 0 ? best_bet(rival, limits, result, ticks)
                                                     : result;
}

static int score_tick(Rival *rival, const TickPlan *plan, SearchLimits limits, int ticks)
{
    static const int endings[] = {
        [ARENA_WON] = SEARCH_WIN, [ARENA_LOST] = -SEARCH_WIN, [ARENA_DRAWN] = 0};
    const ArenaOutcome outcome = turns_play(&rival->position, plan);
    /* The small reward for lasting a tick breaks ties towards the later loss. */
    const int score = outcome == ARENA_GOES_ON
                          ? search_or_bet(rival, limits, ticks - 1).score + PLIES_PER_TURN
                          : endings[outcome];
    arena_undo(&rival->position.arena);
    return score;
}

/* The choice when every line loses. The real foe has to guess my move, so the best is not the one
 * that loses last, which may be a dead end, but the one with the best average score. */
static SearchResult best_bet(Rival *rival, SearchLimits limits, SearchResult lost, int ticks)
{
    const Arena *arena = &rival->position.arena;
    SnakeDirection mine[SNAKE_DIRECTIONS];
    SnakeDirection foes[SNAKE_DIRECTIONS];
    const int my_count = arena_moves(arena, ME, mine);
    const int foe_count =
        arena_moves(arena, arena_nearest_foe(arena, arena_head(arena, ME)->point), foes);
    limits.nodes /= SNAKE_DIRECTIONS * SNAKE_DIRECTIONS;

    SearchResult best = lost;
    for (int i = 0; i < my_count && foe_count > 0; i++) {
        TickPlan plan;
        turns_plan(arena, mine[i], &plan);
        int total = 0;
        for (int j = 0; j < foe_count; j++) {
            plan.moves[plan.foe] = foes[j];
            total += score_tick(rival, &plan, limits, ticks);
        }
        if (total / foe_count > best.score) {
            best.score = total / foe_count;
            best.move = (SearchMove)mine[i];
        }
    }
    return best;
}

/* A node costs a fixed amount, more for each snake and food, and more for each word that the flood
 * covers, above all if rows loop. Dividing by that cost keeps the time of a move about the same on
 * every board. In a party, all the snakes share the work of a duel's two. */
static int node_budget(const Arena *arena)
{
    enum {
        WORK_PER_TICK = 600000,
        SNAKE_COST = 3,
        FOOD_COST = 1,
        WORD_COST = 2,
        LOOPED_WORD_COST = 3
    };
    const int word_cost = arena->window.across.loops ? LOOPED_WORD_COST : WORD_COST;
    const int cost =
        SNAKE_COST * arena->snakes + FOOD_COST * arena->foods + word_cost * arena->window.words;
    return WORK_PER_TICK / arena->snakes / cost;
}

static SearchLimits limits_for(const Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    const int ticks_left = SNAKE_DUEL_TICKS - arena_now(arena)->ticks;
    return (SearchLimits){.plies = smaller(rival->skill.turns, ticks_left) * PLIES_PER_TURN,
                          .extension = rival->skill.extension * PLIES_PER_TURN,
                          .nodes = node_budget(arena)};
}

/* The search expects a foe to take any food that it is nearer to. Once there has been time to cross
 * the board and the food is still there, the rival stops waiting for that. Unless it is ahead, it
 * grows keener with each such wait. */
static int impatience_of(const Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    const int waits = history_waits(&rival->history, arena);
    return smaller(waits, arena_overall_lead(arena) > 0 ? 1 : MAX_IMPATIENCE);
}

/* Circling runs out the clock, which suits only the longest snake. After two waits any other takes
 * a move that it has not tried here, if there is one that does not lose. */
static SearchResult search_afresh(Rival *rival)
{
    Turns *position = &rival->position;
    const SearchLimits limits = limits_for(rival);
    position->barred = position->outlook.impatience > 1 ? history_moves_tried(&rival->history) : 0;
    if (position->barred) {
        const SearchResult fresh = search_run(rival->search, position, limits);
        const bool is_fresh = !(position->barred >> fresh.move & 1);
        rival->nodes += fresh.nodes;
        position->barred = 0;
        if (is_fresh && !search_is_loss(fresh.score)) {
            return fresh;
        }
    }
    return search_or_bet(rival, limits, BET_TICKS);
}

Thought rival_think(Rival *rival, const SnakeBoard *board)
{
    arena_load(&rival->position.arena, board, rival->player);
    history_observe(&rival->history, &rival->position.arena);
    rival->position.outlook = (Outlook){
        .sight = rival->skill.sight,
        .is_shrewd = rival->skill.is_shrewd,
        .is_bold = rival->skill.is_shrewd && rival->history.nerve == NERVE_YIELDS,
        .impatience = impatience_of(rival),
    };
    rival->nodes = 0;
    const SearchResult result = search_afresh(rival);
    history_note_move(&rival->history, (SnakeDirection)result.move);
    return (Thought){.direction = (SnakeDirection)result.move,
                     .turns = result.plies / PLIES_PER_TURN,
                     .nodes = rival->nodes,
                     .decided = search_is_win(result.score) || search_is_loss(result.score)};
}
