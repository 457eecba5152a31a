/* Starting, resuming and leaving the play screen's runs, with their saves, scores and ghosts.
 *
 * Whatever starts a run first leaves the one before, and saves it if it was under way. A function
 * that takes `self` takes a PlayScreen, so that it can stand in a table. */
#ifndef SCREENS_PLAY_RUNS_H
#define SCREENS_PLAY_RUNS_H

#include "screens/play/state.h"

/* Takes over the plan, and the record of a ghost to race, which may be empty. */
void runs_start(PlayScreen *screen, Record *plan, Record *ghost);

/* Starts another run like this one. If this one is under way, the player has given it up. */
void runs_start_again(void *self);

/* Takes over the record of a save that has been claimed. */
void runs_resume(PlayScreen *screen, Save *save);

/* Claims a listed save and resumes it. If it cannot, it says why and the present run stays. */
bool runs_claim_save(PlayScreen *screen, Save *save);

/* Does that with the newest save of the mode in play, if there is one. */
void runs_continue(void *self);

/* Moves the ghost. If the tick has ended a game, it saves the run or files its score. */
void runs_after_tick(PlayScreen *screen);

/* Saves the run, in case the process never wakes from a pause. */
void runs_checkpoint(PlayScreen *screen);

void runs_leave(void *self);

/* Each of these is called after its part of the world has changed. A run that has not begun takes
 * new rules, or a new window's size, at once. Any other keeps its own. */
void runs_follow_settings(void *self);
void runs_follow_window(void *self);
void runs_find_save(void *self);
void runs_read_scores(void *self, const ScoreBook *book);

/* A window that is too small offers a run with the size `fit`. That is a run like this one if its
 * size is free to choose, and otherwise a classic game. It cannot if this run is under way, or if
 * the window is too small even for that. */
bool runs_size_is_free(const PlayScreen *screen);
bool runs_can_fit(const PlayScreen *screen);
void runs_start_to_fit(void *self);

#endif
