/* Boards as pictures, so that a test of the rules reads like one.
 *
 *     . floor    # wall    * food    $ bonus    @ snake 1's head    & snake 2's head
 *     % rock     ! poison
 *     C D E F    the heads of snakes 3 to 6
 *     > < ^ v    a piece of body, pointing along it towards its head
 *     a to i     portals, each letter twice
 *     1 to 9     the foods, oldest first, where the rules keep as many as are first drawn
 */
#ifndef SUPPORT_PICTURE_H
#define SUPPORT_PICTURE_H

#include "snake/snake.h"
#include "support/check.h"

/* A picture is its rows, each a string. */
typedef const char *const *Picture;
#define PICTURE(...) ((const char *const[]){__VA_ARGS__, 0})

enum {
    WITH_WRAP = 1 << 0,
    WITH_BONUS = 1 << 1,
    WITH_GRACE = 1 << 2,
    WITH_WILT = 1 << 3,
    WITH_ROCKS = 1 << 4,
    WITH_POISON = 1 << 5,
    WITH_MICE = 1 << 6,
};

/* A game in the pictured position, which must have food. Each snake heads away from its neck.
 * A lone `@` starts a level, and more heads make it a round. New food comes from seed 1. */
SnakeGame *picture_game(unsigned with, Picture picture);

/* The rules that the picture shows, for the caller to free. They may fail the check. */
SnakeRules *picture_rules(unsigned with, Picture picture);

/* The start of a level with these walls and a lone `@`, whose food comes from the seed. */
SnakeGame *picture_level(unsigned with, uint64_t seed, Picture picture);

/* Plays snake 1: U, D, L or R turns and ticks, `.` ticks, and `U+L` turns twice for one tick.
 * Returns the events of the last tick. */
SnakeEvents picture_play(SnakeGame *game, const char *keys);

/* Plays a script for each snake, all of one length, with one character of each for a tick. */
#define PLAY_PARTY(game, ...) picture_party((game), (const char *const[]){__VA_ARGS__, 0})
SnakeEvents picture_party(SnakeGame *game, const char *const *scripts);

/* The same for the two snakes of a duel. */
SnakeEvents picture_duel(SnakeGame *game, const char *first, const char *second);

/* Compares a game with a picture, and prints both if they differ. */
#define CHECK_PICTURE(game, ...) picture_check(HERE, (game), PICTURE(__VA_ARGS__))
bool picture_check(Place place, const SnakeGame *game, Picture expected);

#define CHECK_POINT(point, x, y) picture_check_point(HERE, (point), (SnakePoint){(x), (y)})
bool picture_check_point(Place place, SnakePoint actual, SnakePoint expected);

#endif
