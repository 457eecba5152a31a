#include "screens/opening.h"

#include "screens/editor/editor.h"
#include "screens/online/kiosk.h"
#include "screens/online/online.h"
#include "screens/play/play_screen.h"
#include "screens/screen.h"
#include "screens/watch/demo.h"
#include "screens/watch/replay.h"

/* With no menu to go back to, the app ends, and the reason is printed afterwards. */
static void report_drop(App *app, const Problem *reason, GuestStatus status)
{
    app->services->exit_report->last_words = *reason;
    app->services->exit_report->has_failed = status == GUEST_FAILED;
}

static void open_lobby(App *app, const LobbyOptions *lobby)
{
    Problem problem;
    if (!online_host(app, lobby, &problem)) {
        app->services->exit_report->last_words = problem;
        app->services->exit_report->has_failed = true;
    }
}

static void open_demo(App *app, const Record *plan)
{
    const Player player = plan->players[0];
    demo_open(app, &plan->games[0].rules, player.kind == PLAYER_HUMAN ? AUTOPILOT_PLAYER : player);
}

void opening_show(Opening *opening, App *app)
{
    app->open_home = play_screen_open_menu;
    switch (opening->kind) {
    case OPEN_PLAN:
        play_screen_open(app, &opening->record, &opening->ghost);
        break;
    case OPEN_SAVE:
        play_screen_open_save(app, &opening->save);
        break;
    case OPEN_REPLAY:
        replay_open(app, &opening->record, roster_of(&opening->record));
        record_free(&opening->record);
        break;
    case OPEN_DEMO:
        open_demo(app, &opening->record);
        record_free(&opening->record);
        break;
    case OPEN_EDITOR:
        editor_open(app, &opening->level, NULL, NULL);
        break;
    case OPEN_HOST:
        open_lobby(app, &opening->lobby);
        break;
    case OPEN_KIOSK:
        kiosk_open(app, &opening->lobby.invitation, report_drop);
        break;
    case OPEN_JOIN:
        online_join(app, &opening->lobby.invitation, app->settings.name, report_drop);
        break;
    }
}
