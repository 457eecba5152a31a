#include "unit/core/model.h"

#include <limits.h>
#include <string.h>

static const SnakePoint offsets[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int cell_count(const Model *model)
{
    return model->rules.width * model->rules.height;
}

static SnakePoint nth_cell(const Model *model, int index)
{
    return (SnakePoint){index % model->rules.width, index / model->rules.width};
}

static char drawn_at(const Model *model, SnakePoint point)
{
    if (point.x < 0 || point.y < 0 || point.x >= model->rules.width ||
        point.y >= model->rules.height) {
        return '#';
    }
    return model->rules.drawing[point.y][point.x];
}

static bool is_portal(const Model *model, SnakePoint point)
{
    return drawn_at(model, point) >= 'a';
}

static SnakePoint beside(SnakePoint point, SnakeDirection direction)
{
    return (SnakePoint){point.x + offsets[direction].x, point.y + offsets[direction].y};
}

static SnakePoint wrapped(const Model *model, SnakePoint point)
{
    const ModelRules *rules = &model->rules;
    return rules->wrap ? (SnakePoint){(point.x + rules->width) % rules->width,
                                      (point.y + rules->height) % rules->height}
                       : point;
}

SnakePoint model_next(const Model *model, SnakePoint point, SnakeDirection direction)
{
    const SnakePoint next = wrapped(model, beside(point, direction));
    for (int i = 0; is_portal(model, next) && i < cell_count(model); i++) {
        const SnakePoint twin = nth_cell(model, i);
        if (drawn_at(model, twin) == drawn_at(model, next) && !snake_point_equal(twin, next)) {
            return wrapped(model, beside(twin, direction));
        }
    }
    return next;
}

static bool is_ground(const Model *model, SnakePoint point, SnakeGround ground)
{
    return !drawn_at(model, point) && model->ground[point.y][point.x] == ground;
}

static void flood(Model *model, SnakePoint point)
{
    if (is_ground(model, point, SNAKE_GROUND_SEALED)) {
        model->ground[point.y][point.x] = SNAKE_GROUND_FERTILE;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            flood(model, model_next(model, point, direction));
        }
    }
}

static int count_fertile_neighbours(const Model *model, SnakePoint point)
{
    int count = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        const SnakePoint next = model_next(model, point, direction);
        bool is_new = !snake_point_equal(next, point);
        for (SnakeDirection before = SNAKE_UP; before < direction; before++) {
            is_new = is_new && !snake_point_equal(next, model_next(model, point, before));
        }
        count += is_new && is_ground(model, next, SNAKE_GROUND_FERTILE);
    }
    return count;
}

static void map_ground(Model *model)
{
    for (int i = 0; i < cell_count(model); i++) {
        const SnakePoint point = nth_cell(model, i);
        const SnakeGround solid = is_portal(model, point) ? SNAKE_GROUND_PORTAL : SNAKE_GROUND_WALL;
        model->ground[point.y][point.x] = drawn_at(model, point) ? solid : SNAKE_GROUND_SEALED;
    }
    flood(model, model->rules.start);
    for (bool removed = true; removed;) {
        removed = false;
        for (int i = 0; i < cell_count(model); i++) {
            const SnakePoint point = nth_cell(model, i);
            if (is_ground(model, point, SNAKE_GROUND_FERTILE) &&
                count_fertile_neighbours(model, point) < 2) {
                model->ground[point.y][point.x] = SNAKE_GROUND_DEAD_END;
                removed = true;
            }
        }
    }
}

static bool is_playable(const Model *model)
{
    const ModelRules *rules = &model->rules;
    bool has_room = false;
    for (int i = 0; i < cell_count(model); i++) {
        const SnakePoint point = nth_cell(model, i);
        has_room = has_room || is_ground(model, point, SNAKE_GROUND_FERTILE);
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            if (is_portal(model, point) && drawn_at(model, beside(point, direction))) {
                return false;
            }
        }
    }
    return has_room && (rules->is_level || rules->snakes < 3 ||
                        (rules->width >= 8 && rules->height > rules->snakes));
}

/* Where `point` is in the snake's body, or -1. */
static int place_in(const ModelSnake *snake, SnakePoint point)
{
    for (int i = 0; i < snake->length; i++) {
        if (snake_point_equal(snake->body[i], point)) {
            return i;
        }
    }
    return -1;
}

