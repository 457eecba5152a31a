/* A bot that is another program. It is told the board as a line, and answers with a line that
 * holds one tick of a script. See docs/sim.md. */
#ifndef GAME_SEATS_PROGRAM_H
#define GAME_SEATS_PROGRAM_H

#include "game/seats/script.h"
#include "util/link.h"

enum { MAX_ANSWER_BYTES = 256 };

/* One that is all zero has not been started. */
typedef struct {
    const Transport *transport;
    LinkId link;
    LinkId error_link; /* or 0 if its errors go where ours do */
    bool is_live;      /* the game does not wait for it */
    bool has_ended;

    Buffer unread;
    int answers_owed;
    int late_in_a_row;
    Buffer errors; /* the end of what it has written there */

    bool has_problem; /* if only that it is slow */
    bool has_failed;  /* it will not be asked again */
    Problem problem;  /* which does not name the program */
} Program;

/* A live program shares the screen with the game, so its errors are caught, not shown. */
void program_start(Program *program, const Transport *transport, Span command, bool is_live);

/* Ends the program, if it runs. */
void program_free(Program *program);

/* A line that wants no answer also lets it off those that it still owes. */
void program_tell(Program *program, Span line, bool wants_answer);

/* Takes the event if it is from one of the program's links. */
void program_receive(Program *program, LinkEvent event);

/* Whether there is nothing more to wait for before program_answer. */
bool program_is_ready(const Program *program);

/* Queues the turns of its answer to the last line. A live one that has none goes straight on. */
Answer program_answer(Program *program, SnakeGame *game, int snake);

#endif
