#include "bots/rival/rival.h"

#include "bots/rival/position.h"
#include "bots/rival/round_log.h"
#include "util/basics.h"
#include "util/memory.h"

#include <stdlib.h>

enum {
    TABLE_BITS = 15,
    AVERAGED_TICKS = 3, /* for how many ticks best_on_average looks ahead */
    MAX_IMPATIENCE = 4,
    LEAD_PER_CAUTION = 3,
    MAX_CAUTION = 3,
};

struct Rival {
    Skill skill;
    int player;
    Search *search;
    int nodes; /* spent on this move */
    Position position;
    RoundLog log;
};

Rival *rival_new(Skill skill, const SnakeBoard *board, int player)
{
    Rival *rival = memory_require(calloc(1, sizeof *rival));
    rival->skill = skill;
    rival->player = player;
    rival->search = memory_require(search_new(&position_rules, TABLE_BITS));
    board_map_read(&rival->position.model.map, board);
    return rival;
}

void rival_free(Rival *rival)
{
    if (rival) {
        search_free(rival->search);
        free(rival);
    }
}

static SearchResult best_on_average(Rival *rival, SearchLimits limits, SearchResult lost,
                                    int ticks);

/* Searches the position. If it is lost, the foe may still guess wrong within the next `ticks`, so
 * the move is then chosen by its average. */
static SearchResult search_or_average(Rival *rival, SearchLimits limits, int ticks)
{
    const SearchResult result = search_run(rival->search, &rival->position, limits);
    rival->nodes += result.nodes;
    if (search_is_loss(result.score) && ticks > 0) {
        return best_on_average(rival, limits, result, ticks);
    }
    return result;
}

/* Plays a tick, scores what follows, and takes the tick back. */
static int score_tick(Rival *rival, const TickPlan *plan, SearchLimits limits, int ticks)
{
    static const int endings[] = {
        [MODEL_WON] = SEARCH_WIN, [MODEL_LOST] = -SEARCH_WIN, [MODEL_DRAWN] = 0};
    const ModelOutcome outcome = position_play_tick(&rival->position, plan);
    int score = endings[outcome];
    if (outcome == MODEL_GOES_ON) {
        /* The small reward for lasting a tick breaks ties towards the later loss. */
        score = search_or_average(rival, limits, ticks - 1).score + PLIES_PER_TICK;
    }
    model_undo(&rival->position.model);
    return score;
}

/* Chooses a move when the search finds that all of them lose. The search assumes that the foe knows
 * my move, but the real foe has to guess. So the best move is the one with the best average over
 * the foe's replies, and not the one that loses last, which may be a dead end. */
static SearchResult best_on_average(Rival *rival, SearchLimits limits, SearchResult lost, int ticks)
{
    const Model *model = &rival->position.model;
    SnakeDirection mine[SNAKE_DIRECTIONS];
    SnakeDirection foes[SNAKE_DIRECTIONS];
    const int my_count = model_moves(model, ME, mine);
    const int foe_count = model_moves(model, model_nearest_foe(model), foes);
    limits.nodes /= SNAKE_DIRECTIONS * SNAKE_DIRECTIONS;

    SearchResult best = lost;
    for (int i = 0; i < my_count && foe_count > 0; i++) {
        TickPlan plan;
        position_plan_tick(model, mine[i], &plan);
        int total = 0;
        for (int j = 0; j < foe_count; j++) {
            plan.moves[plan.foe] = foes[j];
            total += score_tick(rival, &plan, limits, ticks);
        }
        if (total / foe_count > best.score) {
            best.score = total / foe_count;
            best.move = (SearchMove)mine[i];
        }
    }
    return best;
}

/* How many nodes one move may search. A node takes longer with more snakes, foods, portals and
 * words to flood, above all if rows wrap. Dividing by that cost keeps the time of a move about the
 * same on every board. Dividing by the snakes as well keeps a party's tick as short as a duel's. */
static int node_budget(const Model *model)
{
    enum {
        WORK_PER_TICK = 600000,
        SNAKE_COST = 3,
        FOOD_COST = 1,
        WORD_COST = 2,
        WRAPPED_WORD_COST = 3,
        PORTAL_COST = 3,
    };
    const int word_cost = model->layout.across.wraps ? WRAPPED_WORD_COST : WORD_COST;
    const int cost = SNAKE_COST * model->snakes + FOOD_COST * model->food_count +
                     word_cost * model->layout.words + PORTAL_COST * model->map.portal_ends;
    return WORK_PER_TICK / model->snakes / cost;
}

static SearchLimits limits_for(const Rival *rival)
{
    const Model *model = &rival->position.model;
    const int ticks_left = SNAKE_DUEL_TICKS - model_now(model)->ticks;
    return (SearchLimits){.plies = smaller(rival->skill.ticks_ahead, ticks_left) * PLIES_PER_TICK,
                          .extension = rival->skill.extension * PLIES_PER_TICK,
                          .nodes = node_budget(model)};
}

/* The search expects a foe to take any food that the foe is nearer to. If there has been time to
 * cross the board and the food is still there, the rival stops waiting for that. Unless it is
 * ahead, it grows more impatient with each further crossing. */
static int impatience_of(const Rival *rival)
{
    const Model *model = &rival->position.model;
    const int crossings = round_log_crossings(&rival->log, model);
    return smaller(crossings, model_overall_lead(model) > 0 ? 1 : MAX_IMPATIENCE);
}

/* A snake that is well ahead wins by staying alive. More length adds little to that, and makes it
 * easier to shut in, so the further ahead it is, the less room it gives up for food. */
static int caution_of(const Rival *rival)
{
    const int lead = model_overall_lead(&rival->position.model);
    if (!rival->skill.is_positional || lead <= 0) {
        return 0;
    }
    return smaller(lead / LEAD_PER_CAUTION, MAX_CAUTION);
}

/* Going in circles runs out the clock, which suits only the longest snake. Once any other snake is
 * impatient enough, it takes a move that it has not yet tried here, unless all such moves lose. */
static SearchResult search_without_circling(Rival *rival)
{
    Position *position = &rival->position;
    const SearchLimits limits = limits_for(rival);
    position->excluded = position->options.impatience > 1 ? round_log_moves_tried(&rival->log) : 0;
    if (position->excluded) {
        const SearchResult fresh = search_run(rival->search, position, limits);
        const bool is_fresh = !index_is_in(position->excluded, fresh.move);
        rival->nodes += fresh.nodes;
        position->excluded = 0;
        if (is_fresh && !search_is_loss(fresh.score)) {
            return fresh;
        }
    }
    return search_or_average(rival, limits, AVERAGED_TICKS);
}

RivalMove rival_choose(Rival *rival, const SnakeBoard *board)
{
    model_load(&rival->position.model, board, rival->player);
    round_log_observe(&rival->log, &rival->position.model);
    rival->position.options = (EvalOptions){
        .flood_steps = rival->skill.flood_steps,
        .is_positional = rival->skill.is_positional,
        .risks_draws = rival->skill.is_positional && rival->log.foe_style == FOE_GIVES_WAY,
        .impatience = impatience_of(rival),
        .caution = caution_of(rival),
    };
    rival->nodes = 0;
    const SearchResult result = search_without_circling(rival);
    round_log_note_move(&rival->log, (SnakeDirection)result.move);
    return (RivalMove){.direction = (SnakeDirection)result.move,
                       .ticks_ahead = result.plies / PLIES_PER_TICK,
                       .nodes = rival->nodes,
                       .decided = search_is_win(result.score) || search_is_loss(result.score)};
}
