/* What the screen says of a match: its status, who is who, and how a round ended. */
#include "support/check.h"
#include "support/rig.h"

static const Player human = {.kind = PLAYER_HUMAN};
static const Player bot = {PLAYER_BOT, .bot = BOT_RANDOM};

static Rig *open_duel(const char *rival, GlyphSet glyphs)
{
    Rig *rig = rig_new();
    rig->display.glyphs = glyphs;
    CHECK(player_parse(span_of(rival), &rig->settings.rival));
    rig_play(rig, MODE_DUEL);
    return rig;
}

/* You are the fourth of six. */
static Rig *open_party(ColorDepth colors)
{
    Rig *rig = rig_new();
    rig->display.colors = colors;
    settings_seat_party(&rig->settings, (Player[]){bot, bot, bot, human, bot, bot}, 6);
    rig_play(rig, MODE_PARTY);
    return rig;
}

/* Starts the next round, and steers the first human into the top wall. */
static void lose_round(Rig *rig)
{
    rig_keys(rig, " ");
    rig_wait(rig, 2100);
    rig_keys(rig, "w");
    while (rig_phase(rig) == PHASE_PLAYING) {
        app_advance(rig->app, rig->now = app_deadline(rig->app));
    }
    rig_wait(rig, 500);
}

static void a_duel_shows_rounds_as_pips_and_the_limit_as_a_clock(void)
{
    Rig *rig = open_duel("human", GLYPHS_UNICODE);
    CHECK_HAS(rig_screen(rig), "○○○ 2:00 ○○○");
    CHECK_INT(rig_ink(rig, "P1: 3"), role_of_name(0));
    CHECK_INT(rig_ink(rig, "P2: 3"), role_of_name(1));
    lose_round(rig);
    CHECK_HAS(rig_screen(rig), "○○○ 2:00 ●○○"); /* after 7 of 1,000 ticks */
    CHECK_INT(rig_ink(rig, "P2 wins the round"), role_of_name(1));
    CHECK_HAS(rig_screen(rig), "P1 hit the wall");
    rig_free(rig);
}

static void the_clock_runs_down_and_warns_at_the_end(void)
{
    Rig *rig = rig_new();
    rig->settings.rival = human;
    rig->settings.rules[MODE_DUEL].wrap = true;
    rig->settings.rules[MODE_DUEL].wilt = false;
    rig->settings.rules[MODE_DUEL].tick_ms = 20;
    rig_play(rig, MODE_DUEL);
    rig_keys(rig, " ");
    rig_wait(rig, 2100 + 9000);
    CHECK_INT(rig_ink(rig, "0:11"), ROLE_TITLE);
    rig_wait(rig, 1000);
    CHECK_INT(rig_ink(rig, "0:10"), ROLE_BAD);
    rig_wait(rig, 10000);
    CHECK_HAS(rig_screen(rig), "A draw");
    CHECK_HAS(rig_screen(rig), "Time is up: length 3 to 3");
    rig_free(rig);
}

static void the_countdown_is_a_number_above_the_round(void)
{
    Rig *rig = open_duel("easy", GLYPHS_ASCII);
    lose_round(rig);
    CHECK_HAS(rig_screen(rig), "... 2:00 *..");
    rig_keys(rig, " ");
    for (uint32_t digit = '3'; digit > '0'; digit--) {
        const SnakePoint round = rig_find(rig, "Round 2");
        CHECK_INT(canvas_get(&rig->app->canvas, round.x + 3, round.y - 1).glyph, digit);
        CHECK_HAS(rig_screen(rig), "Rival: easy");
        rig_wait(rig, 700);
    }
    CHECK_LACKS(rig_screen(rig), "Round");
    CHECK_LACKS(rig_screen(rig), "Rival: easy");
    rig_free(rig);
}

static void check_points_at(Rig *rig, const char *tag, int snake)
{
    const Layout layout = rig_layout(rig);
    const Rect head = layout_cell(&layout, snake_board_segment(rig_board(rig), snake, 0));
    CHECK(snake_point_equal(rig_find(rig, tag), (SnakePoint){head.x, head.y - 1}));
}

static void the_countdown_shows_which_snake_is_yours_even_without_colour(void)
{
    Rig *rig = open_party(COLORS_NONE);
    rig_keys(rig, " ");
    check_points_at(rig, "▼ You", 3);
    check_points_at(rig, "▼ Adder: random", 0);
    const SnakePoint tag = rig_find(rig, "▼ You");
    CHECK_INT(canvas_get(&rig->app->canvas, tag.x, tag.y).paper, role_of_name(3));
    rig_wait(rig, 2400);
    rig_keys(rig, "  ");
    check_points_at(rig, "▼ You", 3);
    CHECK_LACKS(rig_screen(rig), "random");
    rig_free(rig);
}

static void the_status_has_all_six_and_dims_one_that_has_vanished(void)
{
    Rig *rig = open_party(COLORS_256);
    CHECK_HAS(rig_screen(rig), "■Adder○○○ ♦Boa○○○ =Cobra○○○");
    CHECK_HAS(rig_screen(rig), "/You: 3 ○○○ +Krait○○○ ▲Viper○○○");
    CHECK_INT(rig_ink(rig, "You: 3"), role_of_name(3));
    rig_keys(rig, " ");
    rig_wait(rig, 2100);
    rig_keys(rig, "w");
    while (snake_board_length(rig_board(rig), 3) > 0) {
        rig_step(rig);
    }
    CHECK_INT(rig_ink(rig, "You: -"), ROLE_DIM);
    CHECK_HAS(rig_screen(rig), "space skip to the end · p pause");
    app_resize(rig->app, 42, 24, rig->now);
    CHECK_HAS(rig_screen(rig), "/You○○○ +○○○");
    rig_free(rig);
}

