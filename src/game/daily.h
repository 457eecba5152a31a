/* What the daily game's tables say of a player's days. Nothing of it is stored. */
#ifndef GAME_DAILY_H
#define GAME_DAILY_H

#include "game/scores.h"

typedef struct {
    char text[96];
} DailyLine;

/* The days in a row with a score, up to `day`. That day does not break it by having none yet. */
int daily_streak(const ScoreBook *book, Date day);

/* A line in ASCII to paste to a friend, for a game of that day that has ended with `score`. */
DailyLine daily_line(const ScoreBook *book, Date day, int score);

#endif
