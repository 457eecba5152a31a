/* Whole apps that play each other over links in memory. */
#include "core/random.h"
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

enum { HAL, ANN, BOB, RIG_COUNT };

static Rig *rigs[RIG_COUNT];

static MemoryNet *net(void)
{
    return &rigs[HAL]->net;
}

static void set_up(void)
{
    static const Name names[RIG_COUNT] = {{"Hal"}, {"Ann"}, {"Bob"}};
    for (int i = 0; i < RIG_COUNT; i++) {
        rigs[i] = rig_new();
        rigs[i]->station.net = net();
        rigs[i]->settings.name = names[i];
    }
    net()->now = rigs[HAL]->now;
}

static void tear_down(void)
{
    for (int i = 0; i < RIG_COUNT; i++) {
        rig_close(rigs[i]);
    }
    for (int i = RIG_COUNT - 1; i >= 0; i--) {
        rig_free(rigs[i]);
    }
}

static bool runs(const Rig *rig)
{
    return rig->app && !rig->station.is_stalled;
}

static void pass(int milliseconds)
{
    for (const Time end = net()->now + MILLISECONDS(milliseconds); net()->now < end;) {
        Time next = earlier(end, memory_net_deadline(net()));
        for (int i = 0; i < RIG_COUNT; i++) {
            if (runs(rigs[i])) {
                rigs[i]->app->next_frame = NEVER; /* no frames are painted on the way */
                next = earlier(next, app_deadline(rigs[i]->app));
            }
        }
        memory_net_advance(net(), later(next, net()->now));
        for (int i = 0; i < RIG_COUNT; i++) {
            rigs[i]->now = net()->now;
            if (runs(rigs[i])) {
                app_advance(rigs[i]->app, net()->now);
            }
        }
    }
}

static void press(int who, const char *keys)
{
    rig_keys(rigs[who], keys);
    pass(10);
}

static const char *screen(int who)
{
    return rig_screen(rigs[who]);
}

static void open_as(int who, OpeningKind kind, const char *code)
{
    Opening opening = {kind, .lobby.invitation.address.port = DEFAULT_PORT};
    APPEND(opening.lobby.invitation.address.host, "%s", kind == OPEN_HOST ? "" : "den");
    APPEND(opening.lobby.invitation.code.text, "%s", code);
    rig_open(rigs[who], &opening);
    pass(10);
}

static void start_three(void)
{
    set_up();
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    open_as(BOB, OPEN_JOIN, "k");
    press(HAL, " ");
    pass(2500);
}

static void the_lobby_waits_and_shows_the_line_to_send(void)
{
    set_up();
    open_as(HAL, OPEN_HOST, "");
    CHECK_HAS(screen(HAL), "Waiting");
    CHECK_HAS(screen(HAL), "snake join 127.0.0.1:7625 --code 2222-2222\n");
    CHECK(rig_is_idle(rigs[HAL]));
    app_resize(rigs[HAL]->app, 44, 9, net()->now);
    CHECK_HAS(screen(HAL), "Waiting");
    CHECK_HAS(screen(HAL), "--code 2222-2222");
    app_resize(rigs[HAL]->app, 80, 24, net()->now);
    open_as(ANN, OPEN_JOIN, "2222-2222");
    CHECK_LACKS(screen(HAL), "Waiting");
    CHECK_HAS(screen(HAL), "Ann");
    press(ANN, " b");
    CHECK_HAS(screen(ANN), "Hal starts the match");
    CHECK_LACKS(screen(ANN), "normal");
    press(HAL, "bo");
    CHECK_HAS(screen(ANN), "normal");
    CHECK_HAS(screen(HAL), "snake join 192.0.2.7:7625");
    press(HAL, "a");
    CHECK_HAS(screen(HAL), "snake join '[2001:db8::7]:7625'");
    CHECK_HAS(screen(HAL), "Address 2 of 2");
    press(HAL, "xo");
    CHECK_LACKS(screen(HAL), "normal");
    CHECK_HAS(screen(HAL), "snake join 127.0.0.1:7625");
    press(HAL, " ");
    CHECK_HAS(screen(ANN), "Round 1");
    CHECK_HAS(screen(ANN), "Hal");
    CHECK_HAS(screen(ANN), "You");
    tear_down();
}

