/* Lines for programs to read. */
#include "cli/output.h"

#include "util/utf8.h"

#include <inttypes.h>
#include <stdio.h>

/* Any bytes come out as valid UTF-8 with no control codes. */
static void print_string(const char *text)
{
    putchar('"');
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        char bytes[UTF8_MAX_BYTES + 1];
        utf8_encode(code, bytes);
        if (utf8_is_control(code)) {
            printf("\\u%04x", (unsigned)code);
        } else {
            printf("%s%s", code == '"' || code == '\\' ? "\\" : "", bytes);
        }
    }
    putchar('"');
}

static void print_point(const char *before, SnakePoint point)
{
    printf("%s[%d,%d]", before, point.x, point.y);
}

static void print_snake(const SnakeBoard *board, int player, const MoveLog *moves)
{
    const char *cause = cause_name(snake_board_cause(board, player));
    printf("{\"score\":%d,\"cause\":", snake_board_score(board, player));
    if (cause) {
        print_string(cause);
    } else {
        printf("null");
    }
    printf(",\"body\":[");
    for (int i = 0; i < snake_board_length(board, player); i++) {
        print_point(i > 0 ? "," : "", snake_board_segment(board, player, i));
    }
    putchar(']');
    if (moves) {
        printf(",\"moves\":\"");
        moves_print(moves);
        putchar('"');
    }
    putchar('}');
}

static void print_level(const Level *level)
{
    const char *separator = "";
    printf(",\"walls\":[");
    for (SnakePoint point = {0, 0}; point.y < level->height; point.y++) {
        for (point.x = 0; point.x < level->width; point.x++) {
            if (level_is_wall(level, point)) {
                print_point(separator, point);
                separator = ",";
            }
        }
    }
    putchar(']');
}

static void print_portals(const Level *level)
{
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        print_point(pair == 0 ? ",\"portals\":[[" : ",[", level->portals[pair].ends[0]);
        print_point(",", level->portals[pair].ends[1]);
        printf(pair == level->portal_pairs - 1 ? "]]" : "]");
    }
}

static void print_bonus(const SnakeBoard *board)
{
    SnakePoint bonus;
    const int worth = snake_board_bonus(board, &bonus);
    if (worth > 0) {
        print_point(",\"bonus\":{\"at\":", bonus);
        printf(",\"worth\":%d}", worth);
    } else {
        printf(",\"bonus\":null");
    }
}

/* The keys that only some rules have. */
static void print_extras(const Rules *rules, const SnakeBoard *board)
{
    if (rules->snakes > 1 && snake_board_winner(board) == SNAKE_NOBODY) {
        printf(",\"winner\":null");
    } else if (rules->snakes > 1) {
        printf(",\"winner\":%d", snake_board_winner(board) + 1);
    }
    if (rules->food > 1) {
        printf(",\"foods\":[");
        for (int i = 0; i < snake_board_foods(board); i++) {
            print_point(i > 0 ? "," : "", snake_board_food_at(board, i));
        }
        putchar(']');
    }
    if (rules->on_level) {
        print_level(&rules->level);
        print_portals(&rules->level);
    }
    if (rules->wrap) {
        printf(",\"wrap\":true");
    }
    if (rules->bonus) {
        print_bonus(board);
    }
}

void json_print_game(const GameRecord *game, const SnakeBoard *board, bool show_moves)
{
    printf("{\"size\":[%d,%d],\"seed\":%" PRIu64 ",\"status\":\"%s\",\"ticks\":%" PRIu64,
           snake_board_width(board), snake_board_height(board), game->seed,
           status_names[snake_board_status(board)], snake_board_ticks(board));
    SnakePoint food;
    if (snake_board_food(board, &food)) {
        print_point(",\"food\":", food);
    } else {
        printf(",\"food\":null");
    }
    for (int player = 0; player < snake_board_players(board); player++) {
        printf(player == 0 ? ",\"snakes\":[" : ",");
        print_snake(board, player, show_moves ? &game->moves[player] : NULL);
    }
    putchar(']');
    print_extras(&game->rules, board);
    puts("}");
}

void json_print_score(const ScoreEntry *entry, int rank, const char *replay_path)
{
    printf("{\"rules\":");
    print_string(entry->table.text);
    printf(",\"rank\":%d,\"score\":%d,\"date\":\"%s\",\"replay\":", rank, entry->score,
           date_text(entry->date).text);
    print_string(replay_path);
    puts("}");
}
