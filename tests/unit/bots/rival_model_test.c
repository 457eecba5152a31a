/* The rival's fast model, held against the core and against a plain flood, over random play. */
#include "bots/rival/territory.h"
#include "bots/simple.h"
#include "duel/match.h"
#include "support/check.h"

#include <stddef.h>

enum { ROUNDS = 8, MAX_TICKS = 300, FLOOD_STEPS = 40 };

/* Around each width at which a bitboard packs its rows differently, and beyond its size. */
static const MatchRules setups[] = {
    {4, 4, 2, 1, false, false, NULL},   {4, 4, 2, 9, true, true, NULL},
    {5, 9, 2, 1, true, true, NULL},     {8, 4, 3, 2, false, true, NULL},
    {8, 7, 6, 9, true, false, NULL},    {9, 5, 4, 1, true, true, NULL},
    {14, 7, 2, 1, true, false, NULL},   {15, 6, 5, 3, false, true, NULL},
    {19, 20, 2, 1, true, false, NULL},  {20, 20, 4, 3, false, true, NULL},
    {21, 5, 2, 5, false, false, NULL},  {30, 30, 2, 1, false, false, NULL},
    {30, 29, 3, 1, true, false, NULL},  {31, 4, 2, 1, true, true, NULL},
    {6, 45, 2, 2, true, false, NULL},   {40, 33, 6, 4, false, false, NULL},
    {256, 4, 2, 1, false, false, NULL}, {4, 256, 2, 1, true, false, NULL},
};

static Model model;
static int seats[SNAKE_MAX_SNAKES]; /* of the model's snakes */

/* What the rounds have been through, so that none of it goes untested by chance. */
static struct {
    int outcomes[MODEL_DRAWN + 1];
    int vanishings, wiltings, portal_steps, meals_while_growing;
} met;

static void load(const SnakeBoard *board, int player)
{
    model_load(&model, board, player);
    int count = 0;
    for (int i = 0; i < snake_board_players(board); i++) {
        const int seat = (player + i) % snake_board_players(board);
        if (snake_board_length(board, seat) > 0) {
            seats[count++] = seat;
        }
    }
    CHECK_INT(model.snakes, count);
}

static bool bodies_match(const SnakeBoard *board)
{
    bool same = true;
    for (int snake = ME; same && snake < model.snakes; snake++) {
        const int length = model_lives(&model, snake) ? model_length(&model, snake) : 0;
        same = CHECK_INT(length, snake_board_length(board, seats[snake])) &&
               (length == 0 ||
                CHECK_INT(model_growth(&model, snake), snake_board_growth(board, seats[snake])));
        for (int i = 0; same && i < length; i++) {
            const SnakePoint point = model_head(&model, snake)[-i].point;
            same = CHECK(snake_point_equal(point, snake_board_segment(board, seats[snake], i)));
        }
    }
    return same;
}

/* The foods that the model has left must be the board's oldest, and the rest must be new. */
static bool foods_match(const SnakeBoard *board, SnakeEvents events, bool *all_known)
{
    int left = 0;
    bool same = true;
    for (int food = 0; same && food < model.food_count; food++) {
        if (model_has_food(&model, food)) {
            same = CHECK(
                snake_point_equal(model.foods[food].point, snake_board_food_at(board, left++)));
        }
    }
    *all_known = left == model.food_count;
    return same && CHECK_INT(*all_known, !(events & (SNAKE_EVENT_ATE | SNAKE_EVENT_WILTED)));
}

static bool is_free(const SnakeBoard *board, SnakePoint point)
{
    return snake_board_owner(board, point) == SNAKE_NOBODY && !snake_board_is_wall(board, point) &&
           snake_board_portal_at(board, point) < 0;
}

static bool cells_match(const SnakeBoard *board)
{
    int wrong = 0;
    for (int y = 0; y < model.map.height; y++) {
        for (int x = 0; x < model.map.width; x++) {
            const bool taken = snake_board_owner(board, (SnakePoint){x, y}) != SNAKE_NOBODY;
            const CellBit bit = bitboard_cell(&model.layout, (SnakePoint){x, y});
            wrong += (model.owners[y][x] != 0) != taken;
            wrong += (model.open.words[bit.word] & bit.mask) !=
                     (is_free(board, (SnakePoint){x, y}) ? bit.mask : 0);
        }
    }
    return CHECK_INT(wrong, 0);
}