static void each_steers_their_own_snake(void)
{
    start_three();
    press(ANN, "w");
    press(BOB, "↓");
    press(HAL, "s");
    pass(240);
    for (int i = 0; i < RIG_COUNT; i++) {
        CHECK_INT(snake_board_heading(rig_board(rigs[i]), HAL), SNAKE_DOWN);
        CHECK_INT(snake_board_heading(rig_board(rigs[i]), ANN), SNAKE_UP);
        CHECK_INT(snake_board_heading(rig_board(rigs[i]), BOB), SNAKE_DOWN);
    }
    tear_down();
}

static void help_and_a_resize_pause_for_all_but_lost_focus_does_not(void)
{
    start_three();
    rig_input(rigs[ANN], (Input){.kind = INPUT_FOCUS_LOST});
    pass(10);
    CHECK_LACKS(screen(HAL), "Paused");
    press(ANN, "?");
    pass(5000);
    press(BOB, " ");
    CHECK_HAS(screen(BOB), "Paused by Ann");
    CHECK_HAS(screen(BOB), "Ann is away");
    press(ANN, "\033");
    CHECK_HAS(screen(ANN), "Paused by you");
    press(BOB, " ");
    CHECK_LACKS(screen(HAL), "Paused");

    app_resize(rigs[HAL]->app, 60, 8, net()->now);
    pass(10);
    CHECK_HAS(screen(ANN), "Hal needs a larger window");
    CHECK_HAS(screen(HAL), "? keys · q quit\n");
    tear_down();
}

static void a_slow_link_and_a_silent_end_are_named(void)
{
    start_three();
    rigs[BOB]->station.delay = MILLISECONDS(100);
    pass(1200);
    CHECK_HAS(screen(ANN), "Slowed by Bob's link, 200 ms");
    rigs[BOB]->station.is_stalled = true;
    pass(2100);
    CHECK_HAS(screen(ANN), "Bob is silent");
    CHECK_HAS(screen(HAL), "b lets a bot play");
    press(HAL, "b");
    CHECK_HAS(screen(ANN), "A bot plays for Bob");
    rigs[HAL]->station.is_stalled = true;
    pass(2100);
    CHECK_HAS(screen(ANN), "Hal is silent");
    tear_down();
}

static void a_host_who_wakes_finds_the_game_still_paused(void)
{
    start_three();
    press(HAL, " ");
    rigs[HAL]->station.is_stalled = true;
    pass(2100);
    press(ANN, " ");
    rigs[HAL]->station.is_stalled = false;
    pass(100);
    CHECK_HAS(screen(HAL), "Paused by you");
    tear_down();
}

static void how_to_rejoin_is_told_for_one_guest_or_for_several(void)
{
    start_three();
    press(ANN, "q");
    rig_close(rigs[ANN]);
    pass(10);
    CHECK_HAS(screen(HAL), "Rejoin: --name 'Ann'");
    rig_close(rigs[BOB]);
    pass(10);
    CHECK_HAS(screen(HAL), "Ann has left");
    CHECK_HAS(screen(HAL), "Bob has left");
    CHECK_HAS(screen(HAL), "Rejoin: --name NAME");
    tear_down();
}

static void when_the_host_quits_all_keep_the_replay_and_no_save(void)
{
    start_three();
    press(HAL, "q");
    CHECK(app_is_done(rigs[ANN]->app));
    const ExitReport *exit_report = &rigs[ANN]->memory.exit_report;
    CHECK_TEXT(exit_report->last_words.text,
               "the host has left the game; `snake replay` shows the match");
    CHECK(!exit_report->has_failed && !exit_report->left_a_save);
    const char *replay = buffer_span(&rigs[HAL]->memory.last_game).start;
    CHECK_HAS(replay, "players = human human human");
    CHECK_TEXT(buffer_span(&rigs[BOB]->memory.last_game).start, replay);
    tear_down();
}

static void let_ann_win_a_match(void)
{
    set_up();
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        press(HAL, " w");
        pass(5000);
    }
}

static void a_new_match_calls_a_guest_back_from_the_replay(void)
{
    let_ann_win_a_match();
    CHECK_HAS(screen(ANN), "You win the match");
    CHECK_HAS(screen(HAL), "Ann wins the match");
    press(ANN, "v");
    CHECK_HAS(screen(ANN), "←→ step");
    press(HAL, " ");
    CHECK_HAS(screen(ANN), "Round 1");
    tear_down();
}

