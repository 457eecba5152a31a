/* Error messages of one line, fit to show to the player. A Problem says why a function failed.
 * Notices are warnings that do not stop the work. */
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
    PROBLEM_UNREADABLE, /* the system refused access, and the content may be fine */
    PROBLEM_NEWER,      /* a later release wrote the file */
} ProblemKind;

typedef struct {
    ProblemKind kind;
    int line;                    /* 0 if it is not about one line */
    char text[PROBLEM_CAPACITY]; /* has no control codes, even if it quotes a file */
} Problem;

/* Describes a problem of the kind PROBLEM_INVALID. The arguments may include the problem's old
 * text. It returns false, so that a function can fail with `return problem_set(...)`. */
PRINTF_LIKE(2) bool problem_set(Problem *problem, const char *format, ...);

/* Notes the line that the problem is on. Returns false. */
bool problem_on_line(Problem *problem, int line);

/* Puts `file:` or `file:line:` in front of the text. Returns false. */
bool problem_in_file(Problem *problem, const char *path);

/* Warnings that wait until the screen or standard error can show them. */
typedef struct {
    char text[MAX_NOTICES][PROBLEM_CAPACITY];
    bool is_loss[MAX_NOTICES]; /* the notice says that a game or a score was not kept */
    int count;
    int seen; /* how many of them, from the first, the player has had on screen */
} Notices;

/* Adds a notice, unless the list has the same text already. The last free place is used to say that
 * there are more problems. */
PRINTF_LIKE(2) void notices_add(Notices *notices, const char *format, ...);

/* Adds a notice even if the list has the same text. If the list is full, it replaces the last
 * one. */
void notices_add_again(Notices *notices, const char *text);

/* Adds a notice as notices_add_again does, and marks it as a loss. A loss is printed again on exit,
 * because a key may have cleared it from the screen before the player read it. */
void notices_add_loss(Notices *notices, const char *text);

#endif
