/* Every computer player behind one interface. A bot sees a board, never the game behind it. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "bots/autopilot/autopilot.h"
#include "bots/rival/rival.h"
#include "bots/simple.h"

/* The autopilot plays alone, and the others play among two to six snakes. The last three search
 * against a foe, so with no other snake on the board they play as greedy does. */
typedef enum {
    BOT_AUTOPILOT,
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_EASY,
    BOT_NORMAL,
    BOT_HARD,
    BOT_KINDS,
} BotKind;

extern const char *const bot_names[BOT_KINDS];

/* Of the three pointers, only the one that the bot's kind needs is set. */
typedef struct {
    BotKind kind;
    int player;
    Random random;
    Autopilot *autopilot;
    Pathfinder *pathfinder;
    Rival *rival;
} Bot;

/* Sets up a bot to steer `player`. Its random choices follow from the game's seed. */
void bot_init(Bot *bot, BotKind kind, const SnakeBoard *board, int player, uint64_t game_seed);

/* Frees what the bot holds. A bot that is all zero holds nothing. */
void bot_free(Bot *bot);

/* The direction for the next tick. Call it once before each tick. A snake that has vanished, or
 * whose game has ended, gets its own heading. */
SnakeDirection bot_choose(Bot *bot, const SnakeBoard *board);

#endif
