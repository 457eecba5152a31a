#include "bots/bot.h"

#include "core/random.h"

#include <stddef.h>

const char *const bot_names[BOT_KINDS] = {
    [BOT_AUTOPILOT] = "autopilot", [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy",
    [BOT_EASY] = "easy",           [BOT_NORMAL] = "normal", [BOT_HARD] = "hard",
};

bool bot_init(Bot *bot, BotKind kind, const SnakeBoard *board, int player, uint64_t game_seed)
{
    static const DuelistStyle styles[BOT_KINDS] = {
        [BOT_RANDOM] = DUELIST_RANDOM, [BOT_GREEDY] = DUELIST_GREEDY, [BOT_EASY] = DUELIST_EASY,
        [BOT_NORMAL] = DUELIST_NORMAL, [BOT_HARD] = DUELIST_HARD,
    };
    *bot = (Bot){0};
    if (kind == BOT_AUTOPILOT) {
        bot->autopilot = autopilot_new(board);
        return bot->autopilot != NULL;
    }
    /* Scrambled, so that the bot's numbers are neither the food's nor the other seat's. */
    Random scrambler = {~game_seed - (uint64_t)player};
    bot->duelist = duelist_new(styles[kind], board, player, random_next(&scrambler));
    return bot->duelist != NULL;
}

void bot_free(Bot *bot)
{
    autopilot_free(bot->autopilot);
    duelist_free(bot->duelist);
    *bot = (Bot){0};
}

SnakeDirection bot_choose(Bot *bot, const SnakeBoard *board)
{
    return bot->autopilot ? autopilot_choose(bot->autopilot, board)
                          : duelist_choose(bot->duelist, board);
}
