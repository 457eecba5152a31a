/* Every command that takes over the terminal: they differ only in what the app opens on. */
#include "cli/commands.h"

#include "cli/config.h"
#include "cli/disk_host.h"
#include "store/replay_file.h"
#include "store/saves.h"
#include "term/loop.h"
#include "term/signals.h"

#include <stdio.h>

static bool pace_is_given(const Options *options)
{
    return option_given(options, OPTION_SPEED) || option_given(options, OPTION_TICK);
}

/* The settings file is about the classic game. Only a flag changes the campaign or the demo. */
static void carry_flags_over(Options *options)
{
    Settings *settings = &options->settings;
    const Rules *classic = &settings->classic;
    settings->campaign_bonus = !option_given(options, OPTION_BONUS) || classic->bonus;
    settings->campaign_grace = !option_given(options, OPTION_GRACE) || classic->grace;
    if (options->command == COMMAND_DEMO) {
        settings->demo_fills_window = !option_given(options, OPTION_SIZE);
        settings->demo_tick_ms = pace_is_given(options) ? classic->tick_ms : settings->demo_tick_ms;
    }
}

static bool open_ghost(const Options *options, Opening *opening, Problem *problem)
{
    opening->kind = OPEN_GHOST;
    if (!replay_load(options->ghost.text, &opening->record, problem)) {
        return false;
    }
    if (opening->record.mode == MODE_CAMPAIGN || opening->record.mode == MODE_DUEL) {
        problem_set(problem, "a ghost must be one classic or daily game, and this is a %s",
                    mode_names[opening->record.mode]);
        return problem_in_file(problem, options->ghost.text);
    }
    const Rules *classic = &options->settings.classic;
    Rules *rules = &opening->plan.rules;
    *rules = opening->record.games[0].rules;
    rules->tick_ms = pace_is_given(options) ? classic->tick_ms : rules->tick_ms;
    rules->speed_up = option_given(options, OPTION_SPEED_UP) ? classic->speed_up : rules->speed_up;
    return true;
}

static bool open_save(Store *store, Opening *opening, Problem *problem)
{
    opening->kind = OPEN_SAVE;
    const SaveSearch search = saves_load(store, true, &opening->record);
    return search == SAVE_FOUND ||
           problem_set(problem, "nothing to resume: %s",
                       search == SAVE_IN_USE ? "the saved game is being played in another terminal"
                                             : "there is no saved game");
}

static bool find_opening(const Options *options, Store *store, Opening *opening, Problem *problem)
{
    const Settings *settings = &options->settings;
    *opening = (Opening){.kind = OPEN_PLAN, .plan = settings_plan(settings, MODE_CLASSIC)};
    switch (options->command) {
    case COMMAND_CAMPAIGN:
        opening->plan = settings_plan(settings, MODE_CAMPAIGN);
        return true;
    case COMMAND_DUEL:
        opening->plan = settings_plan(settings, MODE_DUEL);
        return true;
    case COMMAND_DEMO:
        opening->kind = OPEN_DEMO;
        return !option_given(options, OPTION_LEVEL) ||
               options_rules(options, &opening->plan.rules, problem);
    case COMMAND_RESUME:
        return open_save(store, opening, problem);
    case COMMAND_REPLAY:
        opening->kind = OPEN_REPLAY;
        return replay_argument_load(options, &opening->record, problem);
    default:
        opening->plan.mode = options->daily ? MODE_DAILY : MODE_CLASSIC;
        return options->ghost.text[0] ? open_ghost(options, opening, problem)
                                      : options_rules(options, &opening->plan.rules, problem);
    }
}

/* Faults in the settings are left on the screen even if seen, as they are mended in an editor. */
static void report_notices(const Notices *notices, int from_settings)
{
    for (int i = 0; i < notices->count; i++) {
        if (i < from_settings || i >= notices->seen) {
            report_line(notices->text[i]);
        }
    }
}

Status command_play(Options *options)
{
    DiskHost disk;
    disk_host_init(&disk, options->record.text);
    config_load(options, &disk.notices);
    const int from_settings = disk.notices.count;
    carry_flags_over(options);

    Opening opening;
    Problem problem;
    const bool opened =
        find_opening(options, &disk.store, &opening, &problem) &&
        (!options->record.text[0] || replay_check_writable(options->record.text, &problem));
    const bool played =
        opened && loop_run(&disk.host, &options->settings, &opening, options->terminal, &problem);
    record_free(&opening.record);

    report_notices(&disk.notices, from_settings);
    signals_die_if_asked();
    if (!played) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (disk.left_a_save) {
        puts("Saved. `snake resume` goes on with this game.");
    }
    return disk.record_failed ? STATUS_FAILED : STATUS_OK;
}
