/* Which level answers to a name. */
#include "store/levels/level_catalog.h"
#include "support/check.h"
#include "support/scratch.h"

#define OWN DATA "levels/"
#define THEIRS ".local/share/nsnake/levels/"
#define FRAMED "start\n######\n#@   #\n#    #\n#    #\n#    #\n######\nend\n"

static LevelEntry entry;

static void check_found(const char *wanted, const char *path)
{
    if (CHECK(level_catalog_find(wanted, &entry))) {
        CHECK_HAS(entry.path, path);
    }
}

static void a_file_name_wins_over_a_title_and_then_an_own_level_over_another(void)
{
    home_renew();
    scratch_write("my-den", FRAMED);
    check_found("my-den", "my-den");
    scratch_write(THEIRS "a.nsnake", "name = My-Den\n" FRAMED);
    scratch_write(THEIRS "b.nsnake", "name = My-Den\n" FRAMED);
    check_found("my-den", THEIRS "a.nsnake");
    scratch_write(OWN "z.nsnake", "name = Other\n" FRAMED "name = \"MY-DEN\"\n");
    check_found("my-den", OWN "z.nsnake");
    scratch_write(THEIRS "my-den.nsnake", FRAMED);
    check_found("my-den", THEIRS "my-den.nsnake");
    scratch_write(OWN "My-Den.txt", FRAMED);
    check_found("my-den", OWN "My-Den.txt");
    CHECK(entry.loads && entry.level.width == 4);
    check_found("my-den.nsnake", THEIRS "my-den.nsnake");
}

static void a_built_in_level_gives_way_only_to_an_own_file_of_its_name(void)
{
    home_renew();
    scratch_write(THEIRS "pond.nsnake", FRAMED);
    scratch_write(OWN "mine.nsnake", "name = Pond\n" FRAMED);
    CHECK(level_catalog_find("pond", &entry) && entry.source == LEVEL_BUILT_IN);
    scratch_write(OWN "pond.nsnake", FRAMED);
    check_found("pond", OWN "pond.nsnake");
}

static void a_level_that_does_not_load_answers_only_to_its_file_name(void)
{
    home_renew();
    scratch_write(OWN "no-start.nsnake", "name = Half done\nstart\n######\nend\n");
    CHECK(!level_catalog_find("half done", &entry));
    check_found("no-start", OWN "no-start.nsnake");
    CHECK(!entry.loads && entry.problem.text[0]);
}

int main(void)
{
    RUN(a_file_name_wins_over_a_title_and_then_an_own_level_over_another);
    RUN(a_built_in_level_gives_way_only_to_an_own_file_of_its_name);
    RUN(a_level_that_does_not_load_answers_only_to_its_file_name);
    return check_report();
}
