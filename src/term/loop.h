/* The main loop: draw a frame, sleep until something happens, and tell the app what it was. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "screens/opening.h"
#include "system/links.h"
#include "term/terminal.h"

/* Runs the app until the player quits or a signal asks it to end. By the time this returns, the
 * game is saved and the terminal restored. False if the terminal is unfit or goes away. */
bool loop_run(const Services *services, Links *links, const Settings *settings, Opening *opening,
              TerminalOptions options, Problem *problem);

#endif
