/* Matches between bots, for the tests and the benchmark. */
#ifndef DUEL_MATCH_H
#define DUEL_MATCH_H

#include "duel/contestants.h"
#include "game/level.h"

typedef struct {
    int width, height;
    int snakes, foods;
    bool wrap, wilt;
    const Level *level; /* if set, it gives the size and wrap */
} MatchRules;

typedef struct {
    int wins, draws, losses;
} Tally;

/* Two snakes and one food that never wilts. */
MatchRules match_rules_for_duel(int width, int height, bool wrap);

/* As many wilting foods as a match of so many snakes has by default. */
MatchRules match_rules_for_level(const Level *level, int snakes);

/* A round before its first tick. Like all of this file, it aborts if memory is short. */
SnakeGame *match_new_round(MatchRules setup, uint64_t seed);

/* A seated bot, for bot_free. */
Bot match_new_bot(BotKind kind, const SnakeBoard *board, int player, uint64_t seed);

/* Plays rounds on the seeds from `seed` up. `first`, whose tally it is, moves on a seat each time,
 * and `others` takes the rest. */
Tally match_play(MatchRules setup, Contestant first, Contestant others, uint64_t seed, int rounds);

/* The score in per cent, with a draw as half a win. */
double match_score(Tally tally);

#endif
