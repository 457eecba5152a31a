/* What the play screen says while the snakes are at rest. A panel's least needed lines go last. */
#include "screens/screen.h"

#include "draw/counters.h"

enum { TABLE_NAME_WIDTH = 10 };

static void add_gap(Panel *panel)
{
    panel_line(panel);
}

static void add_keys(Panel *panel, const App *app, const char *go_does, Action other,
                     const char *other_does)
{
    add_gap(panel);
    Label *line = panel_line(panel);
    hint_add(app, line, ACTION_GO, go_does);
    if (other != ACTION_NONE) {
        hint_add(app, line, other, other_does);
    }
}

static void add_run_title(Panel *panel, const Record *record)
{
    const ModeSpec *mode = mode_of(record);
    Label *title = panel_line(panel);
    if (mode->has_rounds) {
        label_set(title, ROLE_ACCENT, "%s: first to %d", mode->most_snakes > 2 ? "Party" : "Duel",
                  ROUNDS_TO_WIN);
    } else if (mode->has_day) {
        label_set(title, ROLE_ACCENT, "Daily %s", date_text(record->date).text);
    } else {
        label_set(title, ROLE_ACCENT, "Ready");
        if (!record->games[0].rules.on_level) { /* where it would cover the maze */
            panel->art = art_logo;
        }
    }
}

static void add_ghost(Panel *panel, const PlayScreen *play)
{
    const bool has_day = mode_of(&play->run.record)->has_day;
    if (play->ghost_record.count > 0) {
        label_set(panel_line(panel), ROLE_PLAIN, "The ghost is %s: %d",
                  has_day ? "your best today" : "a recorded game",
                  standing_of(&play->ghost_record).score);
    } else if (has_day) {
        label_set(panel_line(panel), ROLE_PLAIN, "Your best will return as a ghost");
    }
}

static void add_streak(Panel *panel, const PlayScreen *play)
{
    if (play->streak > 0) {
        label_set(panel_line(panel), ROLE_BEST, "%d-day streak", play->streak);
    }
}

static void describe_ready(Panel *panel, const App *app)
{
    const PlayScreen *play = &app->play;
    if (mode_of(&play->run.record)->has_stages) {
        play_describe_stage(panel, app);
    } else {
        add_run_title(panel, &play->run.record);
    }
    Label *start = panel_line(panel);
    if (mode_of(&play->run.record)->has_rounds) {
        hint_add(app, start, ACTION_GO, "starts");
    } else {
        label_add_key(start, "arrows", "or ");
        label_add(start, ROLE_KEY, "%s", keymap_steering(&app->settings.keymap).text);
        label_add(start, ROLE_DIM, " to start");
    }
    if (play->has_save && !local_is_under_way(play)) {
        Label *resume = panel_line(panel);
        hint_add(app, resume, ACTION_CONTINUE, "resumes saved game");
        label_add(resume, ROLE_DIM, " (%d)", play->save_score);
    }
    add_ghost(panel, play);
    add_streak(panel, play);
}

static void describe_pause(Panel *panel, const App *app)
{
    label_set(panel_line(panel), ROLE_ACCENT, "Paused");
    Label *keys = panel_line(panel);
    hint_add(app, keys, ACTION_GO, "go on");
    hint_add(app, keys, ACTION_RESTART, "restart");
}

/* In the middle of a game it is small, as the player is studying the board. */
static void describe_countdown(Panel *panel, const PlayScreen *play)
{
    const Record *record = &play->run.record;
    if (mode_of(record)->has_rounds && snake_board_ticks(run_board(&play->run)) == 0) {
        panel->art = art_of_number(play->countdown, ROLE_TITLE);
        APPEND(panel->art.words, "%d", play->countdown);
        label_set(panel_line(panel), ROLE_ACCENT, "Round %d", record->count);
    } else {
        label_set(panel_line(panel), ROLE_ACCENT, "%d", play->countdown);
    }
}

