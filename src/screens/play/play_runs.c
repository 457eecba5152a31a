/* Starting, resuming and leaving runs: where play meets the host. */
#include "screens/screen.h"

#include "screens/saving.h"

bool local_is_under_way(const PlayScreen *play)
{
    return play->run.game && play->phase != PHASE_OVER && record_ticks(&play->run.record) > 0;
}

/* The run's record, dated for the host. A daily game keeps the day that it is for. */
static const Record *dated_record(App *app)
{
    Record *record = &app->play.run.record;
    if (!mode_of(record)->has_day) {
        record->date = app->services->today(app->services->self);
    }
    return record;
}

void play_checkpoint(App *app)
{
    saving_checkpoint(app->services, dated_record(app));
}

void play_finish(App *app)
{
    app->play.rank = saving_finish(app->services, dated_record(app));
    const bool is_first_of_day = app->play.rank > 0 && app->play.best == 0;
    app->play.streak += mode_of(&app->play.run.record)->has_day && is_first_of_day;
    app->play.seconds_played = playback_duration_us(&app->play.run.record) / 1000000;
}

static void free_run(PlayScreen *play)
{
    run_free(&play->run);
    playback_free(&play->ghost);
    record_free(&play->ghost_record);
}

void play_leave(void *self)
{
    App *app = self;
    if (local_is_under_way(&app->play)) {
        saving_leave(app->services, dated_record(app), LEAVE_FOR_NOW);
    }
    free_run(&app->play);
}

void play_find_save(App *app)
{
    SaveList list = app->services->list_saves(app->services->self);
    const Save *save = save_list_find(&list, app->play.run.record.mode);
    app->play.has_save = save != NULL;
    app->play.save_score = save ? standing_of(&save->record).score : 0;
    save_list_free(&list);
}

/* A ghost is drawn on the player's board, so it must have been played on the same. */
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

void play_read_table(PlayScreen *play, const ScoreBook *book)
{
    const ScoreTable table = scores_find(book, &play->table);
    play->ladder = (Ladder){0};
    for (int i = 0; i < smaller(table.count, TABLE_SIZE); i++) {
        if (i + 1 != play->rank) {
            play->ladder.scores[play->ladder.count++] = book->entries[table.first + i].score;
        }
    }
    play->best = play->ladder.scores[0];
}

/* Finds the score to beat and, in the daily game, the ghost that made it and the streak. */
static void look_up_best(App *app)
{
    PlayScreen *play = &app->play;
    const Record *record = &play->run.record;
    const TableName name = scores_table_name(record);
    play->table = name;
    ScoreBook book = {0};
    app->services->load_scores(app->services->self, &book);
    play->streak = mode_of(record)->has_day ? daily_streak(&book, record->date) : 0;
    const ScoreTable table = scores_find(&book, &name);
    play_read_table(play, &book);
    if (table.count > 0 && mode_of(record)->has_day) {
        app->services->load_replay(app->services->self, &book.entries[table.first],
                                   &play->ghost_record);
    }
    scores_free(&book);
}

static void begin(App *app, Phase phase)
{
    PlayScreen *play = &app->play;
    play->phase = phase;
    play->roster = roster_of(&play->run.record);
    play->rank = 0;
    play->settings_changed = false;
    run_connect(&play->run, &app->services->transport, true);
    look_up_best(app);
    if (can_race(&play->ghost_record, &play->run.record)) {
        playback_init(&play->ghost, &play->ghost_record);
        playback_seek(&play->ghost, record_ticks(&play->run.record));
    } else {
        record_free(&play->ghost_record);
    }
    play_find_save(app);
}

