#include "bots/rival/model.h"

#include "core/random.h"

/* The kinds of thing that go into the hash. A body uses its snake's number, so these come after. */
enum { KEY_FOOD = SNAKE_MAX_SNAKES, KEY_MEAL, KEY_LAYOUT };

/* Zobrist hashing: each part of a position has a random key, and the position's hash is the xor of
 * them all. A segment's key depends on the tick on which the head was there, so the hash tells
 * apart two bodies that cover the same cells in a different order. */
static uint64_t key_of(int part, SnakePoint point, int tick)
{
    const int place = point.y * SNAKE_MAX_SIDE + point.x;
    /* The three numbers are packed into a seed, whose first random number is the key. */
    Random mixer = {(uint64_t)tick << 24 | (uint64_t)part << 16 | (uint64_t)place};
    return random_next(&mixer);
}

/* Puts a segment on the board, or takes it off if it is there already. Returns its key. */
static inline uint64_t toggle(Model *model, int snake, const ModelSegment *segment)
{
    model->owners[segment->point.y][segment->point.x] ^= (uint8_t)(snake + 1);
    model->open.words[segment->bit.word] ^= segment->bit.mask;
    return segment->key;
}

/* Toggles the whole body of each snake in a set. Returns the xor of the segments' keys. */
static uint64_t toggle_bodies(Model *model, IndexSet snakes)
{
    uint64_t key = 0;
    /* The loop ends after the last member, so an empty set costs nothing. */
    for (int snake = ME; snakes >> snake != 0; snake++) {
        if (index_is_in(snakes, snake)) {
            for (int i = 0; i < model_length(model, snake); i++) {
                key ^= toggle(model, snake, model_tail(model, snake) + i);
            }
        }
    }
    return key;
}

static inline ModelSegment segment_at(const Model *model, int snake, SnakePoint point, int tick)
{
    return (ModelSegment){point, bitboard_cell(&model->layout, point), key_of(snake, point, tick)};
}

static void load_snake(Model *model, const SnakeBoard *board, int player)
{
    const int snake = model->snakes++;
    const int length = snake_board_length(board, player);
    model->states[0].growth[snake] = (uint8_t)snake_board_growth(board, player);
    ModelBody *body = &model->bodies[snake];
    body->tail = body->segments;
    body->head = body->tail + length - 1;
    for (int i = 0; i < length; i++) {
        const SnakePoint point = snake_board_segment(board, player, i);
        body->head[-i] = segment_at(model, snake, point, model_now(model)->ticks - i);
    }
}

static void load_foods(Model *model, const SnakeBoard *board, TickState *now)
{
    model->food_count = snake_board_foods(board);
    for (int food = 0; food < model->food_count; food++) {
        const SnakePoint point = snake_board_food_at(board, food);
        const int life = snake_board_food_life(board, food);
        const int last_tick = life > 0 ? now->ticks + life : INT_MAX;
        model->foods[food] = (ModelFood){
            .point = point,
            .bit = bitboard_cell(&model->layout, point),
            .last_tick = last_tick,
            .table = model->map.is_open ? NULL : board_map_steps_to(&model->map, point),
        };
        now->foods_left |= index_bit(food);
        now->key ^= key_of(KEY_FOOD, point, last_tick);
    }
}

void model_load(Model *model, const SnakeBoard *board, int player)
{
    /* Taking the old bodies off is much cheaper than wiping the whole grid. */
    toggle_bodies(model, model_now(model)->living);
    model->depth = 0;
    bitboard_lay_out(&model->layout, &model->map, snake_board_segment(board, player, 0));
    model->open = model->layout.floor;

    TickState *now = &model->states[0];
    const SnakePoint corner = {model->layout.across.first, model->layout.down.first};
    *now =
        (TickState){.ticks = (int)snake_board_ticks(board), .key = key_of(KEY_LAYOUT, corner, 0)};
    load_foods(model, board, now);
    model->snakes = 0;
    for (int i = 0; i < snake_board_players(board); i++) {
        const int seat = (player + i) % snake_board_players(board);
        if (snake_board_length(board, seat) > 0) {
            load_snake(model, board, seat);
        }
    }
    now->living = index_bit(model->snakes) - 1; /* all of them */
    now->key ^= toggle_bodies(model, now->living);
}

/* Whether a body will still be on `point` after a tick on which the snakes in `eating` eat. */
static inline bool blocked(const Model *model, SnakePoint point, IndexSet eating)
{
    const int owner = model->owners[point.y][point.x] - 1;
    if (owner < 0) {
        return false;
    }
    return index_is_in(eating, owner) || model_growth(model, owner) > 0 ||
           !snake_point_equal(point, model_tail(model, owner)->point);
}

int model_moves(const Model *model, int snake, SnakeDirection moves[SNAKE_DIRECTIONS])
{
    int count = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = model_head(model, snake)->point;
        if (board_map_step(&model->map, &target, direction) && !blocked(model, target, 0)) {
            moves[count++] = direction;
        }
    }
    return count;
}

SnakePoint model_target(const Model *model, int snake, SnakeDirection move)
{
    SnakePoint target = model_head(model, snake)->point;
    board_map_step(&model->map, &target, move);
    return target;
}

/* The food on `point`, as a set of one or none. */
static inline IndexSet food_on(const Model *model, SnakePoint point)
{
    IndexSet found = 0;
    for (int food = 0; food < model->food_count; food++) {
        if (snake_point_equal(point, model->foods[food].point)) {
            found |= index_bit(food);
        }
    }
    return found & model_now(model)->foods_left;
}

