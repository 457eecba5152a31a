#include "bots/bot.h"

const char *const bot_names[BOT_KINDS] = {
    [BOT_AUTOPILOT] = "autopilot", [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy",
    [BOT_EASY] = "easy",           [BOT_NORMAL] = "normal", [BOT_HARD] = "hard",
};

static const Skill skills[BOT_KINDS] = {
    [BOT_EASY] = {.ticks_ahead = 1, .extension = 0, .flood_steps = 2},
    [BOT_NORMAL] = {.ticks_ahead = 2, .extension = 0, .flood_steps = 6},
    [BOT_HARD] = {.ticks_ahead = 24, .extension = 1, .flood_steps = 40, .is_positional = true},
};

void bot_init(Bot *bot, BotKind kind, const SnakeBoard *board, int player, uint64_t game_seed)
{
    const bool searches = kind == BOT_EASY || kind == BOT_NORMAL || kind == BOT_HARD;
    if (searches && snake_board_players(board) == 1) {
        kind = BOT_GREEDY; /* there is no foe to search against */
    }
    /* The seed is scrambled, so that the bot's random numbers differ from the food's and from those
     * of the other bots. */
    Random scrambler = {~game_seed - (uint64_t)player};
    *bot = (Bot){.kind = kind, .player = player, .random = {random_next(&scrambler)}};
    switch (kind) {
    case BOT_AUTOPILOT:
        bot->autopilot = autopilot_new(board);
        break;
    case BOT_RANDOM:
        break;
    case BOT_GREEDY:
        bot->pathfinder = pathfinder_new(board);
        break;
    default: /* easy, normal and hard */
        bot->rival = rival_new(skills[kind], board, player);
        break;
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
        return simple_random_move(board, bot->player, &bot->random);
    case BOT_GREEDY:
        return simple_seek(bot->pathfinder, board, bot->player,
                           simple_pick_foods(bot->pathfinder, board, bot->player), &bot->random);
    default: /* easy, normal and hard */
        return rival_choose(bot->rival, board).direction;
    }
}
