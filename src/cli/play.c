/* Every command that takes over the terminal: they differ only in what the app opens on. */
#include "cli/commands.h"

#include "cli/config.h"
#include "cli/disk_services.h"
#include "game/maze/maze.h"
#include "screens/saving.h"
#include "store/levels/level_files.h"
#include "store/replays/replay_file.h"
#include "system/machine.h"
#include "term/loop.h"
#include "term/signals.h"

#include <stdio.h>
#include <string.h>

/* A race is played by the rules of the ghost's game, except for those that the command line gives,
 * such as the speed. */
static bool open_ghost(const Options *options, Opening *opening, Problem *problem)
{
    if (!replay_load(options->ghost.text, &opening->ghost, problem)) {
        return false;
    }
    const ModeSpec *mode = mode_of(&opening->ghost);
    if (mode->has_stages || mode->has_rounds) {
        problem_set(problem, "a ghost must be one classic or daily game, and this one's mode is %s",
                    mode->name);
        return problem_in_file(problem, options->ghost.text);
    }
    Rules *rules = &opening->record.games[0].rules;
    const Rules chosen = *rules;
    *rules = opening->ghost.games[0].rules;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (options->given[FROM_RULES] & ONLY(rule)) {
            rules_set(rules, rule, span_of(rules_text(&chosen, rule).text));
        }
    }
    return true;
}

static bool open_save(const Services *services, Opening *opening, Problem *problem)
{
    SaveList list = services->list_saves(services->self);
    bool resumed = false;
    if (list.count > 0) {
        resumed = saving_resume(services, &list.saves[0], NULL, problem);
    } else if (list.in_play > 0) {
        problem_set(problem, "the saved game is being played in another terminal");
    } else {
        problem_set(problem, "there is no saved game");
    }
    if (resumed) {
        *opening = (Opening){OPEN_SAVE, .save = list.saves[0]};
        opening->save.record = record_take(&list.saves[0].record);
    }
    save_list_free(&list);
    return resumed || problem_set(problem, "nothing to resume: %s", problem->text);
}

/* A level or a maze in the settings file is for the classic game only. One that is asked for in a
 * match also holds for the matches that the menus start afterwards. */
static bool use_level(Options *options, Rules *rules, Notices *notices, Problem *problem)
{
    const Option asked_by = options->maze ? OPTION_MAZE : OPTION_LEVEL;
    if (options->command != COMMAND_PLAY && !option_given(options, asked_by)) {
        return true;
    }
    if (!options_use_level(options, rules, notices, problem)) {
        return false;
    }
    if (rules->snakes > 1) {
        options->settings.match_level = level_choice_of(rules);
    }
    return true;
}

static bool open_lobby(Options *options, Notices *notices, Opening *opening, Problem *problem)
{
    *opening = (Opening){OPEN_HOST, .lobby.invitation = options->invitation};
    opening->lobby.invitation.address.port = options->settings.port;
    opening->lobby.player_count = options->player_count;
    memcpy(opening->lobby.players, options->players, sizeof options->players);
    Rules rules = options->settings.rules[MODE_PARTY];
    rules.snakes = larger(options->player_count, mode_specs[MODE_PARTY].fewest_snakes);
    return use_level(options, &rules, notices, problem);
}

/* `daily = yes` in the settings file is for the classic game only. */
static Mode mode_to_open(const Options *options)
{
    if (options->daily && options->command == COMMAND_PLAY) {
        return MODE_DAILY;
    }
    if (options->daily && options->command == COMMAND_ENDLESS &&
        option_given(options, OPTION_DAILY)) {
        return MODE_ENDLESS_DAILY;
    }
    /* The command names a row of the table of modes, and the index of that row is the mode. */
    return (Mode)(command_specs[options->command].mode - mode_specs);
}

static bool open_plan(Options *options, Notices *notices, Opening *opening, Problem *problem)
{
    opening->record = settings_plan(&options->settings, mode_to_open(options));
    if (options->command == COMMAND_DEMO) {
        opening->kind = OPEN_DEMO;
        opening->record.players[0] = options->players[0];
    }
    if (options->ghost.text[0]) {
        return open_ghost(options, opening, problem);
    }
    return use_level(options, &opening->record.games[0].rules, notices, problem);
}

static bool open_level(const Options *options, const Services *services, LevelFile *file,
                       Problem *problem)
{
    const bool opened = options->argument ? level_file_open_named(options->argument, file, problem)
                                          : level_file_open(NULL, file, problem);
    if (!opened || !options->maze || !option_given(options, OPTION_MAZE)) {
        return opened;
    }
    if (file->text.length > 0) {
        return problem_set(problem, "--maze begins a new level, and `%.60s` is there already",
                           options->argument);
    }
    const Settings *settings = &options->settings;
    const uint64_t seed =
        settings->has_seed ? settings->seed : services->fresh_seed(services->self);
    const Level maze = maze_make(options_maze_size(options), seed);
    maze_fill_file(file, &maze);
    return true;
}

/* Fills in what the app needs for its first screen. */
static bool find_opening(Options *options, const Services *services, Record *replay,
                         Opening *opening, Problem *problem)
{
    switch (options->command) {
    case COMMAND_REPLAY:
        *opening = (Opening){OPEN_REPLAY, .record = record_take(replay)};
        return true;
    case COMMAND_EDIT:
        opening->kind = OPEN_EDITOR;
        return open_level(options, services, &opening->level, problem);
    case COMMAND_HOST:
        return open_lobby(options, services->notices, opening, problem);
    case COMMAND_JOIN:
        *opening = (Opening){OPEN_JOIN, .lobby.invitation = options->invitation};
        return true;
    case COMMAND_RESUME:
        return open_save(services, opening, problem);
    default:
        return open_plan(options, services->notices, opening, problem);
    }
}

Status command_play(Options *options, Record *replay)
{
    DiskServices disk;
    disk_services_init(&disk, options->record.text);
    config_load(options, &disk.notices);
    if (!options->settings.name.text[0]) {
        options->settings.name = name_from(span_of(machine_login_name()));
    }
    const int from_settings = disk.notices.count;

    Opening opening = {0};
    Problem problem;
    const bool opened =
        find_opening(options, &disk.services, replay, &opening, &problem) &&
        (!options->record.text[0] || recording_check(options->record.text, &problem));
    const bool played = opened && loop_run(&disk.services, &disk.links, &options->settings,
                                           &opening, options->terminal, &problem);
    links_free(&disk.links);
    record_free(&opening.record);
    record_free(&opening.ghost);
    record_free(&opening.save.record);
    buffer_free(&opening.level.text);

    if (disk.recording.count > 1) { /* more than the one file that --record names */
        fputs(disk.recorded.text, stdout);
    }
    if (disk.exit_report.daily_line.text[0]) {
        puts(disk.exit_report.daily_line.text);
    }
    fflush(stdout);
    disk_services_close(&disk);
    report_notices(&disk.notices, from_settings);
    signals_die_if_asked();
    if (!played) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (disk.exit_report.last_words.text[0]) {
        report_line(disk.exit_report.last_words.text);
    }
    if (disk.exit_report.left_a_save) {
        puts("Saved. `snake resume` goes on with this game.");
    }
    return disk.record_failed || disk.exit_report.has_failed ? STATUS_FAILED : STATUS_OK;
}
