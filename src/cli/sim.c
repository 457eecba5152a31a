/* `snake sim`: the rules with no terminal, no settings and no clock. */
#include "cli/commands.h"

#include "cli/game_json.h"
#include "cli/game_picture.h"
#include "cli/sim_tally.h"
#include "store/replay_file.h"
#include "store/script.h"

#include <unistd.h>

enum { DEFAULT_SEED = 1 };

/* Whoever gives a snake its turns: a bot, or else a script, which may be empty. */
typedef struct {
    bool is_bot;
    Bot bot;
    Script script;
} Seat;

typedef struct {
    const Options *options;
    GameRecord *record;
    SnakeGame *game;
    Seat seats[SNAKE_MAX_PLAYERS];
} Sim;

static bool has_bot(const Options *options, int player)
{
    return option_given(options, player == 0 ? OPTION_BOT : OPTION_RIVAL_BOT);
}

static bool is_duel(const Options *options)
{
    return has_bot(options, 1) || option_given(options, OPTION_RIVAL_MOVES);
}

static bool reads_input(const Options *options, int player)
{
    return span_is(options->scripts[player], "-");
}

static bool check_usage(const Options *options, Problem *problem)
{
    const bool autopilot = options->bots[0] == BOT_AUTOPILOT;
    if (has_bot(options, 0) && autopilot && is_duel(options)) {
        return problem_set(problem, "--bot autopilot plays alone; in a duel use random, greedy, "
                                    "easy, normal or hard");
    }
    if (has_bot(options, 0) && !autopilot && !is_duel(options)) {
        return problem_set(problem, "--bot %s plays duels: add --rival, or use --bot autopilot",
                           bot_names[options->bots[0]]);
    }
    if (option_given(options, OPTION_GAMES) && !has_bot(options, 0)) {
        return problem_set(problem, "--games needs --bot");
    }
    if (options->games > 1 && options->record.text[0]) {
        return problem_set(problem, "--record holds one game, so it cannot be used with --games");
    }
    if (reads_input(options, 1) && (reads_input(options, 0) || options->games > 1)) {
        return problem_set(problem, "standard input can feed only one snake, in one game");
    }
    return true;
}

static bool seat_players(Sim *sim, Problem *problem)
{
    const Options *options = sim->options;
    const SnakeBoard *board = snake_game_board(sim->game);
    for (int player = 0; player < snake_board_players(board); player++) {
        Seat *seat = &sim->seats[player];
        seat->is_bot = has_bot(options, player);
        seat->script = reads_input(options, player) ? script_from_stream(stdin)
                                                    : script_from_text(options->scripts[player]);
        if (seat->is_bot &&
            !bot_init(&seat->bot, options->bots[player], board, player, sim->record->seed)) {
            return problem_set(problem, "out of memory");
        }
    }
    return true;
}

/* The game goes on while any script does, but it ends with standard input. Bots never run out. */
static ScriptStep queue_turns(Sim *sim, Problem *problem)
{
    const SnakeBoard *board = snake_game_board(sim->game);
    const int players = snake_board_players(board);
    int scripts = 0;
    int ended = 0;
    for (int player = 0; player < players; player++) {
        Seat *seat = &sim->seats[player];
        if (!seat->is_bot) {
            const ScriptStep step = script_queue_turns(&seat->script, sim->game, player, problem);
            if (step != SCRIPT_TICK && seat->script.stream) {
                return step;
            }
            scripts++;
            ended += step != SCRIPT_TICK;
        }
    }
    if (scripts > 0 && ended == scripts) {
        return SCRIPT_END;
    }
    for (int player = 0; player < players; player++) {
        if (sim->seats[player].is_bot) {
            snake_game_turn(sim->game, player, bot_choose(&sim->seats[player].bot, board));
        }
    }
    return SCRIPT_TICK;
}

