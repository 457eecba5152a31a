#include "bots/rival/evaluate.h"

#include "bots/rival/territory.h"
#include "util/basics.h"

enum {
    CELL_WORTH = 2,     /* of territory */
    RIM_CELL_WORTH = 1, /* in positional play, these two take the place of CELL_WORTH */
    MIDDLE_CELL_WORTH = 8,
    CRAMP_COST = 3000, /* for having no room at all */
    TAIL_RISK_COST = CRAMP_COST / 3,
    KILL_MEALS = 3, /* a foe that has vanished counts as this much shorter */
    SHORTER_SQUEEZE_FACTOR = 3,
};

/* A position, and what has been worked out about it. */
typedef struct {
    const Model *model;
    EvalOptions options;
    int foe;  /* the nearest */
    int lead; /* over that foe */
    Territory territory;
} Evaluation;

/* A step towards the food must be worth the row of territory that it gives up, or the snake would
 * sit in the middle and starve. Walls that make the board's span longer also divide its rows, so
 * that a step gives up less. */
static int step_worth(const Model *model)
{
    const int row = CELL_WORTH * (model->layout.across.size + model->layout.down.size) / 2;
    return larger(1, row * (model->map.width + model->map.height) / model->map.span);
}

/* A cell of length is worth more than the longest way to it, so that any food is worth fetching. */
static int meal_worth(const Model *model)
{
    return step_worth(model) * model->map.span * 4 / 3;
}

/* Where the bitboard does not cover the whole board, territory cannot all be counted. The distance
 * from the centre stands in for it. */
static int remoteness_cost(const Model *model, int snake)
{
    if (model->map.wrap || model->layout.is_whole) {
        return 0;
    }
    const SnakePoint centre = {model->map.width / 2, model->map.height / 2};
    return step_worth(model) * model_distance(model, model_head(model, snake)->point, centre) / 4;
}

/* A snake with less room than its length will probably die, though too far ahead to see. */
static int cramp_cost(const Evaluation *eval, int snake, int cells)
{
    const int needed = smaller(model_length(eval->model, snake), eval->options.flood_steps);
    return cells < needed ? CRAMP_COST * (needed - cells) / needed : 0;
}

/* A snake with a small share of the board can be squeezed further, so the cost grows with the
 * square of what it lacks. It is far worse for the shorter snake, which must give way at every
 * meeting until it runs along a wall into a corner. */
static int squeeze_cost(const Model *model, int cells, bool is_shorter)
{
    const int ample = larger(1, model->layout.floor_cells / (4 * larger(SIDES, model->snakes)));
    const int lacking = ample - cells;
    if (lacking <= 0) {
        return 0;
    }
    const int full_cost = meal_worth(model) * (is_shorter ? SHORTER_SQUEEZE_FACTOR : 1);
    return full_cost * lacking / ample * lacking / ample;
}

/* Whoever holds the middle keeps the other at the walls, and is nearer to most food to come. */
static int cells_worth(const Evaluation *eval, Side side)
{
    const int cells = eval->territory.cells[side];
    const int middle = eval->territory.middle_cells[side];
    if (eval->options.is_positional && eval->model->layout.is_whole && !eval->model->map.wrap) {
        return MIDDLE_CELL_WORTH * middle + RIM_CELL_WORTH * (cells - middle);
    }
    return CELL_WORTH * cells;
}

static inline int territory_worth(const Evaluation *eval, Side side)
{
    const Model *model = eval->model;
    const int snake = side == ME ? ME : eval->foe;
    int worth = cells_worth(eval, side) - remoteness_cost(model, snake);
    if (bitboard_covers(model_head(model, snake)->bit)) {
        const int cells = eval->territory.cells[side];
        const bool is_shorter = side == ME ? eval->lead < 0 : eval->lead > 0;
        worth -= cramp_cost(eval, snake, cells);
        if (eval->options.is_positional) {
            worth -= squeeze_cost(model, cells, is_shorter);
        }
    }
    return worth;
}

/* The living foe with the shortest way to a food. */
static inline int foe_nearest_food(const Model *model, int food)
{
    if (model->snakes == SIDES) {
        return FOE;
    }
    int nearest = FOE;
    int least = INT_MAX;
    for (int foe = FOE; foe < model->snakes; foe++) {
        const int steps = model_steps_to_food(model, model_head(model, foe)->point, food);
        if (model_lives(model, foe) && steps < least) {
            nearest = foe;
            least = steps;
        }
    }
    return nearest;
}

/* The flood fill gives the true distance, but only as far as it goes. Beyond that, the distance on
 * a board without snakes has to do. */
static inline int steps_to_food(const Evaluation *eval, int food, Side side)
{
    const Model *model = eval->model;
    const ModelFood *target = &model->foods[food];
    const ModelSegment *head = model_head(model, side == ME ? ME : foe_nearest_food(model, food));
    const int direct = model_steps_to_food(model, head->point, food);
    const bool is_flooded = bitboard_covers(head->bit) && bitboard_covers(target->bit) &&
                            direct <= eval->options.flood_steps;
    return is_flooded ? eval->territory.food_steps[food][side] : direct;
}

/* Stores what the foods on the board are worth to each side. A food counts as a meal for whoever is
 * nearer to it, less the steps still to go, unless it will wilt first. A snake can fetch only one
 * at a time, so all but its best count for a quarter. */