static void after_a_match_the_host_can_open_the_lobby_to_a_latecomer(void)
{
    let_ann_win_a_match();
    CHECK_HAS(screen(HAL), "esc lobby");
    press(ANN, "\033");
    CHECK_HAS(screen(ANN), "You win the match");
    press(HAL, "\033");
    CHECK_HAS(screen(ANN), "Hal starts the match");
    open_as(BOB, OPEN_JOIN, "k");
    press(HAL, " ");
    CHECK_HAS(screen(BOB), "Round 1");
    tear_down();
}

static void paste(int who, const char *text)
{
    for (; *text; text++) {
        rig_input(rigs[who], (Input){INPUT_TEXT, .key = (Key)*text});
    }
}

static void the_menu_hosts_and_joins(void)
{
    set_up();
    open_as(BOB, OPEN_HOST, "k");
    rig_play(rigs[HAL], MODE_CLASSIC);
    rig_menu(rigs[HAL], "Play together > Host");
    CHECK_HAS(screen(HAL), "127.0.0.1:40001 --code 2222-2222");

    rig_play(rigs[ANN], MODE_CLASSIC);
    rig_menu(rigs[ANN], "Play together > Join");
    CHECK_INT(app_mouse_reports(rigs[ANN]->app), REPORT_NOTHING); /* so that a click can paste */
    press(ANN, "q:x\n");
    CHECK_HAS(screen(ANN), "Address: use HOST or HOST:PORT");
    press(ANN, "\17740001\nwrong\n");
    pass(1000);
    CHECK_HAS(screen(ANN), "wrong code for the game at q:40001");
    press(ANN, "\025");
    paste(ANN, "snake join 127.0.0.1:40001 --code 2222-2222\n");
    press(ANN, "\n");
    CHECK_HAS(screen(ANN), "Hal starts the match");

    rig_menu(rigs[HAL], "Leave");
    pass(10);
    CHECK_HAS(screen(HAL), "Campaign");
    CHECK_HAS(screen(ANN), "the host has left the game");
    CHECK_INT(station_links(&rigs[HAL]->station), 0);
    tear_down();
}

static LinkId fail_to_start(void *self, const char *command, LinkId *errors, Problem *problem)
{
    (void)self;
    *errors = 0;
    problem_set(problem, "there is no %s", command);
    return 0;
}

static void the_host_sees_at_once_that_a_program_has_failed(void)
{
    const Player mine = {PLAYER_PROGRAM, .command = span_of("./mine")};
    set_up();
    rigs[HAL]->memory.services.transport.start = fail_to_start;
    Opening opening = {OPEN_HOST,
                       .lobby = {.players = {{.kind = PLAYER_HUMAN}, mine}, .player_count = 2}};
    rig_open(rigs[HAL], &opening);
    press(HAL, " ");
    pass(2500);
    CHECK_HAS(screen(HAL), "program is in trouble");
    tear_down();
}

static void the_lobby_offers_a_level_and_refuses_one_that_it_has_outgrown(void)
{
    set_up();
    rigs[HAL]->settings.match_level =
        (LevelChoice){ON_LEVEL, .level = {"Tiny", .width = 4, .height = 4}};
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    open_as(BOB, OPEN_JOIN, "k");
    CHECK_HAS(screen(HAL), "Tiny");
    press(HAL, " ");
    CHECK_HAS(screen(HAL), "the level has no room for so many snakes");
    press(HAL, "l");
    rig_choose(rigs[HAL], "Rooms");
    press(HAL, " ");
    CHECK_INT(snake_board_players(rig_board(rigs[BOB])), 3);
    CHECK_TEXT(rig_run(rigs[BOB])->record.games[0].rules.level.name, "Rooms");
    tear_down();
}

static void the_help_of_a_guest_who_is_out_pauses_nobody(void)
{
    set_up();
    rigs[HAL]->settings.rules[MODE_PARTY].size = (Size){60, 12};
    rigs[HAL]->settings.chosen[MODE_PARTY] = ONLY(RULE_SIZE);
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    press(HAL, "bb ");
    press(HAL, "w");
    press(ANN, "w");
    pass(3700);
    CHECK_HAS(screen(ANN), "skip to the end");
    press(ANN, "?");
    CHECK_LACKS(screen(HAL), "Paused");
    press(ANN, "\033p"); /* only bots are left */
    CHECK_HAS(screen(HAL), "Paused by Ann");
    tear_down();
}

