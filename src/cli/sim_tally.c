#include "cli/sim_tally.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = BAR_WIDTH + 24 };

void tally_add(Tally *tally, const SnakeBoard *board)
{
    const SnakeStatus status = snake_board_status(board);
    const int winner = snake_board_winner(board);
    tally->games++;
    tally->wins += status == SNAKE_WON || winner == 0;
    tally->losses += status == SNAKE_DEAD || winner > 0;
    tally->draws += status == SNAKE_OVER && winner == SNAKE_NOBODY;

    const uint64_t moves = snake_board_ticks(board);
    if (tally->games == 1 || moves < tally->fewest_moves) {
        tally->fewest_moves = moves;
    }
    if (moves > tally->most_moves) {
        tally->most_moves = moves;
    }
    const double distance = (double)moves - tally->mean;
    tally->mean += distance / tally->games;
    tally->squares += distance * ((double)moves - tally->mean);
}

void tally_print(const Tally *tally, bool duel)
{
    const int unfinished = tally->games - tally->wins - tally->losses - tally->draws;
    printf("games %d, wins %d, losses %d", tally->games, tally->wins, tally->losses);
    if (duel) {
        printf(", draws %d, score %.1f%%", tally->draws,
               100 * (tally->wins + tally->draws / 2.0) / tally->games);
    }
    if (unfinished > 0) {
        printf(", unfinished %d", unfinished);
    }
    const double deviation = tally->games > 1 ? sqrt(tally->squares / (tally->games - 1)) : 0;
    printf("\nmoves: mean %.1f, deviation %.1f, standard error %.1f, range %" PRIu64 " to %" PRIu64
           "\n",
           tally->mean, deviation, deviation / sqrt(tally->games), tally->fewest_moves,
           tally->most_moves);
}

void tally_show_progress(const Tally *tally, int total)
{
    if (tally->games == total) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        return;
    }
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
