#include "screens/play/runs.h"

#include "screens/saving.h"

/* The run's record, with today's date on it. A daily game keeps the day that it is for. */
static const Record *dated_record(PlayScreen *screen)
{
    const Services *services = screen->app->services;
    Record *record = &screen->play.run.record;
    if (!mode_of(record)->has_day) {
        record->date = services->today(services->self);
    }
    return record;
}

void runs_checkpoint(PlayScreen *screen)
{
    saving_checkpoint(screen->app->services, dated_record(screen));
}

static void free_run(PlayScreen *screen)
{
    play_free(&screen->play);
    playback_free(&screen->ghost);
    record_free(&screen->ghost_record);
}

void runs_leave(void *self)
{
    PlayScreen *screen = self;
    if (play_is_under_way(&screen->play)) {
        saving_leave(screen->app->services, dated_record(screen), LEAVE_FOR_NOW);
    }
    free_run(screen);
}

void runs_rate_stage(PlayScreen *screen)
{
    const Services *services = screen->app->services;
    const Record *record = &screen->play.run.record;
    const GameRecord *game = record_last_game(record);
    if (!mode_of(record)->has_stars) {
        return;
    }
    screen->rating = par_rate(record);
    if (game_is_cleared(game, &game->result)) {
        Progress gain = {.reached = smaller(game->stage + 1, MAX_STAGES)};
        gain.stars[game->stage - 1] = play_screen_stars(screen);
        screen->progress = services->add_progress(services->self, &gain);
    }
}

static void finish_run(PlayScreen *screen)
{
    const Record *record = dated_record(screen);
    screen->placing.rank = saving_finish(screen->app->services, record);
    screen->seconds_played = playback_duration_us(record) / 1000000;
    const bool is_first_score = screen->placing.rank > 0 && play_screen_best(screen) == 0;
    if (mode_of(record)->has_day && is_first_score) {
        screen->streak++;
    }
}

void runs_after_tick(PlayScreen *screen)
{
    if (screen->ghost.run.game && !playback_step(&screen->ghost)) {
        playback_free(&screen->ghost);
    }
    if ((screen->play.events & SNAKE_EVENT_ATE) || screen->play.phase != PHASE_PLAYING) {
        runs_rate_stage(screen);
    }
    if (screen->play.phase == PHASE_OVER) {
        finish_run(screen);
    } else if (screen->play.phase == PHASE_BETWEEN) {
        runs_checkpoint(screen);
    }
}

void runs_find_save(void *self)
{
    PlayScreen *screen = self;
    const Services *services = screen->app->services;
    SaveList list = services->list_saves(services->self);
    const Save *save = save_list_find(&list, screen->play.run.record.mode);
    screen->has_save = save != NULL;
    screen->save_score = save ? standing_of(&save->record).score : 0;
    save_list_free(&list);
}

void runs_read_scores(void *self, const ScoreBook *book)
{
    PlayScreen *screen = self;
    const ScoreTable table = scores_find(book, &screen->placing.table);
    HighScores *high_scores = &screen->high_scores;
    *high_scores = (HighScores){0};
    for (int i = 0; i < smaller(table.count, TABLE_SIZE); i++) {
        if (i + 1 != screen->placing.rank) {
            high_scores->scores[high_scores->count++] = book->entries[table.first + i].score;
        }
    }
}

/* Finds the scores to beat. A daily game also has a streak, and the classic one the day's best as
 * its ghost. */
static void load_scores(PlayScreen *screen)
{
    const Services *services = screen->app->services;
    const Record *record = &screen->play.run.record;
    ScoreBook book = {0};
    services->load_scores(services->self, &book);
    screen->placing = (Placing){.table = scores_table_name(record)};
    runs_read_scores(screen, &book);
    screen->streak = 0;
    if (mode_of(record)->has_day) {
        screen->streak = daily_streak(&book, record->mode, record->date);
        const ScoreTable table = scores_find(&book, &screen->placing.table);
        if (table.count > 0 && !mode_of(record)->has_stages) {
            services->load_replay(services->self, &book.entries[table.first],
                                  &screen->ghost_record);
        }
    }
    scores_free(&book);
}

/* A ghost is drawn on the player's board, so it must have been played on one like it. */
static bool can_race(const Record *ghost, const Record *record)
{
    if (ghost->count != 1) {
        return false;
    }
    const GameRecord *theirs = &ghost->games[0];
    const GameRecord *ours = &record->games[0];
    return theirs->seed == ours->seed && theirs->rules.snakes == 1 &&
           size_equal(theirs->rules.size, ours->rules.size);
}

/* What a new run and a resumed one both need. */
static void set_up_run(PlayScreen *screen)
{
    Run *run = &screen->play.run;
    screen->roster = roster_of(&run->record);
    screen->settings_changed = false;
    run_connect(run, &screen->app->services->transport, true);
    load_scores(screen);
    runs_rate_stage(screen);
    if (can_race(&screen->ghost_record, &run->record)) {
        playback_init(&screen->ghost, &screen->ghost_record);
        playback_seek(&screen->ghost, record_ticks(&run->record));
    } else {
        record_free(&screen->ghost_record);
    }
    runs_find_save(screen);
}

