/* Where a run stands: its score, lives and rounds. It is worked out from the games, never stored.
 */
#ifndef MODES_STANDING_H
#define MODES_STANDING_H

#include "modes/record.h"

enum { CAMPAIGN_LIVES = 3, ROUNDS_TO_WIN = 3 };

typedef struct {
    int score;
    int lives;
    int rounds[SNAKE_MAX_PLAYERS];
    bool finished;
    bool victory; /* for player 1 */
} Standing;

/* The standing part-way through a record, when its game `index` has come to `result`. */
Standing standing_at(const Record *record, int index, const Result *result);

/* The standing at the end of a record. */
Standing standing_of(const Record *record);

/* Whether a player who leaves the run now would have something to come back to. */
bool record_is_worth_saving(const Record *record);

#endif
