#include "bots/duel/judge.h"

#include "bots/duel/territory.h"
#include "util/basics.h"

enum {
    CELL_WORTH = 2,
    RIM_CELL_WORTH = 1, /* these two take its place for a shrewd snake */
    MIDDLE_CELL_WORTH = 8,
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

/* A cell of length is worth more than the longest way to it, so that any food is worth fetching. */
static int meal_worth(const Arena *arena)
{
    return step_worth(arena) * (arena->width + arena->height) * 4 / 3;
}

/* On a board larger than the window, the middle stands in for the territory out of sight. */
static int remoteness_cost(const Arena *arena, int snake)
{
    if (arena->wrap || arena->window.is_whole) {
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

/* A snake that is left a small share of the board can be squeezed further. That is far worse for
 * the shorter one, which must give way at every meeting until it runs along a wall into a corner.
 */
static int squeeze_cost(const Arena *arena, int cells, bool is_shorter)
{
    const int area = arena->window.across.size * arena->window.down.size;
    const int ample = larger(1, area / (4 * larger(SIDES, arena->snakes)));
    const int lacking = ample - cells;
    return lacking > 0
               ? (is_shorter ? 3 : 1) * meal_worth(arena) * lacking / ample * lacking / ample
               : 0;
}

/* Whoever holds the middle keeps the other at the walls, and is nearer to most food to come. */
static int cells_worth(const Appraisal *appraisal, Side side)
{
    const int cells = appraisal->territory.cells[side];
    const int middle = appraisal->territory.middle_cells[side];
    if (appraisal->outlook.is_shrewd && appraisal->arena->window.is_whole &&
        !appraisal->arena->wrap) {
        return MIDDLE_CELL_WORTH * middle + RIM_CELL_WORTH * (cells - middle);
    }
    return CELL_WORTH * cells;
}

static inline int ground_worth(const Appraisal *appraisal, Side side)
{
    const Arena *arena = appraisal->arena;
    const int snake = side == ME ? ME : appraisal->foe;
    int worth = cells_worth(appraisal, side) - remoteness_cost(arena, snake);
    if (arena_head(arena, snake)->bit.mask) {
        const int cells = appraisal->territory.cells[side];
        const bool is_shorter = side == ME ? appraisal->lead < 0 : appraisal->lead > 0;
        worth -= cramp_cost(appraisal, snake, cells);
        worth -= appraisal->outlook.is_shrewd ? squeeze_cost(arena, cells, is_shorter) : 0;
    }
    return worth;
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
            /* A shrewd snake also sets store by standing in a foe's way. */
            const int counted =
                winner == FOE && appraisal->outlook.is_shrewd ? steps * 3 / 2 : steps;
            const int worth = larger(0, meal_worth(arena) - step_worth(arena) * counted);
            best[winner] = larger(best[winner], worth);
            total[winner] += worth;
        }
    }
    for (Side side = ME; side <= FOE; side++) {
        worths[side] = best[side] + (total[side] - best[side]) / 4;
    }
}

/* My growth, past and to come, against that of the average foe. After a meal each tick counts as
 * most of a step gained. Otherwise eating later would be as good as eating now, and could be put
 * off for ever.
 */
static int growth_worth(const Appraisal *appraisal)
{
    const Arena *arena = appraisal->arena;
    int worths[SIDES];
    run_races(appraisal, worths);
    for (Side side = ME; side <= FOE; side++) {
        worths[side] += step_worth(arena) * arena_now(arena)->fed_ticks[side] * 2 / 3;
    }
    for (int snake = ME; snake < arena->snakes; snake++) {
        const int meals = arena_length(arena, snake) - (arena_lives(arena, snake) ? 0 : KILL_MEALS);
        worths[snake == ME ? ME : FOE] += meal_worth(arena) * meals;
    }
    return worths[ME] - worths[FOE] / larger(1, arena->snakes - 1);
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
        /* It plays to win. Unless it is bold, it settles for a draw only when it is well behind. */
        return outlook.is_bold ? -meal_worth(arena) / 2 : -6 * meal_worth(arena);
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

int judge_next_food(const Arena *arena, Outlook outlook)
{
    const TickState *now = arena_now(arena);
    if (!now->grew || !outlook.is_shrewd || arena->foods > 1 || arena->snakes > SIDES ||
        !arena->window.is_whole) {
        return 0;
    }
    Territory territory;
    territory_measure(&territory, arena, outlook.sight, arena_lead(arena, FOE));
    /* Food in the middle counts double, as its eater stays well placed for the one after. */
    const int mine = territory.cells[ME] + territory.middle_cells[ME];
    const int foes = territory.cells[FOE] + territory.middle_cells[FOE];
    const int stake = meal_worth(arena) * 3 / 2;
    /* The eater has mostly given up ground. That much is forgiven, or the search would push each of
     * my meals beyond its horizon, and expect the foe to do the same. */
    const int forgiven = now->meals[ME] ? stake : -stake * 2 / 3;
    return stake * (mine - foes) / (mine + foes + 1) + forgiven;
}