/* Which food is on `point`, or -1. */
static int food_on(const Model *model, SnakePoint point)
{
    for (int i = 0; i < model->food_count; i++) {
        if (snake_point_equal(model->foods[i].at, point)) {
            return i;
        }
    }
    return -1;
}

static bool is_free(const Model *model, SnakePoint point)
{
    bool is_empty = food_on(model, point) < 0;
    for (int player = 0; player < model->rules.snakes; player++) {
        is_empty = is_empty && place_in(&model->snakes[player], point) < 0;
    }
    return is_ground(model, point, SNAKE_GROUND_FERTILE) && is_empty;
}

static bool draw_cell(const Model *model, bool (*is_candidate)(const Model *, SnakePoint),
                      uint64_t *state, SnakePoint *drawn)
{
    SnakePoint candidates[MODEL_CELLS];
    uint64_t count = 0;
    for (int i = 0; i < cell_count(model); i++) {
        if (is_candidate(model, nth_cell(model, i))) {
            candidates[count++] = nth_cell(model, i);
        }
    }
    if (count > 0) {
        uint64_t z = *state += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        *drawn = candidates[((z ^ z >> 31) >> 32) * count >> 32];
    }
    return count > 0;
}

/* With wrap, the board is one tile of a plane, and the nearest copy of the point counts. */
static int gap(const Model *model, SnakePoint point)
{
    const SnakePoint head = model->snakes[0].body[0];
    const int copies = model->rules.wrap ? 1 : 0;
    int least = INT_MAX;
    for (int down = -copies; down <= copies; down++) {
        for (int across = -copies; across <= copies; across++) {
            const int dx = point.x + across * model->rules.width - head.x;
            const int dy = point.y + down * model->rules.height - head.y;
            least = dx * dx + dy * dy < least ? dx * dx + dy * dy : least;
        }
    }
    return least;
}

static bool is_open(const Model *model, SnakePoint point)
{
    return is_free(model, point) &&
           !(model->bonus_moves > 0 && snake_point_equal(point, model->bonus));
}

static bool is_ahead(const Model *model, SnakePoint point)
{
    SnakePoint next = model->snakes[0].body[0];
    for (int steps = 0; steps < 3 && !drawn_at(model, next); steps++) {
        next = model_next(model, next, model->snakes[0].heading);
        if (snake_point_equal(next, point)) {
            return true;
        }
    }
    return false;
}

/* All that is off the board counts as drawn, which rules out the outer rows and columns. */
static bool may_take_rock(const Model *model, SnakePoint point)
{
    int drawn = 0;
    for (int i = 0; i < 9; i++) {
        drawn += drawn_at(model, (SnakePoint){point.x + i % 3 - 1, point.y + i / 3 - 1}) != 0;
    }
    return drawn == 0 && is_open(model, point) && gap(model, point) > 9 && !is_ahead(model, point);
}

static bool may_take_poison(const Model *model, SnakePoint point)
{
    const SnakePoint newest = model->foods[model->food_count - 1].at;
    int ways = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        ways += snake_point_equal(model_next(model, newest, direction), point);
    }
    return ways > 0 && is_open(model, point) && gap(model, point) > 4 && !is_ahead(model, point);
}

static void place_poison(Model *model)
{
    model->has_poison = model->rules.poison &&
                        draw_cell(model, may_take_poison, &model->twist_state, &model->poison);
}

static bool is_poison(const Model *model, SnakePoint point)
{
    return model->has_poison && snake_point_equal(point, model->poison);
}

static SnakeEvents run_from_head(const Model *model, ModelFood *mouse)
{
    SnakePoint best = mouse->at;
    for (int turns = 0; turns < SNAKE_DIRECTIONS && gap(model, mouse->at) <= 25; turns++) {
        const SnakeDirection direction = (SnakeDirection)((SNAKE_RIGHT + turns) % SNAKE_DIRECTIONS);
        const SnakePoint next = model_next(model, mouse->at, direction);
        if (is_open(model, next) && !is_poison(model, next) &&
            gap(model, next) > gap(model, best)) {
            best = next;
        }
    }
    const bool ran = !snake_point_equal(best, mouse->at);
    mouse->at = best;
    return ran ? SNAKE_EVENT_MICE_RAN : 0;
}