static void add_crash(Panel *panel, const PlayScreen *play, int snake)
{
    const SnakeBoard *board = run_board(&play->run);
    const bool you = roster_is_you(&play->roster, snake);
    const char *const what[] = {
        [SNAKE_CAUSE_WALL] = "hit the wall",
        [SNAKE_CAUSE_SELF] = you ? "bit yourself" : "bit itself",
        [SNAKE_CAUSE_RIVAL] =
            snake_board_players(board) > 2 ? "hit another snake" : "hit the other snake",
        [SNAKE_CAUSE_HEAD_ON] = "crashed head-on",
    };
    const SnakeCause cause = snake_board_cause(board, snake);
    if (cause == SNAKE_CAUSE_NONE) {
        return;
    }
    Label *line = panel_line(panel);
    roster_add_name(&play->roster, snake, ROSTER_NAME_CAPACITY, line);
    label_add(line, ROLE_PLAIN, " %s", what[cause]);
    if (snake_board_players(board) == 1) {
        label_recolor(line, ROLE_PLAIN);
    }
}

/* Of many snakes, only the fate of yours is told. */
static void add_round_reason(Panel *panel, const PlayScreen *play)
{
    const SnakeBoard *board = run_board(&play->run);
    const int snakes = snake_board_players(board);
    int living = 0;
    int longest = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (snake_board_cause(board, snake) == SNAKE_CAUSE_NONE) {
            living++;
            longest = larger(longest, snake_board_length(board, snake));
        } else if (snakes == 2 || play->roster.yours & ONLY(snake)) {
            add_crash(panel, play, snake);
        }
    }
    if (living < 2) {
        return;
    }
    Label *line = panel_line(panel);
    const bool timed_out = snake_board_ticks(board) == SNAKE_DUEL_TICKS;
    label_set(line, ROLE_PLAIN, "%s: length %d", timed_out ? "Time is up" : "Board full", longest);
    if (snakes == 2) {
        APPEND(line->text, " to %d",
               smaller(snake_board_length(board, 0), snake_board_length(board, 1)));
    }
}

static void add_winner(Panel *panel, const Roster *roster, int winner, const char *prize)
{
    Label *line = panel_line(panel);
    if (winner == SNAKE_NOBODY) {
        label_set(line, ROLE_TITLE, "A draw");
        return;
    }
    roster_add_name(roster, winner, ROSTER_NAME_CAPACITY, line);
    label_add(line, ROLE_PLAIN, " %s the %s", roster_is_you(roster, winner) ? "win" : "wins",
              prize);
    if (roster_is_you(roster, winner)) {
        label_recolor(line, ROLE_GOOD);
    } else {
        label_recolor(line, roster->yours & ONLY(winner) || !roster->yours ? role_of_name(winner)
                                                                           : ROLE_BAD);
    }
}

/* A line for each snake, the leader first. The status line is enough for two. */
static void add_rounds(Panel *panel, const App *app, const Standing *standing)
{
    const PlayScreen *play = &app->play;
    const int snakes = snake_board_players(run_board(&play->run));
    if (snakes == 2) {
        return;
    }
    add_gap(panel);
    for (int won = ROUNDS_TO_WIN; won >= 0; won--) {
        for (int snake = 0; snake < snakes; snake++) {
            if (standing->rounds[snake] == won) {
                Label *line = panel_line(panel);
                roster_add_name(&play->roster, snake, TABLE_NAME_WIDTH, line);
                label_add(line, ROLE_PLAIN, "%*s", TABLE_NAME_WIDTH + 1 - label_width(line), "");
                label_add_rounds(line, snake, won, app->canvas.look);
            }
        }
    }
}

static int leader_of(const Standing *standing)
{
    int leader = SNAKE_NOBODY;
    int most = 0;
    for (int snake = 0; snake < COUNT_OF(standing->rounds); snake++) {
        if (standing->rounds[snake] >= most) {
            leader = standing->rounds[snake] > most ? snake : SNAKE_NOBODY;
            most = standing->rounds[snake];
        }
    }
    return leader;
}

