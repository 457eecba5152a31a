#include "bots/duel/judge.h"

#include "bots/duel/territory.h"

static int food_steps(const Arena *arena, const Territory *territory, Side side)
{
    const Segment *head = arena_head(arena, side);
    const bool in_window = head->spot.mask && window_spot(&arena->window, arena->food).mask;
    return in_window ? territory->food_steps[side]
                     : arena_distance(arena, head->point, arena->food);
}

static int judge_food(const Arena *arena, const Territory *territory)
{
    const Moment *now = arena_now(arena);
    if (!now->has_food) {
        const int haste = 20 * (now->ticks - now->eaten_at);
        return now->eater == ME ? haste : -haste;
    }
    const int mine = food_steps(arena, territory, ME);
    const int foes = food_steps(arena, territory, FOE);
    const int margin = mine != foes ? foes - mine : arena_lead(arena);
    const int pull = 2 * arena_distance(arena, arena_head(arena, ME)->point, arena->food);
    if (margin == 0) {
        return -pull;
    }
    int worth = 900 - 20 * (margin > 0 ? mine : foes);
    if (worth < 0)
        worth = 0;
    return (margin > 0 ? worth : -worth) - pull;
}

int judge_position(const Arena *arena)
{
    if (arena_now(arena)->outcome == ARENA_DRAW) {
        return -3000;
    }
    const Territory territory = territory_measure(arena);
    return 2 * (territory.cells[ME] - territory.cells[FOE]) + 1000 * arena_lead(arena) +
           judge_food(arena, &territory);
}
