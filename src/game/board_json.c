#include "game/board_json.h"

#include <inttypes.h>

/* What goes before an item of an array. */
static const char *comma_before(int index)
{
    return index > 0 ? "," : "";
}

static void add_point(Buffer *line, const char *before, SnakePoint point)
{
    buffer_format(line, "%s[%d,%d]", before, point.x, point.y);
}

static void add_snake(Buffer *line, const SnakeBoard *board, int player, const MoveLog *moves)
{
    const SnakeCause cause = snake_board_cause(board, player);
    buffer_format(line, "{\"score\":%d,", snake_board_score(board, player));
    if (cause == SNAKE_CAUSE_NONE) {
        buffer_format(line, "\"cause\":null");
    } else {
        buffer_format(line, "\"cause\":\"%s\"", cause_names[cause]);
    }
    buffer_format(line, ",\"body\":[");
    for (int i = 0; i < snake_board_length(board, player); i++) {
        add_point(line, comma_before(i), snake_board_segment(board, player, i));
    }
    buffer_format(line, "],\"heading\":\"%c\"",
                  direction_letter(snake_board_heading(board, player)));
    if (moves) {
        buffer_format(line, ",\"moves\":\"");
        move_log_spell(moves, line);
        buffer_format(line, "\"");
    }
    buffer_format(line, "}");
}

static void add_walls(Buffer *line, const SnakeBoard *board)
{
    const char *separator = "";
    buffer_format(line, ",\"walls\":[");
    for (SnakePoint point = {0, 0}; point.y < snake_board_height(board); point.y++) {
        for (point.x = 0; point.x < snake_board_width(board); point.x++) {
            if (snake_board_is_wall(board, point)) {
                add_point(line, separator, point);
                separator = ",";
            }
        }
    }
    buffer_format(line, "]");
}

static void add_portals(Buffer *line, const Level *level)
{
    buffer_format(line, ",\"portals\":[");
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        buffer_format(line, "%s[", comma_before(pair));
        add_point(line, "", level->portals[pair].ends[0]);
        add_point(line, ",", level->portals[pair].ends[1]);
        buffer_format(line, "]");
    }
    buffer_format(line, "]");
}

static void add_bonus(Buffer *line, const SnakeBoard *board)
{
    SnakePoint bonus;
    const int worth = snake_board_bonus(board, &bonus);
    if (worth > 0) {
        add_point(line, ",\"bonus\":{\"at\":", bonus);
        buffer_format(line, ",\"worth\":%d}", worth);
    } else {
        buffer_format(line, ",\"bonus\":null");
    }
}

static void add_poison(Buffer *line, const SnakeBoard *board)
{
    SnakePoint poison;
    if (snake_board_poison(board, &poison)) {
        add_point(line, ",\"poison\":", poison);
    } else {
        buffer_format(line, ",\"poison\":null");
    }
}

static void add_food_life(Buffer *line, const SnakeBoard *board)
{
    buffer_format(line, ",\"food_life\":[");
    for (int i = 0; i < snake_board_foods(board); i++) {
        buffer_format(line, "%s%d", comma_before(i), snake_board_food_life(board, i));
    }
    buffer_format(line, "]");
}

/* The keys that only some rules have. */
static void add_rule_keys(Buffer *line, const Rules *rules, const SnakeBoard *board)
{
    if (rules->snakes > 1 && snake_board_winner(board) == SNAKE_NOBODY) {
        buffer_format(line, ",\"winner\":null");
    } else if (rules->snakes > 1) {
        buffer_format(line, ",\"winner\":%d", snake_board_winner(board) + 1);
    }
    if (rules->food > 1) {
        buffer_format(line, ",\"foods\":[");
        for (int i = 0; i < snake_board_foods(board); i++) {
            add_point(line, comma_before(i), snake_board_food_at(board, i));
        }
        buffer_format(line, "]");
    }
    if (rules->wilt) {
        add_food_life(line, board);
    }
    if (rules->on_level || rules->rocks) {
        add_walls(line, board);
    }
    if (rules->on_level && rules->level.portal_pairs > 0) {
        add_portals(line, &rules->level);
    }
    if (rules->wrap) {
        buffer_format(line, ",\"wrap\":true");
    }
    if (rules->bonus) {
        add_bonus(line, board);
    }
    if (rules->poison) {
        add_poison(line, board);
    }
}

void board_json_add(const GameRecord *game, const SnakeBoard *board, JsonExtras extras,
                    Buffer *line)
{
    buffer_format(line,
                  "{\"size\":[%d,%d],\"seed\":%" PRIu64 ",\"status\":\"%s\",\"ticks\":%" PRIu64,
                  snake_board_width(board), snake_board_height(board), game->seed,
                  status_names[snake_board_status(board)], snake_board_ticks(board));
    SnakePoint food;
    if (snake_board_food(board, &food)) {
        add_point(line, ",\"food\":", food);
    } else {
        buffer_format(line, ",\"food\":null");
    }
    buffer_format(line, ",\"snakes\":[");
    for (int player = 0; player < snake_board_players(board); player++) {
        buffer_format(line, "%s", comma_before(player));
        add_snake(line, board, player, extras.shows_moves ? &game->moves[player] : NULL);
    }
    buffer_format(line, "]");
    add_rule_keys(line, &game->rules, board);
    if (extras.players) {
        buffer_format(line, ",\"players\":[");
        for (int snake = 0; snake < game->rules.snakes; snake++) {
            buffer_format(line, "%s%d", comma_before(snake), extras.players[snake]);
        }
        buffer_format(line, "]");
    }
    if (extras.you > 0) {
        buffer_format(line, ",\"deadline_ms\":%d,\"you\":%d", extras.deadline_ms, extras.you);
    }
    buffer_format(line, "}\n");
}
