#include "bots/duel/judge.h"

#include "bots/duel/territory.h"
#include "util/basics.h"

enum { CELL_WORTH = 2, CRAMP_COST = 3000 };

/* A step towards the food must be worth the row of territory that it gives up, or the snake would
 * sit in the middle and starve. */
static int step_worth(const Arena *arena)
{
    return CELL_WORTH * (arena->window.across.size + arena->window.down.size) / 2;
}

/* A cell of length is worth the longest way to it, so that any food is worth fetching. */
static int meal_worth(const Arena *arena)
{
    return step_worth(arena) * (arena->width + arena->height);
}

/* On a board larger than the window, the middle stands in for the territory out of sight. */
static int remoteness_cost(const Arena *arena, Side side)
{
    if (arena->wrap || (arena->width <= WINDOW_MAX_SIDE && arena->height <= WINDOW_MAX_SIDE)) {
        return 0;
    }
    const SnakePoint centre = {arena->width / 2, arena->height / 2};
    return step_worth(arena) * arena_distance(arena, arena_head(arena, side)->point, centre) / 4;
}

/* A snake with less room than its length will probably die, though too far ahead to see. */
static int ground_worth(const Arena *arena, Outlook outlook, const Territory *territory, Side side)
{
    const int needed = smaller(arena_length(arena, side), outlook.sight);
    const int lacking = needed - territory->cells[side];
    const bool cramped = lacking > 0 && arena_head(arena, side)->bit.mask;
    const int cramp_cost = cramped ? CRAMP_COST * lacking / needed : 0;
    return CELL_WORTH * territory->cells[side] - cramp_cost - remoteness_cost(arena, side);
}

/* The flood knows the true way, but only within its sight and its window. */
static int steps_to_food(const Arena *arena, Outlook outlook, const Territory *territory, Side side)
{
    const Segment *head = arena_head(arena, side);
    const int direct = arena_distance(arena, head->point, arena->food);
    const bool in_window = head->bit.mask && window_bit(&arena->window, arena->food).mask;
    return in_window && direct <= outlook.sight ? territory->food_steps[side] : direct;
}

/* The food is as good as eaten by whoever is nearer, less the steps still to go. */
static int race_worth(const Arena *arena, Outlook outlook, const Territory *territory)
{
    const int mine = steps_to_food(arena, outlook, territory, ME);
    const int foes = steps_to_food(arena, outlook, territory, FOE);
    const int my_edge = mine != foes ? foes - mine : arena_lead(arena);
    const int worth = meal_worth(arena) - step_worth(arena) * smaller(mine, foes);
    if (my_edge == 0 || worth < 0) {
        return 0;
    }
    return my_edge > 0 ? worth : -worth;
}

/* After the meal each tick counts as a step gained. Otherwise eating later would be as good as
 * eating now, and the snake could put it off for ever. */
static int food_worth(const Arena *arena, Outlook outlook, const Territory *territory)
{
    const TickState *now = arena_now(arena);
    const int urge = outlook.impatient ? 2 * step_worth(arena) : 0;
    if (now->has_food) {
        const int steps = arena_distance(arena, arena_head(arena, ME)->point, arena->food);
        return race_worth(arena, outlook, territory) - urge * steps;
    }
    const int ticks_since = now->ticks - now->eaten_at;
    return ticks_since * (now->eater == ME ? step_worth(arena) + urge : -step_worth(arena));
}

int judge_position(const Arena *arena, Outlook outlook)
{
    if (arena_now(arena)->outcome == ARENA_DRAW) {
        /* It plays to win, and settles for a draw only when it is well behind. */
        return -3 * meal_worth(arena);
    }
    const Territory territory = territory_measure(arena, outlook.sight);
    return meal_worth(arena) * arena_lead(arena) + food_worth(arena, outlook, &territory) +
           ground_worth(arena, outlook, &territory, ME) -
           ground_worth(arena, outlook, &territory, FOE);
}
