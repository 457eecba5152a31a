#include "bots/duel/judge.h"

#include "bots/duel/territory.h"
#include "util/basics.h"

enum {
    CELL_WORTH = 2,
    CRAMP_COST = 3000,
    KILL_MEALS = 3, /* what it is worth that a foe has vanished */
};

/* A position, and what has been worked out about it. */
typedef struct {
    const Arena *arena;
    Outlook outlook;
    int foe;  /* the nearest */
    int lead; /* over that foe */
    Territory territory;
} Appraisal;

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
static int remoteness_cost(const Arena *arena, int snake)
{
    if (arena->wrap || (arena->width <= WINDOW_MAX_SIDE && arena->height <= WINDOW_MAX_SIDE)) {
        return 0;
    }
    const SnakePoint centre = {arena->width / 2, arena->height / 2};
    return step_worth(arena) * arena_distance(arena, arena_head(arena, snake)->point, centre) / 4;
}

/* A snake with less room than its length will probably die, though too far ahead to see. */
static int cramp_cost(const Appraisal *appraisal, int snake, int cells)
{
    const int needed = smaller(arena_length(appraisal->arena, snake), appraisal->outlook.sight);
    return cells < needed ? CRAMP_COST * (needed - cells) / needed : 0;
}

static inline int ground_worth(const Appraisal *appraisal, Side side)
{
    const int snake = side == ME ? ME : appraisal->foe;
    const int cells = appraisal->territory.cells[side];
    const bool in_window = arena_head(appraisal->arena, snake)->bit.mask;
    const int danger = in_window ? cramp_cost(appraisal, snake, cells) : 0;
    return CELL_WORTH * cells - danger - remoteness_cost(appraisal->arena, snake);
}

/* The flood knows the true way, but only within its sight and its window. */
static inline int steps_to_food(const Appraisal *appraisal, int food, Side side)
{
    const Arena *arena = appraisal->arena;
    const Morsel *morsel = &arena->morsels[food];
    const Segment *head =
        arena_head(arena, side == ME ? ME : arena_nearest_foe(arena, morsel->point));
    const int direct = arena_distance(arena, head->point, morsel->point);
    const bool in_sight = head->bit.mask && morsel->bit.mask && direct <= appraisal->outlook.sight;
    return in_sight ? appraisal->territory.food_steps[food][side] : direct;
}

/* A food is as good as eaten by whoever is nearer, less the steps still to go, unless it will wilt
 * first. Only one can be fetched at a time, so the rest count for a quarter. */
static void run_races(const Appraisal *appraisal, int worths[SIDES])
{
    const Arena *arena = appraisal->arena;
    int best[SIDES] = {0, 0};
    int total[SIDES] = {0, 0};
    for (int food = 0; food < arena->foods; food++) {
        if (!arena_has_food(arena, food)) {
            continue;
        }
        const int mine = steps_to_food(appraisal, food, ME);
        const int foes = steps_to_food(appraisal, food, FOE);
        const int my_edge = mine != foes ? foes - mine : appraisal->lead;
        const int steps = smaller(mine, foes);
        if (my_edge != 0 && arena_now(arena)->ticks + steps <= arena->morsels[food].last_tick) {
            const Side winner = my_edge > 0 ? ME : FOE;
            const int worth = larger(0, meal_worth(arena) - step_worth(arena) * steps);
            best[winner] = larger(best[winner], worth);
            total[winner] += worth;
        }
    }
    for (Side side = ME; side <= FOE; side++) {
        worths[side] = best[side] + (total[side] - best[side]) / 4;
    }
}

/* My growth, past and to come, against that of the average foe. After a meal each tick counts as a
 * step gained. Otherwise eating later would be as good as eating now, and could be put off for
 * ever.
 */
static int growth_worth(const Appraisal *appraisal)
{
    const Arena *arena = appraisal->arena;
    int worths[SIDES];
    run_races(appraisal, worths);
    for (Side side = ME; side <= FOE; side++) {
        worths[side] += step_worth(arena) * arena_now(arena)->fed_ticks[side];
    }
    for (int snake = ME; snake < arena->snakes; snake++) {
        const int meals = arena_length(arena, snake) - (arena_lives(arena, snake) ? 0 : KILL_MEALS);
        worths[snake == ME ? ME : FOE] += meal_worth(arena) * meals;
    }
    return worths[ME] - worths[FOE] / (arena->snakes - 1);
}

/* An impatient snake is drawn to the oldest food, whoever is nearer to it. */
static int urge_worth(const Arena *arena, Outlook outlook)
{
    const bool lures = outlook.impatience > 0 && arena_has_food(arena, 0);
    const SnakePoint head = arena_head(arena, ME)->point;
    const int steps = lures ? arena_distance(arena, head, arena->morsels[0].point) : 0;
    return 2 * step_worth(arena) * outlook.impatience * (arena_now(arena)->fed_ticks[ME] - steps);
}

int judge_position(const Arena *arena, Outlook outlook)
{
    if (arena_now(arena)->outcome == ARENA_DRAWN) {
        /* It plays to win, and settles for a draw only when it is well behind. */
        return -3 * meal_worth(arena);
    }
    Appraisal appraisal;
    appraisal.arena = arena;
    appraisal.outlook = outlook;
    appraisal.foe = arena_nearest_foe(arena, arena_head(arena, ME)->point);
    appraisal.lead = arena_lead(arena, appraisal.foe);
    territory_measure(&appraisal.territory, arena, outlook.sight, appraisal.lead);
    return growth_worth(&appraisal) + urge_worth(arena, outlook) + ground_worth(&appraisal, ME) -
           ground_worth(&appraisal, FOE);
}
