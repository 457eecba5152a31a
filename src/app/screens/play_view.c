/* What the play screen says in each phase. */
#include "app/screen.h"

#include "util/utf8.h"

#include <inttypes.h>

static void add_keys(Panel *panel, const App *app, Action first, const char *first_does,
                     Action second, const char *second_does)
{
    label_set(panel_line(panel), ROLE_DIM, "%s %s · %s %s", HINT(app, first), first_does,
              HINT(app, second), second_does);
}

static void add_run_title(Panel *panel, const Record *record)
{
    const GameRecord *game = record_last_game(record);
    Label *title = panel_line(panel);
    if (mode_of(record)->has_stages) {
        label_set(title, ROLE_ACCENT, "Level %d: %s", game->stage, game->rules.level.name);
    } else if (mode_of(record)->has_rounds) {
        label_set(title, ROLE_ACCENT, "Duel: first to %d", ROUNDS_TO_WIN);
    } else if (mode_of(record)->has_day) {
        label_set(title, ROLE_ACCENT, "Daily %s", date_text(record->date).text);
    } else {
        label_set(title, ROLE_ACCENT, "Ready");
    }
}

static void describe_ready(Panel *panel, const App *app)
{
    const Play *play = &app->play;
    const Record *record = &play->run.record;
    add_run_title(panel, record);
    if (mode_of(record)->has_rounds) {
        label_set(panel_line(panel), ROLE_PLAIN, "%s starts", HINT(app, ACTION_GO));
    } else {
        label_set(panel_line(panel), ROLE_PLAIN, "arrows or %s to start",
                  keymap_steering(&app->settings.keymap).text);
    }
    if (play->has_save && !play_is_under_way(play)) {
        label_set(panel_line(panel), ROLE_PLAIN, "%s resumes saved game (%d)",
                  HINT(app, ACTION_CONTINUE), play->save_score);
    }
    add_keys(panel, app, ACTION_MENU, "menu", ACTION_QUIT, "quit");
}

static void describe_pause(Panel *panel, const App *app)
{
    label_set(panel_line(panel), ROLE_ACCENT, "Paused");
    add_keys(panel, app, ACTION_GO, "go on", ACTION_RESTART, "restart");
    add_keys(panel, app, ACTION_MENU, "menu", ACTION_QUIT, "quit");
}

static void describe_countdown(Panel *panel, const Play *play)
{
    const Record *record = &play->run.record;
    if (mode_of(record)->has_rounds) {
        label_set(panel_line(panel), ROLE_ACCENT, "Round %d in %d", record->count, play->countdown);
    } else {
        label_set(panel_line(panel), ROLE_ACCENT, " %d ", play->countdown);
    }
}

static void add_crash(Panel *panel, const Record *record, const SnakeBoard *board, int player)
{
    const char *name = mode_of(record)->has_rounds ? snake_title(record, player) : "You";
    const bool you = player == 0 && record_humans(record) == 1;
    const char *const what[] = {
        [SNAKE_CAUSE_WALL] = "hit the wall",
        [SNAKE_CAUSE_SELF] = you ? "bit yourself" : "bit itself",
        [SNAKE_CAUSE_RIVAL] = "hit the other snake",
        [SNAKE_CAUSE_HEAD_ON] = "crashed head-on",
    };
    const SnakeCause cause = snake_board_cause(board, player);
    if (cause != SNAKE_CAUSE_NONE) {
        label_set(panel_line(panel), ROLE_PLAIN, "%s %s", name, what[cause]);
    }
}

static void add_round_reason(Panel *panel, const Record *record, const SnakeBoard *board)
{
    const int lines = panel->count;
    add_crash(panel, record, board, 0);
    add_crash(panel, record, board, 1);
    if (panel->count == lines) {
        const bool timed_out = snake_board_ticks(board) == SNAKE_DUEL_TICKS;
        label_set(panel_line(panel), ROLE_PLAIN, "%s: length %d to %d",
                  timed_out ? "Time is up" : "Board full", snake_board_length(board, 0),
                  snake_board_length(board, 1));
    }
}

static void add_winner(Panel *panel, const Record *record, int winner, const char *prize)
{
    if (winner == SNAKE_NOBODY) {
        label_set(panel_line(panel), ROLE_ACCENT, "A draw");
        return;
    }
    const bool you = winner == 0 && record_humans(record) == 1;
    label_set(panel_line(panel), ROLE_ACCENT, "%s %s the %s", snake_title(record, winner),
              you ? "win" : "wins", prize);
}

static void describe_between(Panel *panel, const App *app, const SnakeBoard *board)
{
    const Record *record = &app->play.run.record;
    const GameRecord *game = record_last_game(record);
    if (mode_of(record)->has_rounds) {
        add_winner(panel, record, game->result.winner, "round");
        add_round_reason(panel, record, board);
    } else if (game_is_cleared(game, &game->result)) {
        label_set(panel_line(panel), ROLE_ACCENT, "Level %d cleared", game->stage);
    } else {
        const int lives = standing_of(record).lives;
        label_set(panel_line(panel), ROLE_ACCENT, "%d %s left", lives,
                  lives == 1 ? "life" : "lives");
        add_crash(panel, record, board, 0);
    }
    add_keys(panel, app, ACTION_GO, "go on", ACTION_QUIT, "quit");
}

