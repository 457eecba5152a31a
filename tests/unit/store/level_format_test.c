/* Level files as people type them, and the ways in which they go wrong. */
#include "store/level_format.h"
#include "support/picture.h"
#include "support/retype.h"

#define ROWS "######\n#@   #\n#  # #\n#    #\n#    #\n######\n"
#define ROOM "name = Café\nwrap = no\nstart\n" ROWS "end\n"

static Level level;
static Problem problem;

static bool parse(const char *text)
{
    return level_parse(span_of(text), "file name", WRAP_UNSAID, &level, &problem);
}

static void check_room(const char *text)
{
    if (CHECK(parse(text))) {
        CHECK(level.width == 4 && level.height == 4 && !level.wrap);
        CHECK(level_is_wall(&level, (SnakePoint){2, 1}));
        CHECK_POINT(level.start, 0, 0);
    }
}

static void check_fault(const char *text, int line, const char *reason)
{
    if (CHECK(!parse(text))) {
        CHECK_HAS(problem.text, reason);
        CHECK_INT(problem.line, line);
    }
}

static void a_retyped_level_reads_like_a_clean_one(void)
{
    for (Retyping how = WITH_CRLF; how < WITH_BLANK_LINES_BETWEEN; how++) {
        Buffer marked = retype(ROOM, how);
        Buffer bare = retype(ROWS, how);
        check_room(marked.text);
        CHECK_TEXT(level.name, "Café");
        check_room(bare.text);
        CHECK_TEXT(level.name, "file name");
        buffer_free(&marked);
        buffer_free(&bare);
    }
    check_room(
        "; mine\nauthor = me\nWRAP = No\nSTART\n\n######\n#@··=#\n#..#\n#\n#\n######\n\nEND");
}

static void a_bare_drawing_with_a_gap_in_its_ring_is_all_board(void)
{
    CHECK(parse("## ##\n#@  #\n\n#####\n"));
    CHECK(level.width == 5 && level.height == 4);
    CHECK_POINT(level.start, 1, 1);
}

static void it_wraps_unasked_only_if_that_brings_more_floor_within_reach(void)
{
    CHECK(parse("@.#..\n..#..\n..#..\n..#..\n") && level.wrap);
    CHECK(parse("@.#..\n..#..\n.....\n..#..\n") && !level.wrap);
}

static void each_fault_is_named_with_its_line(void)
{
    check_fault("name = x\n" ROWS, 1, "needs a `start` line");
    check_fault(ROWS "end\n", 7, "needs a `start` line");
    check_fault("\nstart\n" ROWS, 2, "no `end`");
    check_fault(ROOM "start\n", 11, "a second `start`");
    check_fault("my level\nstart\n" ROWS "end\n", 1, "not a `key = value` line");
    check_fault("wrap = maybe\nstart\n" ROWS "end\n", 1, "wrap must be yes or no");
    check_fault("start\n#@####\n#\n#\n#\n#\n######\nend\n", 2, "on the outer ring");
    check_fault("####\n@...\n####\n###.\n", 2, "no room for food");
}

static void the_largest_level_loads_and_one_more_row_does_not(void)
{
    Buffer text = {0};
    buffer_format(&text, "start\n%0*d\n.@\n", SNAKE_MAX_SIDE + 2, 0);
    for (int row = 0; row < SNAKE_MAX_SIDE; row++) {
        buffer_format(&text, ".\n");
    }
    buffer_format(&text, "end\n");
    CHECK(parse(text.text) && level.width == SNAKE_MAX_SIDE && level.height == SNAKE_MAX_SIDE);
    Buffer taller = replaced(text.text, "end", ".\nend");
    check_fault(taller.text, SNAKE_MAX_SIDE + 4, "too large");
    buffer_free(&taller);
    buffer_free(&text);
}

int main(void)
{
    RUN(a_retyped_level_reads_like_a_clean_one);
    RUN(a_bare_drawing_with_a_gap_in_its_ring_is_all_board);
    RUN(it_wraps_unasked_only_if_that_brings_more_floor_within_reach);
    RUN(each_fault_is_named_with_its_line);
    RUN(the_largest_level_loads_and_one_more_row_does_not);
    return check_report();
}