static SnakeEvents twist(Model *model, SnakeEvents events)
{
    ModelSnake *snake = &model->snakes[0];
    if (is_poison(model, snake->body[0])) {
        model->has_poison = false;
        snake->score = snake->score > 3 ? snake->score - 3 : 0;
        if (snake->length > 3) {
            snake->length = snake->length > 6 ? snake->length - 3 : 3;
        }
        events |= SNAKE_EVENT_POISONED;
    }
    SnakePoint rock;
    if (model->rules.rocks && (events & SNAKE_EVENT_ATE) && snake->eaten % 2 == 0 &&
        draw_cell(model, may_take_rock, &model->twist_state, &rock)) {
        model->rules.drawing[rock.y][rock.x] = '%';
        events |= SNAKE_EVENT_ROCK_FELL;
    }
    if (events & (SNAKE_EVENT_ATE | SNAKE_EVENT_WILTED)) {
        place_poison(model);
    }
    for (int i = 0; model->rules.mice && model->ticks % 3 == 0 && i < model->food_count; i++) {
        events |= run_from_head(model, &model->foods[i]);
    }
    return events;
}

static void top_up(Model *model)
{
    SnakePoint point;
    while (model->food_count < model->rules.foods &&
           draw_cell(model, is_free, &model->food_state, &point)) {
        model->foods[model->food_count++] = (ModelFood){point, model->ticks};
    }
}

static ModelSnake straight_snake(SnakePoint head, SnakeDirection heading)
{
    const SnakeDirection back = snake_direction_opposite(heading);
    return (ModelSnake){.body = {head, beside(head, back), beside(beside(head, back), back)},
                        .length = 3,
                        .heading = heading,
                        .last_move = heading};
}

/* Notes that `point` is so many steps from a start, unless a way as short is known. */
static void note_steps(const Model *model, int steps[][MODEL_SIDE], SnakePoint point, int count)
{
    if (!drawn_at(model, point) && count < steps[point.y][point.x]) {
        steps[point.y][point.x] = count;
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            note_steps(model, steps, model_next(model, point, direction), count + 1);
        }
    }
}

static bool find_starts(const Model *model, SnakePoint starts[])
{
    int steps[MODEL_SIDE][MODEL_SIDE];
    for (int i = 0; i < MODEL_CELLS; i++) {
        steps[i / MODEL_SIDE][i % MODEL_SIDE] = MODEL_CELLS;
    }
    starts[0] = model->rules.start;
    for (int next = 1; next < model->rules.snakes; next++) {
        note_steps(model, steps, starts[next - 1], 0);
        int most = 0;
        for (int i = 0; i < cell_count(model); i++) {
            const SnakePoint point = nth_cell(model, i);
            if (is_ground(model, point, SNAKE_GROUND_FERTILE) && steps[point.y][point.x] > most) {
                most = steps[point.y][point.x];
                starts[next] = point;
            }
        }
        if (most < 4) {
            return false;
        }
    }
    return true;
}

static ModelSnake level_snake(const Model *model, SnakePoint start)
{
    ModelSnake snake = {.body = {start}, .length = 1, .growth = 2};
    int longest = -1;
    for (int turns = 0; turns < SNAKE_DIRECTIONS; turns++) {
        const SnakeDirection direction = (SnakeDirection)((SNAKE_RIGHT + turns) % SNAKE_DIRECTIONS);
        int run = 0;
        for (SnakePoint point = model_next(model, start, direction);
             !drawn_at(model, point) && !snake_point_equal(point, start);
             point = model_next(model, point, direction)) {
            run++;
        }
        if (run > longest) {
            longest = run;
            snake.heading = direction;
        }
    }
    return snake;
}

static ModelSnake starting_snake(const Model *model, int player)
{
    const int width = model->rules.width;
    const int height = model->rules.height;
    if (model->rules.snakes == 1) {
        return straight_snake((SnakePoint){width / 2, height / 2}, SNAKE_RIGHT);
    }
    if (model->rules.snakes == 2) {
        return player == 0 ? straight_snake((SnakePoint){2, height / 4}, SNAKE_RIGHT)
                           : straight_snake((SnakePoint){width - 1 - 2, height - 1 - height / 4},
                                            SNAKE_LEFT);
    }
    const int row = (player + 1) * height / (model->rules.snakes + 1);
    return player % 2 == 0 ? straight_snake((SnakePoint){2, row}, SNAKE_RIGHT)
                           : straight_snake((SnakePoint){width - 3, row}, SNAKE_LEFT);
}

