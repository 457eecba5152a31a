/* The record of a run: a mode and a list of games, each its rules, its seed and its moves.
 * A replay, a save and the proof of a high score are all this one thing. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include "game/rules.h"
#include "game/seats/seat.h"
#include "util/date.h"

/* These limit the time and memory that a file can ask for. */
enum { MAX_RECORD_TICKS = 100000000, MAX_RECORD_GAMES = 250 };

typedef enum {
    MODE_CLASSIC,
    MODE_DAILY,
    MODE_CAMPAIGN,
    MODE_DUEL,
    MODE_PARTY,
    MODE_DEMO,
    MODE_ENDLESS,
    MODE_ENDLESS_DAILY,
    MODE_COUNT
} Mode;

extern const char *const status_names[SNAKE_OVER + 1];
extern const char *const cause_names[SNAKE_CAUSE_HEAD_ON + 1];

/* How a game stood after its last tick. */
typedef struct {
    SnakeStatus status;
    uint64_t ticks;
    int winner;
    int eaten; /* by the first snake */
    int scores[SNAKE_MAX_SNAKES];
    SnakePoint heads[SNAKE_MAX_SNAKES]; /* (0,0) for a snake that has vanished */
} Result;

typedef struct {
    Rules rules;
    uint64_t seed;
    int stage; /* in a run of stages: which one, from 1 */
    int quota; /* in a run of stages: the food that clears it */
    MoveLog moves[SNAKE_MAX_SNAKES];
    Result result;
} GameRecord;

typedef struct {
    Mode mode;
    Date date; /* when it was last played, in UTC; for a daily game, its day */
    Player players[SNAKE_MAX_SNAKES]; /* who steers each snake when the run is resumed */
    int stages;                       /* in a campaign: how many levels it has */
    int first_tick_ms;                /* in a campaign: the pace of level 1 */
    GameRecord *games;
    int count;
} Record;

Result result_of(const SnakeBoard *board);
bool result_equal(const Result *a, const Result *b);

/* Whether a stage is done: its quota is eaten, or no room is left for food. */
bool game_is_cleared(const GameRecord *game, const Result *result);

/* Whether the game is over, either in the core or because its quota has been eaten. */
bool game_has_ended(const GameRecord *game, const Result *result);

/* Makes the plan for a run. A plan is a record of one game that has not begun. */
Record record_plan(Mode mode, const Rules *rules);

/* Moves a record: the caller now owns what it held, and an empty one is left in its place. */
Record record_take(Record *record);

/* A deep copy, for the caller to free. */
Record record_copy(const Record *record);

/* How many of its players are at the keyboard. */
int record_humans(const Record *record);

/* Adds an empty game. Pointers to earlier games become invalid. */
GameRecord *record_add_game(Record *record);

/* The latest game. There must be one. */
GameRecord *record_last_game(const Record *record);

/* Drops the games after the first `count`. */
void record_truncate(Record *record, int count);

/* The ticks of all its games together. */
uint64_t record_ticks(const Record *record);

/* Frees the games and leaves the record empty. */
void record_free(Record *record);

#endif
