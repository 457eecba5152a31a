/* The menus open over a game, which this file calls their owner. It hands them what they need to
 * know, and they hand the player's choice back through its functions. The one owner is the play
 * screen, and this table saves the two folders from including each other. */
#ifndef SCREENS_MENUS_OWNER_H
#define SCREENS_MENUS_OWNER_H

#include "game/play.h"
#include "screens/app.h"

/* Where a run stands among the high scores. */
typedef struct {
    TableName table;
    int rank; /* from 1, once the run is over and has a place in that table; or else 0 */
} Placing;

typedef struct {
    App *app;
    const Play *play;
    Placing *placing; /* a page that deletes a better score moves the rank up */
    void *self;       /* the first argument of every function */

    /* These close all of the menus, so the page that calls one must not use its state afterwards.
     * `start` and `resume` take over the record. If `resume` fails, the menus stay open. */
    void (*go_back)(void *self);
    void (*start)(void *self, Record *plan);
    bool (*resume)(void *self, Save *save);

    void (*rules_changed)(void *self);
    void (*saves_changed)(void *self);
    void (*scores_changed)(void *self, const ScoreBook *book);
    void (*show_help)(void *self);
} MenuOwner;

#endif