static void describe_round_over(Panel *panel, const App *app)
{
    const PlayScreen *play = &app->play;
    const Record *record = &play->run.record;
    const Standing standing = standing_of(record);
    const int winner =
        standing.finished ? leader_of(&standing) : record_last_game(record)->result.winner;
    const Set yours = play->roster.yours;
    if (standing.finished && yours && (winner == SNAKE_NOBODY || !(yours & ONLY(winner)))) {
        label_set(panel_line(panel), ROLE_BAD, "Game over");
    }
    add_winner(panel, &play->roster, winner, standing.finished ? "match" : "round");
    add_round_reason(panel, play);
    add_rounds(panel, app, &standing);
    if (standing.finished) {
        add_keys(panel, app, "again", ACTION_VIEW, "replay");
    } else {
        add_keys(panel, app, "next round", ACTION_NONE, NULL);
    }
}

static void describe_between(Panel *panel, const App *app)
{
    const Record *record = &app->play.run.record;
    const GameRecord *game = record_last_game(record);
    if (game_is_cleared(game, &game->result)) {
        play_describe_cleared(panel, app);
    } else {
        const int lives = standing_of(record).lives;
        label_set(panel_line(panel), ROLE_BAD, "%d %s left", lives, lives == 1 ? "life" : "lives");
        add_crash(panel, &app->play, 0);
    }
    add_keys(panel, app, "go on", ACTION_NONE, NULL);
}

static void add_distance_from_best(Panel *panel, const PlayScreen *play, int score)
{
    if (score == 0 && play->best == 0) {
        return;
    }
    Label *line = panel_line(panel);
    if (score > play->best) {
        label_set(line, ROLE_BEST, "New best!");
        if (play->best > 0) {
            label_add(line, ROLE_PLAIN, " Up by %d", score - play->best);
        }
    } else if (score < play->best) {
        label_set(line, ROLE_PLAIN, "%d short of your best", play->best - score);
    } else {
        label_set(line, ROLE_BEST, "Equal to your best");
    }
    if (play->rank > 0) {
        label_next_item(line);
        label_add(line, ROLE_PLAIN, "Rank %d", play->rank);
    }
}

static void describe_over(Panel *panel, const App *app)
{
    const PlayScreen *play = &app->play;
    const Standing standing = standing_of(&play->run.record);
    if (standing.victory && mode_of(&play->run.record)->has_stages) {
        play_describe_finale(panel, app);
    } else {
        panel->art =
            art_of_number(standing.score, standing.score > play->best ? ROLE_BEST : ROLE_TITLE);
        label_set(panel_line(panel), standing.victory ? ROLE_GOOD : ROLE_BAD,
                  standing.victory ? "You win" : "Game over");
        add_crash(panel, play, 0);
    }
    add_gap(panel);
    Label *facts = panel_line(panel);
    label_set(facts, ROLE_PLAIN, "Score %d", standing.score);
    label_next_item(facts);
    label_add(facts, ROLE_PLAIN, "Time ");
    label_add_clock(facts, ROLE_PLAIN, play->seconds_played);
    add_distance_from_best(panel, play, standing.score);
    add_streak(panel, play);
    add_keys(panel, app, "again", ACTION_VIEW, "replay");
}

Panel play_panel(const App *app)
{
    const PlayScreen *play = &app->play;
    Panel panel = {0};
    if (play->phase == PHASE_READY) {
        describe_ready(&panel, app);
    } else if (play->phase == PHASE_COUNTDOWN) {
        describe_countdown(&panel, play);
    } else if (play->phase == PHASE_PAUSED) {
        describe_pause(&panel, app);
    } else if (mode_of(&play->run.record)->has_rounds) {
        describe_round_over(&panel, app);
    } else if (play->phase == PHASE_BETWEEN) {
        describe_between(&panel, app);
    } else {
        describe_over(&panel, app);
    }
    return panel;
}
