/* A party at one keyboard, with bots and with programs. */
#include "support/check.h"
#include "support/rig.h"

#include <stdlib.h>
#include <string.h>

enum { COUNTDOWN_MS = 3 * 700, TICK_MS = 120, TALK = 1, ERRORS = 2 };

static const Player human = {.kind = PLAYER_HUMAN};
static const Player greedy = {PLAYER_BOT, .bot = BOT_GREEDY};

/* The one program that a test may have. */
static struct {
    int starts, lines;
    int deadline_ms; /* in the last line */
    bool is_running;
} program;

static LinkId start(void *self, const char *command, LinkId *errors, Problem *problem)
{
    (void)self;
    (void)problem;
    CHECK_TEXT(command, "./mine");
    program.starts++;
    program.is_running = true;
    *errors = ERRORS;
    return TALK;
}

static bool tell(void *self, LinkId link, Span text)
{
    (void)self;
    static const char key[] = "\"deadline_ms\":";
    program.deadline_ms = (int)strtol(strstr(text.start, key) + strlen(key), NULL, 10);
    program.lines += link == TALK && span_take_suffix(&text, ",\"you\":1}\n");
    return true;
}

static void hold(void *self, LinkId link, bool is_held)
{
    (void)self;
    (void)link;
    (void)is_held;
}

static void hang_up(void *self, LinkId link)
{
    (void)self;
    program.is_running &= link != TALK;
}

static void say(Rig *rig, LinkId link, const char *text)
{
    app_receive(rig->app, (LinkEvent){LINK_TEXT, link, span_of(text)}, rig->now);
}

static Rig *rig_for_program(void)
{
    Rig *rig = rig_new();
    memset(&program, 0, sizeof program);
    rig->memory.services.transport =
        (Transport){.start = start, .send = tell, .hold = hold, .close = hang_up};
    return rig;
}

static Rig *open_party(const Player players[], int count)
{
    Rig *rig = rig_for_program();
    settings_seat_party(&rig->settings, players, count);
    rig_play(rig, MODE_PARTY);
    return rig;
}

/* Returns when the first tick has been played. */
static Rig *start_with_program(const char *first_answer)
{
    const Player mine = {PLAYER_PROGRAM, .command = span_of("./mine")};
    Rig *rig = open_party((Player[]){mine, greedy, greedy}, 3);
    say(rig, TALK, first_answer);
    rig_keys(rig, " ");
    rig_wait(rig, COUNTDOWN_MS);
    return rig;
}

static SnakeDirection heading_of(const Rig *rig, int snake)
{
    return snake_board_heading(rig_board(rig), snake);
}

static void the_default_board_and_food_suit_the_snakes_and_fit_the_window(void)
{
    const Player players[] = {human, greedy, greedy, greedy, greedy, greedy};
    int last_width = 0;
    for (int count = 2; count <= SNAKE_MAX_SNAKES; count++) {
        Rig *rig = open_party(players, count);
        CHECK_INT(snake_board_players(rig_board(rig)), count);
        CHECK_INT(snake_board_foods(rig_board(rig)), count - 1);
        CHECK(snake_board_food_life(rig_board(rig), 0) > 0);
        CHECK(snake_board_width(rig_board(rig)) > last_width);
        last_width = snake_board_width(rig_board(rig));
        CHECK_INT(rig_layout(rig).scale.columns, 2);
        rig_free(rig);
    }
}

static void chosen_rules_stay_but_the_board_grows_to_hold_the_starts(void)
{
    Rig *rig = rig_new();
    settings_choose(&rig->settings, ALL_BELOW(MODE_COUNT), RULE_SIZE, span_of("4x4"));
    settings_choose(&rig->settings, ALL_BELOW(MODE_COUNT), RULE_FOOD, span_of("1"));
    settings_seat_party(&rig->settings, (Player[]){human, greedy, greedy, greedy, greedy}, 5);
    rig_play(rig, MODE_PARTY);
    CHECK_INT(snake_board_width(rig_board(rig)), 8);
    CHECK_INT(snake_board_height(rig_board(rig)), 6);
    CHECK_INT(snake_board_foods(rig_board(rig)), 1);
    rig_free(rig);
}

