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

/* Starts what follows a run that is over, which is mostly another like it. A campaign that was won
 * leads on to the first stage that lacks a star, or to the daily game if none does. */
void runs_start_next(PlayScreen *screen);

bool runs_won_campaign(const PlayScreen *screen);

/* The first stage that lacks a star, or 0 if none does. */
int runs_stage_to_improve(const PlayScreen *screen);

/* Takes over the record of a save that has been claimed. */
void runs_resume(PlayScreen *screen, Save *save);

/* Claims a listed save and resumes it. If it cannot, it says why and the present run stays. */
bool runs_claim_save(PlayScreen *screen, Save *save);

/* Claims and resumes the newest save of the mode in play, if there is one. */
void runs_continue(void *self);

/* Moves the ghost. If the tick has ended a game, it saves the run or files its score. Call it
 * before the tick's events are taken. */
void runs_after_tick(PlayScreen *screen);

/* In the campaign, rates the stage on show, and stores its stars if it is cleared. */
void runs_rate_stage(PlayScreen *screen);

/* Saves the run, in case the process is killed during a pause. */
void runs_checkpoint(PlayScreen *screen);

/* Saves the run if it is under way, and frees it. */
void runs_leave(void *self);

/* A run that has not begun takes new rules, or the window's new size, at once. Any other run keeps
 * its own. */
void runs_follow_settings(void *self);
void runs_follow_window(void *self);

/* These note the save to offer and the scores to beat, and are called again when those change. */
void runs_find_save(void *self);
void runs_read_scores(void *self, const ScoreBook *book);

/* When the board does not fit the window, the player is offered a new run with the size `fit`. It
 * is of the same mode if the size is free to choose, and is otherwise a classic game. There is no
 * offer if a run is under way, or if the window is too small for any board. */
bool runs_size_is_free(const PlayScreen *screen);
bool runs_can_fit(const PlayScreen *screen);
void runs_start_to_fit(void *self);

#endif