static void food_race_worths(const Evaluation *eval, int worths[SIDES])
{
    const Model *model = eval->model;
    int best[SIDES] = {0, 0};
    int total[SIDES] = {0, 0};
    for (int food = 0; food < model->food_count; food++) {
        if (!model_has_food(model, food)) {
            continue;
        }
        const int mine = steps_to_food(eval, food, ME);
        const int foes = steps_to_food(eval, food, FOE);
        /* Above 0 if I win the race. If both arrive together, the longer snake wins it. */
        const int my_edge = mine != foes ? foes - mine : eval->lead;
        const int steps = smaller(mine, foes);
        if (my_edge != 0 && model_now(model)->ticks + steps <= model->foods[food].last_tick) {
            const Side winner = my_edge > 0 ? ME : FOE;
            /* Positional play counts a foe's steps for more, which rewards standing in its way. */
            const int counted =
                winner == FOE && eval->options.is_positional ? steps * 3 / 2 : steps;
            const int worth = larger(0, meal_worth(model) - step_worth(model) * counted);
            best[winner] = larger(best[winner], worth);
            total[winner] += worth;
        }
    }
    for (Side side = ME; side <= FOE; side++) {
        worths[side] = best[side] + (total[side] - best[side]) / 4;
    }
}

/* My growth, past and to come, less that of the average foe. Each tick since a meal earns most of a
 * step's worth. Without that, eating later would be as good as eating now, and the snake could put
 * it off for ever. */
static int growth_worth(const Evaluation *eval)
{
    const Model *model = eval->model;
    int worths[SIDES];
    food_race_worths(eval, worths);
    for (Side side = ME; side <= FOE; side++) {
        worths[side] += step_worth(model) * model_now(model)->fed_ticks[side] * 2 / 3;
    }
    for (int snake = ME; snake < model->snakes; snake++) {
        const int length = model_length(model, snake) + model_growth(model, snake);
        const int meals = length - (model_lives(model, snake) ? 0 : KILL_MEALS);
        worths[side_of_snake(snake)] += meal_worth(model) * meals;
    }
    return worths[ME] - worths[FOE] / larger(1, model->snakes - 1);
}

/* An impatient snake heads for the oldest food, whoever is nearer to it. */
static int impatience_worth(const Model *model, EvalOptions options)
{
    int steps = 0;
    if (options.impatience > 0 && model_has_food(model, 0)) {
        steps = model_steps_to_food(model, model_head(model, ME)->point, 0);
    }
    return 2 * step_worth(model) * options.impatience * (model_now(model)->fed_ticks[ME] - steps);
}

static int with_caution(int food_worth, EvalOptions options)
{
    return food_worth / (1 << options.caution);
}

int evaluate_position(const Model *model, EvalOptions options)
{
    if (model_now(model)->outcome == MODEL_DRAWN) {
        /* The rival plays to win. It accepts a draw only when it is six meals behind, or half a
         * meal if it is ready to risk one. */
        return options.risks_draws ? -meal_worth(model) / 2 : -6 * meal_worth(model);
    }
    Evaluation eval; /* not zeroed, as that would slow the search and every member is set */
    eval.model = model;
    eval.options = options;
    eval.foe = model_nearest_foe(model);
    eval.lead = model_lead(model, eval.foe);
    territory_measure(&eval.territory, model, options.flood_steps, eval.lead);
    const int food_worth = growth_worth(&eval) + impatience_worth(model, options);
    return with_caution(food_worth, options) + territory_worth(&eval, ME) -
           territory_worth(&eval, FOE);
}

int evaluate_next_food(const Model *model, EvalOptions options)
{
    const TickState *now = model_now(model);
    if (!now->ate || !options.is_positional || model->food_count > 1 || model->snakes > SIDES ||
        !model->layout.is_whole) {
        return 0;
    }
    Territory territory;
    territory_measure(&territory, model, options.flood_steps, model_lead(model, FOE));
    /* Food in the middle counts double, as its eater stays well placed for the one after. */
    const int mine = territory.cells[ME] + territory.middle_cells[ME];
    const int foes = territory.cells[FOE] + territory.middle_cells[FOE];
    const int stake = meal_worth(model) * 3 / 2;
    /* Fetching a food usually costs territory, so the eater gets some of the stake back. Otherwise
     * the search would put off each of my meals until after its last tick, and expect the same of
     * the foe. */
    const int refund = now->meals[ME] ? stake : -stake * 2 / 3;
    return with_caution(stake * (mine - foes) / (mine + foes + 1) + refund, options);
}

int evaluate_tail_risk(const Model *model, EvalOptions options)
{
    /* A food that went on an earlier tick has grown again somewhere. */
    const bool has_unseen_food =
        model->states[model->depth - 1].foods_left != model->states[0].foods_left;
    if (options.caution == 0 || !has_unseen_food) {
        return 0;
    }
    const TickState *now = model_now(model);
    const SnakePoint head = model_head(model, ME)->point;
    for (int snake = ME; snake < model->snakes; snake++) {
        if (!index_is_in(now->moved, snake) || index_is_in(now->grew, snake)) {
            continue; /* its tail has left no cell */
        }
        const ModelSegment *old_tail = model_tail(model, snake) - 1;
        if (snake_point_equal(head, old_tail->point)) {
            return TAIL_RISK_COST;
        }
    }
    return 0;
}