static ModelOutcome outcome_of(const SnakeBoard *board, int player)
{
    bool outdone = false;
    for (int other = 0; other < snake_board_players(board); other++) {
        const bool longer = snake_board_length(board, other) > snake_board_length(board, player);
        outdone |= !snake_board_cause(board, other) && (longer || snake_board_cause(board, player));
    }
    if (snake_board_status(board) == SNAKE_PLAYING) {
        return snake_board_cause(board, player) ? MODEL_LOST : MODEL_GOES_ON;
    }
    if (snake_board_winner(board) == SNAKE_NOBODY && !outdone) {
        return MODEL_DRAWN;
    }
    return snake_board_winner(board) == player ? MODEL_WON : MODEL_LOST;
}

/* Mostly after the food, so that the snakes grow and meet, and now and then blindly. */
static SnakeDirection steer(Pathfinder *pathfinder, const SnakeBoard *board, int player,
                            Random *random)
{
    const int whim = random_below(random, 100);
    if (whim < 2 || snake_board_length(board, player) == 0) {
        return snake_board_heading(board, player);
    }
    if (whim < 30) {
        return simple_random_move(board, player, random);
    }
    const Goals goals = {1, {snake_board_food_at(board, player % snake_board_foods(board))}};
    return simple_seek(pathfinder, board, player, goals, random);
}

/* Trying moves and taking them back must leave no trace. */
static bool undo_restores(const SnakeBoard *board, Random *random)
{
    for (int pair = 0; pair < SNAKE_DIRECTIONS * SNAKE_DIRECTIONS; pair++) {
        SnakeDirection moves[SNAKE_MAX_SNAKES] = {(SnakeDirection)(pair / SNAKE_DIRECTIONS),
                                                  (SnakeDirection)(pair % SNAKE_DIRECTIONS)};
        for (int snake = SIDES; snake < model.snakes; snake++) {
            moves[snake] = (SnakeDirection)random_below(random, SNAKE_DIRECTIONS);
        }
        model_play(&model, moves);
        model_undo(&model);
    }
    return bodies_match(board) && cells_match(board);
}

/* For each cell, the latest step on which each side reached it, and whether it is open. */
static struct {
    int reached[SIDES];
    bool open;
} plain[SNAKE_MAX_SIDE][SNAKE_MAX_SIDE];

static bool borders_front(const SnakeBoard *board, SnakePoint point, Side side, int step)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = point;
        if (snake_board_step(board, &next, direction) &&
            plain[next.y][next.x].reached[side] == step) {
            return true;
        }
    }
    return false;
}

/* One step of the flood, cell by cell. False if it reached nothing. */
static bool plain_step(const SnakeBoard *board, int step)
{
    bool moved = false;
    for (int cell = 0; cell < model.map.width * model.map.height; cell++) {
        const SnakePoint point = {cell % model.map.width, cell / model.map.width};
        if (!plain[point.y][point.x].open || !bitboard_cell(&model.layout, point).mask) {
            continue;
        }
        for (Side side = ME; side <= FOE; side++) {
            if (borders_front(board, point, side, step - 1)) {
                plain[point.y][point.x].reached[side] = step;
                plain[point.y][point.x].open = false;
                moved = true;
            }
        }
    }
    return moved;
}

static void plain_flood(const SnakeBoard *board)
{
    for (int y = 0; y < model.map.height; y++) {
        for (int x = 0; x < model.map.width; x++) {
            plain[y][x].reached[ME] = plain[y][x].reached[FOE] = -1;
            plain[y][x].open = is_free(board, (SnakePoint){x, y});
        }
    }
    for (int snake = ME; snake < model.snakes; snake++) {
        const ModelSegment *head = model_head(&model, snake);
        if (model_lives(&model, snake) && head->bit.mask) {
            plain[head->point.y][head->point.x].reached[snake == ME ? ME : FOE] = 0;
        }
    }
    int step = 0;
    do {
        for (int player = 0; player < snake_board_players(board); player++) {
            const int length = snake_board_length(board, player);
            const int index = length - 1 - step + snake_board_growth(board, player);
            if (index >= 0 && index < length) {
                const SnakePoint left = snake_board_segment(board, player, index);
                plain[left.y][left.x].open = true;
            }
        }
    } while (++step <= FLOOD_STEPS && plain_step(board, step));
}