static void each_human_steers_their_own_snake_wherever_it_sits(void)
{
    Rig *rig = open_party((Player[]){greedy, human, greedy, human}, 4);
    rig_keys(rig, " w↓");
    rig_wait(rig, COUNTDOWN_MS);
    CHECK(heading_of(rig, 1) == SNAKE_UP && heading_of(rig, 3) == SNAKE_DOWN);
    rig_free(rig);

    rig = open_party((Player[]){greedy, greedy, human}, 3);
    rig_keys(rig, " ↓a");
    rig_wait(rig, COUNTDOWN_MS + TICK_MS);
    CHECK_INT(heading_of(rig, 2), SNAKE_LEFT);
    rig_free(rig);
}

static void a_key_skips_the_round_only_once_every_human_is_out(void)
{
    Rig *rig = open_party((Player[]){human, greedy, greedy}, 3);
    rig_keys(rig, " ↑");
    rig_wait(rig, COUNTDOWN_MS);
    rig_keys(rig, "\n ");
    CHECK_HAS(rig_screen(rig), "Paused");
    rig_keys(rig, "↑");
    rig_wait(rig, 6 * TICK_MS);
    CHECK_INT(snake_board_length(rig_board(rig), 0), 0);
    CHECK_INT(snake_board_status(rig_board(rig)), SNAKE_PLAYING);
    CHECK_HAS(rig_screen(rig), "space skip to the end");
    rig_keys(rig, " ");
    rig_wait(rig, 1);
    CHECK_INT(snake_board_status(rig_board(rig)), SNAKE_OVER);

    rig_wait(rig, 1000);
    rig_keys(rig, " ");
    rig_wait(rig, COUNTDOWN_MS + TICK_MS);
    CHECK_INT(snake_board_ticks(rig_board(rig)), 2);
    rig_free(rig);
}

static void a_party_is_saved_and_resumed_with_its_seats(void)
{
    Rig *rig = open_party((Player[]){greedy, human, greedy}, 3);
    rig_keys(rig, " ");
    rig_wait(rig, COUNTDOWN_MS + 20 * TICK_MS);
    const Result left = result_of(rig_board(rig));
    settings_seat_party(&rig->settings, (Player[]){human, human}, 2);
    rig_play(rig, MODE_PARTY);
    rig_keys(rig, "c");
    const Result resumed = result_of(rig_board(rig));
    CHECK(result_equal(&left, &resumed));
    CHECK_INT(roster_your_snake(rig_roster(rig), 0), 1);
    CHECK_INT(rig_run(rig)->seats[2].player.bot, BOT_GREEDY);
    rig_free(rig);
}

static void a_late_answer_means_straight_on_and_is_not_played_later(void)
{
    Rig *rig = start_with_program("D\n");
    CHECK_INT(heading_of(rig, 0), SNAKE_DOWN);
    rig_wait(rig, TICK_MS);
    say(rig, TALK, "L\n");
    rig_wait(rig, TICK_MS);
    CHECK_INT(heading_of(rig, 0), SNAKE_DOWN);
    say(rig, TALK, "L\nR");
    say(rig, TALK, "\n");
    rig_wait(rig, TICK_MS);
    CHECK_INT(heading_of(rig, 0), SNAKE_RIGHT);
    CHECK_INT(program.lines, 5);
    CHECK_INT(program.deadline_ms, TICK_MS);
    CHECK_INT(rig->memory.notices.count, 0);
    rig_wait(rig, 3 * TICK_MS);
    CHECK_HAS(rig->memory.notices.text[0], "snake 1, `./mine`, does not answer in time");
    rig_free(rig);
    CHECK(!program.is_running);
}

static void a_program_that_ends_is_named_with_its_last_words_and_the_game_goes_on(void)
{
    Rig *rig = start_with_program(".\n");
    say(rig, ERRORS, "Traceback\nKeyError: \x1b[2J\n");
    app_receive(rig->app, (LinkEvent){LINK_CLOSED, TALK, span_of("")}, rig->now);
    rig_wait(rig, 5 * TICK_MS);
    CHECK_INT(snake_board_ticks(rig_board(rig)), 6);
    CHECK_INT(rig->memory.notices.count, 1);
    CHECK_TEXT(rig->memory.notices.text[0],
               "snake 1, `./mine`, ended before its game did: KeyError: ?[2J");
    rig_free(rig);
}

