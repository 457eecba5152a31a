/* A short tournament. The bots are deterministic, so it gives the same result on every run. */
#include "duel/match.h"
#include "support/check.h"

static double score(Contestant first, Contestant second, Venue venue, int rounds)
{
    return match_score(match_play(venue, first, second, 1, rounds));
}

/* Hard is too slow for the standard board here; the benchmark plays that. On a small one the
 * rounds are short, and luck with the food counts for more. */
static const Venue small = {8, 8, 2, 1, false, false};
static const Venue standard = {20, 20, 2, 1, false, false};

static void hard_beats_the_simple_bots(void)
{
    CHECK(score(contestant_hard, contestant_random, small, 4) >= 99);
    CHECK(score(contestant_hard, contestant_greedy, small, 4) >= 97);
    CHECK(score(contestant_hard, contestant_greedy, venue_for_duel(7, 7, true), 2) >= 97);
}

static void each_level_beats_the_one_below(void)
{
    CHECK(score(contestant_hard, contestant_normal, small, 10) > 50);
    CHECK(score(contestant_normal, contestant_easy, standard, 20) >= 75);
}

static void a_beginner_can_beat_easy(void)
{
    const double against_greedy = score(contestant_easy, contestant_greedy, standard, 100);
    CHECK(against_greedy >= 25 && against_greedy <= 60);
}

int main(void)
{
    RUN(hard_beats_the_simple_bots);
    RUN(each_level_beats_the_one_below);
    RUN(a_beginner_can_beat_easy);
    return check_report();
}