static uint64_t tick_limit(const Options *options, const Rules *rules)
{
    const uint64_t cells = (uint64_t)rules->width * (uint64_t)rules->height;
    if (option_given(options, OPTION_MAX_TICKS)) {
        return options->max_ticks;
    }
    return has_bot(options, 0) && !rules->duel ? cells * cells : UINT64_MAX;
}

static bool play_ticks(Sim *sim, Problem *problem)
{
    const Options *options = sim->options;
    const SnakeBoard *board = snake_game_board(sim->game);
    const uint64_t limit = tick_limit(options, &sim->record->rules);
    const bool keeps_moves = options->show_moves || options->record.text[0];
    for (;;) {
        if (options->trace) {
            game_json_print(sim->record, board, options->show_moves);
            fflush(stdout);
        }
        if (snake_board_status(board) != SNAKE_PLAYING || snake_board_ticks(board) == limit ||
            ferror(stdout)) {
            return true;
        }
        const ScriptStep step = queue_turns(sim, problem);
        if (ferror(stdin)) {
            return problem_set(problem, "cannot read standard input");
        }
        if (step != SCRIPT_TICK) {
            return step == SCRIPT_END || problem_in_file(problem, "standard input");
        }
        snake_game_tick(sim->game);
        if (keeps_moves) {
            game_record_tick(sim->record, board);
        }
    }
}

static void print_game(const Options *options, const GameRecord *record, const SnakeBoard *board)
{
    if (options->trace) {
        return;
    }
    if (options->json) {
        game_json_print(record, board, options->show_moves);
    } else if (!option_given(options, OPTION_GAMES)) {
        game_picture_print(record, board, options->show_moves);
    }
}

static bool play_game(const Options *options, const Rules *rules, uint64_t seed, Tally *tally,
                      Problem *problem)
{
    Record record = {.mode = rules->duel ? MODE_DUEL : MODE_CLASSIC, .rival = RIVAL_HUMAN};
    Sim sim = {options, record_add_game(&record), rules_new_game(rules, seed), {{0}}};
    const SnakeBoard *board = snake_game_board(sim.game);
    *sim.record = (GameRecord){.rules = *rules, .seed = seed, .result = result_of(board)};

    bool done = seat_players(&sim, problem) && play_ticks(&sim, problem);
    if (done) {
        print_game(options, sim.record, board);
        tally_add(tally, board);
    }
    /* Also after a bad move on standard input, so that the game up to it is not lost. */
    if (options->record.text[0]) {
        Problem later; /* the first problem is the one to report */
        fflush(stdout);
        done = replay_save(options->record.text, &record, done ? problem : &later) && done;
    }
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        bot_free(&sim.seats[player].bot);
    }
    snake_game_free(sim.game);
    record_free(&record);
    return done;
}

Status command_sim(Options *options)
{
    Problem problem;
    Rules rules;
    if (!check_usage(options, &problem)) {
        return report_problem(&problem, STATUS_USAGE);
    }
    if (!options_rules(options, &rules, &problem) ||
        (options->record.text[0] && !replay_check_writable(options->record.text, &problem))) {
        return report_problem(&problem, STATUS_FAILED);
    }
    rules.duel = is_duel(options);

    const uint64_t seed = options->settings.has_seed ? options->settings.seed : DEFAULT_SEED;
    const bool prints_lines = options->json || options->trace;
    const bool shows_progress =
        options->games > 1 && isatty(STDERR_FILENO) && !(prints_lines && isatty(STDOUT_FILENO));
    Tally tally = {0};
    while (tally.games < options->games && !ferror(stdout)) {
        if (!play_game(options, &rules, seed + (uint64_t)tally.games, &tally, &problem)) {
            return report_problem(&problem, STATUS_FAILED);
        }
        if (shows_progress) {
            tally_show_progress(&tally, options->games);
        }
    }
    if (option_given(options, OPTION_GAMES) && !prints_lines) {
        tally_print(&tally, rules.duel);
    }
    return STATUS_OK;
}
