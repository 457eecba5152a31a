/* The high scores on disk: the file `scores`, and a replay for each entry in `replays/`. */
#ifndef STORE_SCORE_FILE_H
#define STORE_SCORE_FILE_H

#include "game/scores.h"
#include "store/store.h"

/* Writes the text of the file `scores`. */
void scores_format(const ScoreBook *book, Buffer *text);

/* Adds every entry that can be read to the book, and sorts it. If the text is damaged, the problem
 * describes the first fault. */
bool scores_parse(Span text, ScoreBook *book, Problem *problem);

/* Fills an empty book. False if the file is unreadable or from a newer release, in which case the
 * book may lack entries. */
bool score_file_load(Store *store, ScoreBook *book);

/* Adds the record's entry and its replay. False if the replay could not be written. */
bool score_file_add(Store *store, const Record *record, Problem *problem);

/* Removes these entries, and also their replays, which would bring them back. A failure becomes a
 * notice. */
void score_file_remove(Store *store, const ScoreEntry entries[], int count);

Path score_file_replay_path(const Store *store, const ScoreEntry *entry);

#endif