/* Leaves out a rim of so many columns and rows. */
static int plain_count(Side side, bool wins_ties, SnakePoint rim)
{
    const Side other = side == ME ? FOE : ME;
    int cells = 0;
    for (int y = rim.y; y < model.map.height - rim.y; y++) {
        for (int x = rim.x; x < model.map.width - rim.x; x++) {
            cells +=
                plain[y][x].reached[side] > 0 && (wins_ties || plain[y][x].reached[other] <= 0);
        }
    }
    return cells;
}

static bool territory_matches(const SnakeBoard *board)
{
    const int lead = model_overall_lead(&model);
    Territory territory;
    territory_measure(&territory, &model, FLOOD_STEPS, lead);
    plain_flood(board);
    bool same = true;
    for (Side side = ME; same && side <= FOE; side++) {
        const bool wins_ties = side == ME ? lead > 0 : lead < 0;
        const SnakePoint rim = {(model.map.width + 1) / 4, (model.map.height + 1) / 4};
        same = CHECK_INT(territory.cells[side], plain_count(side, wins_ties, (SnakePoint){0, 0})) &&
               (!model.layout.is_whole ||
                CHECK_INT(territory.middle_cells[side], plain_count(side, wins_ties, rim)));
        for (int food = 0; same && food < model.food_count; food++) {
            const SnakePoint point = model.foods[food].point;
            const int steps = plain[point.y][point.x].reached[side];
            same = CHECK_INT(territory.food_steps[food][side], steps > 0 ? steps : TERRITORY_FAR);
        }
    }
    return same;
}

/* Plays the same tick on the core and in the model. */
static SnakeEvents play_both(SnakeGame *game, Pathfinder *pathfinder, Random *random)
{
    SnakeDirection moves[SNAKE_MAX_SNAKES];
    for (int snake = ME; snake < model.snakes; snake++) {
        moves[snake] = steer(pathfinder, snake_game_board(game), seats[snake], random);
        snake_game_turn(game, seats[snake], moves[snake]);
        const SnakePoint target = model_target(&model, snake, moves[snake]);
        met.portal_steps +=
            model_distance(&model, model_head(&model, snake)->point, target) > 1 && model.map.wrap;
        met.meals_while_growing +=
            model_growth(&model, snake) > 0 && snake_point_equal(target, model.foods[0].point);
    }
    met.outcomes[model_play(&model, moves)]++;
    return snake_game_tick(game);
}

/* The model runs beside the core for as long as it can: until new food grows or it is full. */
static bool follows_round(MatchRules setup, uint64_t seed)
{
    SnakeGame *game = match_new_round(setup, seed);
    const SnakeBoard *board = snake_game_board(game);
    Pathfinder *pathfinder = pathfinder_new(board);
    board_map_read(&model.map, board);
    const int player = (int)seed % setup.snakes;
    Random random = {~seed};
    bool same = true;
    bool is_loaded = false;
    for (int tick = 0; same && tick < MAX_TICKS && outcome_of(board, player) == MODEL_GOES_ON;
         tick++) {
        if (!is_loaded || model.depth == MODEL_MAX_DEPTH - 1) {
            load(board, player);
        }
        same = undo_restores(board, &random) && (tick % 16 != 0 || territory_matches(board));
        const SnakeEvents events = play_both(game, pathfinder, &random);
        same = same && CHECK_INT(model_now(&model)->outcome, outcome_of(board, player));
        if (same && outcome_of(board, player) == MODEL_GOES_ON) {
            same = bodies_match(board) && foods_match(board, events, &is_loaded);
            met.vanishings += (events & SNAKE_EVENT_CRASHED) != 0;
            met.wiltings += (events & SNAKE_EVENT_WILTED) != 0;
        }
    }
    pathfinder_free(pathfinder);
    snake_game_free(game);
    return same;
}

static void it_follows_the_core_and_floods_as_a_plain_flood_does(void)
{
    for (size_t i = 0; i < sizeof setups / sizeof *setups; i++) {
        /* Crowded boards are quick to play, and have the most kinds of collision. */
        const uint64_t rounds = setups[i].width * setups[i].height < 60 ? 50 * ROUNDS : ROUNDS;
        for (uint64_t seed = 0; seed < rounds && follows_round(setups[i], seed); seed++) {
        }
    }
    CHECK(met.outcomes[MODEL_WON] > 0 && met.outcomes[MODEL_LOST] > 0 &&
          met.outcomes[MODEL_DRAWN] > 0);
    CHECK(met.vanishings > 0 && met.wiltings > 0);
}