/* Stores each snake's target, and notes who eats. Returns the snakes that hit no wall or edge. */
static IndexSet choose_targets(const Model *model, TickState *now, const SnakeDirection moves[],
                               SnakePoint targets[])
{
    IndexSet moving = 0;
    for (int snake = ME; snake < model->snakes; snake++) {
        targets[snake] = model_head(model, snake)->point;
        if (model_lives(model, snake) &&
            board_map_step(&model->map, &targets[snake], moves[snake])) {
            moving |= index_bit(snake);
            if (food_on(model, targets[snake])) {
                now->ate |= index_bit(snake);
            }
        }
    }
    return moving;
}

/* Returns the moving snakes that neither hit a body nor lose a meeting of heads. */
static IndexSet find_survivors(const Model *model, IndexSet moving, const SnakePoint targets[])
{
    IndexSet crashed = 0;
    for (int snake = ME; snake < model->snakes; snake++) {
        if (blocked(model, targets[snake], model_now(model)->ate)) {
            crashed |= index_bit(snake);
        }
        for (int other = ME; other < snake; other++) {
            if (snake_point_equal(targets[snake], targets[other]) && index_is_in(moving, snake) &&
                index_is_in(moving, other)) {
                const int lead = model_length(model, snake) - model_length(model, other);
                if (lead <= 0) {
                    crashed |= index_bit(snake);
                }
                if (lead >= 0) {
                    crashed |= index_bit(other);
                }
            }
        }
    }
    return moving & ~crashed;
}

/* Returns how many cells the snakes cover afterwards. A head may arrive on a cell before a tail has
 * left it: two toggles come to the same in either order. */
static int move_snakes(Model *model, TickState *now, const SnakePoint targets[])
{
    int covered = 0;
    for (int snake = ME; snake < model->snakes; snake++) {
        if (!index_is_in(now->moved, snake)) {
            continue;
        }
        ModelBody *body = &model->bodies[snake];
        body->head++;
        *body->head = segment_at(model, snake, targets[snake], now->ticks);
        now->key ^= toggle(model, snake, body->head);
        if (index_is_in(now->ate, snake)) {
            now->grew |= index_bit(snake);
            now->foods_left &= ~food_on(model, targets[snake]);
            now->meals[side_of_snake(snake)]++;
            now->key ^= key_of(KEY_MEAL, targets[snake], now->ticks);
        } else if (now->growth[snake] > 0) {
            now->grew |= index_bit(snake);
            now->growth[snake]--;
        } else {
            now->key ^= toggle(model, snake, body->tail);
            body->tail++;
        }
        covered += model_length(model, snake);
    }
    return covered;
}

static void wilt_foods(const Model *model, TickState *now)
{
    for (int food = 0; food < model->food_count; food++) {
        if (model->foods[food].last_tick > now->ticks) {
            return; /* the rest are younger still */
        }
        now->foods_left &= ~index_bit(food);
    }
}

static ModelOutcome outcome_by_length(const Model *model)
{
    const int lead = model_overall_lead(model);
    if (lead == 0) {
        return MODEL_DRAWN;
    }
    return lead > 0 ? MODEL_WON : MODEL_LOST;
}

ModelOutcome model_play(Model *model, const SnakeDirection moves[])
{
    model->depth++;
    TickState *now = &model->states[model->depth];
    *now = model->states[model->depth - 1];
    now->ticks++;
    now->moved = 0;
    now->ate = 0;
    now->grew = 0;
    now->fed_ticks[ME] += now->meals[ME];
    now->fed_ticks[FOE] += now->meals[FOE];

    SnakePoint targets[SNAKE_MAX_SNAKES] = {{0}};
    const IndexSet moving = choose_targets(model, now, moves, targets);
    const IndexSet survivors = find_survivors(model, moving, targets);
    if (!index_is_in(survivors, ME)) {
        now->outcome = survivors != 0 ? MODEL_LOST : MODEL_DRAWN;
    } else if (survivors == index_bit(ME)) {
        now->outcome = MODEL_WON;
    } else {
        now->key ^= toggle_bodies(model, now->living & ~survivors);
        now->living = survivors;
        now->moved = survivors;
        const int covered = move_snakes(model, now, targets);
        wilt_foods(model, now);
        if (now->ticks == SNAKE_DUEL_TICKS || covered == model->map.floor_cells) {
            now->outcome = outcome_by_length(model);
        }
    }
    return now->outcome;
}

void model_undo(Model *model)
{
    const TickState *undone = model_now(model);
    model->depth--;
    for (int snake = ME; snake < model->snakes; snake++) {
        if (!index_is_in(undone->moved, snake)) {
            continue;
        }
        ModelBody *body = &model->bodies[snake];
        toggle(model, snake, body->head);
        body->head--;
        if (!index_is_in(undone->grew, snake)) {
            body->tail--;
            toggle(model, snake, body->tail);
        }
    }
    /* Put back the snakes that vanished on that tick. */
    toggle_bodies(model, model_now(model)->living & ~undone->living);
}

int model_overall_lead(const Model *model)
{
    int lead = INT_MAX;
    for (int foe = FOE; foe < model->snakes; foe++) {
        if (model_lives(model, foe)) {
            lead = smaller(lead, model_lead(model, foe));
        }
    }
    return lead;
}
