/* What went wrong, as one line for the player: a Problem stops the work, and Notices do not. */
#ifndef UTIL_PROBLEM_H
#define UTIL_PROBLEM_H

#include "util/basics.h"

#include <stdbool.h>

enum { PROBLEM_CAPACITY = 640, MAX_NOTICES = 16 };

/* What a caller may do about a file depends on what is wrong with it. */
typedef enum {
    PROBLEM_INVALID,    /* the content is wrong */
    PROBLEM_MISSING,    /* there is no such file */
    PROBLEM_TAKEN,      /* there is such a file already */
    PROBLEM_UNREADABLE, /* the system refused, so the content may be fine */
    PROBLEM_NEWER,      /* a later release wrote it */
} ProblemKind;

typedef struct {
    ProblemKind kind;
    int line;                    /* 0 if it is not about one line */
    char text[PROBLEM_CAPACITY]; /* free of control codes, whatever it quotes */
} Problem;

/* Describes a problem of the kind INVALID. Returns false, for `return problem_set(...)`. */
PRINTF_LIKE(2) bool problem_set(Problem *problem, const char *format, ...);

/* Notes the line that the problem is on. Returns false. */
bool problem_on_line(Problem *problem, int line);

/* Puts `file:` or `file:line:` in front of the text. Returns false. */
bool problem_in_file(Problem *problem, const char *path);

/* These are held until there is a place to say them. */
typedef struct {
    char text[MAX_NOTICES][PROBLEM_CAPACITY];
    bool is_loss[MAX_NOTICES];
    int count;
    int seen; /* how many of them, from the first, the player has had on screen */
} Notices;

/* Adds a notice, unless the same has been said. When full, the last says that there are more. */
PRINTF_LIKE(2) void notices_add(Notices *notices, const char *format, ...);

/* Adds a notice even if the same has been said. When full, it takes the place of the last. */
void notices_insist(Notices *notices, const char *text);

/* Insists that a game was not kept. That is said again on exit, as a late key may wipe it off. */
void notices_tell_loss(Notices *notices, const char *text);

#endif
