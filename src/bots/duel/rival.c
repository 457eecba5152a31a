#include "bots/duel/rival.h"

#include "bots/duel/turns.h"
#include "util/basics.h"

#include <stdlib.h>

enum {
    TABLE_BITS = 15,
    BET_TICKS = 3, /* of guesses weighed; the arena needs room for them beyond the search's */
    MAX_IMPATIENCE = 4,
};

/* Where the heads were on a past tick, and the move that I made there. */
typedef struct {
    SnakePoint mine, foes;
    SnakeDirection move;
} Visit;

/* What the foe has done when its way to the food risked a head-on crash that it could not win. */
typedef enum { NERVE_UNTRIED, NERVE_YIELDS, NERVE_RECKLESS } Nerve;

struct Rival {
    Skill skill;
    int player;
    Search *search;
    int nodes; /* spent on this move */
    Turns position;

    Nerve nerve;
    bool has_dared;   /* the foe faced that choice on the latest tick */
    SnakePoint dared; /* with its head here */

    SnakePoint food;                /* the oldest, as last seen */
    int food_age;                   /* the ticks for which it has been that */
    Visit visits[SNAKE_DUEL_TICKS]; /* one for each of those ticks */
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

/* Whether a lone foe, no longer than I, can near the food only by cells that I can move to too. */
static bool is_dare(const Arena *arena)
{
    const SnakePoint food = arena->morsels[0].point;
    const int steps = arena_distance(arena, arena_head(arena, FOE)->point, food);
    SnakeDirection moves[SNAKE_DIRECTIONS];
    int ways = 0;
    int contested = 0;
    for (int i = arena_moves(arena, FOE, moves) - 1; i >= 0; i--) {
        const SnakePoint target = arena_target(arena, FOE, moves[i]);
        if (arena_distance(arena, target, food) < steps) {
            ways++;
            contested += arena_distance(arena, target, arena_head(arena, ME)->point) == 1;
        }
    }
    return arena->snakes == SIDES && arena_lead(arena, FOE) >= 0 && ways > 0 && contested == ways;
}

/* A snake that always shuns a draw leaves every close race to a foe of its own length. But standing
 * its ground pays only against a foe that gives way: a reckless one is better outgrown first. */
static void watch_nerve(Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    const SnakePoint head = arena_head(arena, FOE)->point;
    if (rival->has_dared && rival->nerve != NERVE_RECKLESS) {
        const bool went_on = arena_distance(arena, head, rival->food) <
                             arena_distance(arena, rival->dared, rival->food);
        rival->nerve = went_on ? NERVE_RECKLESS : NERVE_YIELDS;
    }
    rival->has_dared = is_dare(arena);
    rival->dared = head;
}

/* Begins the record of this tick. The record starts afresh when the oldest food changes. */
static Visit *note_visit(Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    if (!snake_point_equal(rival->food, arena->morsels[0].point) ||
        rival->food_age == SNAKE_DUEL_TICKS) {
        rival->food = arena->morsels[0].point;
        rival->food_age = 0;
    }
    Visit *visit = &rival->visits[rival->food_age++];
    visit->mine = arena_head(arena, ME)->point;
    visit->foes = arena_head(arena, arena_nearest_foe(arena, visit->mine))->point;
    return visit;
}

/* The search expects a foe to take any food that it is nearer to. Once there has been time to cross
 * the board and the food is still there, the rival stops waiting for that. Unless it is ahead, it
 * grows keener with each such wait. */
static int impatience_of(const Rival *rival)
{
    const Arena *arena = &rival->position.arena;
    const int waits = rival->food_age / (arena->width + arena->height);
    return smaller(waits, arena_overall_lead(arena) > 0 ? 1 : MAX_IMPATIENCE);
}

/* The set of moves already made from this visit's place, which only led back to it. */
static unsigned moves_tried(const Rival *rival, const Visit *visit)
{
    unsigned tried = 0;
    for (const Visit *past = rival->visits; past < visit; past++) {
        if (snake_point_equal(past->mine, visit->mine) &&
            snake_point_equal(past->foes, visit->foes)) {
            tried |= 1U << past->move;
        }
    }
    return tried;
}

/* Circling runs out the clock, which suits only the longest snake. After two waits any other takes
 * a move that it has not tried here, if there is one that does not lose. */
static SearchResult search_afresh(Rival *rival, const Visit *visit)
{
    Turns *position = &rival->position;
    const SearchLimits limits = limits_for(rival);
    position->barred = position->outlook.impatience > 1 ? moves_tried(rival, visit) : 0;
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
    watch_nerve(rival);
    Visit *visit = note_visit(rival);
    rival->position.outlook = (Outlook){
        .sight = rival->skill.sight,
        .is_shrewd = rival->skill.is_shrewd,
        .is_bold = rival->skill.is_shrewd && rival->nerve == NERVE_YIELDS,
        .impatience = impatience_of(rival),
    };
    rival->nodes = 0;
    const SearchResult result = search_afresh(rival, visit);
    visit->move = (SnakeDirection)result.move;
    return (Thought){.direction = visit->move,
                     .turns = result.plies / PLIES_PER_TURN,
                     .nodes = rival->nodes,
                     .decided = search_is_win(result.score) || search_is_loss(result.score)};
}
