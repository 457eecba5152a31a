/* The high scores on disk: the file `scores`, and a replay for each entry in `replays/`. */
#ifndef STORE_SCORE_KEEPER_H
#define STORE_SCORE_KEEPER_H

#include "modes/scores.h"
#include "store/store.h"

/* Fills an empty book. False if the file had to be left alone, so the book may lack entries. */
bool score_keeper_load(Store *store, ScoreBook *book);

/* Files a record that the tables accept, and stores its rank, or 0 if it missed its table.
 * False if it earned a place and could not be written. */
bool score_keeper_file(Store *store, const Record *record, int *rank);

Path score_keeper_replay_path(const Store *store, const ScoreEntry *entry);

#endif
