/* A beam search: all branches grow by one move at a time, and only the most promising go on. */
#include "bots/autopilot/planner.h"

#include "bots/autopilot/survey.h"
#include "util/basics.h"

#include <string.h>

enum {
    MOVE_COST = 100,
    HUG_REWARD = 33,  /* for each side of a step that lies against the edge or the body */
    ISLAND_COST = 25, /* for each move after the meal that free cells stay cut off */
    WORD_BITS = 64,
};

/* Each branch has a bit for every cell, so a large board has a narrower beam. */
enum { MOST_WIDTH = 64, MOST_CELLS_MARKED = 1 << 20 };

/* The horizon is the most moves in one plan. It bounds the time that any move can take. */
enum { LEAST_HORIZON = 256, CELLS_PER_HORIZON_MOVE = 8, MOST_HORIZON = 768 };

/* Slack is how much later than the earliest move the meal may come. */
enum { LEAST_SLACK = 12, LENGTH_PER_SLACK_MOVE = 3 };

/* Each finalist takes a sweep of the board, so a large board has fewer. */
enum { MOST_FINALISTS = 32, MOST_CELLS_SWEPT = 1 << 18 };

/* What a finalist pays, over its own cost, for a move to this food and for one to the next. */
enum { THIS_FOOD_COST = 4 * MOVE_COST, NEXT_FOOD_COST = 7 * MOVE_COST };

/* A route in the making. It holds only its last step, and shares the rest with others. */
typedef struct Branch {
    const struct Branch *before;
    uint64_t *marks; /* a bit for each cell that it has entered, and for each loop */
    CellId cell;
    int moves;
    int cost;
    int promise; /* the cost, with an estimate for the rest of the way */
} Branch;

/* The branches of one length. */
typedef struct {
    int count;
    Branch branches[MOST_WIDTH];
} Layer;

/* The most promising branches so far, best first. */
typedef struct {
    int count, capacity;
    Branch branches[MOST_WIDTH * EXITS];
} Shortlist;

struct Planner {
    const Streets *streets;
    const Timetable *table;
    int *loop_opens; /* the move on which the tail leaves each loop for good; 0 if it has */
    int mark_words;  /* the size of a branch's marks */
    Survey survey;
    Timetable after_meal;
    int width, horizon;
    Layer *layers;
    uint64_t *marks; /* for the branches of two layers, which take turns */
    bool *taken;     /* the cells on which a branch of the new layer ends */
    Shortlist candidates, finalists;
};

Planner *planner_new(Pool *pool, const Streets *streets)
{
    const Floor *floor = streets->floor;
    Planner *planner = pool_array(pool, 1, sizeof *planner);
    planner->streets = streets;
    planner->loop_opens = pool_array(pool, streets->loops, sizeof *planner->loop_opens);
    planner->mark_words = (floor->slots + streets->loops) / WORD_BITS + 1;
    survey_init(&planner->survey, pool, streets);
    timetable_init(&planner->after_meal, pool, floor);
    planner->width = smaller(MOST_WIDTH, MOST_CELLS_MARKED / floor->slots);
    planner->candidates.capacity = planner->width * EXITS;
    planner->finalists.capacity = smaller(MOST_FINALISTS, MOST_CELLS_SWEPT / floor->slots);
    planner->horizon = smaller(LEAST_HORIZON + floor->slots / CELLS_PER_HORIZON_MOVE, MOST_HORIZON);
    planner->layers = pool_array(pool, planner->horizon + 1, sizeof *planner->layers);
    planner->marks =
        pool_array(pool, 2 * planner->width * planner->mark_words, sizeof *planner->marks);
    planner->taken = pool_array(pool, floor->slots, sizeof *planner->taken);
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
static int loop_mark(const Planner *planner, int loop)
{
    return planner->streets->floor->slots + loop;
}

/* Takes note of the snake, and returns the branch with no steps, which uses `marks`. */
static Branch branch_begin(Planner *planner, const Timetable *table, uint64_t *marks)
{
    planner->table = table;
    memset(planner->loop_opens, 0, (size_t)planner->streets->loops * sizeof *planner->loop_opens);
    for (int i = 0; i < table->length; i++) {
        const Street *street = &planner->streets->at[table->body[i]];
        planner->loop_opens[street->loops[ACROSS]] = i + 1;
        planner->loop_opens[street->loops[ROUND]] = i + 1;
    }
    memset(marks, 0, (size_t)planner->mark_words * sizeof *marks);
    Branch branch = {.marks = marks, .cell = timetable_head(table)};
    /* The timetable knows nothing of a branch's own steps. One that came back to a fork where it
     * began could eat on one alternate with its tail on the other. */
    set_mark(&branch, branch.cell);
    return branch;
}

/* Whether a branch can go on by an exit, without meeting the body or itself. */
static bool branch_can_extend(const Planner *planner, const Branch *branch, Exit exit)
{
    const CellId to = planner->streets->at[branch->cell].exits[exit];
    return !has_mark(branch, to) &&
           streets_allow(planner->streets, planner->table, to, branch->moves + 1);
}

/* Hugging keeps the free cells together. Body that is gone by the meal does not count. */
static int sides_hugged(const Planner *planner, const Branch *branch, CellId to, int arrival)
{
    int sides = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        const CellId beside = planner->streets->floor->neighbours[to].to[direction];
        sides += (beside != branch->cell) &
                 (has_mark(branch, beside) | (planner->table->opens[beside] > arrival));
    }
    return sides;
}

