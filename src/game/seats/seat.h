/* Whoever steers a snake. Before each tick a seat answers with turns, "not yet" or "gone". */
#ifndef GAME_SEATS_SEAT_H
#define GAME_SEATS_SEAT_H

#include "bots/bot.h"
#include "game/move_log.h"
#include "game/seats/program.h"

typedef enum {
    PLAYER_HUMAN, /* whose keys go into the game's queue as they come */
    PLAYER_BOT,
    PLAYER_SCRIPT,
    PLAYER_STREAM, /* a script that is handed in as it arrives */
    PLAYER_RECORDING,
    PLAYER_PROGRAM,
    PLAYER_GUEST, /* at another terminal, whose turns are queued as they come, as keys are */
} PlayerKind;

/* A keyboard has two sets of steering keys. */
enum { MAX_HUMANS = 2 };

/* Who is to take a seat. All zero is a human. What it points to must outlive the seat. */
typedef struct {
    PlayerKind kind;
    BotKind bot;
    Span script;
    Span command; /* of a program; a file never holds one, so a bot stands in when it is resumed */
    const MoveLog *recording;
} Player;

/* A player in one game. All zero is a human's. */
typedef struct {
    Player player;
    bool is_gone;
    Bot bot;
    bool has_chosen; /* the bot has, for the coming tick */
    SnakeDirection choice;
    Script script;
    MoveCursor cursor;
    Program program; /* which the run starts */
} Seat;

/* The players on offer as the rival of a duel, and in a party. */
extern const char *const rival_names[4];
extern const char *const party_names[6];

/* Reads `human`, `guest`, `program` or the name of a bot. */
bool player_parse(Span name, Player *player);
const char *player_name(Player player);

static inline bool player_plays_alone(Player player)
{
    return player.kind == PLAYER_BOT && player.bot == BOT_AUTOPILOT;
}

/* Seats a player at snake number `snake`, in place of whoever sat there. */
void seat_take(Seat *seat, Player player, const SnakeBoard *board, int snake, uint64_t seed);
void seat_free(Seat *seat);

/* Lets a bot choose its move now, so that the next tick need not wait for it. */
void seat_think(Seat *seat, const SnakeBoard *board);

/* Queues the seat's turns for the coming tick. */
Answer seat_answer(Seat *seat, SnakeGame *game, int snake);

/* Puts in front of the problem which program it is about. Returns false. */
bool seat_blame(const Seat *seat, int snake, Problem *problem);

#endif
