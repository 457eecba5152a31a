#include "bots/rival/round_log.h"

/* Whether, in a duel, every move that takes the foe nearer the food is to a cell that I can move to
 * as well, while the foe is no longer than I am. */
static bool foe_must_risk_head_on(const Model *model)
{
    const SnakePoint food = model->foods[0].point;
    const int steps = model_distance(model, model_head(model, FOE)->point, food);
    SnakeDirection moves[SNAKE_DIRECTIONS];
    int ways = 0;
    int contested = 0;
    const int count = model_moves(model, FOE, moves);
    for (int i = 0; i < count; i++) {
        const SnakePoint target = model_target(model, FOE, moves[i]);
        if (model_distance(model, target, food) < steps) {
            ways++;
            if (model_distance(model, target, model_head(model, ME)->point) == 1) {
                contested++;
            }
        }
    }
    return model->snakes == SIDES && model_lead(model, FOE) >= 0 && ways > 0 && contested == ways;
}

/* A snake that always avoids a draw loses every close race to a foe of its own length. But holding
 * its course pays only against a foe that gives way, so the rival watches for that. Once a foe has
 * pressed on, the rival risks no more draws against it. */
static void observe_foe_style(RoundLog *round_log, const Model *model)
{
    const SnakePoint head = model_head(model, FOE)->point;
    if (round_log->foe_was_tested && round_log->foe_style != FOE_PRESSES_ON) {
        const bool went_on = model_distance(model, head, round_log->food) <
                             model_distance(model, round_log->tested_at, round_log->food);
        round_log->foe_style = went_on ? FOE_PRESSES_ON : FOE_GIVES_WAY;
    }
    round_log->foe_was_tested = foe_must_risk_head_on(model);
    round_log->tested_at = head;
}

void round_log_observe(RoundLog *round_log, const Model *model)
{
    observe_foe_style(round_log, model);
    const bool is_full = round_log->food_age == COUNT_OF(round_log->ticks);
    if (is_full || !snake_point_equal(round_log->food, model->foods[0].point)) {
        round_log->food = model->foods[0].point;
        round_log->food_age = 0;
    }
    LoggedTick *now = &round_log->ticks[round_log->food_age];
    round_log->food_age++;
    now->my_head = model_head(model, ME)->point;
    now->foe_head = model_head(model, model_nearest_foe(model, now->my_head))->point;
}

void round_log_note_move(RoundLog *round_log, SnakeDirection move)
{
    round_log->ticks[round_log->food_age - 1].move = move;
}

int round_log_crossings(const RoundLog *round_log, const Model *model)
{
    return round_log->food_age / (model->width + model->height);
}

IndexSet round_log_moves_tried(const RoundLog *round_log)
{
    const LoggedTick *now = &round_log->ticks[round_log->food_age - 1];
    IndexSet tried = 0;
    for (const LoggedTick *past = round_log->ticks; past < now; past++) {
        if (snake_point_equal(past->my_head, now->my_head) &&
            snake_point_equal(past->foe_head, now->foe_head)) {
            tried |= index_bit((int)past->move);
        }
    }
    return tried;
}
