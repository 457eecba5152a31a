/* What a match between terminals says that a party does not: who has paused, who is missed, and
 * whose link is slow. */
#include "screens/screen.h"

enum { NAME_WIDTH = 16 };

static void add_name(Label *label, const App *app, int member)
{
    const Name *name = &online_match(app)->members[member].name;
    Span rest = span_of(name->text[0] ? name->text : "Someone");
    const Span shown = text_take_row(&rest, NAME_WIDTH);
    label_add(label, member == HOST_MEMBER ? ROLE_TITLE : role_of_name(member), "%.*s",
              (int)shown.length, shown.start);
}

static int first_missed(const App *app)
{
    return online_host_is_silent(app) ? HOST_MEMBER : match_missed(online_match(app));
}

static void add_absence(Label *label, const App *app, int member)
{
    static const char *const absences[PRESENCE_COUNT] = {"is here", "is away", "is silent",
                                                         "has left", "has not come"};
    const Presence presence = online_match(app)->members[member].presence;
    add_name(label, app, member);
    label_add(label, ROLE_PLAIN, " %s",
              absences[online_host_is_silent(app) ? PRESENCE_SILENT : presence]);
}

static void add_hand_over(Label *label, const App *app)
{
    if (app->online.is_host) {
        label_add_key(label, (char[]){KEY_ADD_BOT, '\0'}, "lets a bot play");
    }
}

static void describe_absences(Panel *panel, const App *app)
{
    const Match *match = online_match(app);
    const int first = first_missed(app);
    add_absence(panel_line(panel), app, first);
    for (int snake = first + 1; snake < match->snakes; snake++) {
        if (member_is_missed(&match->members[snake])) {
            add_absence(panel_line(panel), app, snake);
        }
    }
    if (app->online.is_host) {
        add_hand_over(panel_line(panel), app);
    }
    if (match->members[first].presence == PRESENCE_GONE) {
        label_set(panel_line(panel), ROLE_DIM, "The same line brings them back");
    }
}

static Panel describe_pause(const App *app)
{
    const Match *match = online_match(app);
    Panel panel = {0};
    Label *title = panel_line(&panel);
    label_set(title, ROLE_ACCENT, "Paused");
    const bool is_own = match->paused_by == match->own;
    if (match->phase == MATCH_PAUSED && match->pause_was_asked) {
        label_add(title, ROLE_ACCENT, is_own ? " by you" : " by ");
        if (!is_own) {
            add_name(title, app, match->paused_by);
        }
    }
    if (first_missed(app) != SNAKE_NOBODY) {
        describe_absences(&panel, app);
        return panel;
    }
    if (!match->pause_was_asked && !is_own) {
        add_absence(panel_line(&panel), app, match->paused_by);
    }
    hint_add(app, panel_line(&panel), ACTION_GO, "go on");
    return panel;
}

/* After a round the panel is the party's, but for its last line, which has the keys. */
static Panel describe_rest(const App *app)
{
    if (app->play.phase == PHASE_PAUSED) {
        return describe_pause(app);
    }
    Panel panel = play_panel(app);
    Label *keys = &panel.lines[panel.count - 1];
    if (app->play.phase == PHASE_BETWEEN && first_missed(app) != SNAKE_NOBODY) {
        *keys = (Label){0};
        add_absence(keys, app, first_missed(app));
        add_hand_over(keys, app);
    } else if (app->play.phase == PHASE_OVER && app->online.is_host) {
        hint_add(app, keys, ACTION_BACK, "lobby");
    } else if (app->play.phase == PHASE_OVER) {
        label_set(keys, ROLE_DIM, "The host starts again");
        hint_add(app, keys, ACTION_VIEW, "replay");
    }
    return panel;
}

static int first_stood_in_for(const Match *match)
{
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match->members[snake].has_stand_in && match->members[snake].name.text[0]) {
            return snake;
        }
    }
    return SNAKE_NOBODY;
}

static void describe_trouble(Label *footer, const App *app)
{
    const Match *match = online_match(app);
    if (match->phase != MATCH_OVER && first_missed(app) != SNAKE_NOBODY) {
        add_absence(footer, app, first_missed(app));
    } else if (match->phase == MATCH_PLAYING && match->slowed_by != SNAKE_NOBODY) {
        label_set(footer, ROLE_BAD, "Slowed by ");
        add_name(footer, app, match->slowed_by);
        label_add(footer, ROLE_BAD, "'s link, %d ms", match->round_trip_ms);
    } else if (first_stood_in_for(match) != SNAKE_NOBODY) {
        label_set(footer, ROLE_DIM, "A bot plays for ");
        add_name(footer, app, first_stood_in_for(match));
    }
}

static void add_captions(Captions *captions, const App *app, const Layout *layout)
{
    const Match *match = online_match(app);
    Label *hint = layout->fits ? &captions->hint : &captions->way_out;
    describe_trouble(&captions->footer, app);
    if (!match_is_running(match)) {
        hint_add(app, hint, ACTION_MENU, "leave");
        hint_add(app, hint, ACTION_HELP, "keys");
        if (layout->fits) { /* a window that is too small always offers it */
            hint_add(app, hint, ACTION_QUIT, "quit");
        }
    } else if (match_can_skip(match)) {
        hint_add(app, hint, ACTION_GO, "skip to the end");
        hint_add(app, hint, ACTION_PAUSE, "pause");
    } else if (!captions->footer.text[0]) {
        hint_add(app, hint, ACTION_GO, "pause");
        hint_add(app, hint, ACTION_HELP, "keys");
    }
}

void online_paint(void *self)
{
    App *app = self;
    if (match_has_board(online_match(app))) {
        play_paint_with(app, (PlayWords){add_captions, describe_rest});
    } else {
        lobby_paint(app);
    }
}
