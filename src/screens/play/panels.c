#include "screens/play/panels.h"

#include "draw/counters.h"
#include "game/endless.h"
#include "screens/game_panels.h"
#include "screens/play/runs.h"

static const char *name_of_next_run(const PlayScreen *screen)
{
    if (!runs_won_campaign(screen)) {
        return "again";
    }
    return runs_stage_to_improve(screen) > 0 ? "more stars" : "Endless";
}

/* Ends the panel with a blank line, and the keys that lead on. */
static void add_keys(Panel *panel, const PlayScreen *screen)
{
    panel_line(panel);
    Label *keys = panel_line(panel);
    if (screen->play.phase == PHASE_OVER) {
        hint_add(screen->app, keys, ACTION_GO, name_of_next_run(screen));
        hint_add(screen->app, keys, ACTION_VIEW, "replay");
    } else {
        const bool has_rounds = mode_of(&screen->play.run.record)->has_rounds;
        hint_add(screen->app, keys, ACTION_GO, has_rounds ? "next round" : "go on");
    }
}

/* A save does not carry the level's idea, so that is taken from the campaign. */
static void add_stage_title(Panel *panel, const PlayScreen *screen)
{
    const Campaign *campaign = &screen->app->services->campaign;
    const GameRecord *game = record_last_game(&screen->play.run.record);
    Level level;
    campaign->load(smaller(game->stage, campaign->stages), &level);
    label_set(panel_line(panel), ROLE_ACCENT, "Level %d: %s", game->stage, game->rules.level.name);
    label_set(panel_line(panel), ROLE_PLAIN, "%s", level.idea);
    if (!screen->rating.lost_life) {
        Label *aim = panel_line(panel);
        label_add_stars(aim, MAX_STARS, screen->app->canvas.look);
        label_add(aim, ROLE_PLAIN, " for few moves, no crash");
    }
}

static void add_maze_title(Panel *panel, const Record *record)
{
    const int stage = record_last_game(record)->stage;
    label_set(panel_line(panel), ROLE_ACCENT, "Endless: maze %d", stage);
    const Rule twist = endless_new_twist(stage);
    if (twist != RULE_COUNT) {
        label_set(panel_line(panel), ROLE_BEST, "New: %s", rule_specs[twist].field.name);
    }
    if (record->count == 1 && mode_of(record)->has_day) {
        label_set(panel_line(panel), ROLE_PLAIN, "Daily run of %s", date_text(record->date).text);
    } else if (record->count == 1) {
        label_set(panel_line(panel), ROLE_PLAIN, "Eat enough, and go on to the next");
    }
}

static void add_title(Panel *panel, const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    const ModeSpec *mode = mode_of(record);
    if (mode->has_stars) {
        add_stage_title(panel, screen);
    } else if (mode->is_endless) {
        add_maze_title(panel, record);
    } else if (mode->has_rounds) {
        label_set(panel_line(panel), ROLE_ACCENT, "%s: first to %d",
                  mode->most_snakes > 2 ? "Party" : "Duel", ROUNDS_TO_WIN);
    } else if (mode->has_day) {
        label_set(panel_line(panel), ROLE_ACCENT, "Daily %s", date_text(record->date).text);
    } else {
        label_set(panel_line(panel), ROLE_ACCENT, "Ready");
        if (!record->games[0].rules.on_level) { /* On a level the logo would cover the maze. */
            panel->art = art_logo;
        }
    }
}

static void add_twists(Panel *panel, const SnakeBoard *board)
{
    static const struct {
        const char *name, *effect;
    } twists[SNAKE_TWISTS] = {
        [SNAKE_TWIST_ROCKS] = {"Rocks", "fall as you eat"},
        [SNAKE_TWIST_POISON] = {"Poison", "by the food costs 3 points"},
        [SNAKE_TWIST_MICE] = {"Mice", "run when you come near"},
    };
    for (SnakeTwist twist = 0; twist < SNAKE_TWISTS; twist++) {
        if (snake_board_has_twist(board, twist)) {
            Label *line = panel_line(panel);
            label_set(line, ROLE_NOTICE, "%s", twists[twist].name);
            label_add(line, ROLE_PLAIN, " %s", twists[twist].effect);
        }
    }
}

