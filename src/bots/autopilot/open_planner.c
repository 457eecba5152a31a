/* A beam search. All branches grow by one move at a time, and only the cheapest few go on. Those
 * that reach food are the finalists, which are then compared by a slower and better measure. */
#include "bots/autopilot/open_planner.h"

#include "bots/autopilot/distances.h"
#include "util/basics.h"

#include <string.h>

enum {
    MOVE_COST = 100,
    HUG_REWARD = 33,  /* for each side of a step that touches the edge or the body */
    ISLAND_COST = 25, /* for each move after the meal that free cells stay cut off */
    WORD_BITS = 64,
};

/* The beam's width is how many branches go on. Each keeps a bit for every cell, so the beam is
 * narrower on a large board. */
enum { MAX_BEAM_WIDTH = 64, MAX_CELLS_MARKED = 1 << 20 };

/* The horizon is the most moves in one plan. It bounds the time that any move can take. */
enum { MIN_HORIZON = 256, CELLS_PER_HORIZON_MOVE = 8, MAX_HORIZON = 768 };

/* Slack is how much later than the earliest move the meal may come. */
enum { MIN_SLACK = 12, LENGTH_PER_SLACK_MOVE = 3 };

/* Each finalist takes a sweep of the board, so a large board has fewer. */
enum { MAX_FINALISTS = 32, MAX_CELLS_SWEPT = 1 << 18 };

/* Added to a finalist's cost, for each move to this food and each expected move to the next. */
enum { THIS_FOOD_COST = 4 * MOVE_COST, NEXT_FOOD_COST = 7 * MOVE_COST };

/* A partial route. It holds only its last step, and shares the rest with other branches. */
typedef struct Branch {
    const struct Branch *before;
    uint64_t *marks; /* a bit for each cell that it has entered, and for each loop */
    CellId cell;
    int moves;
    int cost;
    int estimate; /* the cost so far, plus a guess for the rest of the way */
} Branch;

/* The branches of one length. */
typedef struct {
    int count;
    Branch branches[MAX_BEAM_WIDTH];
} BeamLayer;

/* The branches with the lowest estimates so far, best first. */
typedef struct {
    int count, capacity;
    Branch branches[MAX_BEAM_WIDTH * EXITS];
} Shortlist;

struct OpenPlanner {
    const OneWayGraph *one_way;
    const Snapshot *snapshot;
    int *loop_free_from; /* the move on which the tail leaves each loop for good; 0 if it has */
    int mark_words;      /* the size of a branch's marks */
    Distances distances;
    Snapshot after_meal;
    int beam_width, horizon;
    BeamLayer *layers;
    uint64_t *marks; /* room for two layers, as only the newest two need their marks */
    bool *taken;     /* the cells on which a branch of the new layer ends */
    Shortlist candidates, finalists;
};

OpenPlanner *open_planner_new(Pool *pool, const OneWayGraph *one_way)
{
    const Graph *graph = one_way->graph;
    OpenPlanner *planner = pool_array(pool, 1, sizeof *planner);
    planner->one_way = one_way;
    planner->loop_free_from = pool_array(pool, one_way->loops, sizeof *planner->loop_free_from);
    planner->mark_words = (graph->slots + one_way->loops) / WORD_BITS + 1;
    distances_init(&planner->distances, pool, one_way);
    snapshot_init(&planner->after_meal, pool, graph);
    planner->beam_width = smaller(MAX_BEAM_WIDTH, MAX_CELLS_MARKED / graph->slots);
    planner->candidates.capacity = planner->beam_width * EXITS;
    planner->finalists.capacity = smaller(MAX_FINALISTS, MAX_CELLS_SWEPT / graph->slots);
    planner->horizon = smaller(MIN_HORIZON + graph->slots / CELLS_PER_HORIZON_MOVE, MAX_HORIZON);
    planner->layers = pool_array(pool, planner->horizon + 1, sizeof *planner->layers);
    planner->marks =
        pool_array(pool, 2 * planner->beam_width * planner->mark_words, sizeof *planner->marks);
    planner->taken = pool_array(pool, graph->slots, sizeof *planner->taken);
    return planner;
}

static bool has_mark(const Branch *branch, int mark)
{
    return (branch->marks[(unsigned)mark / WORD_BITS] >> ((unsigned)mark % WORD_BITS)) & 1U;
}

static void set_mark(Branch *branch, int mark)
{
    branch->marks[(unsigned)mark / WORD_BITS] |= UINT64_C(1) << ((unsigned)mark % WORD_BITS);
}

/* The marks of the loops follow those of the cells. */
static int loop_mark(const OpenPlanner *planner, int loop)
{
    return planner->one_way->graph->slots + loop;
}

