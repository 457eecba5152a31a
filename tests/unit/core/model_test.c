/* Random play under every mix of the rules, in the core and in a naive model side by side. */
#include "core/random.h"
#include "support/picture.h"
#include "unit/core/model.h"

#include <stdio.h>

enum { GAMES = 1500, MOST_TICKS = 1100 };

static bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

/* Any cell of floor but the start, which is `margin` or more from the edges if that is had soon. */
static SnakePoint random_floor(const ModelRules *rules, int margin, Random *random)
{
    for (int tries = 0;; tries++) {
        const int edge = tries < 20 ? margin : 0;
        const int x = edge + random_below(random, rules->width - 2 * edge);
        const SnakePoint point = {x, edge + random_below(random, rules->height - 2 * edge)};
        if (!rules->drawing[point.y][point.x] && !snake_point_equal(point, rules->start)) {
            return point;
        }
    }
}

static void draw_level(ModelRules *rules, SnakeRules *real, Random *random)
{
    rules->is_level = true;
    rules->start = random_floor(rules, 0, random);
    snake_rules_set_start(real, rules->start);
    const int pairs = random_below(random, rules->width * rules->height < 30 ? 2 : 3);
    for (int pair = 0; pair < pairs; pair++) {
        SnakePoint ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end] = random_floor(rules, !one_in(random, 20), random);
            rules->drawing[ends[end].y][ends[end].x] = (char)('a' + pair);
        }
        CHECK(snake_rules_add_portal(real, ends[0], ends[1]));
    }
    const int most_walls = rules->width * rules->height / (pairs > 0 ? 5 : 2);
    for (int walls = random_below(random, most_walls); walls > 0; walls--) {
        const SnakePoint wall = random_floor(rules, 0, random);
        rules->drawing[wall.y][wall.x] = '#';
        snake_rules_add_wall(real, wall);
    }
}

/* Makes the same random rules twice. Only the smallest boards get filled by luck. */
static SnakeRules *make_rules(ModelRules *rules, Random *random)
{
    *rules = (ModelRules){0};
    rules->snakes = one_in(random, 2) ? 1 : 2 + random_below(random, SNAKE_MAX_SNAKES - 1);
    const int spread = one_in(random, 2) ? 2 : 6;
    rules->width = (rules->snakes > 2 ? 7 : 4) + random_below(random, spread);
    rules->height = (rules->snakes > 4 ? rules->snakes : 4) + random_below(random, spread);
    rules->foods = one_in(random, 3) ? 1 : 1 + random_below(random, SNAKE_MAX_FOODS);
    rules->wrap = one_in(random, 2);
    rules->wilt = one_in(random, 2);
    rules->bonus = rules->snakes == 1 && one_in(random, 2);
    rules->grace = rules->snakes == 1 && one_in(random, 2);
    if (rules->snakes == 1 && one_in(random, 2)) {
        rules->rocks = !one_in(random, 3);
        rules->poison = !one_in(random, 3);
        rules->mice = !one_in(random, 3);
        /* A rock needs room, well away from the head. */
        rules->width += rules->rocks ? 3 : 0;
        rules->height += rules->rocks ? 3 : 0;
    }

    SnakeRules *real = snake_rules_new(rules->width, rules->height);
    snake_rules_set_snakes(real, rules->snakes);
    snake_rules_set_foods(real, rules->foods);
    snake_rules_set_wrap(real, rules->wrap);
    snake_rules_set_wilt(real, rules->wilt);
    snake_rules_set_bonus(real, rules->bonus);
    snake_rules_set_grace(real, rules->grace);
    snake_rules_set_rocks(real, rules->rocks);
    snake_rules_set_poison(real, rules->poison);
    snake_rules_set_mice(real, rules->mice);
    if (!one_in(random, rules->snakes == 1 ? 4 : 2)) {
        draw_level(rules, real, random);
    }
    return real;
}

static bool same_ground(const SnakeRules *rules, const Model *model)
{
    SnakeGround map[MODEL_CELLS];
    snake_rules_map(rules, map);
    const int width = model->rules.width;
    int in_reach = 0;
    for (int i = 0; i < width * model->rules.height; i++) {
        in_reach += map[i] == SNAKE_GROUND_FERTILE || map[i] == SNAKE_GROUND_DEAD_END;
        if (!CHECK_INT(map[i], model->ground[i / width][i % width])) {
            return false;
        }
    }
    return CHECK_INT(snake_rules_reach(rules), in_reach);
}