static void removing_the_guest_who_caused_a_pause_leaves_an_empty_seat(void)
{
    start_three();
    press(ANN, "?");
    press(HAL, "r");
    rig_choose(rigs[HAL], "Ann");
    pass(10);
    CHECK_LACKS(screen(BOB), "Someone");
    CHECK_HAS(screen(BOB), "A seat is empty");
    tear_down();
}

static void the_host_removes_a_guest_and_ends_a_match_early(void)
{
    start_three();
    press(HAL, "pr");
    rig_choose(rigs[HAL], "Ann");
    pass(10);
    CHECK_HAS(rigs[ANN]->memory.exit_report.last_words.text, "the host has removed you");
    press(HAL, " ");
    CHECK_LACKS(screen(BOB), "Paused");
    press(HAL, "\033\033");
    rig_choose(rigs[HAL], "Lobby");
    pass(10);
    CHECK_HAS(screen(BOB), "Hal starts the match");
    CHECK_LACKS(screen(BOB), "Waiting");
    CHECK_HAS(buffer_span(&rigs[BOB]->memory.last_game).start, "players = human human human");
    press(HAL, "r\n");
    CHECK_HAS(screen(HAL), "Bob");
    press(HAL, "r↓\n");
    CHECK(app_is_done(rigs[BOB]->app));
    CHECK_HAS(screen(HAL), "Waiting");
    tear_down();
}

static void a_second_guest_of_one_name_is_told_their_own_line(void)
{
    set_up();
    rigs[BOB]->settings.name = (Name){"Ann"};
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    open_as(BOB, OPEN_JOIN, "k");
    CHECK_LACKS(screen(ANN), "--name");
    CHECK_HAS(screen(BOB), "snake join den:7625 --code k --name 'Ann 2'");
    press(HAL, "  ");
    CHECK_HAS(screen(BOB), "If you leave");
    press(BOB, "q");
    CHECK_HAS(screen(HAL), "--name");
    CHECK_HAS(screen(HAL), "'Ann 2'");
    tear_down();
}

static void a_small_window_is_known_in_the_lobby(void)
{
    set_up();
    rigs[ANN]->display.height = 11;
    open_as(HAL, OPEN_HOST, "k");
    open_as(ANN, OPEN_JOIN, "k");
    CHECK_HAS(screen(ANN), "Your window is too small: the board needs");
    CHECK_HAS(screen(HAL), "window too small");
    app_resize(rigs[ANN]->app, 80, 24, net()->now);
    pass(600);
    CHECK_LACKS(screen(ANN), "too small");
    CHECK_LACKS(screen(HAL), "too small");
    tear_down();
}

/* Ann's services are cut down to a kiosk's, so any call for a file crashes the test. */
static void open_kiosk(const char *code)
{
    Services *services = &rigs[ANN]->memory.services;
    *services = (Services){.notices = services->notices,
                           .exit_report = services->exit_report,
                           .transport = services->transport};
    rigs[ANN]->settings.name = (Name){""};
    open_as(ANN, OPEN_KIOSK, code);
}

static void a_kiosk_is_told_of_no_option(void)
{
    set_up();
    open_as(HAL, OPEN_HOST, "k");
    open_kiosk("k");
    press(ANN, "Ann\n");
    open_as(BOB, OPEN_JOIN, "k");
    press(HAL, " ");
    pass(2500);
    rig_close(rigs[BOB]);
    pass(10);
    CHECK_HAS(screen(HAL), "--name");
    CHECK_HAS(screen(ANN), "Bob has left");
    CHECK_LACKS(screen(ANN), "--name");
    tear_down();
}

static void a_kiosk_asks_for_a_name_and_ends_with_its_link(void)
{
    set_up();
    open_as(HAL, OPEN_HOST, "k");
    open_kiosk("k");
    press(ANN, " \n");
    CHECK_HAS(screen(ANN), "Your name");
    CHECK_INT(station_links(&rigs[ANN]->station), 0);
    press(ANN, "Quimq\x7f\n");
    CHECK_HAS(screen(HAL), "Quim");
    CHECK_LACKS(screen(HAL), "Quimq");
    press(HAL, " ");
    pass(2500);
    press(HAL, "q");
    CHECK(app_is_done(rigs[ANN]->app));
    CHECK_TEXT(rigs[ANN]->memory.exit_report.last_words.text, "the host has left the game");

    open_as(HAL, OPEN_HOST, "k");
    open_kiosk("k");
    press(ANN, "Hal\n");
    CHECK_HAS(screen(ANN), "you are Hal 2");
    CHECK_LACKS(screen(ANN), "--code");

    open_kiosk("wrong");
    press(ANN, "Ann\n");
    pass(3000);
    CHECK(app_is_done(rigs[ANN]->app));
    CHECK(rigs[ANN]->memory.exit_report.has_failed);
    tear_down();
}