static void a_party_round_ends_with_the_standings_and_your_own_fate(void)
{
    Rig *rig = open_party(COLORS_256);
    lose_round(rig);
    const int winner = snake_board_winner(rig_board(rig));
    Label title;
    Label row;
    label_set(&title, ROLE_PLAIN, "%s wins the round", rig_roster(rig)->names[winner]);
    label_set(&row, ROLE_PLAIN, "%-6s●○○", rig_roster(rig)->names[winner]);
    CHECK_INT(rig_ink(rig, title.text), ROLE_BAD);
    const bool is_head_on = snake_board_cause(rig_board(rig), 3) == SNAKE_CAUSE_HEAD_ON;
    CHECK_HAS(rig_screen(rig), is_head_on ? "You crashed head-on" : "You hit ");
    CHECK(rig_find(rig, row.text).y < rig_find(rig, "You   ○○○").y);
    rig_free(rig);
}

static void every_name_and_the_victory_follow_the_roster(void)
{
    Rig *rig = open_duel("human", GLYPHS_UNICODE);
    *rig_roster(rig) = (Roster){{"蛇の庭 of many names", "Ada"}, .yours = ONLY(1)};
    check_points_at(rig, "▼ You", 1);
    CHECK_HAS(rig_screen(rig), "▼ 蛇の庭 of");
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        rig_keys(rig, " ");
        rig_wait(rig, 2100);
        snake_game_turn(rig_run(rig)->game, 0, SNAKE_UP);
        rig_wait(rig, 2000);
    }
    CHECK_INT(rig_ink(rig, "You win the match"), ROLE_GOOD);
    CHECK_INT(rig_scene(rig).celebration, CELEBRATE_WIN);
    CHECK_LACKS(rig_screen(rig), "Game over");
    CHECK_LACKS(rig_screen(rig), "Ada");
    rig_free(rig);
}

static void a_lost_match_is_game_over_and_is_not_cheered(void)
{
    Rig *rig = open_duel("easy", GLYPHS_UNICODE);
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        CHECK_LACKS(rig_screen(rig), "Game over");
        lose_round(rig);
        CHECK_INT(rig_scene(rig).celebration, CELEBRATE_NONE);
    }
    CHECK_INT(rig_ink(rig, "Game over"), ROLE_BAD);
    rig_free(rig);
}

static void the_help_gives_each_of_two_players_their_keys(void)
{
    Rig *rig = open_duel("human", GLYPHS_UNICODE);
    rig_keys(rig, "?");
    CHECK_INT(rig_find(rig, "  w   ").y, rig_find(rig, "P1 steers").y + 1);
    CHECK_INT(rig_find(rig, "  ↑ or k ").y, rig_find(rig, "P2 steers").y + 1);
    rig_free(rig);

    rig = open_duel("easy", GLYPHS_UNICODE);
    rig_keys(rig, "?");
    CHECK_HAS(rig_screen(rig), "w, ↑ or k");
    rig_free(rig);
}

static void a_steering_key_starts_the_countdown_and_not_the_round(void)
{
    Rig *rig = open_duel("easy", GLYPHS_UNICODE);
    rig_keys(rig, "w");
    CHECK_HAS(rig_screen(rig), "Round 1");
    CHECK_INT(snake_board_ticks(rig_board(rig)), 0);
    rig_free(rig);
}

static void the_replay_of_a_match_keeps_its_status_and_rests_between_rounds(void)
{
    Rig *rig = open_duel("human", GLYPHS_UNICODE);
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        lose_round(rig);
    }
    rig_keys(rig, "v");
    CHECK_HAS(rig_screen(rig), "Replay ─");
    rig_wait(rig, 1500);
    CHECK_HAS(rig_screen(rig), "○○○ 2:00 ●○○");
    CHECK_INT(rig_replay(rig)->index, 0);
    rig_key(rig, PRESS_END);
    CHECK_HAS(rig_screen(rig), "The end ━");
    CHECK_HAS(rig_screen(rig), "●●●");
    rig_free(rig);
}

int main(void)
{
    RUN(a_duel_shows_rounds_as_pips_and_the_limit_as_a_clock);
    RUN(the_clock_runs_down_and_warns_at_the_end);
    RUN(the_countdown_is_a_number_above_the_round);
    RUN(the_countdown_shows_which_snake_is_yours_even_without_colour);
    RUN(the_status_has_all_six_and_dims_one_that_has_vanished);
    RUN(a_party_round_ends_with_the_standings_and_your_own_fate);
    RUN(every_name_and_the_victory_follow_the_roster);
    RUN(a_lost_match_is_game_over_and_is_not_cheered);
    RUN(the_help_gives_each_of_two_players_their_keys);
    RUN(a_steering_key_starts_the_countdown_and_not_the_round);
    RUN(the_replay_of_a_match_keeps_its_status_and_rests_between_rounds);
    return check_report();
}
