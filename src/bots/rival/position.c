#include "bots/rival/position.h"

#include "util/basics.h"

#include <limits.h>

_Static_assert(SEARCH_MAX_PLIES <= MODEL_MAX_DEPTH * PLIES_PER_TICK, "the deepest line must fit");

static int steps_to_nearest_food(const Model *model, SnakePoint from)
{
    int least = MAP_NO_WAY;
    for (int food = 0; food < model->food_count; food++) {
        if (model_has_food(model, food)) {
            least = smaller(least, model_steps_to_food(model, from, food));
        }
    }
    return least;
}

/* The guess for a foe that is not searched. It meets me head-on if that would make me crash, and
 * otherwise heads for food. */
static SnakeDirection guess_move(const Model *model, int foe, SnakePoint my_target)
{
    SnakeDirection moves[SNAKE_DIRECTIONS];
    SnakeDirection best = SNAKE_UP;
    int least = INT_MAX;
    for (int i = model_moves(model, foe, moves) - 1; i >= 0; i--) {
        const SnakePoint target = model_target(model, foe, moves[i]);
        const bool strikes = snake_point_equal(target, my_target) && model_lead(model, foe) <= 0;
        const int cost = strikes ? -1 : steps_to_nearest_food(model, target);
        if (cost < least) {
            best = moves[i];
            least = cost;
        }
    }
    return best;
}

void position_plan_tick(const Model *model, SnakeDirection mine, TickPlan *plan)
{
    plan->foe = model_nearest_foe(model);
    plan->moves[ME] = mine;
    for (int foe = FOE; foe < model->snakes; foe++) {
        if (foe != plan->foe && model_lives(model, foe)) {
            plan->moves[foe] = guess_move(model, foe, model_target(model, ME, mine));
        }
    }
}

ModelOutcome position_play_tick(Position *position, const TickPlan *plan)
{
    const ModelOutcome outcome = model_play(&position->model, plan->moves);
    const int depth = position->model.depth;
    int worth = 0;
    if (outcome == MODEL_GOES_ON) {
        worth = position->path_worths[depth - 1] +
                evaluate_next_food(&position->model, position->options) -
                evaluate_tail_risk(&position->model, position->options);
    }
    position->path_worths[depth] = worth;
    return outcome;
}

static int list_moves(const void *state, SearchMove moves[SEARCH_MAX_MOVES])
{
    const Position *position = state;
    const int snake = position->to_move == ME ? ME : position->plans[position->model.depth].foe;
    SnakeDirection directions[SNAKE_DIRECTIONS];
    const int count = model_moves(&position->model, snake, directions);
    const IndexSet excluded = snake == ME && position->model.depth == 0 ? position->excluded : 0;
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (!index_is_in(excluded, (int)directions[i])) {
            moves[listed++] = (SearchMove)directions[i];
        }
    }
    if (listed == 0) {
        moves[listed++] = SNAKE_UP; /* a trapped snake must still move, and any crash will do */
    }
    return listed;
}

static SearchOutcome play(void *state, SearchMove move)
{
    /* The foe moves last in a tick, and the search wants the outcome for the side that moved. */
    static const SearchOutcome for_the_foe[] = {
        [MODEL_GOES_ON] = SEARCH_GOES_ON,
        [MODEL_WON] = SEARCH_LOST,
        [MODEL_LOST] = SEARCH_WON,
        [MODEL_DRAWN] = SEARCH_DRAWN,
    };
    Position *position = state;
    TickPlan *plan = &position->plans[position->model.depth];
    if (position->to_move == ME) {
        position_plan_tick(&position->model, (SnakeDirection)move, plan);
        position->to_move = FOE;
        return SEARCH_GOES_ON;
    }
    plan->moves[plan->foe] = (SnakeDirection)move;
    position->to_move = ME;
    return for_the_foe[position_play_tick(position, plan)];
}

static void undo(void *state, SearchMove move)
{
    (void)move;
    Position *position = state;
    if (position->to_move == FOE) {
        position->to_move = ME;
    } else {
        position->to_move = FOE;
        model_undo(&position->model);
    }
}

/* The search evaluates only after whole ticks, so it is always my move here. */
static int evaluate(const void *state)
{
    const Position *position = state;
    return evaluate_position(&position->model, position->options) +
           position->path_worths[position->model.depth];
}

/* The model's hash is well mixed already. Each other thing that a score depends on flips bits of
 * its own in that hash. */
static uint64_t key(const void *state)
{
    const Position *position = state;
    const int depth = position->model.depth;
    uint64_t hash = model_now(&position->model)->key;
    if (position->to_move == FOE) {
        hash ^= position->plans[depth].moves[ME] + 1U; /* bits 0 to 2 */
    }
    if (depth == 0) {
        hash ^= position->excluded << 3; /* bits 3 to 6 */
    }
    if (position->options.risks_draws) {
        hash ^= 1U << 7;
    }
    hash ^= (uint64_t)position->options.impatience << 8; /* bits 8 to 10 */
    hash ^= (uint64_t)position->options.caution << 11;   /* bits 11 and 12 */
    hash ^= (uint64_t)position->path_worths[depth] << 13;
    return hash;
}

/* Heads that are two steps apart can meet on the next tick. */
static bool is_unstable(const void *state)
{
    const Position *position = state;
    const Model *model = &position->model;
    const SnakePoint head = model_head(model, ME)->point;
    const int foe = model_nearest_foe(model);
    return model_distance(model, head, model_head(model, foe)->point) <= 2;
}

const SearchGame position_rules = {
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
    .is_unstable = is_unstable,
    .stride = PLIES_PER_TICK,
};