void play_start_race(App *app, Record *plan, Record *ghost)
{
    plan->date = app->services->today(app->services->self);
    plan->games[0].seed = ghost->count > 0 ? ghost->games[0].seed : app_seed(app);
    const Record taken = record_take(ghost);
    play_leave(app);
    app->play.ghost_record = taken;
    Size *size = &plan->games[0].rules.size;
    app->play.fills_window = size_equal(*size, SIZE_FIT);
    *size = app_board_size(app, plan->mode, *size);
    run_start(&app->play.run, plan, &app->services->campaign);
    begin(app, PHASE_READY);
}

void local_start(App *app, Record *plan)
{
    play_start_race(app, plan, &(Record){0});
}

/* The same mode, level and rival as before, under the rules now chosen. */
static void follow_settings(Record *plan, const Settings *settings)
{
    Rules *rules = &plan->games[0].rules;
    const Rules before = *rules;
    *rules = settings->rules[plan->mode];
    rules->snakes = before.snakes;
    if (before.on_level) {
        rules_use_level(rules, &before.level);
    }
}

void play_start_again(App *app)
{
    PlayScreen *play = &app->play;
    Record plan = mode_plan_again(&play->run.record);
    if (play->settings_changed) {
        follow_settings(&plan, &app->settings);
    } else if (play->fills_window) {
        plan.games[0].rules.size = SIZE_FIT;
    }
    if (local_is_under_way(play)) {
        saving_leave(app->services, dated_record(app), LEAVE_GIVING_UP);
        run_free(&play->run);
    }
    /* The daily game looks for its ghost anew, as there may be a better one now. */
    const bool same_race = !mode_of(&plan)->has_day && !play->settings_changed;
    play_start_race(app, &plan, same_race ? &play->ghost_record : &(Record){0});
}

void play_follow_settings(App *app)
{
    app->play.settings_changed = true;
    if (record_ticks(&app->play.run.record) == 0) {
        play_start_again(app);
    }
}

void play_follow_window(void *self)
{
    App *app = self;
    if (app->play.fills_window && app->play.phase == PHASE_READY &&
        !local_is_under_way(&app->play)) {
        play_start_again(app);
    }
}

bool play_plan_to_fit(const App *app, Record *plan)
{
    const Record *record = &app->play.run.record;
    const bool has_own_size =
        mode_of(record)->fixed & ONLY(RULE_SIZE) || record->games[0].rules.on_level;
    *plan = has_own_size ? settings_plan(&app->settings, MODE_CLASSIC) : mode_plan_again(record);
    plan->games[0].rules.size = app_board_size(app, plan->mode, SIZE_FIT);
    const Size size = mode_plan_game(plan, 0, NULL).rules.size;
    plan->games[0].rules.size = SIZE_FIT;
    const Layout layout = layout_within(app->canvas.look, canvas_bounds(&app->canvas), size,
                                        captions_width(plan->mode));
    if (!layout.fits || local_is_under_way(&app->play)) {
        record_free(plan);
    }
    return plan->count > 0;
}

void local_resume(App *app, Record *record)
{
    free_run(&app->play);
    app->play.fills_window = false;
    run_resume(&app->play.run, record, &app->services->campaign);
    begin(app, PHASE_PAUSED);
    for (int snake = 0; snake < COUNT_OF(record->players); snake++) {
        if (app->play.run.record.players[snake].kind == PLAYER_PROGRAM) {
            notices_add(app->services->notices, "a save never starts a program, so a bot steers %s",
                        app->play.roster.names[snake]);
        }
    }
}

bool play_take_up(App *app, Save *save)
{
    const Record *current = local_is_under_way(&app->play) ? dated_record(app) : NULL;
    Problem problem;
    if (!saving_resume(app->services, save, current, &problem)) {
        notices_insist(app->services->notices, problem.text);
        return false;
    }
    local_resume(app, &save->record);
    return true;
}

void play_continue(App *app)
{
    SaveList list = app->services->list_saves(app->services->self);
    Save *save = save_list_find(&list, app->play.run.record.mode);
    app->play.has_save = false;
    if (save) {
        play_take_up(app, save);
    }
    save_list_free(&list);
}
