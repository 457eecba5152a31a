/* Making a game: where the snakes and the first food start. */
#include "core/state.h"

#include <stdlib.h>

enum { START_LENGTH = 3 };

/* The bonus has a generator of its own, so that turning it on does not move a seed's food. This
 * number, which spells "BONUS" in ASCII, is mixed into that generator's seed. */
static const uint64_t bonus_stream = UINT64_C(0x424F4E5553);

/* Rocks and poison share a third. Its number spells "TWIST". */
static const uint64_t twist_stream = UINT64_C(0x5457495354);

/* Adds a straight snake whose body lies behind `head`. If it is shorter than START_LENGTH, it grows
 * the rest on its first moves. */
static void lay_snake(SnakeBoard *board, Cell head, SnakeDirection heading, int length)
{
    Snake *snake = &board->snakes[board->players];
    snake->occupant = (uint8_t)(FIRST_SNAKE + board->players);
    board->players++;
    snake->heading = heading;
    snake->last_move = heading;
    snake->growth = START_LENGTH - length;

    /* A body grows at the head, so walk back to the tail and push the cells from there. */
    Cell cell = head;
    for (int i = 1; i < length; i++) {
        terrain_walk(&board->rules.terrain, &cell, snake_direction_opposite(heading));
    }
    board_push_head(board, snake, cell);
    while (cell != head) {
        board->exits[cell] = (uint8_t)heading;
        terrain_walk(&board->rules.terrain, &cell, heading);
        board_push_head(board, snake, cell);
    }
}

/* Two snakes lie opposite each other. More are spread evenly down the board. */
static int start_row(const SnakeRules *rules, int player)
{
    const int height = rules->terrain.height;
    if (rules->snakes == 2) {
        return player == 0 ? height / 4 : height - 1 - height / 4;
    }
    return (player + 1) * height / (rules->snakes + 1);
}

/* The seed says who takes which start, so the snakes move round from one round to the next. */
static void lay_snakes_on_level(SnakeBoard *board, uint64_t seed)
{
    const SnakeRules *rules = &board->rules;
    Cell starts[SNAKE_MAX_SNAKES] = {rules->start};
    snake_terrain_spread_starts(&rules->terrain, starts, rules->snakes);
    const int shift = (int)(seed % (uint64_t)rules->snakes);
    for (int player = 0; player < rules->snakes; player++) {
        const Cell start = starts[(player + shift) % rules->snakes];
        lay_snake(board, start, snake_terrain_longest_run(&rules->terrain, start), 1);
    }
}

static void lay_snakes(SnakeBoard *board, uint64_t seed)
{
    const SnakeRules *rules = &board->rules;
    const Terrain *terrain = &rules->terrain;
    if (rules->is_level) {
        lay_snakes_on_level(board, seed);
    } else if (rules->snakes == 1) {
        lay_snake(board, rules->start, SNAKE_RIGHT, START_LENGTH);
    } else {
        for (int player = 0; player < rules->snakes; player++) {
            const bool on_left = player % 2 == 0;
            const SnakePoint head = {on_left ? START_LENGTH - 1 : terrain->width - START_LENGTH,
                                     start_row(rules, player)};
            lay_snake(board, cell_at(head), on_left ? SNAKE_RIGHT : SNAKE_LEFT, START_LENGTH);
        }
    }
}

SnakeGame *snake_game_new(const SnakeRules *rules, uint64_t seed)
{
    const bool can_be_played = snake_rules_check(rules) == NULL;
    SnakeGame *game = can_be_played ? calloc(1, sizeof *game) : NULL;
    if (!game) {
        return NULL;
    }
    game->food_random = (Random){seed};
    game->bonus_random = (Random){seed ^ bonus_stream};
    game->twist_random = (Random){seed ^ twist_stream};

    SnakeBoard *board = &game->board;
    board->rules = *rules;
    board->status = SNAKE_PLAYING;
    board->winner = SNAKE_NOBODY;
    snake_terrain_classify(&board->rules.terrain, rules->start);
    lay_snakes(board, seed);
    snake_food_top_up(game);
    snake_twists_place_poison(game);
    return game;
}

void snake_game_free(SnakeGame *game)
{
    free(game);
}

const SnakeBoard *snake_game_board(const SnakeGame *game)
{
    return &game->board;
}
