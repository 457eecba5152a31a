/* The streak and the line to share of the daily game. Both are worked out from the score tables. */
#ifndef GAME_DAILY_H
#define GAME_DAILY_H

#include "game/scores.h"

typedef struct {
    char text[96];
} DailyLine;

/* How many days in a row have a score, up to `day`. If `day` itself has none yet, the streak is
 * that of the day before. */
int daily_streak(const ScoreBook *book, Date day);

/* A line in ASCII to paste to a friend, for a game of that day that has ended with `score`. */
DailyLine daily_line(const ScoreBook *book, Date day, int score);

#endif
