#include "support/picture.h"

#include "core/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char arrows[] = "^>v<";
static const char portals[] = "abcdefghi";
static const char heads[] = "@&CDEF";

static bool find(Picture picture, char mark, SnakePoint *point)
{
    for (int y = 0; picture[y]; y++) {
        const char *found = strchr(picture[y], mark);
        if (found) {
            *point = (SnakePoint){(int)(found - picture[y]), y};
            return true;
        }
    }
    return false;
}

/* Finds the food with that index in the list. */
static bool find_food(Picture picture, int index, SnakePoint *point)
{
    return (index == 0 && find(picture, '*', point)) || find(picture, (char)('1' + index), point);
}

SnakeRules *picture_rules(unsigned with, Picture picture)
{
    const int width = (int)strlen(picture[0]);
    int height = 0;
    while (picture[height]) {
        height++;
    }
    SnakeRules *rules = snake_rules_new(width, height);
    SnakePoint point = {0, 0};
    for (int i = 0; heads[i] && find(picture, heads[i], &point); i++) {
        snake_rules_set_snakes(rules, i + 1);
    }
    const bool is_level =
        rules->snakes == 1 || find(picture, '#', &point) || find(picture, portals[0], &point);
    if (is_level && find(picture, '@', &point)) {
        snake_rules_set_start(rules, point);
    }
    for (int i = 0; find_food(picture, i, &point); i++) {
        snake_rules_set_foods(rules, i + 1);
    }
    snake_rules_set_wrap(rules, with & WITH_WRAP);
    snake_rules_set_wilt(rules, with & WITH_WILT);
    snake_rules_set_bonus(rules, with & WITH_BONUS);
    snake_rules_set_grace(rules, with & WITH_GRACE);
    snake_rules_set_rocks(rules, with & WITH_ROCKS);
    snake_rules_set_poison(rules, with & WITH_POISON);
    snake_rules_set_mice(rules, with & WITH_MICE);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (picture[y][x] == '#') {
                snake_rules_add_wall(rules, (SnakePoint){x, y});
            } else if (strchr(portals, picture[y][x]) && find(picture, picture[y][x], &point)) {
                snake_rules_add_portal(rules, point, (SnakePoint){x, y}); /* refused at the first */
            }
        }
    }
    return rules;
}

/* Steps to the piece of body that points at `point`. False at the tail. */
static bool step_to_follower(SnakeBoard *board, Picture picture, SnakePoint *point)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint next = *point;
        if (snake_board_step(board, &next, snake_direction_opposite(direction)) &&
            picture[next.y][next.x] == arrows[direction]) {
            board->exits[cell_at(next)] = (uint8_t)direction;
            *point = next;
            return true;
        }
    }
    return false;
}

static void read_snake(SnakeBoard *board, Picture picture, int player)
{
    SnakePoint point = {0, 0};
    find(picture, heads[player], &point);
    const Cell head = cell_at(point);
    if (!step_to_follower(board, picture, &point)) {
        return;
    }
    Snake *snake = &board->snakes[player];
    while (snake->body.length > 0) {
        board_pop_tail(board, snake);
    }
    snake->growth = 0;
    snake->heading = (SnakeDirection)board->exits[cell_at(point)];
    snake->last_move = snake->heading;
    while (step_to_follower(board, picture, &point)) {
    }
    Cell cell = cell_at(point);
    board_push_head(board, snake, cell);
    while (cell != head) {
        terrain_walk(&board->rules.terrain, &cell, (SnakeDirection)board->exits[cell]);
        board_push_head(board, snake, cell);
    }
    snake->eaten = snake->body.length - 3;
    snake->score = snake->eaten;
}

static void read_rocks_and_poison(SnakeBoard *board, Picture picture)
{
    for (SnakePoint point = {0, 0}; picture[point.y]; point.y++) {
        for (point.x = 0; picture[point.y][point.x]; point.x++) {
            if (picture[point.y][point.x] == '%') {
                board->rules.terrain.ground[cell_at(point)] = SNAKE_GROUND_WALL;
                board->occupants[cell_at(point)] = ROCK;
                board->rock_count++;
            }
        }
    }
    SnakePoint poison = {0, 0};
    board->has_poison = find(picture, '!', &poison);
    board->poison = cell_at(poison);
}

SnakeGame *picture_level(unsigned with, uint64_t seed, Picture picture)
{
    SnakeRules *rules = picture_rules(with, picture);
    SnakeGame *game = snake_game_new(rules, seed);
    snake_rules_free(rules);
    return game;
}

