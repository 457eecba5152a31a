#include "bots/bot.h"

#include "bots/duel/rival.h"

#include <stddef.h>

const char *const bot_names[BOT_KINDS] = {
    [BOT_AUTOPILOT] = "autopilot", [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy",
    [BOT_EASY] = "easy",           [BOT_NORMAL] = "normal", [BOT_HARD] = "hard",
};

static const Skill skills[BOT_KINDS] = {
    [BOT_EASY] = {.turns = 1, .extension = 0, .sight = 2},
    [BOT_NORMAL] = {.turns = 2, .extension = 0, .sight = 6},
    [BOT_HARD] = {.turns = 24, .extension = 1, .sight = 40, .is_shrewd = true},
};

bool bot_init(Bot *bot, BotKind kind, const SnakeBoard *board, int player, uint64_t game_seed)
{
    if (kind > BOT_GREEDY && snake_board_players(board) == 1) {
        kind = BOT_GREEDY; /* there is no foe to search against */
    }
    /* Scrambled, so that the bot's numbers are neither the food's nor another seat's. */
    Random scrambler = {~game_seed - (uint64_t)player};
    *bot = (Bot){.kind = kind, .player = player, .random = {random_next(&scrambler)}};
    switch (kind) {
    case BOT_AUTOPILOT:
        bot->autopilot = autopilot_new(board);
        return bot->autopilot != NULL;
    case BOT_RANDOM:
        return true;
    case BOT_GREEDY:
        bot->pathfinder = pathfinder_new(board);
        return bot->pathfinder != NULL;
    default:
        bot->rival = rival_new(skills[kind], player);
        return bot->rival != NULL;
    }
}

void bot_free(Bot *bot)
{
    autopilot_free(bot->autopilot);
    pathfinder_free(bot->pathfinder);
    rival_free(bot->rival);
    *bot = (Bot){0};
}

SnakeDirection bot_choose(Bot *bot, const SnakeBoard *board)
{
    if (snake_board_status(board) != SNAKE_PLAYING || snake_board_length(board, bot->player) == 0) {
        return snake_board_heading(board, bot->player);
    }
    switch (bot->kind) {
    case BOT_AUTOPILOT:
        return autopilot_choose(bot->autopilot, board);
    case BOT_RANDOM:
        return simple_wander(board, bot->player, &bot->random);
    case BOT_GREEDY:
        return simple_seek(bot->pathfinder, board, bot->player,
                           simple_pick_foods(bot->pathfinder, board, bot->player), &bot->random);
    default:
        return rival_think(bot->rival, board).direction;
    }
}
