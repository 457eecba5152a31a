#include "screens/opening.h"

#include "screens/screen.h"

static void open_home(App *app)
{
    play_open(app, &(Opening){OPEN_PLAN, .record = settings_plan(&app->settings, MODE_CLASSIC)});
    menu_open(app);
}

void opening_show(Opening *opening, App *app)
{
    app->open_home = open_home;
    switch (opening->kind) {
    case OPEN_PLAN:
    case OPEN_SAVE:
        play_open(app, opening);
        break;
    case OPEN_REPLAY:
        replay_open_alone(app, &opening->record);
        record_free(&opening->record);
        break;
    case OPEN_DEMO:
        demo_open(app, &opening->record.games[0].rules);
        record_free(&opening->record);
        break;
    case OPEN_EDITOR:
        editor_open(app, &opening->level, NULL, NULL);
        break;
    case OPEN_HOST:
        online_host(app, opening->lobby);
        break;
    case OPEN_JOIN:
        online_join(app, &opening->lobby.invitation, app->settings.name, false);
        break;
    }
}
