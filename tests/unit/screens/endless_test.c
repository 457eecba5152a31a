/* Endless: its plan, its lives, and what it shows and keeps. */
#include "core/random.h"
#include "store/score_file.h"
#include "support/check.h"
#include "support/rig.h"
#include "util/hash.h"

/* A record in which each letter is a game: `c` is cleared and `d` ends in a crash. It has no moves,
 * so it serves only to plan with. Its last game is the one that comes next. */
static Record record_of(Mode mode, uint64_t seed, const char *outcomes)
{
    const Rules rules = mode_default_rules(mode);
    Record record = record_plan(mode, &rules);
    record.date = (Date){2026, 1, 2};
    record.games[0].seed = seed;
    record.games[0] = mode_plan_game(&record, 0, NULL);
    for (; *outcomes; outcomes++) {
        GameRecord *game = record_last_game(&record);
        game->result = *outcomes == 'c' ? (Result){.eaten = game->quota}
                                        : (Result){.status = SNAKE_DEAD, .eaten = 1};
        const GameRecord next = mode_plan_game(&record, record.count, NULL);
        *record_add_game(&record) = next;
    }
    return record;
}

static uint32_t next_maze(Mode mode, uint64_t seed, const char *outcomes)
{
    Record record = record_of(mode, seed, outcomes);
    const uint32_t maze = level_fingerprint(&record_last_game(&record)->rules.level);
    record_free(&record);
    return maze;
}

static int lives_after(const char *outcomes)
{
    Record record = record_of(MODE_ENDLESS, 1, outcomes);
    const int lives = standing_of(&record).lives;
    record_free(&record);
    return lives;
}

static void twists_arrive_one_at_a_time_and_the_pace_stops_rising(void)
{
    Record record = record_of(MODE_ENDLESS, 1, "ccccccccccccccccccc");
    Buffer twists = {0};
    for (int i = 0; i < record.count; i++) {
        const Rules *rules = &record.games[i].rules;
        buffer_format(&twists, "%s%s%s,", rules->mice ? "m" : "", rules->rocks ? "r" : "",
                      rules->poison ? "p" : "");
    }
    CHECK_TEXT(twists.text, ",,m,,r,,p,m,r,mr,rp,mp,mr,rp,mp,mrp,mrp,mrp,mrp,mrp,");
    CHECK_INT(record.games[0].rules.tick_ms, 120);
    CHECK_INT(record.games[14].rules.tick_ms, 80);
    CHECK_INT(record.games[19].rules.tick_ms, 80);
    buffer_free(&twists);
    record_free(&record);
}

/* Replays are checked against the plan. If this number changes, mend the plan, never the number. */
static void a_seed_gives_the_same_run_for_ever(void)
{
    Record record = record_of(MODE_ENDLESS, 1, "cdccccccccdccccccccccc");
    uint32_t hash = HASH_START;
    for (int i = 0; i < record.count; i++) {
        const GameRecord *game = &record.games[i];
        hash = hash_mix(hash, (int)(level_fingerprint(&game->rules.level) >> 1));
        hash = hash_mix(hash, (int)(game->seed % INT32_MAX));
        hash = hash_mix(hash, game->quota);
        hash = hash_mix(hash, game->rules.tick_ms);
    }
    CHECK_INT(hash, 2739876198);
    record_free(&record);
}

static void one_seed_has_the_same_mazes_whatever_lives_are_lost(void)
{
    CHECK_INT(next_maze(MODE_ENDLESS, 7, "cdcd"), next_maze(MODE_ENDLESS, 7, "cc"));
    CHECK(next_maze(MODE_ENDLESS, 7, "cccccc") != next_maze(MODE_ENDLESS, 8, "cccccc"));
    CHECK_INT(next_maze(MODE_ENDLESS_DAILY, 7, "cdc"), next_maze(MODE_ENDLESS, 20260102, "cc"));
}

static void every_fifth_maze_gives_back_a_life_up_to_three(void)
{
    CHECK_INT(lives_after("dcccc"), 2);
    CHECK_INT(lives_after("dccccc"), 3);
    CHECK_INT(lives_after("ccccdd"), 1);
    CHECK_INT(lives_after("ccccc"), 3);
}

