#include "screens/online/match_view.h"

#include "screens/game_panels.h"
#include "screens/game_view.h"
#include "screens/online/people_view.h"

Roster match_view_roster(const Online *online)
{
    const Match *match = online->match;
    Roster roster = roster_of(&match->play.run.record);
    roster.yours = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Member *member = &match->members[snake];
        if (member->player.kind == PLAYER_HUMAN || member->player.kind == PLAYER_GUEST) {
            roster.names[snake][0] = '\0';
            APPEND(roster.names[snake], "%s", member->name.text[0] ? member->name.text : "Bot");
        }
        if (snake == match->own || (online->is_host && member->player.kind == PLAYER_HUMAN)) {
            roster.yours |= ONLY(snake);
        }
    }
    return roster;
}

/* A guest cannot play on while the host is silent, so that looks like a pause. */
static Phase phase_on_show(const Online *online)
{
    const Play *play = &online->match->play;
    return play_is_running(play) && online_host_is_silent(online) ? PHASE_PAUSED : play->phase;
}

static int first_missing(const Online *online)
{
    return online_host_is_silent(online) ? HOST_MEMBER : match_first_missing(online->match);
}

static void add_name(Label *label, const Match *match, int member)
{
    const Name *name = &match->members[member].name;
    const Span shown = online_short_name(name->text[0] ? name->text : "Someone");
    label_add(label, member == HOST_MEMBER ? ROLE_TITLE : role_of_name(member), "%.*s",
              (int)shown.length, shown.start);
}

static void add_presence(Label *label, const Online *online, int member)
{
    static const char *const words[PRESENCE_COUNT] = {
        [PRESENCE_HERE] = "is here",
        [PRESENCE_AWAY] = "is away",
        [PRESENCE_SILENT] = "is silent",
        [PRESENCE_GONE] = "has left",
        [PRESENCE_SMALL] = "needs a larger window",
    };
    const Presence presence =
        online_host_is_silent(online) ? PRESENCE_SILENT : online->match->members[member].presence;
    if (presence == PRESENCE_NOBODY) {
        label_add(label, ROLE_PLAIN, "A seat is empty");
        return;
    }
    add_name(label, online->match, member);
    label_add(label, ROLE_PLAIN, " %s", words[presence]);
}

static void add_bot_key(Label *label)
{
    label_add_key(label, key_text(KEY_ADD_BOT).text, "lets a bot play");
}

static void add_rejoin_hint(Panel *panel, const Match *match)
{
    const Name *name = NULL;
    int gone = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match_waits_for(match, snake) && match->members[snake].presence == PRESENCE_GONE) {
            name = &match->members[snake].name;
            gone++;
        }
    }
    if (gone == 1) {
        label_set(panel_line(panel), ROLE_DIM, "Rejoin: %s", name_option_text(name).text);
    } else if (gone > 1) {
        label_set(panel_line(panel), ROLE_DIM, "Rejoin: --name NAME");
    }
}

static void add_missing_members(Panel *panel, const Online *online)
{
    const Match *match = online->match;
    const int first = first_missing(online);
    add_presence(panel_line(panel), online, first);
    for (int snake = first + 1; snake < match->snakes; snake++) {
        if (match_waits_for(match, snake)) {
            add_presence(panel_line(panel), online, snake);
        }
    }
    /* A kiosk asks for a name, and takes no --name. */
    if (!online->app->is_kiosk) {
        add_rejoin_hint(panel, match);
    }
    if (online->is_host) {
        add_bot_key(panel_line(panel));
    }
}

static Panel pause_panel(const Online *online)
{
    const Match *match = online->match;
    const bool is_own = match->paused_by == match->own;
    const bool was_removed = match->members[match->paused_by].presence == PRESENCE_NOBODY;
    Panel panel = {0};
    Label *title = panel_line(&panel);
    label_set(title, ROLE_ACCENT, "Paused");
    if (match->play.phase == PHASE_PAUSED && match->pause_cause == PAUSE_ASKED && !was_removed) {
        label_add(title, ROLE_ACCENT, is_own ? " by you" : " by ");
        if (!is_own) {
            add_name(title, match, match->paused_by);
        }
    }
    if (first_missing(online) != SNAKE_NOBODY) {
        add_missing_members(&panel, online);
        return panel;
    }
    if ((match->pause_cause == PAUSE_FORCED || was_removed) && !is_own) {
        add_presence(panel_line(&panel), online, match->paused_by);
    }
    if (online_is_renamed(online) && !online->app->is_kiosk) {
        label_set(panel_line(&panel), ROLE_DIM, "If you leave, join again with %s",
                  name_option_text(&match->members[match->own].name).text);
    }
    if (!online_is_onlooker(online)) {
        hint_add(online->app, panel_line(&panel), ACTION_GO, "go on");
    }
    return panel;
}