void runs_start(PlayScreen *screen, Record *plan, Record *ghost)
{
    const App *app = screen->app;
    GameRecord *first = &plan->games[0];
    plan->date = app->services->today(app->services->self);
    first->seed = ghost->count > 0 ? ghost->games[0].seed : app_seed(app);

    /* The ghost may be that of the last run, which leaving would free. */
    const Record new_ghost = record_take(ghost);
    runs_leave(screen);
    screen->ghost_record = new_ghost;

    screen->was_kept = false;
    screen->fills_window = size_equal(first->rules.size, SIZE_FIT);
    first->rules.size = app_board_size(app, plan->mode, first->rules.size);
    play_start(&screen->play, plan, &app->services->campaign);
    set_up_run(screen);
}

/* Gives a plan the rules that are now chosen, but leaves it its snakes and its level. */
static void apply_settings(Record *plan, const Settings *settings)
{
    Rules *rules = &plan->games[0].rules;
    const Rules before = *rules;
    *rules = settings->rules[plan->mode];
    rules->snakes = before.snakes;
    rules->maze = before.maze;
    if (before.on_level) {
        rules_use_level(rules, &before.level);
    }
}

void runs_start_again(void *self)
{
    PlayScreen *screen = self;
    Record plan = mode_plan_again(&screen->play.run.record);
    if (screen->settings_changed) {
        apply_settings(&plan, &screen->app->settings);
    } else if (screen->fills_window) {
        plan.games[0].rules.size = SIZE_FIT;
    }
    if (play_is_under_way(&screen->play)) {
        /* Only one given-up run is kept, so two restarts would lose a run that the player had
         * saved. Such a run goes back among the ordinary saves. */
        saving_leave(screen->app->services, dated_record(screen),
                     screen->was_kept ? LEAVE_FOR_NOW : LEAVE_GIVING_UP);
        play_free(&screen->play);
    }
    /* The daily game looks for its ghost anew, as there may be a better one now. */
    const bool is_same_race = !mode_of(&plan)->has_day && !screen->settings_changed;
    runs_start(screen, &plan, is_same_race ? &screen->ghost_record : &(Record){0});
}

bool runs_won_campaign(const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    return mode_of(record)->has_stars && standing_of(record).victory;
}

int runs_stage_to_improve(const PlayScreen *screen)
{
    return progress_first_lacking(&screen->progress, screen->app->services->campaign.stages);
}

void runs_start_next(PlayScreen *screen)
{
    if (!runs_won_campaign(screen)) {
        runs_start_again(screen);
        return;
    }
    const int stage = runs_stage_to_improve(screen);
    Record plan = settings_plan(&screen->app->settings, stage > 0 ? MODE_CAMPAIGN : MODE_ENDLESS);
    plan.games[0].stage = stage;
    runs_start(screen, &plan, &(Record){0});
}

void runs_resume(PlayScreen *screen, Save *save)
{
    const Services *services = screen->app->services;
    free_run(screen);
    screen->was_kept = !save->given_up;
    screen->fills_window = false;
    play_resume(&screen->play, &save->record, &services->campaign);
    set_up_run(screen);
    const Record *record = &screen->play.run.record;
    for (int snake = 0; snake < COUNT_OF(record->players); snake++) {
        if (record->players[snake].kind == PLAYER_PROGRAM) {
            notices_add(services->notices, "a save never starts a program, so a bot steers %s",
                        screen->roster.names[snake]);
        }
    }
}

bool runs_claim_save(PlayScreen *screen, Save *save)
{
    const Services *services = screen->app->services;
    const Record *current = play_is_under_way(&screen->play) ? dated_record(screen) : NULL;
    Problem problem;
    if (!saving_resume(services, save, current, &problem)) {
        notices_add_again(services->notices, problem.text);
        return false;
    }
    runs_resume(screen, save);
    return true;
}

void runs_continue(void *self)
{
    PlayScreen *screen = self;
    const Services *services = screen->app->services;
    SaveList list = services->list_saves(services->self);
    Save *save = save_list_find(&list, screen->play.run.record.mode);
    screen->has_save = false;
    if (save) {
        runs_claim_save(screen, save);
    }
    save_list_free(&list);
}

void runs_follow_settings(void *self)
{
    PlayScreen *screen = self;
    screen->settings_changed = true;
    if (record_ticks(&screen->play.run.record) == 0) {
        runs_start_again(screen);
    }
}

void runs_follow_window(void *self)
{
    PlayScreen *screen = self;
    if (screen->fills_window && screen->play.phase == PHASE_READY &&
        !play_is_under_way(&screen->play)) {
        runs_start_again(screen);
    }
}

bool runs_size_is_free(const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    return !(mode_of(record)->fixed & ONLY(RULE_SIZE)) && !record->games[0].rules.on_level;
}

static Record plan_to_fit(const PlayScreen *screen)
{
    Record plan = runs_size_is_free(screen) ? mode_plan_again(&screen->play.run.record)
                                            : settings_plan(&screen->app->settings, MODE_CLASSIC);
    plan.games[0].rules.size = SIZE_FIT;
    return plan;
}

/* The mode may enlarge the board, as a party needs room for all of its snakes to start. */
bool runs_can_fit(const PlayScreen *screen)
{
    const Canvas *canvas = &screen->app->canvas;
    Record plan = plan_to_fit(screen);
    plan.games[0].rules.size = app_board_size(screen->app, plan.mode, SIZE_FIT);
    const Size size = mode_plan_game(&plan, 0, NULL).rules.size;
    const Layout layout =
        layout_within(canvas->look, canvas_bounds(canvas), size, captions_width(plan.mode));
    record_free(&plan);
    return layout.fits && !play_is_under_way(&screen->play);
}

void runs_start_to_fit(void *self)
{
    Record plan = plan_to_fit(self);
    runs_start(self, &plan, &(Record){0});
}
