/* The screen of a match between terminals, at the host or at a guest. It takes the place of the
 * play screen, and borrows its state and its painting, so that a match looks like a party. */
#ifndef SCREENS_ONLINE_ONLINE_H
#define SCREENS_ONLINE_ONLINE_H

#include "net/guest.h"
#include "screens/opening.h"

/* The host's keys that are no action's. */
enum { KEY_ADD_BOT = 'b', KEY_REMOVE_BOT = 'x', KEY_LISTEN = 'o' };

typedef struct {
    bool is_host;
    Host host;   /* if it is */
    Guest guest; /* if not */
    bool is_from_menu;
    bool is_away;     /* as the host was last told */
    bool kept_replay; /* of some match */
    Record watched;   /* a copy of the last match, while its replay is open */
} Online;

typedef enum { JOIN_ADDRESS, JOIN_CODE, JOIN_NAME, JOIN_FIELD_COUNT } JoinField;

typedef struct {
    char fields[JOIN_FIELD_COUNT][sizeof(InvitationText)];
    int selected;
    Problem problem; /* with the last try; its text may be empty */
} JoinForm;

/* online.c: these close every other screen. If it comes to nothing, the app ends with the reason
 * in the visit, or from the menu goes back there. */
void online_host(App *app, LobbyOptions lobby);
void online_host_from_menu(App *app);
void online_join(App *app, const Invitation *invitation, Name name, bool is_from_menu);

const Match *online_match(const App *app);

/* The rules that a match with so many snakes would have. */
Rules online_rules(const App *app, int snakes);

/* Whether this is a guest who has not heard from the host for a while. */
bool online_host_is_silent(const App *app);

/* online_view.c */
void online_paint(void *self);

/* lobby_view.c */
void lobby_paint(App *app);

/* join_form.c: it opens as it was left. */
void join_form_open(App *app);

#endif
