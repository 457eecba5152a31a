/* A short tournament. The bots are deterministic, so it gives the same result on every run. */
#include "duel/match.h"
#include "support/check.h"

#include <stddef.h>

static double score(DuelistStyle first, DuelistStyle second, Venue venue, int rounds)
{
    return match_score(match_play(venue, (Contestant){"first", first, NULL},
                                  (Contestant){"second", second, NULL}, 1, rounds));
}

/* Hard is too slow for the standard board here; the benchmark plays that. On a small one the
 * rounds are short, and luck with the food counts for more. */
static const Venue small = {8, 8, false};
static const Venue standard = {20, 20, false};

static void hard_beats_the_simple_bots(void)
{
    CHECK(score(DUELIST_HARD, DUELIST_RANDOM, small, 4) >= 99);
    CHECK(score(DUELIST_HARD, DUELIST_GREEDY, small, 4) >= 97);
    CHECK(score(DUELIST_HARD, DUELIST_GREEDY, (Venue){7, 7, true}, 2) >= 97);
}

static void each_level_beats_the_one_below(void)
{
    CHECK(score(DUELIST_HARD, DUELIST_NORMAL, small, 10) > 50);
    CHECK(score(DUELIST_NORMAL, DUELIST_EASY, standard, 20) >= 75);
}

static void a_beginner_can_beat_easy(void)
{
    const double against_greedy = score(DUELIST_EASY, DUELIST_GREEDY, standard, 100);
    CHECK(against_greedy >= 25 && against_greedy <= 60);
}

int main(void)
{
    RUN(hard_beats_the_simple_bots);
    RUN(each_level_beats_the_one_below);
    RUN(a_beginner_can_beat_easy);
    return check_report();
}
