/* A beam search: all drafts grow by one move at a time, and only the most promising go on. */
#include "bots/autopilot/planner.h"

#include "bots/autopilot/draft.h"
#include "bots/autopilot/survey.h"
#include "util/basics.h"

/* Each draft has a bit for every cell, so a large board has a narrower beam. */
enum { MOST_WIDTH = 64, MOST_CELLS_MARKED = 1 << 20 };

/* The horizon is the most moves in one plan. It bounds the time that any move can take. */
enum { LEAST_HORIZON = 256, CELLS_PER_HORIZON_MOVE = 8, MOST_HORIZON = 768 };

/* Slack is how much later than the earliest move the meal may come. */
enum { LEAST_SLACK = 12, LENGTH_PER_SLACK_MOVE = 3 };

/* Each finalist takes a sweep of the board, so a large board has fewer. */
enum { MOST_FINALISTS = 32, MOST_CELLS_SWEPT = 1 << 18 };

/* What a finalist pays, over its own cost, for a move to this food and for one to the next. */
enum { THIS_FOOD_COST = 4 * MOVE_COST, NEXT_FOOD_COST = 7 * MOVE_COST };

/* The drafts of one length. */
typedef struct {
    int count;
    Draft drafts[MOST_WIDTH];
} Layer;

/* The most promising drafts so far, best first. */
typedef struct {
    int count, capacity;
    Draft drafts[MOST_WIDTH * EXITS];
} Shortlist;

struct Planner {
    Sheet sheet;
    Survey survey;
    Timetable after_meal;
    int width, horizon;
    Layer *layers;
    uint64_t *marks; /* for the drafts of two layers, which take turns */
    bool *taken;     /* the cells on which a draft of the new layer ends */
    Shortlist candidates, finalists;
};

Planner *planner_new(Pool *pool, const Streets *streets)
{
    const Floor *floor = streets->floor;
    Planner *planner = pool_array(pool, 1, sizeof *planner);
    if (!planner || !sheet_init(&planner->sheet, pool, streets) ||
        !survey_init(&planner->survey, pool, streets) ||
        !timetable_init(&planner->after_meal, pool, floor)) {
        return NULL;
    }
    planner->width = smaller(MOST_WIDTH, MOST_CELLS_MARKED / floor->spots);
    planner->candidates.capacity = planner->width * EXITS;
    planner->finalists.capacity = smaller(MOST_FINALISTS, MOST_CELLS_SWEPT / floor->spots);
    planner->horizon = smaller(LEAST_HORIZON + floor->spots / CELLS_PER_HORIZON_MOVE, MOST_HORIZON);
    planner->layers = pool_array(pool, planner->horizon + 1, sizeof *planner->layers);
    planner->marks =
        pool_array(pool, 2 * planner->width * planner->sheet.mark_words, sizeof *planner->marks);
    planner->taken = pool_array(pool, floor->spots, sizeof *planner->taken);
    return planner->layers && planner->marks && planner->taken ? planner : NULL;
}

static void shortlist_add(Shortlist *list, const Draft *draft)
{
    if (list->count < list->capacity) {
        list->count++;
    } else if (draft->promise >= list->drafts[list->count - 1].promise) {
        return;
    }
    int place = list->count - 1;
    for (; place > 0 && list->drafts[place - 1].promise > draft->promise; place--) {
        list->drafts[place] = list->drafts[place - 1];
    }
    list->drafts[place] = *draft;
}

static uint64_t *marks_for(const Planner *planner, int moves, int place)
{
    return &planner->marks[(ptrdiff_t)(moves % 2 * planner->width + place) *
                           planner->sheet.mark_words];
}

/* Lists the steps from a draft that can still reach the food by the deadline. */
static void branch(Planner *planner, const Draft *draft, int deadline)
{
    const Sheet *sheet = &planner->sheet;
    for (Exit exit = ACROSS; exit <= ROUND; exit++) {
        const Spot to = sheet->streets->at[draft->spot].exits[exit];
        const Bearing bearing = planner->survey.bearings[to];
        const int direct = draft->moves + 1 + bearing.distance;
        if (direct <= deadline && draft_can_extend(sheet, draft, exit)) {
            const int arrival = larger(direct, bearing.earliest);
            const Draft longer = draft_extend(sheet, draft, exit, arrival);
            shortlist_add(to == sheet->table->food ? &planner->finalists : &planner->candidates,
                          &longer);
        }
    }
}

/* Keeps one draft for each cell. Otherwise near copies of the best would crowd out the rest. */
static void admit_candidates(Planner *planner, Layer *layer)
{
    layer->count = 0;
    for (int i = 0; i < planner->candidates.count && layer->count < planner->width; i++) {
        const Draft *candidate = &planner->candidates.drafts[i];
        if (!planner->taken[candidate->spot]) {
            planner->taken[candidate->spot] = true;
            Draft *draft = &layer->drafts[layer->count];
            *draft = *candidate;
            draft_mark(&planner->sheet, draft, marks_for(planner, draft->moves, layer->count++));
        }
    }
    for (int i = 0; i < layer->count; i++) {
        planner->taken[layer->drafts[i].spot] = false;
    }
}

/* Collects the finalists, which reach the food. Returns the best of the longest other drafts. */
static const Draft *search(Planner *planner, const Timetable *table, int deadline)
{
    Layer *layer = planner->layers;
    layer->count = 1;
    layer->drafts[0] = draft_begin(&planner->sheet, table, marks_for(planner, 0, 0));
    planner->finalists.count = 0;
    for (int moves = 0; moves < planner->horizon; moves++) {
        planner->candidates.count = 0;
        for (int i = 0; i < layer->count; i++) {
            branch(planner, &layer->drafts[i], deadline);
        }
        if (planner->candidates.count == 0) {
            break;
        }
        admit_candidates(planner, ++layer);
    }
    return &layer->drafts[0];
}

/* Judges the finalists by what a single step cannot show: how far off the next food will be. */
static const Draft *best_finalist(Planner *planner, const Timetable *table, Route *scratch)
{
    const Draft *best = NULL;
    int lowest = 0;
    for (int i = 0; i < planner->finalists.count; i++) {
        const Draft *draft = &planner->finalists.drafts[i];
        draft_trace(draft, scratch);
        timetable_foresee(table, scratch, &planner->after_meal);
        const int score =
            draft->cost + THIS_FOOD_COST * draft->moves +
            survey_mean_arrival(&planner->survey, &planner->after_meal, NEXT_FOOD_COST);
        if (!best || score < lowest) {
            best = draft;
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
    const int earliest = survey_food_arrival(&planner->survey, table);
    survey_bearings(&planner->survey, table, earliest, earliest + slack);

    const Draft *unfinished = search(planner, table, earliest + slack);
    const Draft *finished = best_finalist(planner, table, route);
    draft_trace(finished ? finished : unfinished, route);
}