static void add_ghost(Panel *panel, const PlayScreen *screen)
{
    const bool has_day = mode_of(&screen->play.run.record)->has_day;
    if (screen->ghost_record.count > 0) {
        label_set(panel_line(panel), ROLE_PLAIN, "The ghost is %s: %d",
                  has_day ? "your best today" : "a recorded game",
                  standing_of(&screen->ghost_record).score);
    } else if (has_day && !mode_of(&screen->play.run.record)->has_stages) {
        label_set(panel_line(panel), ROLE_PLAIN, "Your best will return as a ghost");
    }
}

static void add_streak(Panel *panel, const PlayScreen *screen)
{
    if (screen->streak > 0) {
        label_set(panel_line(panel), ROLE_BEST, "%d-day streak", screen->streak);
    }
}

static Panel ready_panel(const PlayScreen *screen)
{
    const App *app = screen->app;
    Panel panel = {0};
    add_title(&panel, screen);
    add_twists(&panel, run_board(&screen->play.run));
    if (screen->has_save && !play_is_under_way(&screen->play)) {
        Label *resume = panel_line(&panel);
        hint_add(app, resume, ACTION_CONTINUE, "resumes saved game");
        label_add(resume, ROLE_DIM, " (%d)", screen->save_score);
    }
    add_ghost(&panel, screen);
    if (screen->play.run.record.count == 1) {
        add_streak(&panel, screen);
    }
    Label *start = panel_line(&panel);
    if (mode_of(&screen->play.run.record)->has_rounds) {
        hint_add(app, start, ACTION_GO, "starts");
    } else {
        label_add_key(start, keymap_steering(&app->settings.keymap, SECOND_PLAYER).text, "or ");
        label_add(start, ROLE_KEY, "%s", keymap_steering(&app->settings.keymap, FIRST_PLAYER).text);
        label_add(start, ROLE_DIM, " to start");
    }
    return panel;
}

static Panel pause_panel(const App *app)
{
    Panel panel = {0};
    label_set(panel_line(&panel), ROLE_ACCENT, "Paused");
    Label *keys = panel_line(&panel);
    hint_add(app, keys, ACTION_GO, "go on");
    hint_add(app, keys, ACTION_RESTART, "restart");
    return panel;
}

/* Says why the level earned the stars that it did. */
static void add_rating(Panel *panel, const Rating *rating, Look look)
{
    label_set(panel_line(panel), ROLE_PLAIN, "%d moves%s", rating->moves,
              rating->lost_life ? ", and you crashed" : "");
    Label *aim = panel_line(panel);
    label_add_stars(aim, MAX_STARS, look);
    label_add(aim, ROLE_PLAIN, " for up to %d moves, no crash", rating->par);
}

static bool next_stage_is_faster(const Record *record)
{
    const GameRecord next = mode_plan_game(record, record->count, NULL);
    return next.rules.tick_ms < record_last_game(record)->rules.tick_ms;
}

static void add_level_cleared(Panel *panel, const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    const int stage = record_last_game(record)->stage;
    panel->art = art_of_stars(play_screen_stars(screen));
    label_set(panel_line(panel), ROLE_GOOD, "Level %d cleared", stage);
    add_rating(panel, &screen->rating, screen->app->canvas.look);
    if (next_stage_is_faster(record)) {
        label_set(panel_line(panel), ROLE_PLAIN, "The next level is faster");
    }
    const char *next_chapter = campaign_chapter(stage + 1);
    if (next_chapter) {
        label_set(panel_line(panel), ROLE_BEST, "On to %s", next_chapter);
    }
}

static void add_maze_cleared(Panel *panel, const Record *record)
{
    label_set(panel_line(panel), ROLE_GOOD, "Maze %d cleared", record_last_game(record)->stage);
    const Result unplayed = {0};
    const int lives_before = standing_at(record, record->count - 1, &unplayed).lives;
    if (standing_of(record).lives > lives_before) {
        label_set(panel_line(panel), ROLE_BEST, "You get a life back");
    }
    if (next_stage_is_faster(record)) {
        label_set(panel_line(panel), ROLE_PLAIN, "The next is a little faster");
    }
}

