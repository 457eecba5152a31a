/* What a panel says of a game, whether it is played at one keyboard or between terminals. */
#ifndef SCREENS_GAME_PANELS_H
#define SCREENS_GAME_PANELS_H

#include "draw/overlay.h"
#include "draw/roster.h"
#include "game/play.h"

Panel game_countdown_panel(const Play *play);

/* Who has won the round or the match, and why. The caller adds the keys that lead on. */
Panel game_round_panel(const Play *play, const Roster *roster, Look look);

/* Adds a line such as `You hit the wall`, if that snake has crashed. */
void game_add_crash(Panel *panel, const SnakeBoard *board, const Roster *roster, int snake);

#endif
