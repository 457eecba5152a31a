#include "bots/rival/round_log.h"

/* The moves that take a duel's foe nearer the food, if each is to a cell that I can move to as well
 * while the foe is no longer than I am. Otherwise none. */
static IndexSet foes_risky_moves(const Model *model)
{
    if (model->snakes > SIDES || model_lead(model, FOE) < 0) {
        return 0;
    }
    const int steps = model_steps_to_food(model, model_head(model, FOE)->point, 0);
    SnakeDirection moves[SNAKE_DIRECTIONS];
    IndexSet risky = 0;
    const int count = model_moves(model, FOE, moves);
    for (int i = 0; i < count; i++) {
        const SnakePoint target = model_target(model, FOE, moves[i]);
        if (model_steps_to_food(model, target, 0) < steps) {
            if (model_distance(model, target, model_head(model, ME)->point) != 1) {
                return 0;
            }
            risky |= index_bit((int)moves[i]);
        }
    }
    return risky;
}

static bool foe_took_risky_move(const RoundLog *round_log, const Model *model)
{
    for (SnakeDirection move = SNAKE_UP; move <= SNAKE_LEFT; move++) {
        if (index_is_in(round_log->risky_moves, (int)move) &&
            snake_point_equal(model_head(model, FOE)->point, round_log->foe_targets[move])) {
            return true;
        }
    }
    return false;
}

/* A snake that always avoids a draw loses every close race to a foe of its own length. But holding
 * its course pays only against a foe that gives way, so the rival watches for that. Once a foe has
 * pressed on, the rival risks no more draws against it. */
static void observe_foe_style(RoundLog *round_log, const Model *model)
{
    if (round_log->risky_moves && round_log->foe_style != FOE_PRESSES_ON) {
        round_log->foe_style =
            foe_took_risky_move(round_log, model) ? FOE_PRESSES_ON : FOE_GIVES_WAY;
    }
    round_log->risky_moves = foes_risky_moves(model);
    for (SnakeDirection move = SNAKE_UP; move <= SNAKE_LEFT; move++) {
        round_log->foe_targets[move] = model_target(model, FOE, move);
    }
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
    now->foe_head = model_head(model, model_nearest_foe(model))->point;
}

void round_log_note_move(RoundLog *round_log, SnakeDirection move)
{
    round_log->ticks[round_log->food_age - 1].move = move;
}

int round_log_crossings(const RoundLog *round_log, const Model *model)
{
    return round_log->food_age / model->map.span;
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