/* A piece of body is joined to the one before it and the one after, each by one way only. */
static bool same_segment(const SnakeBoard *board, const Model *model, int player, int index)
{
    const ModelSnake *snake = &model->snakes[player];
    const SnakePoint point = snake->body[index];
    int ahead = 0;
    int joints = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        if (snake_board_joined(board, point, direction)) {
            joints++;
            ahead += index > 0 &&
                     snake_point_equal(model_next(model, point, direction), snake->body[index - 1]);
        }
    }
    return CHECK_POINT(snake_board_segment(board, player, index), point.x, point.y) &&
           CHECK_INT(snake_board_owner(board, point), player) && CHECK_INT(ahead, index > 0) &&
           CHECK_INT(joints, (index > 0) + (index < snake->length - 1));
}

static bool same_snake(const SnakeGame *game, const Model *model, int player)
{
    const SnakeBoard *board = snake_game_board(game);
    const ModelSnake *snake = &model->snakes[player];
    bool same = CHECK_INT(snake_board_length(board, player), snake->length) &&
                CHECK_INT(snake_board_heading(board, player), snake->heading) &&
                CHECK_INT(snake_board_growth(board, player), snake->growth) &&
                CHECK_INT(snake_board_eaten(board, player), snake->eaten) &&
                CHECK_INT(snake_board_score(board, player), snake->score) &&
                CHECK_INT(snake_board_cause(board, player), snake->cause) &&
                CHECK_INT(snake_game_queued(game, player), snake->queued);
    for (int i = 0; same && i < snake->queued; i++) {
        same = CHECK_INT(snake_game_queued_turn(game, player, i), snake->queue[i]);
    }
    for (int i = 0; same && i < snake->length; i++) {
        same = same_segment(board, model, player, i);
    }
    return same;
}

static bool same_food(const SnakeBoard *board, const Model *model, int index)
{
    const ModelFood *food = &model->foods[index];
    const int left = food->placed + 2 * (model->rules.width + model->rules.height) - model->ticks;
    const int life = left > 0 ? left : 1;
    return CHECK_POINT(snake_board_food_at(board, index), food->at.x, food->at.y) &&
           CHECK_INT(snake_board_food_life(board, index), model->rules.wilt ? life : 0);
}

static bool same_poison(const SnakeBoard *board, const Model *model)
{
    SnakePoint poison;
    return CHECK_INT(snake_board_poison(board, &poison), model->has_poison) &&
           (!model->has_poison || CHECK_POINT(poison, model->poison.x, model->poison.y));
}

static bool same_rocks(const SnakeBoard *board, const Model *model)
{
    const int width = model->rules.width;
    int rocks = 0;
    bool same = true;
    for (int i = 0; same && i < width * model->rules.height; i++) {
        const SnakePoint point = {i % width, i / width};
        const char drawn = model->rules.drawing[point.y][point.x];
        rocks += drawn == '%';
        same = CHECK_INT(snake_board_is_rock(board, point), drawn == '%') &&
               CHECK_INT(snake_board_is_wall(board, point), drawn == '%' || drawn == '#');
    }
    return same && CHECK_INT(snake_board_rocks(board), rocks);
}

static bool same_game(const SnakeGame *game, const Model *model)
{
    const SnakeBoard *board = snake_game_board(game);
    SnakePoint bonus;
    bool same = CHECK_INT(snake_board_status(board), model->status) &&
                CHECK_INT(snake_board_ticks(board), model->ticks) &&
                CHECK_INT(snake_board_winner(board), model->winner) &&
                CHECK_INT(snake_board_foods(board), model->food_count) &&
                CHECK_INT(snake_board_bonus(board, &bonus), model_bonus_worth(model)) &&
                (model->bonus_moves == 0 || CHECK_POINT(bonus, model->bonus.x, model->bonus.y));
    same = same && same_poison(board, model);
    for (int i = 0; same && i < model->food_count; i++) {
        same = same_food(board, model, i);
    }
    for (int player = 0; same && player < model->rules.snakes; player++) {
        same = same_snake(game, model, player);
    }
    return same;
}

