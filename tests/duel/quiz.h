/* Asks a bot for its move in a pictured position. */
#ifndef DUEL_QUIZ_H
#define DUEL_QUIZ_H

#include "bots/bot.h"
#include "support/picture.h"

/* The move of a bot that has not seen the round before. */
SnakeDirection quiz_ask(BotKind kind, const SnakeBoard *board, int player, uint64_t seed);

/* Checks which moves a bot makes as `@`, from both seats and over several seeds. `expected` lists
 * them all, in the order URDL. */
#define CHECK_MOVES(kind, with, expected, ...)                                                     \
    quiz_check(HERE, (kind), (with), (expected), PICTURE(__VA_ARGS__))
void quiz_check(Place place, BotKind kind, unsigned with, const char *expected, Picture picture);

#endif
