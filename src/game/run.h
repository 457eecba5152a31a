/* A run in play: one classic game, a campaign's levels and lives, or the rounds of a match.
 * It is the only driver of the tick. Play, the demo, a replay and `sim` differ in their seats. */
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/mode.h"
#include "util/time.h"

/* It starts as {0}, which holds no run. */
typedef struct {
    Record record;      /* up to date after every tick */
    bool forgets_moves; /* the record keeps results only, and no moves */
    const Campaign *campaign;
    SnakeGame *game;
    Seat seats[SNAKE_MAX_SNAKES];
    Set answered;               /* the seats that have given their turns for the coming tick */
    const Transport *transport; /* through which programs are started, or NULL */
    bool is_live;               /* the game goes on without a program that is late */
    int timeout_ms;             /* how long a game that is not live waits for a program */
} Run;

/* Takes over a plan from record_plan, and starts its first game by the rules of its mode. */
void run_start(Run *run, Record *plan, const Campaign *campaign);

/* Takes over an unfinished record that playback_check accepts, and goes on from its end. */
void run_resume(Run *run, Record *record, const Campaign *campaign);

/* Starts a recorded game again, with its moves in the seats. The game must outlive the run. */
void run_replay(Run *run, const GameRecord *game);

void run_free(Run *run);

const SnakeBoard *run_board(const Run *run);

/* Whether the game is a round that has not begun. */
bool run_is_at_round_start(const Run *run);

/* How long the coming tick takes on screen. */
Time run_tick_length(const Run *run);

/* Gives a snake to another player, for the rest of this game. */
void run_seat(Run *run, int snake, Player player);

/* Starts the programs that are in the seats. From now on each new game starts them again.
 * In a live game, the tick does not wait for a program that is late. */
void run_connect(Run *run, const Transport *transport, bool is_live);

/* Hands in what a program has written. It ignores other links. */
void run_receive(Run *run, LinkEvent event);

/* Whether every program has answered for the coming tick. */
bool run_is_ready(const Run *run);

/* False, with the problem, if that seat's stream or program has gone wrong in this game. */
bool run_check_seat(const Run *run, int snake, Problem *problem);

/* Adds a notice for each seat that fails run_check_seat. */
void run_report_seats(const Run *run, Notices *notices);

/* Lets the bots choose their moves now, so that the next tick need not wait for them. */
void run_think(Run *run);

/* Gathers the seats' turns, ticks and records. Returns 0 if there was no tick: the game has ended,
 * its players are gone, or it waits for the seat that run_awaited gives. */
SnakeEvents run_tick(Run *run);

/* The seat that has answered "not yet", or NULL. Call it after a run_tick that returned 0. */
Seat *run_awaited(Run *run);

/* Ticks for as long as it can. */
void run_to_end(Run *run);

bool run_game_has_ended(const Run *run);

/* Sets up the next level, life or round, after a game has ended and the run has not. */
void run_next_game(Run *run);

#endif
