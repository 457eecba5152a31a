#include "bots/duel/history.h"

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
static void watch_nerve(History *history, const Arena *arena)
{
    const SnakePoint head = arena_head(arena, FOE)->point;
    if (history->has_dared && history->nerve != NERVE_RECKLESS) {
        const bool went_on = arena_distance(arena, head, history->food) <
                             arena_distance(arena, history->dared, history->food);
        history->nerve = went_on ? NERVE_RECKLESS : NERVE_YIELDS;
    }
    history->has_dared = is_dare(arena);
    history->dared = head;
}

void history_observe(History *history, const Arena *arena)
{
    watch_nerve(history, arena);
    if (!snake_point_equal(history->food, arena->morsels[0].point) ||
        history->food_age == SNAKE_DUEL_TICKS) {
        history->food = arena->morsels[0].point;
        history->food_age = 0;
    }
    Visit *visit = &history->visits[history->food_age++];
    visit->mine = arena_head(arena, ME)->point;
    visit->foes = arena_head(arena, arena_nearest_foe(arena, visit->mine))->point;
}

void history_note_move(History *history, SnakeDirection move)
{
    history->visits[history->food_age - 1].move = move;
}

int history_waits(const History *history, const Arena *arena)
{
    return history->food_age / (arena->width + arena->height);
}

unsigned history_moves_tried(const History *history)
{
    const Visit *visit = &history->visits[history->food_age - 1];
    unsigned tried = 0;
    for (const Visit *past = history->visits; past < visit; past++) {
        if (snake_point_equal(past->mine, visit->mine) &&
            snake_point_equal(past->foes, visit->foes)) {
            tried |= 1U << past->move;
        }
    }
    return tried;
}