static Input random_input(Random *random)
{
    static const Key common[] = {' ', PRESS_ENTER, PRESS_ESCAPE, PRESS_DOWN, 'm', 'v', '?'};
    const Key character = (Key)random_below(random, 128);
    switch (random_below(random, 8)) {
    case 0:
        return (Input){INPUT_MOUSE,
                       .mouse = {(MouseMove)random_below(random, MOUSE_WHEEL_DOWN + 1),
                                 .x = random_below(random, 80), .y = random_below(random, 24)}};
    case 1:
        return (Input){INPUT_TEXT, .key = character};
    case 2:
        return (Input){INPUT_KEY, .key = PRESS_UP + character % (PRESS_OTHER - PRESS_UP + 1)};
    case 3:
    case 4:
        return (Input){INPUT_KEY, .key = common[random_below(random, COUNT_OF(common))]};
    default:
        return (Input){INPUT_KEY, .key = character};
    }
}

/* Every menu and the editor are reached through the home screen. */
static void fail_at_home(App *app)
{
    CHECK(app != rigs[ANN]->app);
}

static void no_input_leads_out_of_a_kiosk(void)
{
    set_up();
    rigs[HAL]->settings.rules[MODE_PARTY].tick_ms = 10;
    Random random = {1};
    int visits = 0;
    int replays = 0;
    for (int inputs = 0; inputs < 1500; visits++) {
        open_as(HAL, OPEN_HOST, "k");
        open_kiosk("k");
        App *app = rigs[ANN]->app;
        app->open_home = fail_at_home;
        if (visits % 2 == 0) { /* half of the visits begin at the end of a match */
            press(ANN, "Ann\n");
            while (!strstr(screen(ANN), "replay")) {
                press(HAL, " ");
                pass(3000);
            }
        }
        for (; !app_is_done(app); inputs++) {
            app_input(app, random_input(&random), net()->now);
            pass(random_below(&random, 300));
            if (random_below(&random, 20) == 0) {
                press(HAL, " ");
            }
            replays += screen_find(app, &replay_ops) != NULL;
            CHECK(station_links(&rigs[ANN]->station) <= 1);
            CHECK_LACKS(screen(ANN), "menu");
        }
        CHECK_INT(station_links(&rigs[ANN]->station), 0);
    }
    CHECK(visits > 10 && replays > 0);
    tear_down();
}

int main(void)
{
    RUN(the_lobby_waits_and_shows_the_line_to_send);
    RUN(each_steers_their_own_snake);
    RUN(help_and_a_resize_pause_for_all_but_lost_focus_does_not);
    RUN(a_slow_link_and_a_silent_end_are_named);
    RUN(a_host_who_wakes_finds_the_game_still_paused);
    RUN(how_to_rejoin_is_told_for_one_guest_or_for_several);
    RUN(when_the_host_quits_all_keep_the_replay_and_no_save);
    RUN(a_new_match_calls_a_guest_back_from_the_replay);
    RUN(after_a_match_the_host_can_open_the_lobby_to_a_latecomer);
    RUN(the_menu_hosts_and_joins);
    RUN(the_host_sees_at_once_that_a_program_has_failed);
    RUN(the_lobby_offers_a_level_and_refuses_one_that_it_has_outgrown);
    RUN(the_help_of_a_guest_who_is_out_pauses_nobody);
    RUN(removing_the_guest_who_caused_a_pause_leaves_an_empty_seat);
    RUN(the_host_removes_a_guest_and_ends_a_match_early);
    RUN(a_second_guest_of_one_name_is_told_their_own_line);
    RUN(a_small_window_is_known_in_the_lobby);
    RUN(a_kiosk_is_told_of_no_option);
    RUN(a_kiosk_asks_for_a_name_and_ends_with_its_link);
    RUN(no_input_leads_out_of_a_kiosk);
    return check_report();
}
