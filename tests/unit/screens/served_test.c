/* What whole apps show at a server, over links in memory. */
#include "screens/online/people_view.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/table.h"

enum { ANN, BOB, CY, EVE, RIG_COUNT, STEP_MS = 10 };

static Table *table;
static Rig *rigs[RIG_COUNT];

static void set_up(void)
{
    static const Name names[RIG_COUNT] = {{"Ann"}, {"Bob"}, {"Cy"}, {"Eve"}};
    table = table_serve("guest guest");
    for (int i = 0; i < RIG_COUNT; i++) {
        rigs[i] = rig_new();
        rigs[i]->station.net = &table->net;
        rigs[i]->settings.name = names[i];
        rigs[i]->now = table->net.now;
    }
}

static void tear_down(void)
{
    for (int i = 0; i < RIG_COUNT; i++) {
        rig_close(rigs[i]);
    }
    table_free(table);
    for (int i = 0; i < RIG_COUNT; i++) {
        rig_free(rigs[i]);
    }
}

static void pass(int milliseconds)
{
    for (int passed = 0; passed < milliseconds; passed += STEP_MS) {
        table_wait(table, STEP_MS);
        for (int i = 0; i < RIG_COUNT; i++) {
            rigs[i]->now = table->net.now;
            if (rigs[i]->app) {
                app_advance(rigs[i]->app, table->net.now);
            }
        }
    }
}

static void join(int who, Intent intent)
{
    Opening opening = {OPEN_JOIN,
                       .lobby.invitation = {{"den", DEFAULT_PORT}, {TABLE_CODE}, intent}};
    rig_open(rigs[who], &opening);
    pass(STEP_MS);
}

static void press(int who, const char *keys)
{
    rig_keys(rigs[who], keys);
    pass(2 * STEP_MS);
}

static const char *screen(int who)
{
    return rig_screen(rigs[who]);
}

static void the_lobby_lists_everyone_with_delay_and_wins(void)
{
    set_up();
    attendance_add_win(&table->server.attendance, (Name){"Bob"});
    join(ANN, INTENT_PLAY);
    CHECK_HAS(screen(ANN), "Waiting           bot");
    rigs[BOB]->station.delay = MILLISECONDS(40);
    join(BOB, INTENT_PLAY);
    pass(100);
    join(EVE, INTENT_WATCH);
    join(CY, INTENT_PLAY);
    pass(2100);
    CHECK_HAS(screen(ANN), "Ann               you        0 ms   0 wins");
    CHECK_HAS(screen(ANN), "Bob               plays     80 ms   1 win");
    CHECK_HAS(screen(ANN), "Cy                next");
    CHECK_HAS(screen(ANN), "Eve               watches");
    CHECK_HAS(screen(CY), "You sit out the next match · 1 in line · 1 watching");
    CHECK_HAS(screen(CY), "space start");
    CHECK_LACKS(screen(EVE), "space start");
    press(CY, " ");
    CHECK_HAS(screen(ANN), "Round 1");
    CHECK_HAS(screen(CY), "Waiting for the next match");
    CHECK_HAS(screen(EVE), "Watching");
    pass(2500);
    CHECK_HAS(screen(BOB), "Your link takes 80 ms");
    CHECK_LACKS(screen(ANN), "link");
    tear_down();
}

static void only_a_player_who_is_alone_is_offered_a_pause(void)
{
    set_up();
    table->server.options.rules.wrap = false;
    join(ANN, INTENT_PLAY);
    join(EVE, INTENT_WATCH);
    press(ANN, " ");
    pass(2200);
    CHECK_HAS(screen(ANN), "space pause");
    CHECK_LACKS(screen(EVE), "pause");
    join(BOB, INTENT_PLAY);
    CHECK_HAS(screen(BOB), "Waiting for a seat");
    CHECK_LACKS(screen(ANN), "pause");
    pass(3000);
    CHECK_HAS(screen(ANN), "space next round");
    CHECK_HAS(screen(EVE), "It goes on in a moment");
    pass(2500);
    CHECK_HAS(screen(BOB), "You");
    press(BOB, "?");
    CHECK_HAS(screen(ANN), "A bot plays for Bob");
    tear_down();
}

static void the_end_of_a_match_shows_who_has_won_most(void)
{
    set_up();
    table->server.options.rules.wrap = false;
    attendance_add_win(&table->server.attendance, (Name){"Ann"});
    for (int win = 0; win < 2; win++) {
        attendance_add_win(&table->server.attendance, (Name){"Cy"});
    }
    join(ANN, INTENT_PLAY);
    join(BOB, INTENT_PLAY);
    join(CY, INTENT_PLAY);
    rigs[EVE]->settings.name = (Name){"Cy"}; /* as when Cy opens a second window */
    join(EVE, INTENT_WATCH);
    press(ANN, " ");
    press(BOB, "?"); /* so a bot wins for Bob */
    for (int second = 0; second < 60 && table_match(table)->play.phase != PHASE_OVER; second++) {
        CHECK_LACKS(screen(ANN), "Wins");
        pass(1000);
    }
    pass(STEP_MS);
    CHECK_HAS(screen(ANN), "Wins: Cy 2 · Ann 1 · Bob 1 · m leave");
    CHECK_HAS(screen(CY), "Waiting for the next match · Wins: Cy 2 · Ann 1 · Bob 1 · m leave");
    CHECK_HAS(screen(EVE), "Watching · Wins: Cy 2 · Ann 1 · Bob 1 · m leave");
    tear_down();
}

static void the_wins_name_three_at_most_and_nobody_without_one(void)
{
    People people = {.list = {{.name = {"Ann"}},
                              {.name = {"Bob"}},
                              {.name = {"Cy"}},
                              {.name = {"Wilhelmina-Josephine-Augusta"}}},
                     .count = 4};
    CHECK_TEXT(people_view_wins(&people).text, "");
    people.list[3].wins = 5;
    CHECK_TEXT(people_view_wins(&people).text, "Wins: Wilhelmina-Josep 5");
    for (int i = 0; i < 3; i++) {
        people.list[i].wins = i + 1;
    }
    CHECK_TEXT(people_view_wins(&people).text, "Wins: Wilhelmina-Josep 5 · Cy 3 · Bob 2");
}

static void an_onlooker_is_still_told_so_when_nobody_has_won(void)
{
    set_up();
    table->server.options.rules.wrap = false;
    join(ANN, INTENT_PLAY);
    join(EVE, INTENT_WATCH);
    press(ANN, " ");
    for (int second = 0; second < 60 && table_match(table)->play.phase != PHASE_OVER; second++) {
        pass(1000);
    }
    pass(STEP_MS);
    CHECK_HAS(screen(EVE), "the match");
    CHECK_HAS(screen(EVE), "Watching");
    tear_down();
}

int main(void)
{
    RUN(the_lobby_lists_everyone_with_delay_and_wins);
    RUN(only_a_player_who_is_alone_is_offered_a_pause);
    RUN(the_end_of_a_match_shows_who_has_won_most);
    RUN(the_wins_name_three_at_most_and_nobody_without_one);
    RUN(an_onlooker_is_still_told_so_when_nobody_has_won);
    return check_report();
}