static void clear_maze(Rig *rig)
{
    run_seat(rig_run(rig), 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    rig_keys(rig, " ");
    while (rig_phase(rig) != PHASE_BETWEEN) {
        rig_step(rig);
    }
    rig_wait(rig, 3000);
}

/* Going straight on may never end in a maze that wraps, so the snake turns at random. */
static void lose_life(Rig *rig)
{
    Random random = {1};
    rig_keys(rig, " ");
    while (rig_phase(rig) != PHASE_BETWEEN && rig_phase(rig) != PHASE_OVER) {
        if (random_below(&random, 8) == 0) {
            rig_keys(rig, random_below(&random, 2) ? "[" : "]");
        }
        rig_step(rig);
    }
    rig_wait(rig, 3000);
}

static void a_run_names_its_twists_and_keeps_how_far_it_got(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Endless");
    CHECK_HAS(rig_screen(rig), "Maze 1 · 5 to eat · ♥♥♥");
    clear_maze(rig);
    CHECK_HAS(rig_screen(rig), "Maze 1 cleared");
    rig_keys(rig, " ");
    clear_maze(rig);
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "New: mice");
    CHECK_INT(progress_stars(&rig->memory.progress), 0);

    rig_play(rig, MODE_ENDLESS); /* it was saved on quitting */
    rig_keys(rig, "c");
    CHECK_HAS(rig_screen(rig), "Maze 3 · 7 to eat");
    for (int life = 0; life < MOST_LIVES; life++) {
        lose_life(rig);
        rig_keys(rig, life < MOST_LIVES - 1 ? " " : "");
    }
    CHECK_HAS(rig_screen(rig), "Game over");
    CHECK_HAS(rig->memory.last_game.text, "format = snake replay 3\nmode = endless\n");
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), "Scores: endless, speed 5 ");
    CHECK_HAS(rig_screen(rig), "maze 3");
    rig_keys(rig, "\x1br");
    CHECK_HAS(rig_screen(rig), "Maze 1 ·");
    rig_free(rig);
}

static void the_daily_run_ignores_the_settings_and_has_its_own_line(void)
{
    Rig *rig = rig_new();
    settings_choose(&rig->settings, ALL_BELOW(MODE_COUNT), RULE_SPEED, span_of("9"));
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Daily > Endless");
    CHECK_INT(rig_run(rig)->record.games[0].rules.tick_ms, 120);
    CHECK_TEXT(rig_table_name(rig), "endless-daily 2026-01-02");
    CHECK_LACKS(rig_screen(rig), "ghost");
    clear_maze(rig);
    for (int life = 0; life < MOST_LIVES; life++) {
        rig_keys(rig, " ");
        lose_life(rig);
    }
    CHECK_HAS(rig_screen(rig), "1-day streak");
    CHECK_HAS(rig->memory.exit_report.daily_line.text,
              ", maze 2. Your turn: snake endless --daily");
    rig_free(rig);
}

static void a_replay_with_an_easier_maze_is_refused(void)
{
    Record record = record_of(MODE_ENDLESS, 1, "c");
    Problem problem;
    CHECK(mode_check_game(&record, 1, &problem));
    record.games[1].rules.level = level_blank();
    CHECK(!mode_check_game(&record, 1, &problem));
    CHECK_TEXT(problem.text, "game 2 does not have the level that the endless mode gives it");
    record_free(&record);
}

static void only_a_book_with_an_endless_run_needs_the_new_format(void)
{
    static const char text[] = "format = snake scores 2\n"
                               "entry = 5 2026-01-02 1.replay classic 20x20, speed 5\n"
                               "entry = 80 2026-01-02 2.replay endless, speed 5\nmaze = 9\nend\n";
    ScoreBook book = {0};
    Buffer written = {0};
    Problem problem;
    CHECK(scores_parse(span_of(text), &book, &problem));
    scores_format(&book, &written);
    CHECK_TEXT(written.text, text);
    buffer_free(&written);
    book.count--;
    scores_format(&book, &written);
    CHECK_HAS(written.text, "scores 1\n");
    CHECK(!scores_parse(span_of("format = snake scores 2\nmaze = 9\nend\n"), &book, &problem));
    buffer_free(&written);
    scores_free(&book);
}

int main(void)
{
    RUN(twists_arrive_one_at_a_time_and_the_pace_stops_rising);
    RUN(a_seed_gives_the_same_run_for_ever);
    RUN(one_seed_has_the_same_mazes_whatever_lives_are_lost);
    RUN(every_fifth_maze_gives_back_a_life_up_to_three);
    RUN(a_run_names_its_twists_and_keeps_how_far_it_got);
    RUN(the_daily_run_ignores_the_settings_and_has_its_own_line);
    RUN(a_replay_with_an_easier_maze_is_refused);
    RUN(only_a_book_with_an_endless_run_needs_the_new_format);
    return check_report();
}