static SnakePoint random_point(const Level *level, Random *random)
{
    const int x = random_below(random, level->width);
    return (SnakePoint){x, random_below(random, level->height)};
}

static bool can_be_played(const Level *level, int snakes)
{
    SnakeRules *rules = level_rules(level);
    snake_rules_set_snakes(rules, snakes);
    const bool passes = snake_rules_check(rules) == NULL;
    snake_rules_free(rules);
    return passes;
}

/* Scatters two pairs of portals and some walls, until the core accepts them. */
static Level random_level(MatchRules setup, Random *random)
{
    for (;;) {
        Level level = {.width = setup.width, .height = setup.height, .wrap = setup.wrap};
        level.start = random_point(&level, random);
        for (int pair = 0; pair < 2; pair++) {
            const SnakePoint one_end = random_point(&level, random);
            level.portals[level.portal_pairs++] =
                (PortalPair){{one_end, random_point(&level, random)}};
        }
        for (int i = 0; i < level.width * level.height / 8; i++) {
            level_add_wall(&level, random_point(&level, random));
        }
        if (can_be_played(&level, setup.snakes)) {
            return level;
        }
    }
}

static void it_does_so_among_walls_and_portals_too(void)
{
    static const MatchRules shapes[] = {
        {9, 8, 2, 9, false, true, NULL},
        {9, 8, 4, 5, true, false, NULL},
        {30, 9, 6, 3, true, true, NULL},
        {36, 8, 2, 2, false, false, NULL},
    };
    Random random = {1};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        bool same = true;
        for (uint64_t seed = 0; same && seed < 2 * (uint64_t)ROUNDS; seed++) {
            const Level level = random_level(shapes[i], &random);
            MatchRules setup = shapes[i];
            setup.level = &level;
            same = follows_round(setup, seed);
        }
    }
    CHECK(met.portal_steps > 0 && met.meals_while_growing > 0);
}

static const SnakeDirection straight_on[] = {SNAKE_RIGHT, SNAKE_LEFT};

/* After one move, the neck of a snake on a level is its tail too. */
static void a_tail_that_is_due_to_grow_is_not_a_way_out(void)
{
    const Level level = {.width = 9, .height = 5, .start = {2, 2}};
    SnakeGame *game = match_new_round(match_rules_for_level(&level, 2), 0);
    snake_game_tick(game);
    board_map_read(&model.map, snake_game_board(game));
    model_load(&model, snake_game_board(game), 0);
    SnakeDirection moves[SNAKE_DIRECTIONS];
    CHECK_INT(model_length(&model, ME), 2);
    CHECK_INT(model_moves(&model, ME, moves), 3);
    snake_game_free(game);
}

static void it_ends_at_the_tick_limit(void)
{
    SnakeGame *game = match_new_round(match_rules_for_duel(8, 5, true), 1);
    for (int tick = 0; tick < SNAKE_DUEL_TICKS - 2; tick++) {
        snake_game_tick(game);
    }
    board_map_read(&model.map, snake_game_board(game));
    model_load(&model, snake_game_board(game), 0);
    CHECK_INT(model_play(&model, straight_on), MODEL_GOES_ON);
    CHECK_INT(model_play(&model, straight_on), MODEL_DRAWN);
    snake_game_free(game);
}

static void a_position_has_one_key_however_it_is_reached(void)
{
    SnakeGame *game = match_new_round(match_rules_for_duel(20, 20, false), 1);
    board_map_read(&model.map, snake_game_board(game));
    model_load(&model, snake_game_board(game), 0);
    model_play(&model, (SnakeDirection[]){SNAKE_RIGHT, SNAKE_UP});
    const uint64_t other = model_now(&model)->key;
    model_undo(&model);
    model_play(&model, straight_on);
    const uint64_t played = model_now(&model)->key;
    snake_game_tick(game);
    model_load(&model, snake_game_board(game), 0);
    CHECK(model_now(&model)->key == played);
    CHECK(played != other);
    snake_game_free(game);
}

int main(void)
{
    RUN(it_follows_the_core_and_floods_as_a_plain_flood_does);
    RUN(it_does_so_among_walls_and_portals_too);
    RUN(a_tail_that_is_due_to_grow_is_not_a_way_out);
    RUN(it_ends_at_the_tick_limit);
    RUN(a_position_has_one_key_however_it_is_reached);
    return check_report();
}
