#include "cli/tally.h"

#include "util/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = BAR_WIDTH + 24 };

int tally_losses(const Tally *tally)
{
    return tally->games - tally->wins[0] - tally->draws - tally->unfinished;
}

void tally_add(Tally *tally, const SnakeBoard *board, const GameSetup *setup)
{
    const int losses_before = tally_losses(tally);
    const SnakeStatus status = snake_board_status(board);
    /* A lone snake wins by filling the board. */
    const int winner = status == SNAKE_WON ? 0 : snake_board_winner(board);
    tally->games++;
    if (status == SNAKE_PLAYING) {
        tally->unfinished++;
    } else if (status == SNAKE_OVER && winner == SNAKE_NOBODY) {
        tally->draws++;
    }
    for (int snake = 0; snake < snake_board_players(board); snake++) {
        const int index = setup->seating[snake] - 1;
        if (snake == winner) {
            tally->wins[index]++;
        }
        tally->points[index] += snake_board_score(board, snake);
        tally->crashes[index][snake_board_cause(board, snake)]++;
    }
    if (losses_before == 0 && tally_losses(tally) == 1) {
        tally->first_loss = *setup;
    }

    const uint64_t moves = snake_board_ticks(board);
    if (tally->games == 1 || moves < tally->fewest_moves) {
        tally->fewest_moves = moves;
    }
    if (moves > tally->most_moves) {
        tally->most_moves = moves;
    }
    const double distance = (double)moves - tally->mean_moves;
    tally->mean_moves += distance / tally->games;
    tally->squared_distances += distance * ((double)moves - tally->mean_moves);
}

void tally_print(const Tally *tally, int snakes)
{
    const int wins = tally->wins[0];
    printf("games %d, wins %d, losses %d", tally->games, wins, tally_losses(tally));
    if (snakes > 1) {
        printf(", draws %d, score %.1f%%", tally->draws,
               100 * (wins + tally->draws / (double)snakes) / tally->games);
    }
    if (tally->unfinished > 0) {
        printf(", unfinished %d", tally->unfinished);
    }
    const double deviation =
        tally->games > 1 ? sqrt(tally->squared_distances / (tally->games - 1)) : 0;
    printf("\nmoves: mean %.1f, deviation %.1f, standard error %.1f, range %" PRIu64 " to %" PRIu64
           "\n",
           tally->mean_moves, deviation, deviation / sqrt(tally->games), tally->fewest_moves,
           tally->most_moves);
}

void tally_print_player(const Tally *tally, int index, Player player)
{
    const Span raw_name =
        player.kind == PLAYER_PROGRAM ? player.command : span_of(player_name(player));
    Phrase name;
    utf8_copy_printable(raw_name, name.text, sizeof name.text);
    printf("player %d, %s: wins %d (%.1f%%); crashes:", index + 1, name.text, tally->wins[index],
           100.0 * tally->wins[index] / tally->games);
    for (SnakeCause cause = SNAKE_CAUSE_WALL; cause <= SNAKE_CAUSE_HEAD_ON; cause++) {
        printf(" %s %d%s", cause_names[cause], tally->crashes[index][cause],
               cause < SNAKE_CAUSE_HEAD_ON ? "," : ";");
    }
    printf(" mean points %.1f\n", (double)tally->points[index] / tally->games);
}

void tally_show_progress(const Tally *tally, int total)
{
    /* A thousand redraws are plenty, however many games there are. */
    if (tally->games % (total / 1000 + 1) != 0) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = (int64_t)i * total < (int64_t)tally->games * BAR_WIDTH ? '#' : ' ';
    }
    fprintf(stderr, "\r[%s] %d/%d", bar, tally->games, total);
}

void tally_erase_progress(void)
{
    fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
}
