/* The functions through which a board is read. */
#include "core/state.h"

int snake_board_width(const SnakeBoard *board)
{
    return board->rules.terrain.width;
}

int snake_board_height(const SnakeBoard *board)
{
    return board->rules.terrain.height;
}

bool snake_board_wraps(const SnakeBoard *board)
{
    return board->rules.terrain.wrap;
}

int snake_board_players(const SnakeBoard *board)
{
    return board->players;
}

SnakeStatus snake_board_status(const SnakeBoard *board)
{
    return board->status;
}

uint64_t snake_board_ticks(const SnakeBoard *board)
{
    return board->ticks;
}

int snake_board_winner(const SnakeBoard *board)
{
    return board->winner;
}

bool snake_board_step(const SnakeBoard *board, SnakePoint *point, SnakeDirection direction)
{
    *point = snake_terrain_next(&board->rules.terrain, *point, direction);
    return terrain_contains(&board->rules.terrain, *point);
}

bool snake_board_is_wall(const SnakeBoard *board, SnakePoint point)
{
    return terrain_ground(&board->rules.terrain, point) == SNAKE_GROUND_WALL;
}

bool snake_board_is_rock(const SnakeBoard *board, SnakePoint point)
{
    return terrain_contains(&board->rules.terrain, point) &&
           board->occupants[cell_at(point)] == ROCK;
}

int snake_board_rocks(const SnakeBoard *board)
{
    return board->rock_count;
}

int snake_board_portals(const SnakeBoard *board)
{
    return board->rules.terrain.portal_count / 2;
}

SnakePoint snake_board_portal(const SnakeBoard *board, int pair, int end)
{
    return cell_point(board->rules.terrain.portals[2 * pair + end]);
}

int snake_board_portal_at(const SnakeBoard *board, SnakePoint point)
{
    const int portal = snake_terrain_portal(&board->rules.terrain, point);
    return portal == NO_PORTAL ? NO_PORTAL : portal / 2;
}

int snake_board_owner(const SnakeBoard *board, SnakePoint point)
{
    if (!terrain_contains(&board->rules.terrain, point)) {
        return SNAKE_NOBODY;
    }
    const int occupant = board->occupants[cell_at(point)];
    return occupant >= FIRST_SNAKE ? occupant - FIRST_SNAKE : SNAKE_NOBODY;
}

/* Whether the snake went on from `cell` in that direction. The head has not left its cell yet, so
 * the exit recorded there is from an earlier visit and does not count. */
static bool leads_on(const SnakeBoard *board, int player, Cell cell, SnakeDirection direction)
{
    return cell != body_head(&board->snakes[player].body) && board->exits[cell] == direction;
}

bool snake_board_joined(const SnakeBoard *board, SnakePoint point, SnakeDirection direction)
{
    const int player = snake_board_owner(board, point);
    SnakePoint next = point;
    if (player == SNAKE_NOBODY || !snake_board_step(board, &next, direction) ||
        snake_board_owner(board, next) != player) {
        return false;
    }
    return leads_on(board, player, cell_at(point), direction) ||
           leads_on(board, player, cell_at(next), snake_direction_opposite(direction));
}

bool snake_board_food(const SnakeBoard *board, SnakePoint *food)
{
    *food = snake_board_food_at(board, 0);
    return board->food_count > 0;
}

int snake_board_foods(const SnakeBoard *board)
{
    return board->food_count;
}

SnakePoint snake_board_food_at(const SnakeBoard *board, int index)
{
    return cell_point(board->foods[index].cell);
}

int snake_board_food_life(const SnakeBoard *board, int index)
{
    if (!board->rules.wilt) {
        return 0;
    }
    /* Food whose time came on a grace wait lasts for one tick more. */
    const uint64_t wilt_tick = board->foods[index].wilt_tick;
    return wilt_tick > board->ticks ? (int)(wilt_tick - board->ticks) : 1;
}

int snake_board_bonus(const SnakeBoard *board, SnakePoint *bonus)
{
    *bonus = cell_point(board->bonus);
    return snake_bonus_worth(board);
}

bool snake_board_poison(const SnakeBoard *board, SnakePoint *poison)
{
    *poison = cell_point(board->poison);
    return board->has_poison;
}

bool snake_board_has_twist(const SnakeBoard *board, SnakeTwist twist)
{
    const SnakeRules *rules = &board->rules;
    const bool in_force[SNAKE_TWISTS] = {
        [SNAKE_TWIST_ROCKS] = rules->rocks,
        [SNAKE_TWIST_POISON] = rules->poison,
        [SNAKE_TWIST_MICE] = rules->mice,
    };
    return in_force[twist];
}

int snake_board_length(const SnakeBoard *board, int player)
{
    return board->snakes[player].body.length;
}

SnakePoint snake_board_segment(const SnakeBoard *board, int player, int index)
{
    return cell_point(body_segment(&board->snakes[player].body, index));
}

SnakeDirection snake_board_heading(const SnakeBoard *board, int player)
{
    return board->snakes[player].heading;
}

int snake_board_growth(const SnakeBoard *board, int player)
{
    return board->snakes[player].growth;
}

int snake_board_eaten(const SnakeBoard *board, int player)
{
    return board->snakes[player].eaten;
}

int snake_board_score(const SnakeBoard *board, int player)
{
    return board->snakes[player].score;
}

SnakeCause snake_board_cause(const SnakeBoard *board, int player)
{
    return board->snakes[player].cause;
}
