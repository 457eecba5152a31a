#include "app/view/tile.h"

Tile tile_of(Part part)
{
    static const Role roles[PART_COUNT] = {
        [PART_FLOOR] = ROLE_FLOOR,
        [PART_WALL] = ROLE_WALL,
        [PART_BODY] = ROLE_BODY,
        [PART_HEAD] = ROLE_HEAD,
        [PART_RIVAL_BODY] = ROLE_RIVAL_BODY,
        [PART_RIVAL_HEAD] = ROLE_RIVAL_HEAD,
        [PART_FOOD] = ROLE_FOOD,
        [PART_BONUS] = ROLE_BONUS,
        [PART_GHOST] = ROLE_GHOST,
        [PART_PATH] = ROLE_GHOST,
    };
    return (Tile){.part = part, .role = roles[part], .link_role = roles[part]};
}

bool crash_site(const SnakeBoard *board, int player, SnakePoint *site)
{
    if (snake_board_cause(board, player) == SNAKE_CAUSE_NONE) {
        return false;
    }
    *site = snake_board_segment(board, player, 0);
    snake_board_step(board, site, snake_board_heading(board, player));
    return true;
}

static Tile body_tile(const SnakeBoard *board, SnakePoint point, Part part)
{
    Tile tile = tile_of(part);
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        tile.links |= (unsigned)snake_board_joined(board, point, direction) << direction;
    }
    return tile;
}

static Tile snake_tile(const Scene *scene, SnakePoint point, int player)
{
    Tile tile = body_tile(scene->board, point, player == 0 ? PART_BODY : PART_RIVAL_BODY);
    if (snake_point_equal(point, snake_board_segment(scene->board, player, 0))) {
        tile.part = player == 0 ? PART_HEAD : PART_RIVAL_HEAD;
        tile.role = scene->gulping ? ROLE_GULP : tile_of(tile.part).role;
        tile.heading = snake_board_heading(scene->board, player);
    }
    return tile;
}

static bool is_inner_wall(const SnakeBoard *board, int x, int y)
{
    return x < snake_board_width(board) && y < snake_board_height(board) &&
           snake_board_is_wall(board, (SnakePoint){x, y});
}

static Tile wall_tile(const SnakeBoard *board, SnakePoint point)
{
    const bool right = is_inner_wall(board, point.x + 1, point.y);
    const bool below = is_inner_wall(board, point.x, point.y + 1);
    Tile tile = tile_of(PART_WALL);
    tile.links = (unsigned)right << SNAKE_RIGHT | (unsigned)below << SNAKE_DOWN;
    tile.filled = right && below && is_inner_wall(board, point.x + 1, point.y + 1);
    return tile;
}

static Tile topmost_tile(const Scene *scene, SnakePoint point)
{
    const SnakeBoard *board = scene->board;
    const int owner = snake_board_owner(board, point);
    SnakePoint item;
    if (owner != SNAKE_NOBODY) {
        return snake_tile(scene, point, owner);
    }
    if (snake_board_is_wall(board, point)) {
        return wall_tile(board, point);
    }
    if (snake_board_food(board, &item) && snake_point_equal(item, point)) {
        return tile_of(PART_FOOD);
    }
    if (snake_board_bonus(board, &item) > 0 && snake_point_equal(item, point)) {
        return tile_of(PART_BONUS);
    }
    if (scene->ghost && snake_board_owner(scene->ghost, point) != SNAKE_NOBODY) {
        return body_tile(scene->ghost, point, PART_GHOST);
    }
    return tile_of(PART_FLOOR);
}

Tile tile_at(const Scene *scene, SnakePoint point)
{
    Tile tile = topmost_tile(scene, point);
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        SnakePoint site;
        tile.hit |= crash_site(scene->board, player, &site) && snake_point_equal(site, point);
    }
    return tile;
}