/* Any tail will do, as it is there that the rules are finest. A shy snake avoids food too. */
static bool looks_good(const SnakeBoard *board, int player, SnakeDirection direction, bool is_shy)
{
    SnakePoint target = snake_board_segment(board, player, 0);
    snake_board_step(board, &target, direction);
    for (int i = 0; is_shy && i < snake_board_foods(board); i++) {
        if (snake_point_equal(target, snake_board_food_at(board, i))) {
            return false;
        }
    }
    const int owner = snake_board_owner(board, target);
    return owner == SNAKE_NOBODY
               ? !snake_board_is_wall(board, target)
               : snake_point_equal(target, snake_board_segment(
                                               board, owner, snake_board_length(board, owner) - 1));
}

static bool steer_both(SnakeGame *game, Model *model, int player, bool is_shy, Random *random)
{
    const SnakeBoard *board = snake_game_board(game);
    bool same = true;
    for (int key = 0, keys = one_in(random, 60) ? 5 : 1; same && key < keys; key++) {
        SnakeDirection turn = (SnakeDirection)random_below(random, SNAKE_DIRECTIONS);
        for (int tries = 0; keys == 1 && tries < 12 && snake_board_length(board, player) > 0 &&
                            !looks_good(board, player, turn, is_shy);
             tries++) {
            turn = (SnakeDirection)random_below(random, SNAKE_DIRECTIONS);
        }
        same = CHECK_INT(snake_game_turn(game, player, turn), model_turn(model, player, turn));
    }
    return same;
}

/* What the games came to, to show that they try every part of the rules. */
typedef struct {
    int refused, with_portals, vanishings, wilts_with_a_bonus, full_rounds, parties_on_levels;
    SnakeEvents events;
    int ends[SNAKE_OVER + 1];
} Variety;

static bool play_both(SnakeGame *game, Model *model, Random *random, Variety *seen)
{
    const bool is_shy = one_in(random, 3);
    bool same = same_game(game, model);
    while (same && model->status == SNAKE_PLAYING && model->ticks < MOST_TICKS) {
        for (int player = 0; same && player < model->rules.snakes; player++) {
            same = steer_both(game, model, player, is_shy, random);
        }
        const SnakeEvents events = model_tick(model);
        same = same && CHECK_INT(snake_game_tick(game), events) && same_game(game, model);
        same = same && (!(events & SNAKE_EVENT_ATE) || same_rocks(snake_game_board(game), model));
        seen->events |= events;
        seen->vanishings += (events & SNAKE_EVENT_CRASHED) && (events & SNAKE_EVENT_MOVED);
        seen->wilts_with_a_bonus += (events & SNAKE_EVENT_WILTED) && model->bonus_moves > 0;
    }
    seen->with_portals += snake_board_portals(snake_game_board(game)) > 0;
    seen->full_rounds += model->status == SNAKE_OVER && model->food_count == 0;
    seen->parties_on_levels += model->rules.is_level && model->rules.snakes > 2;
    seen->ends[model->status]++;
    return same;
}

static void the_core_and_the_model_agree_on_every_tick(void)
{
    Variety seen = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {~seed};
        ModelRules model_rules;
        SnakeRules *rules = make_rules(&model_rules, &random);
        SnakeGame *game = snake_game_new(rules, seed);
        Model model;
        const bool same = CHECK_INT(game != NULL, model_init(&model, &model_rules, seed)) &&
                          same_ground(rules, &model) &&
                          (!game || play_both(game, &model, &random, &seen));
        seen.refused += !game;
        snake_game_free(game);
        snake_rules_free(rules);
        if (!same) {
            printf("in the game of seed %d, after %d ticks\n", (int)seed, model.ticks);
            return;
        }
    }
    CHECK(seen.refused > 0 && seen.with_portals > 0 && seen.vanishings > 0);
    CHECK(seen.wilts_with_a_bonus > 0 && seen.full_rounds > 0 && seen.parties_on_levels > 0);
    CHECK((seen.events & SNAKE_EVENT_ROCK_FELL) && (seen.events & SNAKE_EVENT_POISONED) &&
          (seen.events & SNAKE_EVENT_MICE_RAN));
    CHECK(seen.ends[SNAKE_DEAD] > 0 && seen.ends[SNAKE_WON] > 0 && seen.ends[SNAKE_OVER] > 0);
}

int main(void)
{
    RUN(the_core_and_the_model_agree_on_every_tick);
    return check_report();
}