/* A step stays on one loop and joins another. If the snake is on that one already, and the step
 * passes up a free exit, the snake closes a ring with free cells on both sides. They stay apart
 * until the tail leaves that loop. Returns how long that is after the meal. */
static int island_moves(const Planner *planner, const Branch *branch, Exit exit, int arrival)
{
    const Exit other = exit == ACROSS ? ROUND : ACROSS;
    const Street *streets = planner->streets->at;
    const CellId passed_up = streets[branch->cell].exits[other];
    if (planner->table->opens[passed_up] > branch->moves + 1 || has_mark(branch, passed_up)) {
        return 0;
    }
    const int loop = streets[streets[branch->cell].exits[exit]].loops[other];
    const int opens = has_mark(branch, loop_mark(planner, loop))
                          ? branch->moves + planner->table->length
                          : planner->loop_opens[loop];
    return opens > arrival ? opens - arrival : 0;
}

/* The branch one step longer, if it is to eat on move `arrival`. It has no marks yet. */
static Branch branch_extend(const Planner *planner, const Branch *branch, Exit exit, int arrival)
{
    const CellId to = planner->streets->at[branch->cell].exits[exit];
    const int moves = branch->moves + 1;
    const int cost = branch->cost + MOVE_COST -
                     HUG_REWARD * sides_hugged(planner, branch, to, arrival) +
                     ISLAND_COST * island_moves(planner, branch, exit, arrival);
    return (Branch){
        .before = branch,
        .cell = to,
        .moves = moves,
        .cost = cost,
        .promise = cost + MOVE_COST * (arrival - moves),
    };
}

/* Gives a branch its marks, while those of the branch before it are still intact. */
static void branch_mark(const Planner *planner, Branch *branch, uint64_t *marks)
{
    const Street *street = &planner->streets->at[branch->cell];
    branch->marks =
        memcpy(marks, branch->before->marks, (size_t)planner->mark_words * sizeof *marks);
    set_mark(branch, branch->cell);
    set_mark(branch, loop_mark(planner, street->loops[ACROSS]));
    set_mark(branch, loop_mark(planner, street->loops[ROUND]));
}

/* Writes out the steps of a branch. */
static void branch_trace(const Branch *branch, Route *route)
{
    route->length = branch->moves;
    for (; branch->moves > 0; branch = branch->before) {
        route->steps[branch->moves - 1] = branch->cell;
    }
}

