/* A bot that is another program. It is sent the board as a line of JSON, and answers with a line
 * that holds one tick of a script. See docs/sim.md. */
#ifndef GAME_SEATS_PROGRAM_H
#define GAME_SEATS_PROGRAM_H

#include "game/seats/script.h"
#include "util/link.h"

/* A zeroed program has not been started. */
typedef struct {
    const Transport *transport;
    LinkId link;       /* to its standard input and output */
    LinkId error_link; /* from its standard error, or 0 if that goes where ours does */
    bool is_live;      /* the game runs in real time, and does not wait for its answers */
    bool has_ended;    /* its output has closed */

    Buffer unread;     /* its output that has not been dealt with */
    int answers_owed;  /* the lines sent to it that it has not answered */
    int late_in_a_row; /* the ticks in a row that its answer has missed */
    Buffer errors;     /* the end of what it has written to standard error */

    bool has_problem; /* it has failed, or is too slow */
    bool has_failed;  /* it will not be asked again */
    Problem problem;  /* the words that follow the program's name in a message */
} Program;

/* Starts the command. A live program shares the terminal with the game, so its standard error is
 * captured and not shown. */
void program_start(Program *program, const Transport *transport, Span command, bool is_live);

/* Ends the program, if it runs. */
void program_free(Program *program);

/* Sends a line. One that wants no answer also cancels the answers that the program still owes. */
void program_tell(Program *program, Span line, bool wants_answer);

/* Takes the event if it is from one of the program's links. */
void program_receive(Program *program, LinkEvent event);

/* Whether there is nothing more to wait for before program_answer. */
bool program_is_ready(const Program *program);

/* Queues the turns of the program's answer to the last line. If a live program has not answered,
 * its snake goes straight on. */
Answer program_answer(Program *program, SnakeGame *game, int snake);

#endif
