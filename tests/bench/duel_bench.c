/* How fast the hard rival thinks, and how the bots fare against each other. */
#include "bench/measure.h"
#include "bots/rival/rival.h"
#include "duel/match.h"
#include "store/levels/level_catalog.h"
#include "util/basics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 500000, TIMED_MOVES = 1500 };

typedef struct {
    const Contestant *first, *others;
    MatchRules setup;
    int rounds;
} Fixture;

static void print_matches(const Fixture fixtures[], int count)
{
    puts("bot     against    board  foods  wilt  rounds   won drawn  lost   score");
    for (const Fixture *match = fixtures; match < fixtures + count; match++) {
        const MatchRules setup = match->setup;
        const Tally tally =
            match_play(setup, *match->first, *match->others, FIRST_SEED, match->rounds);
        printf("%-7s %d %-8s %2dx%-2d %6d %5s %7d %5d %5d %5d %6.1f%%\n", match->first->name,
               setup.snakes - 1, match->others->name, setup.width, setup.height, setup.foods,
               setup.wilt ? "yes" : "no", match->rounds, tally.wins, tally.draws, tally.losses,
               match_score(tally));
        fflush(stdout);
    }
}

static void print_tournament(void)
{
    const MatchRules duel = match_rules_for_duel(20, 20, false);
    MatchRules wilting = duel;
    wilting.wilt = true;
    const Fixture fixtures[] = {
        {&contestant_hard, &contestant_coiler, wilting, 60},
        {&contestant_person, &contestant_easy, duel, 400},
        {&contestant_person, &contestant_normal, duel, 400},
        {&contestant_easy, &contestant_greedy, duel, 200},
        {&contestant_normal, &contestant_easy, duel, 100},
        {&contestant_hard, &contestant_random, duel, 20},
        {&contestant_hard, &contestant_greedy, duel, 20},
        {&contestant_hard, &contestant_normal, duel, 20},
        {&contestant_hard, &contestant_person, duel, 20},
        {&contestant_hard, &contestant_camper, duel, 10},
        {&contestant_hard, &contestant_racer, duel, 10},
        {&contestant_hard, &contestant_hunter, duel, 10},
        {&contestant_hard, &contestant_staller, duel, 10},
    };
    print_matches(fixtures, COUNT_OF(fixtures));
}

/* On the default board of a party of four. */
static void print_parties(void)
{
    const MatchRules party = {.width = 30, .height = 20, .snakes = 4, .foods = 3, .wilt = true};
    const Fixture fixtures[] = {
        {&contestant_hard, &contestant_greedy, party, 200},
        {&contestant_hard, &contestant_normal, party, 200},
    };
    print_matches(fixtures, COUNT_OF(fixtures));
}

static Level built_in_level(int index)
{
    Level level;
    Problem problem;
    if (!level_catalog_load(built_in_levels[index].id, WRAP_UNSAID, &level, &problem)) {
        fprintf(stderr, "duel_bench: cannot load %s\n", built_in_levels[index].id);
        exit(EXIT_FAILURE);
    }
    return level;
}

static void print_match_on_levels(const Contestant *others, int snakes)
{
    enum { ROUNDS_PER_LEVEL = 10 };
    printf("level       won drawn  lost   (hard against %d %s)\n", snakes - 1, others->name);
    Tally total = {0, 0, 0};
    for (int i = 0; i < built_in_level_count; i++) {
        const Level level = built_in_level(i);
        const Tally tally = match_play(match_rules_for_level(&level, snakes), contestant_hard,
                                       *others, FIRST_SEED, ROUNDS_PER_LEVEL);
        printf("%-9s %5d %5d %5d\n", built_in_levels[i].id, tally.wins, tally.draws, tally.losses);
        fflush(stdout);
        total.wins += tally.wins;
        total.draws += tally.draws;
        total.losses += tally.losses;
    }
    printf("%-9s %5d %5d %5d %6.1f%%\n", "all", total.wins, total.draws, total.losses,
           match_score(total));
}

static void print_levels(void)
{
    print_match_on_levels(&contestant_greedy, 4);
    print_match_on_levels(&contestant_normal, 2);
}

/* Totals over the moves timed. A decided search stops early, so its depth is left out. */
typedef struct {
    int moves, undecided_moves, turns;
    double nodes, ms, worst_ms;
} Effort;

static void count_move(Effort *effort, double ms)
{
    effort->moves++;
    effort->ms += ms;
    effort->worst_ms = ms > effort->worst_ms ? ms : effort->worst_ms;
}

static SnakeDirection time_move(Rival *rival, const SnakeBoard *board, Effort *effort)
{
    const double start = cpu_ms();
    const RivalMove move = rival_choose(rival, board);
    count_move(effort, cpu_ms() - start);
    effort->nodes += move.nodes;
    if (!move.decided) {
        effort->undecided_moves++;
        effort->turns += move.ticks_ahead;
    }
    return move.direction;
}

