/* A seat is whoever steers one snake in one game. Before each tick the run asks every seat for its
 * turns, and it answers with turns, "not yet" or "gone". */
#ifndef GAME_SEATS_SEAT_H
#define GAME_SEATS_SEAT_H

#include "bots/bot.h"
#include "game/move_log.h"
#include "game/seats/program.h"

typedef enum {
    PLAYER_HUMAN, /* at the keyboard; the turns go straight into the game's queue */
    PLAYER_BOT,
    PLAYER_SCRIPT,
    PLAYER_STREAM, /* a script that is handed in as it arrives */
    PLAYER_RECORDING,
    PLAYER_PROGRAM,
    PLAYER_GUEST, /* at another terminal; the turns are queued as a human's are */
} PlayerKind;

/* A keyboard has two sets of steering keys. */
enum { MAX_HUMANS = 2 };

/* Who is to take a seat. A zeroed player is a human. What it points to must outlive the seat. */
typedef struct {
    PlayerKind kind;
    BotKind bot;
    Span script;
    Span command; /* that starts a program */
    const MoveLog *recording;
} Player;

#define AUTOPILOT_PLAYER ((Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT})

/* A player, with the state that its kind needs during one game. A zeroed seat is a human's. */
typedef struct {
    Player player;
    bool is_gone;
    Bot bot;
    bool has_chosen; /* `choice` is the bot's move for the coming tick */
    SnakeDirection choice;
    Script script;
    MoveCursor cursor; /* in the recording */
    Program program;   /* started by the run */
} Seat;

/* The players on offer as the rival of a duel, and in a party. */
extern const char *const rival_names[4];
extern const char *const party_names[6];

/* Reads `human`, `guest`, `program` or the name of a bot. */
bool player_parse(Span name, Player *player);
const char *player_name(Player player);

/* A few words for a menu on how a bot or a program plays. */
const char *player_about(Player player);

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

/* Puts the snake's number and its program's command in front of a problem. Returns false. */
bool seat_blame(const Seat *seat, int snake, Problem *problem);

#endif
