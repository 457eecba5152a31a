/* Playing a record again: to watch it, race it or check it. */
#ifndef GAME_PLAYBACK_H
#define GAME_PLAYBACK_H

#include "game/run.h"

typedef struct {
    const Record *record;
    int index;         /* of the game on show */
    Run run;           /* of that game */
    uint64_t position; /* in steps: each is a tick, or the change to the next game */
} Playback;

/* Starts at the first frame. The record must outlive the playback. */
void playback_init(Playback *playback, const Record *record);

/* Frees the game. A playback that is all zero has none. */
void playback_free(Playback *playback);

/* The position of the last frame. */
uint64_t playback_length(const Playback *playback);

/* Goes on by one step. Returns false at the end. */
bool playback_step(Playback *playback);

/* Goes to a position, forwards or backwards. */
void playback_seek(Playback *playback, uint64_t position);

/* How long the record took to play: the lengths of all its ticks, added up. */
int64_t playback_duration_us(const Record *record);

/* Plays every game, and checks that each follows its mode's rules and gives its recorded result. */
bool playback_check(const Record *record, Problem *problem);

/* The result of playing a game's moves, which may differ from the result that is recorded. */
Result playback_result(const GameRecord *game);

/* Whether another game may follow game `index`: it must end on its last move, without finishing the
 * run. */
bool playback_may_follow(const Record *record, int index);

#endif