static void describe_match_over(Panel *panel, const App *app, const SnakeBoard *board)
{
    const Record *record = &app->play.run.record;
    const Standing standing = standing_of(record);
    const int lead = standing.rounds[0] - standing.rounds[1];
    if (record_humans(record) == 1 && !standing.victory) {
        label_set(panel_line(panel), ROLE_ACCENT, "Game over");
    }
    add_winner(panel, record, lead == 0 ? SNAKE_NOBODY : lead < 0, "match");
    add_round_reason(panel, record, board);
    add_keys(panel, app, ACTION_GO, "again", ACTION_MENU, "menu");
}

static void describe_over(Panel *panel, const App *app, const SnakeBoard *board)
{
    const Play *play = &app->play;
    const Record *record = &play->run.record;
    const Standing standing = standing_of(record);
    label_set(panel_line(panel), ROLE_ACCENT, standing.victory ? "You win" : "Game over");
    add_crash(panel, record, board, 0);
    if (play->rank > 0) {
        label_set(panel_line(panel), ROLE_TITLE, "%sRank %d", play->rank == 1 ? "New best! " : "",
                  play->rank);
    }
    add_keys(panel, app, ACTION_GO, "again", ACTION_SCORES, "scores");
    add_keys(panel, app, ACTION_MENU, "menu", ACTION_QUIT, "quit");
}

static Panel describe_phase(const App *app, const SnakeBoard *board)
{
    const Play *play = &app->play;
    Panel panel = {0};
    if (play->phase == PHASE_READY) {
        describe_ready(&panel, app);
    } else if (play->phase == PHASE_COUNTDOWN) {
        describe_countdown(&panel, play);
    } else if (play->phase == PHASE_PAUSED) {
        describe_pause(&panel, app);
    } else if (play->phase == PHASE_BETWEEN) {
        describe_between(&panel, app, board);
    } else if (mode_of(&play->run.record)->has_rounds) {
        describe_match_over(&panel, app, board);
    } else {
        describe_over(&panel, app, board);
    }
    return panel;
}

/* Says who is who, in the row next to each snake as it waits at the start. */
static void paint_name_tags(App *app, const Layout *layout, const SnakeBoard *board)
{
    const Record *record = &app->play.run.record;
    const KeyText letters = keymap_steering(&app->settings.keymap);
    const bool humans = record_humans(record) > 1;
    const char *const notes[] = {humans ? letters.text : "",
                                 humans ? "arrows" : player_name(record->players[1])};
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        Label tag;
        label_set(&tag, ROLE_TITLE, "%s%s%s", snake_title(record, player),
                  notes[player][0] ? ": " : "", notes[player]);
        const Rect tail = layout_cell(layout, snake_board_segment(board, player, 2));
        const int x = player == 0 ? tail.x : tail.x + tail.width - 1 - utf8_width(tag.text);
        const int y = player == 0 ? tail.y - 1 : tail.y + tail.height;
        canvas_text(&app->canvas, larger(x, 0), y, app->canvas.width, tag.text, tag.role);
    }
}

static bool has_passed_best(const Play *play)
{
    return play->best > 0 && standing_of(&play->run.record).score > play->best;
}

static Cheer cheer_of(const Play *play)
{
    const GameRecord *game = record_last_game(&play->run.record);
    if (play->phase == PHASE_OVER && standing_of(&play->run.record).victory) {
        return CHEER_WIN;
    }
    if (play->phase == PHASE_OVER && play->rank == 1) {
        return CHEER_BEST;
    }
    if (game->result.winner != SNAKE_NOBODY ||
        (game->stage > 0 && game_is_cleared(game, &game->result))) {
        return CHEER_CLEARED;
    }
    return has_passed_best(play) ? CHEER_PASSED : CHEER_NONE;
}

static void describe_captions(Captions *captions, const App *app, const SnakeBoard *board)
{
    const Play *play = &app->play;
    const Record *record = &play->run.record;
    captions_for_game(captions, record, record->count - 1, board, app->canvas.look);
    if (!mode_of(record)->has_rounds) {
        label_set(&captions->right, has_passed_best(play) ? ROLE_BEST : ROLE_PLAIN, "Best %d",
                  larger(play->best, standing_of(record).score));
    }
    if (play->phase == PHASE_OVER) {
        label_set(&captions->hint, ROLE_DIM, "seed %" PRIu64, record->games[0].seed);
    } else {
        label_set(&captions->hint, ROLE_DIM, "%s pause · %s keys", HINT(app, ACTION_GO),
                  HINT(app, ACTION_HELP));
    }
}

void play_paint(App *app)
{
    const Play *play = &app->play;
    const SnakeBoard *board = run_board(&play->run);
    const Layout layout = play_layout(app);
    const Scene scene = {
        .board = board,
        .ghost = play->ghost.run.game ? run_board(&play->ghost.run) : NULL,
        .game = play->run.game,
        .tint = record_last_game(&play->run.record)->stage,
        .cheer = cheer_of(play),
    };
    Captions captions = {0};
    describe_captions(&captions, app, board);
    if (!app_paint_board(app, &layout, &scene, &captions) || play->phase == PHASE_PLAYING) {
        return;
    }
    if (mode_of(&play->run.record)->has_rounds && snake_board_ticks(board) == 0) {
        paint_name_tags(app, &layout, board);
    }
    const Panel panel = describe_phase(app, board);
    app_paint_panel(app, &panel, layout.frame);
}
