/* Carries what ncurses writes to the terminal, without ever blocking.
 *
 * If ncurses wrote to the terminal itself, a terminal that stalled in the middle of a frame would
 * freeze the game, and a host's guests with it. So ncurses writes into a pipe. Its bytes are moved
 * from there to a queue, and sent as fast as the terminal takes them. A file would not do in the
 * pipe's place, as nothing could then be drawn when the disk is full. */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include "util/span.h"
#include "util/time.h"

#include <stdio.h>

/* A terminal sends this when it has shown everything up to a status request. See flow.h. */
#define STATUS_ANSWER "\033[0n"

/* Ends a frame of synchronised output. Until then the terminal goes on showing the one before. */
#define SHOW_PICTURE "\033[?2026l"

typedef struct {
    bool can_ask;      /* the terminal's speed is measured with status requests */
    bool synchronises; /* each frame is marked as synchronised output */
} OutputOptions;

/* Returns the stream for ncurses to write to, or NULL with errno set. */
FILE *output_open(void);
void output_close(void);

/* Empties the queue, and forgets what was known of the terminal's speed. */
void output_reset(OutputOptions options);

/* Moves what ncurses has written to the queue. Call it after each refresh, as a full pipe would
 * block ncurses for ever. */
void output_collect(void);

/* Adds bytes of our own to the queue. */
void output_add(Span bytes);

/* The bytes in the queue, which are valid until it changes. */
Span output_queued(void);

/* Ends a frame, and sends as much of the queue as the terminal takes now. */
void output_send(Time now);

/* Whether the terminal has had no room for some of the last frame. */
bool output_is_stalled(void);

/* Sends more of that frame, if there is room now, or asks again for an overdue answer. */
void output_send_rest(Time now);

/* Whether the terminal can take another frame. */
bool output_is_ready(Time now);

/* When a frame or a reminder can be sent even if the terminal stays silent, or NEVER. */
Time output_deadline(Time now);

/* Asks the terminal for an answer, if it has not been asked for half a second. Without that, one
 * that has gone silent is noticed only when there is much to draw. */
void output_probe(Time now);
Time output_next_probe_at(void);

/* Whether the terminal has owed an answer, or taken no output, for a second, as when the far end
 * of an ssh session is cut off. A terminal that has never answered owes nothing. */
bool output_is_silent(Time now);

/* Notes that a key or other input has arrived, which is as good a sign of life as an answer. */
void output_note_input(void);

/* Notes that a STATUS_ANSWER has arrived. This and the next are safe in a signal handler. */
void output_note_answer(Time now);

/* Until when another answer can be expected, or 0 if none is. */
Time output_expects_answer_until(void);

#endif