static void shortlist_add(Shortlist *list, const Branch *branch)
{
    if (list->count < list->capacity) {
        list->count++;
    } else if (branch->promise >= list->branches[list->count - 1].promise) {
        return;
    }
    int place = list->count - 1;
    for (; place > 0 && list->branches[place - 1].promise > branch->promise; place--) {
        list->branches[place] = list->branches[place - 1];
    }
    list->branches[place] = *branch;
}

static uint64_t *marks_for(const Planner *planner, int moves, int place)
{
    return &planner->marks[(ptrdiff_t)(moves % 2 * planner->width + place) * planner->mark_words];
}

/* Lists the steps from a branch that can still reach the food by the deadline. */
static void list_steps(Planner *planner, const Branch *branch, int deadline)
{
    for (Exit exit = ACROSS; exit <= ROUND; exit++) {
        const CellId to = planner->streets->at[branch->cell].exits[exit];
        const Bearing bearing = planner->survey.bearings[to];
        const int direct = branch->moves + 1 + bearing.distance;
        if (direct <= deadline && branch_can_extend(planner, branch, exit)) {
            const int arrival = larger(direct, bearing.earliest);
            const Branch longer = branch_extend(planner, branch, exit, arrival);
            const bool eats = timetable_meal(planner->table, to) != NULL;
            shortlist_add(eats ? &planner->finalists : &planner->candidates, &longer);
        }
    }
}

/* Keeps one branch for each cell. Otherwise near copies of the best would crowd out the rest. */
static void admit_candidates(Planner *planner, Layer *layer)
{
    layer->count = 0;
    for (int i = 0; i < planner->candidates.count && layer->count < planner->width; i++) {
        const Branch *candidate = &planner->candidates.branches[i];
        if (!planner->taken[candidate->cell]) {
            planner->taken[candidate->cell] = true;
            Branch *branch = &layer->branches[layer->count];
            *branch = *candidate;
            branch_mark(planner, branch, marks_for(planner, branch->moves, layer->count++));
        }
    }
    for (int i = 0; i < layer->count; i++) {
        planner->taken[layer->branches[i].cell] = false;
    }
}

/* Collects the finalists, which reach the food. Returns the best of the longest other branches. */
static const Branch *search(Planner *planner, const Timetable *table, int deadline)
{
    Layer *layer = planner->layers;
    layer->count = 1;
    layer->branches[0] = branch_begin(planner, table, marks_for(planner, 0, 0));
    planner->finalists.count = 0;
    for (int moves = 0; moves < planner->horizon; moves++) {
        planner->candidates.count = 0;
        for (int i = 0; i < layer->count; i++) {
            list_steps(planner, &layer->branches[i], deadline);
        }
        if (planner->candidates.count == 0) {
            break;
        }
        admit_candidates(planner, ++layer);
    }
    return &layer->branches[0];
}

/* Judges the finalists by what a single step cannot show: how far off the next food will be. */
static const Branch *best_finalist(Planner *planner, const Timetable *table, Route *scratch)
{
    const Branch *best = NULL;
    int lowest = 0;
    for (int i = 0; i < planner->finalists.count; i++) {
        const Branch *branch = &planner->finalists.branches[i];
        branch_trace(branch, scratch);
        timetable_foresee(table, scratch, &planner->after_meal);
        const int score =
            branch->cost + THIS_FOOD_COST * branch->moves +
            survey_mean_arrival(&planner->survey, &planner->after_meal, NEXT_FOOD_COST);
        if (!best || score < lowest) {
            best = branch;
            lowest = score;
        }
    }
    return best;
}

void planner_plan(Planner *planner, const Timetable *table, Route *route)
{
    /* The longer the snake, the longer the detours that pay for themselves. */
    const int slack =
        smaller(LEAST_SLACK + table->length / LENGTH_PER_SLACK_MOVE, planner->horizon * 2 / 3);
    const int deadline = survey_bearings(&planner->survey, table, slack);
    const Branch *unfinished = search(planner, table, deadline);
    const Branch *finished = best_finalist(planner, table, route);
    branch_trace(finished ? finished : unfinished, route);
}
