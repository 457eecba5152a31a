/* A short tournament. The bots are deterministic, so it gives the same result on every run. */
#include "duel/match.h"
#include "support/check.h"

static double score(Contestant first, Contestant second, MatchRules setup, int rounds)
{
    return match_score(match_play(setup, first, second, 1, rounds));
}

/* Hard is too slow for the standard board here; the benchmark plays that. On a small one the
 * rounds are short, and luck with the food counts for more. */
static const MatchRules small = {.width = 8, .height = 8, .snakes = 2, .foods = 1};
static const MatchRules standard = {.width = 20, .height = 20, .snakes = 2, .foods = 1};

static void hard_beats_the_simple_bots(void)
{
    CHECK(score(contestant_hard, contestant_random, small, 4) >= 99);
    CHECK(score(contestant_hard, contestant_greedy, small, 4) >= 97);
    CHECK(score(contestant_hard, contestant_greedy, match_rules_for_duel(7, 7, true), 2) >= 97);
}

static void each_level_beats_the_one_below(void)
{
    CHECK(score(contestant_hard, contestant_normal, small, 6) > 50);
    CHECK(score(contestant_normal, contestant_easy, standard, 20) >= 75);
}

static void a_beginner_can_beat_easy(void)
{
    const double against_greedy = score(contestant_easy, contestant_greedy, standard, 50);
    CHECK(against_greedy >= 25 && against_greedy <= 60);
}

static void a_person_beats_normal_about_half_as_often_as_easy(void)
{
    const double against_easy = score(contestant_person, contestant_easy, standard, 20);
    const double against_normal = score(contestant_person, contestant_normal, standard, 20);
    CHECK(against_normal >= against_easy / 4 && against_normal <= against_easy * 3 / 4);
}

static void hard_beats_the_coiler_when_food_wilts(void)
{
    const MatchRules wilting = {.width = 10, .height = 10, .snakes = 2, .foods = 1, .wilt = true};
    CHECK(score(contestant_hard, contestant_coiler, wilting, 2) >= 95);
}

static void hard_wins_a_party_of_greedy_snakes(void)
{
    const MatchRules party = {.width = 10, .height = 8, .snakes = 4, .foods = 3, .wilt = true};
    CHECK(score(contestant_hard, contestant_greedy, party, 4) >= 75);
}

int main(void)
{
    RUN(hard_beats_the_simple_bots);
    RUN(each_level_beats_the_one_below);
    RUN(a_beginner_can_beat_easy);
    RUN(a_person_beats_normal_about_half_as_often_as_easy);
    RUN(hard_beats_the_coiler_when_food_wilts);
    RUN(hard_wins_a_party_of_greedy_snakes);
    return check_report();
}