static void a_program_is_pointed_out_at_the_start_and_as_soon_as_it_fails(void)
{
    const Player mine = {PLAYER_PROGRAM, .command = span_of("./mine")};
    Rig *rig = open_party((Player[]){mine, greedy, greedy}, 3);
    CHECK_HAS(rig_screen(rig), "Adder: ./mine");
    say(rig, TALK, ".\njunk\n");
    rig_keys(rig, " ");
    rig_wait(rig, COUNTDOWN_MS);
    CHECK_LACKS(rig_screen(rig), "trouble");
    rig_wait(rig, TICK_MS);
    CHECK_HAS(rig_screen(rig), "Adder's program is in trouble");
    rig_keys(rig, "p");
    CHECK_HAS(rig_screen(rig), "wrote `junk`");
    rig_free(rig);
}

static void skipping_waits_for_a_program_and_each_round_starts_it_anew(void)
{
    Rig *rig = start_with_program(".\n");
    rig_keys(rig, " ");
    rig_wait(rig, 1);
    CHECK_INT(snake_board_ticks(rig_board(rig)), 1);
    say(rig, TALK, "U\n");
    rig_wait(rig, 1);
    CHECK_INT(snake_board_ticks(rig_board(rig)), 2);
    rig_wait(rig, 5000);
    CHECK_INT(snake_board_status(rig_board(rig)), SNAKE_OVER);
    rig_keys(rig, " ");
    CHECK_INT(program.starts, 2);
    rig_free(rig);
}

static void a_save_starts_no_program(void)
{
    Rig *rig = start_with_program(".\n");
    rig_wait(rig, 20 * TICK_MS);
    settings_seat_party(&rig->settings, (Player[]){human, human}, 2);
    rig_play(rig, MODE_PARTY);
    rig_keys(rig, "c");
    CHECK_INT(snake_board_players(rig_board(rig)), 3);
    CHECK(program.starts == 1 && !program.is_running);
    CHECK_HAS(rig_screen(rig), "a bot steers Adder");
    rig_free(rig);
}

static void the_menu_seats_a_party_with_no_more_than_two_humans(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Play together > Party");
    rig_keys(rig, "→→→");
    rig_select(rig, "Snake 2");
    rig_keys(rig, "→→");
    rig_select(rig, "Snake 3");
    rig_keys(rig, "→→\n");
    const Player *players = rig_run(rig)->record.players;
    CHECK_INT(snake_board_players(rig_board(rig)), 6);
    CHECK_INT(snake_board_foods(rig_board(rig)), 5);
    CHECK_TEXT(player_name(players[1]), "human");
    CHECK_TEXT(player_name(players[2]), "random");
    CHECK_TEXT(player_name(players[5]), "normal");
    rig_free(rig);
}

static void the_menu_chooses_one_level_for_duels_and_parties(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Play together > Level > Rooms");
    CHECK_HAS(rig_screen(rig), "Level: Rooms");
    rig_choose(rig, "Duel");
    CHECK_HAS(rig_screen(rig), "30x18");
    rig_key(rig, PRESS_ENTER);
    CHECK_TEXT(rig_run(rig)->record.games[0].rules.level.name, "Rooms");

    rig_menu(rig, "Play together > Level > New mazes");
    rig_choose(rig, "Party");
    rig_key(rig, PRESS_ENTER);
    CHECK(rig_run(rig)->record.games[0].rules.maze);
    CHECK_INT(snake_board_players(rig_board(rig)), 4);

    rig_menu(rig, "Play together > Level > Open board");
    rig_choose(rig, "Duel > normal");
    CHECK_INT(snake_board_width(rig_board(rig)), 20);
    rig_free(rig);
}

static void the_menu_refuses_a_level_with_no_room_for_the_party(void)
{
    Rig *rig = rig_new();
    rig->settings.match_level = (LevelChoice){ON_LEVEL, .level = {"Tiny", .width = 4, .height = 4}};
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Play together > Party");
    rig_key(rig, PRESS_ENTER);
    CHECK_HAS(rig_screen(rig), "the level has no room for so many snakes");
    rig_keys(rig, "←←");
    rig_key(rig, PRESS_ENTER);
    CHECK_INT(snake_board_players(rig_board(rig)), 2);
    rig_free(rig);
}

