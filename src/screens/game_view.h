/* What a game shows and sounds like, whether it is played at one keyboard or between terminals. */
#ifndef SCREENS_GAME_VIEW_H
#define SCREENS_GAME_VIEW_H

#include "draw/roster.h"
#include "game/play.h"
#include "screens/screen.h"

Layout game_layout(const App *app, const Play *play);

/* The board, and the celebration of a round that one of your snakes has won. */
Scene game_scene(const Play *play, const Roster *roster);

/* The status line and the footer. The hint is empty, unless a program is in trouble. `stars` is as
 * in ShownGame. */
Captions game_captions(const App *app, const Play *play, const Roster *roster, int stars);

/* Says who is who before a round, and which snakes are yours whenever play is about to go on. */
void game_paint_tags(App *app, const Layout *layout, const Play *play, const Roster *roster);

/* Rings the bell for the latest ticks, and passes on what went wrong with any program. */
void game_report_ticks(App *app, Play *play);

#endif
