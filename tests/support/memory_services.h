/* A host that keeps everything in memory. It keeps runs as replays and aborts on one that does not
 * check, so whatever drives the app also tests that every run can be played again. */
#ifndef SUPPORT_MEMORY_SERVICES_H
#define SUPPORT_MEMORY_SERVICES_H

#include "screens/services.h"
#include "util/buffer.h"

typedef struct {
    int number;
    bool given_up;
    Buffer text;
} MemorySave;

/* It points into itself, so it must stay where it was made. */
typedef struct {
    Services services;
    Notices notices;
    ExitReport exit_report;
    bool is_full; /* no save or score can be written */
    uint64_t next_seed;
    Date today;
    Progress progress;

    MemorySave *saves; /* oldest first */
    int save_count;
    int saves_written;
    int save_in_play; /* its number, or 0 */
    Buffer last_game;
    ScoreBook book;
    Buffer *replays; /* an entry's replay is named by its place here */
    int replay_count;
    Buffer level;       /* the one that was last saved */
    bool name_is_taken; /* by another level, whatever it is */
    Buffer draft;
    Buffer remembered; /* a `key = value` line for each choice */
} MemoryServices;

/* Seeds count up from 15, it is 2026-01-02, and the levels are the built-in ones and a bad one. */
void memory_services_init(MemoryServices *memory);
void memory_services_free(MemoryServices *memory);

#endif