bool model_init(Model *model, const ModelRules *rules, uint64_t seed)
{
    *model = (Model){.rules = *rules,
                     .winner = SNAKE_NOBODY,
                     .food_state = seed,
                     .bonus_state = seed ^ 0x424F4E5553,
                     .twist_state = seed ^ 0x5457495354};
    map_ground(model);
    SnakePoint starts[SNAKE_MAX_SNAKES] = {0};
    if (!is_playable(model) || (rules->is_level && !find_starts(model, starts))) {
        return false;
    }
    for (int player = 0; player < rules->snakes; player++) {
        const int start = (player + (int)(seed % (uint64_t)rules->snakes)) % rules->snakes;
        model->snakes[player] =
            rules->is_level ? level_snake(model, starts[start]) : starting_snake(model, player);
    }
    top_up(model);
    place_poison(model);
    return true;
}

bool model_turn(Model *model, int player, SnakeDirection direction)
{
    ModelSnake *snake = &model->snakes[player];
    const SnakeDirection last = snake->queued ? snake->queue[snake->queued - 1] : snake->heading;
    const SnakeDirection back = snake_direction_opposite(snake->queued ? last : snake->last_move);
    const bool may_go_back = snake->length == 1 && snake->queued == 0;
    if (snake->length == 0 || snake->queued == 3 || direction == last ||
        (direction == back && !may_go_back)) {
        return false;
    }
    snake->queue[snake->queued++] = direction;
    return true;
}

int model_bonus_worth(const Model *model)
{
    int worth = 0;
    while (worth * (model->rules.width + model->rules.height) < 9 * model->bonus_moves) {
        worth++;
    }
    return worth;
}

static SnakePoint target_of(const Model *model, const ModelSnake *snake)
{
    return model_next(model, snake->body[0], snake->heading);
}

static bool is_in_the_way(const Model *model, const ModelSnake *snake, SnakePoint point)
{
    const int place = place_in(snake, point);
    return place >= 0 && (place < snake->length - 1 || snake->growth > 0 ||
                          food_on(model, target_of(model, snake)) >= 0);
}

static SnakeCause crash_into_something(const Model *model, const ModelSnake *snake)
{
    const SnakePoint target = target_of(model, snake);
    for (int player = 0; player < model->rules.snakes; player++) {
        if (is_in_the_way(model, &model->snakes[player], target)) {
            return &model->snakes[player] == snake ? SNAKE_CAUSE_SELF : SNAKE_CAUSE_RIVAL;
        }
    }
    return drawn_at(model, target) ? SNAKE_CAUSE_WALL : SNAKE_CAUSE_NONE;
}

/* Fills in each snake's cause as it will be after this tick, and counts those that have none. */
static int find_crashes(const Model *model, SnakeCause *causes)
{
    const ModelSnake *snakes = model->snakes;
    SnakeCause first[SNAKE_MAX_SNAKES];
    for (int i = 0; i < model->rules.snakes; i++) {
        first[i] = snakes[i].cause ? snakes[i].cause : crash_into_something(model, &snakes[i]);
    }
    int left = 0;
    for (int i = 0; i < model->rules.snakes; i++) {
        causes[i] = first[i];
        for (int j = 0; j < model->rules.snakes; j++) {
            if (i != j && !first[i] && !first[j] && snakes[j].length >= snakes[i].length &&
                snake_point_equal(target_of(model, &snakes[i]), target_of(model, &snakes[j]))) {
                causes[i] = SNAKE_CAUSE_HEAD_ON;
            }
        }
        left += !causes[i];
    }
    return left;
}

static void remove_food(Model *model, int index)
{
    model->food_count--;
    memmove(&model->foods[index], &model->foods[index + 1],
            (size_t)(model->food_count - index) * sizeof *model->foods);
}