static void a_party_on_a_level_is_saved_and_resumed_there(void)
{
    Rig *rig = rig_new();
    rig->settings.match_level = (LevelChoice){ON_LEVEL, .level = {"Yard", .width = 7, .height = 7}};
    settings_seat_party(&rig->settings, (Player[]){greedy, greedy, greedy}, 3);
    rig_play(rig, MODE_PARTY);
    rig_keys(rig, " ");
    rig_wait(rig, COUNTDOWN_MS + 10 * TICK_MS);
    const Result left = result_of(rig_board(rig));
    rig->settings.match_level.kind = ON_OPEN_BOARD;
    rig_play(rig, MODE_PARTY);
    rig_keys(rig, "c");
    const Result resumed = result_of(rig_board(rig));
    CHECK(left.ticks > 0 && result_equal(&left, &resumed));
    CHECK_INT(snake_board_width(rig_board(rig)), 7);
    rig_free(rig);
}

static Rig *open_demo(Player player)
{
    Rig *rig = rig_for_program();
    Opening opening = {OPEN_DEMO, .record = settings_plan(&rig->settings, MODE_DEMO)};
    opening.record.games[0].rules.tick_ms = TICK_MS;
    opening.record.players[0] = player;
    rig_open(rig, &opening);
    return rig;
}

static void a_demo_gives_a_program_a_whole_tick_at_any_speed(void)
{
    Rig *rig = open_demo((Player){PLAYER_PROGRAM, .command = span_of("./mine")});
    const Run *run = &rig_demo(rig)->run;
    rig_keys(rig, "++");
    rig_wait(rig, 1000); /* it is still starting */
    say(rig, TALK, "D\n");
    rig_wait(rig, TICK_MS - 1);
    CHECK_INT(snake_board_ticks(run_board(run)), 1);
    CHECK_INT(snake_board_heading(run_board(run), 0), SNAKE_DOWN);
    CHECK_INT(program.deadline_ms, TICK_MS);
    say(rig, TALK, "junk\n");
    rig_wait(rig, 1);
    CHECK_HAS(rig_screen(rig), "The program is in trouble");
    rig_keys(rig, "ppp");
    CHECK_HAS(rig_screen(rig), "wrote `junk`");
    rig_free(rig);
}

static void only_the_autopilot_has_a_path_to_show(void)
{
    Rig *rig = open_demo(greedy);
    rig_wait(rig, 3 * TICK_MS);
    CHECK_INT(snake_board_ticks(run_board(&rig_demo(rig)->run)), 3);
    CHECK_LACKS(rig_screen(rig), "show path");
    rig_keys(rig, "v");
    CHECK(app_is_done(rig->app));
    rig_free(rig);
}

int main(void)
{
    RUN(the_default_board_and_food_suit_the_snakes_and_fit_the_window);
    RUN(chosen_rules_stay_but_the_board_grows_to_hold_the_starts);
    RUN(each_human_steers_their_own_snake_wherever_it_sits);
    RUN(a_key_skips_the_round_only_once_every_human_is_out);
    RUN(a_party_is_saved_and_resumed_with_its_seats);
    RUN(a_late_answer_means_straight_on_and_is_not_played_later);
    RUN(a_program_that_ends_is_named_with_its_last_words_and_the_game_goes_on);
    RUN(a_program_is_pointed_out_at_the_start_and_as_soon_as_it_fails);
    RUN(skipping_waits_for_a_program_and_each_round_starts_it_anew);
    RUN(a_save_starts_no_program);
    RUN(the_menu_seats_a_party_with_no_more_than_two_humans);
    RUN(the_menu_chooses_one_level_for_duels_and_parties);
    RUN(the_menu_refuses_a_level_with_no_room_for_the_party);
    RUN(a_party_on_a_level_is_saved_and_resumed_there);
    RUN(a_demo_gives_a_program_a_whole_tick_at_any_speed);
    RUN(only_the_autopilot_has_a_path_to_show);
    return check_report();
}
