/* Asks a bot for its move in a pictured position. */
#ifndef DUEL_QUIZ_H
#define DUEL_QUIZ_H

#include "bots/duel/duelist.h"
#include "support/picture.h"

/* The move of a bot that has not seen the round before. */
SnakeDirection quiz_ask(DuelistStyle style, const SnakeBoard *board, int player, uint64_t seed);

/* Checks which moves a bot makes as `@`, from both seats and over several seeds. `expected` lists
 * them all, in the order URDL. */
#define CHECK_MOVES(style, with, expected, ...)                                                    \
    quiz_check(HERE, (style), (with), (expected), PICTURE(__VA_ARGS__))
void quiz_check(Place place, DuelistStyle style, unsigned with, const char *expected,
                Picture picture);

#endif