/* Prepares for a search from a snapshot, and returns the root: the branch with no steps. */
static Branch branch_begin(OpenPlanner *planner, const Snapshot *snapshot, uint64_t *marks)
{
    planner->snapshot = snapshot;
    memset(planner->loop_free_from, 0,
           (size_t)planner->one_way->loops * sizeof *planner->loop_free_from);
    for (int i = 0; i < snapshot->length; i++) {
        const OneWayCell *node = &planner->one_way->cells[snapshot->body[i]];
        planner->loop_free_from[node->loops[ACROSS]] = i + 1;
        planner->loop_free_from[node->loops[ROUND]] = i + 1;
    }
    memset(marks, 0, (size_t)planner->mark_words * sizeof *marks);
    Branch branch = {.marks = marks, .cell = snapshot_head(snapshot)};
    /* No branch may return to where it began. If that cell leads to the two alternates (see
     * one_way.h), the branch could eat on one with its tail on the other. one_way_allows would not
     * prevent that, because it cannot see a branch's own steps. */
    set_mark(&branch, branch.cell);
    return branch;
}

/* Whether a branch can go on by an exit, without meeting the body or itself. */
static bool branch_can_extend(const OpenPlanner *planner, const Branch *branch, ExitKind exit)
{
    const CellId to = planner->one_way->cells[branch->cell].exits[exit];
    return !has_mark(branch, to) &&
           one_way_allows(planner->one_way, planner->snapshot, to, branch->moves + 1);
}

/* Counts the sides of a step that touch the edge or the body. Keeping close to them leaves the free
 * cells in one piece. Body that is gone by `arrival`, the move of the meal, does not count. */
static int sides_hugged(const OpenPlanner *planner, const Branch *branch, CellId to, int arrival)
{
    int sides = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        const CellId beside = planner->one_way->graph->neighbours[to].to[direction];
        const bool is_taken =
            has_mark(branch, beside) || planner->snapshot->free_from[beside] > arrival;
        if (is_taken && beside != branch->cell) {
            sides++;
        }
    }
    return sides;
}

/* For how many moves after the meal a step keeps free cells cut off, as an island.
 *
 * Each step stays on one loop and joins another. If the snake already lies on the loop that it
 * joins, and the exit that it passes up is free, then it closes a ring with free cells on both
 * sides. They stay apart until the tail leaves that loop. */
static int island_moves(const OpenPlanner *planner, const Branch *branch, ExitKind exit,
                        int arrival)
{
    const ExitKind other = exit == ACROSS ? ROUND : ACROSS;
    const OneWayCell *cells = planner->one_way->cells;
    const CellId passed_up = cells[branch->cell].exits[other];
    if (planner->snapshot->free_from[passed_up] > branch->moves + 1 ||
        has_mark(branch, passed_up)) {
        return 0;
    }
    const int loop = cells[cells[branch->cell].exits[exit]].loops[other];
    const int free_from = has_mark(branch, loop_mark(planner, loop))
                              ? branch->moves + planner->snapshot->length
                              : planner->loop_free_from[loop];
    return larger(free_from - arrival, 0);
}

/* The branch that is one step longer, supposing that it eats on move `arrival`. It has no marks
 * yet. */
static Branch branch_extend(const OpenPlanner *planner, const Branch *branch, ExitKind exit,
                            int arrival)
{
    const CellId to = planner->one_way->cells[branch->cell].exits[exit];
    const int moves = branch->moves + 1;
    const int cost = branch->cost + MOVE_COST -
                     HUG_REWARD * sides_hugged(planner, branch, to, arrival) +
                     ISLAND_COST * island_moves(planner, branch, exit, arrival);
    return (Branch){
        .before = branch,
        .cell = to,
        .moves = moves,
        .cost = cost,
        .estimate = cost + MOVE_COST * (arrival - moves),
    };
}

/* Gives a branch its marks, while those of the branch before it are still intact. */
static void branch_mark(const OpenPlanner *planner, Branch *branch, uint64_t *marks)
{
    const OneWayCell *node = &planner->one_way->cells[branch->cell];
    branch->marks =
        memcpy(marks, branch->before->marks, (size_t)planner->mark_words * sizeof *marks);
    set_mark(branch, branch->cell);
    set_mark(branch, loop_mark(planner, node->loops[ACROSS]));
    set_mark(branch, loop_mark(planner, node->loops[ROUND]));
}

/* Writes out the steps of a branch. */
static void branch_trace(const Branch *branch, Route *route)
{
    route->length = branch->moves;
    for (; branch->moves > 0; branch = branch->before) {
        route->steps[branch->moves - 1] = branch->cell;
    }
}