/* Against the normal rival, whose rounds last until the snakes are long. */
static void time_round(MatchRules setup, uint64_t seed, Effort *effort)
{
    SnakeGame *game = match_new_round(setup, seed);
    const SnakeBoard *board = snake_game_board(game);
    Bot hard = match_new_bot(BOT_HARD, board, 0, seed);
    Bot normal = match_new_bot(BOT_NORMAL, board, 1, seed);
    while (snake_board_status(board) == SNAKE_PLAYING) {
        snake_game_turn(game, 0, time_move(hard.rival, board, effort));
        snake_game_turn(game, 1, bot_choose(&normal, board));
        snake_game_tick(game);
    }
    bot_free(&hard);
    bot_free(&normal);
    snake_game_free(game);
}

static void print_speeds(void)
{
    const MatchRules setups[] = {
        match_rules_for_duel(10, 10, false),   match_rules_for_duel(20, 20, false),
        match_rules_for_duel(20, 20, true),    match_rules_for_duel(30, 30, false),
        match_rules_for_duel(256, 256, false),
    };
    puts("board         moves  Mnodes/s  turns ahead  mean ms  worst ms   (hard, CPU time)");
    for (int i = 0; i < COUNT_OF(setups); i++) {
        Effort effort = {0};
        for (uint64_t seed = FIRST_SEED; effort.moves < TIMED_MOVES; seed++) {
            time_round(setups[i], seed, &effort);
        }
        printf("%3dx%-3d %-4s %6d %9.2f %12.1f %8.2f %9.2f\n", setups[i].width, setups[i].height,
               setups[i].wrap ? "wrap" : "", effort.moves, effort.nodes / effort.ms / 1e3,
               (double)effort.turns / effort.undecided_moves, effort.ms / effort.moves,
               effort.worst_ms);
        fflush(stdout);
    }
}

/* What a tick waits for: the moves of five hard bots, beside a greedy one in a person's seat. */
static void time_party_round(MatchRules setup, uint64_t seed, Effort *effort)
{
    SnakeGame *game = match_new_round(setup, seed);
    const SnakeBoard *board = snake_game_board(game);
    Bot bots[SNAKE_MAX_SNAKES];
    for (int player = 0; player < setup.snakes; player++) {
        bots[player] = match_new_bot(player == 0 ? BOT_GREEDY : BOT_HARD, board, player, seed);
    }
    /* The crowded start is the test, so the round is left once three have vanished. */
    for (int living = setup.snakes; living > 3 && snake_board_status(board) == SNAKE_PLAYING;) {
        const double start = cpu_ms();
        for (int player = 0; player < setup.snakes; player++) {
            snake_game_turn(game, player, bot_choose(&bots[player], board));
        }
        count_move(effort, cpu_ms() - start);
        snake_game_tick(game);
        living = 0;
        for (int player = 0; player < setup.snakes; player++) {
            living += snake_board_length(board, player) > 0;
        }
    }
    for (int player = 0; player < setup.snakes; player++) {
        bot_free(&bots[player]);
    }
    snake_game_free(game);
}

static void print_paces(void)
{
    static const MatchRules setups[] = {
        {.width = 38, .height = 20, .snakes = 6, .foods = 5, .wilt = true},
        {.width = 38, .height = 20, .snakes = 6, .foods = 9, .wrap = true, .wilt = true},
    };
    puts("board       foods  ticks  mean ms  worst ms   (five hard bots together, CPU time)");
    for (int i = 0; i < COUNT_OF(setups); i++) {
        Effort effort = {0};
        for (uint64_t seed = FIRST_SEED; effort.moves < TIMED_MOVES; seed++) {
            time_party_round(setups[i], seed, &effort);
        }
        printf("%3dx%-3d %-4s %4d %6d %8.2f %9.2f\n", setups[i].width, setups[i].height,
               setups[i].wrap ? "wrap" : "", setups[i].foods, effort.moves,
               effort.ms / effort.moves, effort.worst_ms);
    }
    for (int i = 0; i < built_in_level_count; i++) {
        const Level level = built_in_level(i);
        const MatchRules setup = match_rules_for_level(&level, SNAKE_MAX_SNAKES);
        Effort effort = {0};
        time_party_round(setup, FIRST_SEED, &effort);
        printf("%-12s %4d %6d %8.2f %9.2f\n", built_in_levels[i].id, setup.foods, effort.moves,
               effort.ms / effort.moves, effort.worst_ms);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } parts[] = {
        {"speed", print_speeds},  {"pace", print_paces},    {"tournament", print_tournament},
        {"party", print_parties}, {"levels", print_levels},
    };
    bool ran = false;
    for (int i = 0; argc <= 2 && i < COUNT_OF(parts); i++) {
        if (argc == 1 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].print();
            ran = true;
        }
    }
    if (!ran) {
        fputs("usage: duel_bench [speed | pace | tournament | party | levels]\n", stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