SnakeGame *picture_game(unsigned with, Picture picture)
{
    SnakeGame *game = picture_level(with, 1, picture);
    SnakePoint point;
    if (!game || !find_food(picture, 0, &point)) {
        puts("a picture needs a playable board with food on it");
        abort();
    }
    SnakeBoard *board = &game->board;
    for (int i = 0; i < board->food_count; i++) {
        board->occupants[board->foods[i].cell] = NOTHING;
    }
    for (int i = 0; find_food(picture, i, &point); i++) {
        board->foods[i].cell = cell_at(point);
        board->occupants[cell_at(point)] = FOOD;
    }
    if (find(picture, '$', &point)) {
        board->bonus = cell_at(point);
        board->bonus_ticks = snake_board_width(board) + snake_board_height(board);
    }
    for (int player = 0; player < board->players; player++) {
        read_snake(board, picture, player);
    }
    read_rocks_and_poison(board, picture);
    return game;
}

static void press(SnakeGame *game, int player, char key)
{
    static const char letters[] = "URDL";
    if (key != '.') {
        snake_game_turn(game, player, (SnakeDirection)(strchr(letters, key) - letters));
    }
}

SnakeEvents picture_play(SnakeGame *game, const char *keys)
{
    SnakeEvents events = 0;
    for (; *keys; keys++) {
        press(game, 0, *keys);
        if (keys[1] == '+') {
            keys++;
        } else {
            events = snake_game_tick(game);
        }
    }
    return events;
}

SnakeEvents picture_party(SnakeGame *game, const char *const *scripts)
{
    SnakeEvents events = 0;
    for (int tick = 0; scripts[0][tick]; tick++) {
        for (int player = 0; scripts[player]; player++) {
            press(game, player, scripts[player][tick]);
        }
        events = snake_game_tick(game);
    }
    return events;
}

SnakeEvents picture_duel(SnakeGame *game, const char *first, const char *second)
{
    return PLAY_PARTY(game, first, second);
}

/* It goes by the order of the segments, so that the picture shows what the deque holds. */
static char draw_segment(const SnakeBoard *board, int player, SnakePoint point)
{
    if (snake_point_equal(point, snake_board_segment(board, player, 0))) {
        return heads[player];
    }
    for (int i = 1; i < snake_board_length(board, player); i++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = point;
            if (snake_point_equal(point, snake_board_segment(board, player, i)) &&
                snake_board_step(board, &next, direction) &&
                snake_point_equal(next, snake_board_segment(board, player, i - 1))) {
                return arrows[direction];
            }
        }
    }
    return '?';
}

static char draw_cell(const SnakeBoard *board, SnakePoint point)
{
    SnakePoint item;
    const int owner = snake_board_owner(board, point);
    if (owner != SNAKE_NOBODY) {
        return draw_segment(board, owner, point);
    }
    for (int i = 0; i < snake_board_foods(board); i++) {
        if (snake_point_equal(snake_board_food_at(board, i), point)) {
            return (char)(board->rules.foods == 1 ? '*' : '1' + i);
        }
    }
    if (snake_board_bonus(board, &item) > 0 && snake_point_equal(item, point)) {
        return '$';
    }
    if (snake_board_poison(board, &item) && snake_point_equal(item, point)) {
        return '!';
    }
    if (snake_board_is_rock(board, point)) {
        return '%';
    }
    if (snake_board_portal_at(board, point) >= 0) {
        return portals[snake_board_portal_at(board, point)];
    }
    return snake_board_is_wall(board, point) ? '#' : '.';
}

bool picture_check(Place place, const SnakeGame *game, Picture expected)
{
    enum { CAPACITY = 4096 };
    const SnakeBoard *board = snake_game_board(game);
    char actual_text[CAPACITY] = "";
    char expected_text[CAPACITY] = "";
    size_t used = 0;
    for (int y = 0; y < snake_board_height(board) && used + SNAKE_MAX_SIDE + 2 < CAPACITY; y++) {
        for (int x = 0; x < snake_board_width(board); x++) {
            actual_text[used++] = draw_cell(board, (SnakePoint){x, y});
        }
        actual_text[used++] = '\n';
    }
    for (; *expected; expected++) {
        used = strlen(expected_text);
        snprintf(expected_text + used, CAPACITY - used, "%s\n", *expected);
    }
    return check_text(place, actual_text, expected_text);
}

bool picture_check_point(Place place, SnakePoint actual, SnakePoint expected)
{
    return check_int(place, actual.x, expected.x, "x") &&
           check_int(place, actual.y, expected.y, "y");
}