/* Inserts a branch in order. A full list drops its worst. */
static void shortlist_add(Shortlist *list, const Branch *branch)
{
    if (list->count < list->capacity) {
        list->count++;
    } else if (branch->estimate >= list->branches[list->count - 1].estimate) {
        return;
    }
    int place = list->count - 1;
    for (; place > 0 && list->branches[place - 1].estimate > branch->estimate; place--) {
        list->branches[place] = list->branches[place - 1];
    }
    list->branches[place] = *branch;
}

/* The memory for the marks of one branch. Odd and even layers each have one half of it. */
static uint64_t *marks_for(const OpenPlanner *planner, int moves, int place)
{
    return &planner
                ->marks[(ptrdiff_t)(moves % 2 * planner->beam_width + place) * planner->mark_words];
}

/* Lists the steps from a branch that can still reach the food by the deadline. */
static void list_steps(OpenPlanner *planner, const Branch *branch, int deadline)
{
    for (ExitKind exit = ACROSS; exit <= ROUND; exit++) {
        const CellId to = planner->one_way->cells[branch->cell].exits[exit];
        const FoodDistance to_food = planner->distances.to_food[to];
        const int direct = branch->moves + 1 + to_food.distance;
        if (direct <= deadline && branch_can_extend(planner, branch, exit)) {
            const int arrival = larger(direct, to_food.earliest);
            const Branch longer = branch_extend(planner, branch, exit, arrival);
            const bool eats = snapshot_food_at(planner->snapshot, to) != NULL;
            shortlist_add(eats ? &planner->finalists : &planner->candidates, &longer);
        }
    }
}

/* Fills the next layer with the best candidates, but with only one that ends on each cell.
 * Otherwise near copies of the best would crowd out the rest. */
static void admit_candidates(OpenPlanner *planner, BeamLayer *layer)
{
    layer->count = 0;
    for (int i = 0; i < planner->candidates.count && layer->count < planner->beam_width; i++) {
        const Branch *candidate = &planner->candidates.branches[i];
        if (!planner->taken[candidate->cell]) {
            planner->taken[candidate->cell] = true;
            Branch *branch = &layer->branches[layer->count];
            *branch = *candidate;
            branch_mark(planner, branch, marks_for(planner, branch->moves, layer->count));
            layer->count++;
        }
    }
    for (int i = 0; i < layer->count; i++) {
        planner->taken[layer->branches[i].cell] = false;
    }
}

/* Collects the finalists, which reach the food. Returns the best of the longest other branches. */
static const Branch *search(OpenPlanner *planner, const Snapshot *snapshot, int deadline)
{
    BeamLayer *layer = planner->layers;
    layer->count = 1;
    layer->branches[0] = branch_begin(planner, snapshot, marks_for(planner, 0, 0));
    planner->finalists.count = 0;
    for (int moves = 0; moves < planner->horizon; moves++) {
        planner->candidates.count = 0;
        for (int i = 0; i < layer->count; i++) {
            list_steps(planner, &layer->branches[i], deadline);
        }
        if (planner->candidates.count == 0) {
            break;
        }
        layer++;
        admit_candidates(planner, layer);
    }
    return &layer->branches[0];
}

/* Picks a finalist, by its cost and by how far off the next food is likely to be. Returns NULL if
 * there is none. */
static const Branch *best_finalist(OpenPlanner *planner, const Snapshot *snapshot, Route *scratch)
{
    const Branch *best = NULL;
    int lowest = 0;
    for (int i = 0; i < planner->finalists.count; i++) {
        const Branch *branch = &planner->finalists.branches[i];
        branch_trace(branch, scratch);
        snapshot_predict(snapshot, scratch, &planner->after_meal);
        const int score =
            branch->cost + THIS_FOOD_COST * branch->moves +
            distances_mean_arrival(&planner->distances, &planner->after_meal, NEXT_FOOD_COST);
        if (!best || score < lowest) {
            best = branch;
            lowest = score;
        }
    }
    return best;
}

void open_planner_plan(OpenPlanner *planner, const Snapshot *snapshot, Route *route)
{
    /* The longer the snake, the longer the detours that pay for themselves. */
    const int slack =
        smaller(MIN_SLACK + snapshot->length / LENGTH_PER_SLACK_MOVE, planner->horizon * 2 / 3);
    const int deadline = distances_to_food(&planner->distances, snapshot, slack);
    const Branch *unfinished = search(planner, snapshot, deadline);
    const Branch *finished = best_finalist(planner, snapshot, route);
    branch_trace(finished ? finished : unfinished, route);
}