/* After a stage, or a life. */
static Panel between_panel(const PlayScreen *screen)
{
    const Run *run = &screen->play.run;
    const GameRecord *game = record_last_game(&run->record);
    Panel panel = {0};
    const bool is_cleared = game_is_cleared(game, &game->result);
    if (is_cleared && mode_of(&run->record)->is_endless) {
        add_maze_cleared(&panel, &run->record);
    } else if (is_cleared) {
        add_level_cleared(&panel, screen);
    } else {
        const int lives = standing_of(&run->record).lives;
        label_set(panel_line(&panel), ROLE_BAD, "%d %s left", lives, lives == 1 ? "life" : "lives");
        game_add_crash(&panel, run_board(run), &screen->roster, 0);
    }
    return panel;
}

static void add_campaign_won(Panel *panel, const PlayScreen *screen)
{
    const int most = MAX_STARS * screen->app->services->campaign.stages;
    panel->art = art_small_cup;
    label_set(panel_line(panel), ROLE_BEST, "You win the campaign!");
    const int stars = progress_stars(&screen->progress);
    if (stars >= most) {
        label_set(panel_line(panel), ROLE_BEST, "All %d stars are yours", most);
    } else {
        label_set(panel_line(panel), ROLE_PLAIN, "You have %d of the %d stars", stars, most);
    }
}

static void add_distance_from_best(Panel *panel, int score, int best, int rank)
{
    if (score == 0 && best == 0) {
        return;
    }
    Label *line = panel_line(panel);
    if (score > best) {
        label_set(line, ROLE_BEST, "New best!");
        if (best > 0) {
            label_add(line, ROLE_PLAIN, " Up by %d", score - best);
        }
    } else if (score < best) {
        label_set(line, ROLE_PLAIN, "%d short of your best", best - score);
    } else {
        label_set(line, ROLE_BEST, "Equal to your best");
    }
    if (rank > 1) {
        label_next_item(line);
        label_add(line, ROLE_PLAIN, "Rank %d", rank);
    }
}

/* After a lone snake's run. The score is in the status line. */
static Panel over_panel(const PlayScreen *screen)
{
    const Run *run = &screen->play.run;
    const Standing standing = standing_of(&run->record);
    Panel panel = {0};
    if (runs_won_campaign(screen)) {
        add_campaign_won(&panel, screen);
    } else {
        label_set(panel_line(&panel), standing.victory ? ROLE_GOOD : ROLE_BAD,
                  standing.victory ? "You win" : "Game over");
        game_add_crash(&panel, run_board(run), &screen->roster, 0);
    }
    panel_line(&panel);
    add_distance_from_best(&panel, standing.score, play_screen_best(screen), screen->placing.rank);
    Label *time = panel_line(&panel);
    label_set(time, ROLE_PLAIN, "Time ");
    label_add_clock(time, ROLE_PLAIN, screen->seconds_played);
    add_streak(&panel, screen);
    return panel;
}

static Panel result_panel(const PlayScreen *screen)
{
    const Play *play = &screen->play;
    Panel panel;
    if (mode_of(&play->run.record)->has_rounds) {
        panel = game_round_panel(play, &screen->roster, screen->app->canvas.look);
    } else if (play->phase == PHASE_BETWEEN) {
        panel = between_panel(screen);
    } else {
        panel = over_panel(screen);
    }
    add_keys(&panel, screen);
    panel.is_result = true;
    return panel;
}

Panel play_panel(const PlayScreen *screen)
{
    switch (screen->play.phase) {
    case PHASE_READY:
        return ready_panel(screen);
    case PHASE_COUNTDOWN:
        return game_countdown_panel(&screen->play);
    case PHASE_PAUSED:
        return pause_panel(screen->app);
    default:
        return result_panel(screen);
    }
}