static Panel round_panel(const Online *online, const Roster *roster)
{
    const App *app = online->app;
    const Play *play = &online->match->play;
    Panel panel = game_round_panel(play, roster, app->canvas.look);
    panel_line(&panel);
    Label *keys = panel_line(&panel);
    if (play->phase == PHASE_OVER && online->is_host) {
        hint_add(app, keys, ACTION_GO, "again");
        hint_add(app, keys, ACTION_VIEW, "replay");
        hint_add(app, keys, ACTION_BACK, "lobby");
    } else if (online->match->is_served && online_is_onlooker(online)) {
        label_set(keys, ROLE_DIM, "It goes on in a moment");
    } else if (play->phase == PHASE_OVER && online->match->is_served) {
        hint_add(app, keys, ACTION_GO, "again");
    } else if (play->phase == PHASE_OVER) {
        label_set(keys, ROLE_DIM, "The host starts again");
        hint_add(app, keys, ACTION_VIEW, "replay");
    } else if (first_missing(online) == SNAKE_NOBODY && online_is_onlooker(online)) {
        label_set(keys, ROLE_DIM, "The players start the next round");
    } else if (first_missing(online) == SNAKE_NOBODY) {
        hint_add(app, keys, ACTION_GO, "next round");
    } else {
        add_presence(keys, online, first_missing(online));
        if (online->is_host) {
            add_bot_key(keys);
        }
    }
    return panel;
}

static Panel panel_of(const Online *online, const Roster *roster)
{
    switch (phase_on_show(online)) {
    case PHASE_COUNTDOWN:
        return game_countdown_panel(&online->match->play);
    case PHASE_PAUSED:
        return pause_panel(online);
    default:
        return round_panel(online, roster);
    }
}

/* The first guest for whom a bot is standing in. An empty seat has no name, and does not count. */
static int first_replaced(const Match *match)
{
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match->members[snake].has_stand_in && match->members[snake].name.text[0]) {
            return snake;
        }
    }
    return SNAKE_NOBODY;
}

/* A player takes about half a tick to see a frame and press a key. If the round trip takes more
 * than the other half, that turn misses the next tick, as a server does not wait for it. */
static bool has_slow_link_to_server(const Online *online)
{
    const Match *match = online->match;
    return match->is_served && match->own != SNAKE_NOBODY &&
           MILLISECONDS(online->guest.round_trip_ms) > run_tick_length(&match->play.run) / 2;
}

static const char *words_for_no_seat(const Online *online)
{
    if (online_is_onlooker(online)) {
        return "Watching";
    }
    for (int snake = 0; snake < online->match->snakes; snake++) {
        const Presence presence = online->match->members[snake].presence;
        if (presence == PRESENCE_NOBODY || presence == PRESENCE_GONE) {
            return "Waiting for a seat";
        }
    }
    return "Waiting for the next match";
}

static void set_footer(Label *footer, const Online *online)
{
    const Match *match = online->match;
    const Phase phase = phase_on_show(online);
    /* At rest, the panel says who is missing. */
    if ((phase == PHASE_PLAYING || phase == PHASE_COUNTDOWN) &&
        first_missing(online) != SNAKE_NOBODY) {
        add_presence(footer, online, first_missing(online));
    } else if (match->play.phase == PHASE_PLAYING && match->slowed_by != SNAKE_NOBODY) {
        label_set(footer, ROLE_BAD, "Slowed by ");
        add_name(footer, match, match->slowed_by);
        label_add(footer, ROLE_BAD, "'s link, %d ms", match->round_trip_ms);
    } else if (has_slow_link_to_server(online)) {
        label_set(footer, ROLE_BAD, "Your link takes %d ms: turn early",
                  online->guest.round_trip_ms);
    } else if (match->own == SNAKE_NOBODY) {
        label_set(footer, ROLE_DIM, "%s", words_for_no_seat(online));
    } else if (first_replaced(match) != SNAKE_NOBODY) {
        label_set(footer, ROLE_DIM, "A bot plays for ");
        add_name(footer, match, first_replaced(match));
    }
}

/* After a match at a server, the wins replace any words about links and stand-ins. One who has no
 * seat is still told so. */
static void add_wins(Label *footer, const Online *online)
{
    const Label wins = people_view_wins(&online->guest.people);
    if (online_phase(online) != PHASE_OVER || !wins.text[0]) {
        return;
    }
    if (online->match->own == SNAKE_NOBODY) {
        label_next_item(footer);
        label_append(footer, &wins);
    } else {
        *footer = wins;
    }
}

void match_view_paint(const Online *online, const Label *hint)
{
    App *app = online->app;
    const Play *play = &online->match->play;
    const Roster roster = match_view_roster(online);
    const Layout layout = game_layout(app, play);
    const Scene scene = game_scene(play, &roster);

    /* While people are playing, a seated player's footer, if there is one, replaces the keys. */
    Captions captions = game_captions(app, play, &roster, 0);
    set_footer(&captions.footer, online);
    add_wins(&captions.footer, online);
    if (!captions.footer.text[0] || !play_is_running(play) || match_can_skip(online->match) ||
        online->match->own == SNAKE_NOBODY) {
        label_next_item(&captions.hint);
        label_append(&captions.hint, hint);
        captions.too_small_keys = *hint;
    }
    if (app_paint_board(app, &layout, &scene, &captions) &&
        phase_on_show(online) != PHASE_PLAYING) {
        game_paint_tags(app, &layout, play, &roster);
        const Panel panel = panel_of(online, &roster);
        app_paint_panel(app, &panel, &layout, scene.board);
    }
}
