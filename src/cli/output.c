#include "cli/output.h"

#include "draw/board_view.h"
#include "util/utf8.h"

#include <inttypes.h>
#include <stdio.h>

void report_line(const char *text)
{
    fflush(stdout); /* so that the two streams come out in order */
    fprintf(stderr, "snake: %s\n", text);
}

void report_notices(const Notices *notices, int from_settings)
{
    for (int i = 0; i < notices->count; i++) {
        if (i < from_settings || i >= notices->seen || notices->is_loss[i]) {
            report_line(notices->text[i]);
        }
    }
}

Status report_problem(const Problem *problem, Status status)
{
    report_line(problem->text);
    return status;
}

static void print_edge(int width)
{
    putchar('+');
    for (int x = 0; x < width; x++) {
        printf("--");
    }
    puts("+");
}

/* Paints the board as the game does, on a canvas with two columns for each cell and a frame round
 * it. */
static void print_board(const SnakeBoard *board)
{
    const int width = snake_board_width(board);
    Canvas canvas = {0};
    canvas_resize(&canvas, 2 * width + 2, snake_board_height(board) + 2);
    const Layout layout = layout_board(&canvas, board, 0);
    board_view_paint_pieces(&canvas, &layout, &(Scene){.board = board});
    print_edge(width);
    for (int y = 1; y <= layout.inside.height; y++) {
        putchar('|');
        for (int x = 1; x <= layout.inside.width; x++) {
            putchar((int)canvas_get(&canvas, x, y).glyph);
        }
        puts("|");
    }
    print_edge(width);
    canvas_free(&canvas);
}

void picture_print_game(const GameRecord *game, const SnakeBoard *board, bool show_moves)
{
    print_board(board);
    const uint64_t ticks = snake_board_ticks(board);
    printf("%s after %" PRIu64 " tick%s, on seed %" PRIu64, status_names[snake_board_status(board)],
           ticks, ticks == 1 ? "" : "s", game->seed);
    if (snake_board_winner(board) != SNAKE_NOBODY) {
        printf(": snake %d wins", snake_board_winner(board) + 1);
    } else if (snake_board_status(board) == SNAKE_OVER) {
        printf(": a draw");
    }
    for (int player = 0; player < snake_board_players(board); player++) {
        const SnakeCause cause = snake_board_cause(board, player);
        printf("\nsnake %d: score %d, length %d", player + 1, snake_board_score(board, player),
               snake_board_length(board, player));
        if (cause != SNAKE_CAUSE_NONE) {
            printf(", crashed: %s", cause_names[cause]);
        }
        if (show_moves) {
            Buffer moves = {0};
            move_log_spell(&game->moves[player], &moves);
            printf(", moves %s", buffer_span(&moves).start);
            buffer_free(&moves);
        }
    }
    putchar('\n');
}

void json_print_game(const GameRecord *game, const SnakeBoard *board, JsonExtras extras)
{
    Buffer line = {0};
    board_json_add(game, board, extras, &line);
    fputs(line.text, stdout);
    buffer_free(&line);
}

/* Whatever bytes the text has, the output is valid UTF-8 with no control codes. */
static void print_json_string(const char *text)
{
    putchar('"');
    for (Span rest = span_of(text); rest.length > 0;) {
        const uint32_t code = utf8_take(&rest);
        char bytes[UTF8_MAX_BYTES + 1];
        utf8_encode(code, bytes);
        if (utf8_is_control(code)) {
            printf("\\u%04x", (unsigned)code);
        } else if (code == '"' || code == '\\') {
            printf("\\%s", bytes);
        } else {
            fputs(bytes, stdout);
        }
    }
    putchar('"');
}

void json_print_score(const ScoreEntry *entry, int rank, const char *replay_path)
{
    printf("{\"rules\":");
    print_json_string(entry->table.text);
    printf(",\"rank\":%d,\"score\":%d,\"date\":\"%s\",\"replay\":", rank, entry->score,
           date_text(entry->date).text);
    print_json_string(replay_path);
    if (entry->maze > 0) {
        printf(",\"maze\":%d", entry->maze);
    }
    puts("}");
}
