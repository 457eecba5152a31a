/* The ranking of finished games: a table of the ten best for each set of rules. */
#ifndef GAME_SCORES_H
#define GAME_SCORES_H

#include "game/record.h"

enum { TABLE_SIZE = 10, REPLAY_NAME_CAPACITY = 48 };

/* A table's name describes its rules. Stored scores are filed under it, so its wording must never
 * change. */
typedef struct {
    char text[160];
} TableName;

typedef struct {
    TableName table;
    int score;
    int maze; /* how far an endless run got, or 0 */
    Date date;
    char replay[REPLAY_NAME_CAPACITY];
    int order; /* of arrival, as a tie goes to the earlier game */
} ScoreEntry;

/* The entries of all tables in one array. Tables are sorted by name, except that daily tables go
 * from the newest day to the oldest. A zeroed book is empty. */
typedef struct {
    ScoreEntry *entries;
    int count;
} ScoreBook;

/* The entries of one table, best first. */
typedef struct {
    int first;
    int count;
} ScoreTable;

TableName scores_table_name(const Record *record);
TableName scores_table_of_day(Mode mode, Date day);

/* Whether the record belongs in a table: a finished game of one player, with a score. */
bool scores_is_ranked(const Record *record);

/* The entry for a record whose replay has this name. */
ScoreEntry scores_entry(const Record *record, const char *replay);

/* Adds an entry at the end. Sort the book before looking anything up. */
void scores_add(ScoreBook *book, const ScoreEntry *entry);
void scores_sort(ScoreBook *book);

/* Takes out the entry that has the same table and replay as this one. Returns false if there is
 * none. */
bool scores_remove(ScoreBook *book, const ScoreEntry *entry);

/* The table of that name, which is empty if no score has been filed under it. */
ScoreTable scores_find(const ScoreBook *book, const TableName *name);

/* The table that holds the entry at `index`. */
ScoreTable scores_table_at(const ScoreBook *book, int index);

/* The rank, from 1, that a new score would have. 0 if it would miss the table. */
int scores_rank(const ScoreBook *book, const TableName *name, int score);

/* Moves the entries past each table's tenth place into `dropped`. */
void scores_trim(ScoreBook *book, ScoreBook *dropped);

typedef struct {
    char text[128];
} DailyLine;

/* How many days in a row have a score, up to `day`. If `day` itself has none yet, the streak is
 * that of the day before. */
int daily_streak(const ScoreBook *book, Mode mode, Date day);

/* A line in ASCII to paste to a friend, on the day's best run. `latest` is one that has just
 * ended, and need not be in the book. */
DailyLine daily_line(const ScoreBook *book, Mode mode, const ScoreEntry *latest);

void scores_free(ScoreBook *book);

#endif