static SnakeEvents move_snake(Model *model, ModelSnake *snake)
{
    const SnakePoint target = target_of(model, snake);
    SnakeEvents events = SNAKE_EVENT_MOVED;
    memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof *snake->body);
    snake->body[0] = target;
    snake->last_move = snake->heading;
    if (food_on(model, target) >= 0) {
        remove_food(model, food_on(model, target));
        snake->length++;
        snake->eaten++;
        snake->score++;
        events |= SNAKE_EVENT_ATE;
    } else if (snake->growth > 0) {
        snake->length++;
        snake->growth--;
    }
    if (model->bonus_moves > 0 && snake_point_equal(target, model->bonus)) {
        snake->score += model_bonus_worth(model);
        model->bonus_moves = 0;
        events |= SNAKE_EVENT_BONUS;
    } else if (model->bonus_moves > 0) {
        model->bonus_moves--;
    }
    return events;
}

static SnakeEvents feed(Model *model, SnakeEvents events)
{
    const int sides = model->rules.width + model->rules.height;
    for (int i = model->food_count - 1; model->rules.wilt && i >= 0; i--) {
        if (model->ticks - model->foods[i].placed >= 2 * sides) {
            remove_food(model, i);
            events |= SNAKE_EVENT_WILTED;
        }
    }
    if (events & (SNAKE_EVENT_ATE | SNAKE_EVENT_WILTED)) {
        top_up(model);
    }
    const bool comes =
        model->rules.bonus && (events & SNAKE_EVENT_ATE) && model->snakes[0].eaten % 5 == 0;
    model->bonus_moves = comes ? sides : model->bonus_moves;
    if ((comes || (model->bonus_moves > 0 && food_on(model, model->bonus) >= 0)) &&
        !draw_cell(model, is_free, &model->bonus_state, &model->bonus)) {
        model->bonus_moves = 0;
    }
    return events;
}

static SnakeEvents finish(Model *model, SnakeStatus if_alone)
{
    const int count = model->rules.snakes;
    model->status = count == 1 ? if_alone : SNAKE_OVER;
    for (int i = 0; count > 1 && i < count; i++) {
        int beaten = 0;
        for (int j = 0; j < count; j++) {
            beaten += model->snakes[j].cause || model->snakes[j].length < model->snakes[i].length;
        }
        if (!model->snakes[i].cause && beaten == count - 1) {
            model->winner = i;
        }
    }
    return SNAKE_EVENT_ENDED;
}

static SnakeEvents hold_back(Model *model)
{
    const ModelSnake before = model->snakes[0];
    model->snakes[0].queued = 0;
    for (int i = 0; i < before.queued; i++) {
        model_turn(model, 0, before.queue[i]);
    }
    model->waited = true;
    return SNAKE_EVENT_WAITED;
}

static void take_turns(Model *model)
{
    for (ModelSnake *snake = model->snakes; snake < model->snakes + model->rules.snakes; snake++) {
        if (snake->queued > 0) {
            snake->heading = snake->queue[0];
            memmove(snake->queue, snake->queue + 1, (size_t)--snake->queued * sizeof *snake->queue);
        }
    }
}

SnakeEvents model_tick(Model *model)
{
    if (model->status != SNAKE_PLAYING) {
        return 0;
    }
    const int count = model->rules.snakes;
    model->ticks++;
    take_turns(model);
    SnakeCause causes[SNAKE_MAX_SNAKES] = {0};
    const int left = find_crashes(model, causes);
    if (left == 0 && model->rules.grace && !model->waited) {
        return hold_back(model);
    }
    model->waited = false;

    SnakeEvents events = 0;
    for (int i = 0; i < count; i++) {
        events |= causes[i] != model->snakes[i].cause ? SNAKE_EVENT_CRASHED : 0;
        model->snakes[i].cause = causes[i];
    }
    if (left < (count == 1 ? 1 : 2)) {
        return events | finish(model, SNAKE_DEAD);
    }
    for (int i = 0; i < count; i++) {
        if (causes[i]) {
            model->snakes[i].length = 0;
            model->snakes[i].queued = 0;
        } else {
            events |= move_snake(model, &model->snakes[i]);
        }
    }
    events = feed(model, events);
    if (model->food_count == 0 || (count > 1 && model->ticks == 1000)) {
        return events | finish(model, SNAKE_WON);
    }
    return twist(model, events);
}
