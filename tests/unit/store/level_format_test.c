/* Level files as people type them, and the ways in which they go wrong. */
#include "store/levels/level_format.h"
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
        CHECK_TEXT(problem.text, "");
    }
}

static void check_fault(const char *text, int line, const char *reason)
{
    if (CHECK(!parse(text))) {
        CHECK_HAS(problem.text, reason);
        CHECK_INT(problem.line, line);
    }
}

static void check_warning(const char *text, int width, int height, int line, const char *reason)
{
    if (CHECK(parse(text))) {
        CHECK_INT(level.width, width);
        CHECK_INT(level.height, height);
        CHECK_HAS(problem.text, reason);
        CHECK_INT(problem.line, line);
    }
}

static void check_size(const char *text, int width, int height)
{
    check_warning(text, width, height, 0, "");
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

static void walls_may_be_drawn_without_a_hash(void)
{
    check_room("XXXXXX\nX@   X\nX  X X\nX    X\nX    X\nXXXXXX\n");
    check_room("██████\n█@░░░█\n█░░█░█\n█░░░░█\n█░░░░█\n██████\n");
    check_room("┌────┐\n│@   │\n│  ┼ │\n│    │\n│    │\n└────┘\n");
    check_room("+----+\n|@   |\n|  | |\n|    |\n|    |\n+----+\n");
    check_room("111111\n1@0001\n100101\n100001\n100001\n111111\n");
    check_room("# mine\n******\n*@   *\n*  * *\n*    *\n*    *\n******\n");
    check_room("@...\n..X.\n....\n....\n");
}

static void a_wall_line_names_more_walls(void)
{
    check_room("wall = X\nstart\nXXXXXX\nX@   X\nX  X X\nX o  X\nX    X\nXXXXXX\nend\n");
    check_room("start\n######\n#@   #\n#  é #\n#    #\n#    #\n######\nend\nWall = 'o é' ; both");
    check_room("wall = X\nstart\n" ROWS "end\n");
    check_room("wall = #\nstart\n######\n#@ █ #\n#  # #\n#    #\n#    #\n######\nend\n");
    check_fault("\nwall = @\nstart\n" ROWS "end\n", 2, "is the start");
}

static void a_bare_frame_is_found_among_other_text(void)
{
    check_room("6 6\n" ROWS);
    check_room("##### My room\n======\n\n" ROWS "\nby me@home\n");
    check_room("######\n#@   #\n\n#  # #\n#    #\n#    #\n######\n");
    check_room("######\n#@   #\n  #  # #\n#    #\n#    #\n######\n");
    check_room("######\n\t#@   #\n\t#  # #\n\t#    #\n\t#    #\n\t######\n");
    check_room("###### top\n#@   # <- the @ starts\n#  # #\n#    #\n#    #\n######\n");
    check_room("6x6\nXXXXXX\nX@   X\nX  X X\nX    X\nX    X\nXXXXXX\n");
}

static void what_only_looks_like_a_slip_is_left_as_drawn(void)
{
    check_size("......\n" ROWS, 6, 7);
    check_size("  ####\n###  ###\n# @    #\n#      #\n########\n", 8, 5);
    check_size("oooooo\no@oooo\noooooo\noooooo\noooooo\noooooo\n", 6, 6);
    check_size("start\n##  ##\n#@   #\n      .\n     #\n#    #\n##  ###\nend\n", 5, 4);
    check_size("start\nXXXXXX\nX@   X\nX    X\nX    X\nX    X\nXXXXXX\nend\n", 4, 4);
    check_size("start\n- v2 -\n#@   #\n#    #\n#    #\n#    #\n######\nend\n", 4, 4);
    check_size("######\n#@ X #\n#    #\n#    #\n#    #\n######\n", 4, 4);
    CHECK(!level_is_wall(&level, (SnakePoint){2, 0}));
}

#define MARKED(row) "start\n######\n#@   #\n" row "\n#    #\n#    #\n######\nend\n"

static void a_level_with_start_and_end_keeps_its_board_and_warns(void)
{
    check_warning(MARKED("\n#    #"), 4, 5, 4, "blank line");
    check_warning(MARKED("  #    #"), 6, 4, 4, "indented");
    check_warning(MARKED("#    # a note"), 11, 4, 4, "past the frame");
    check_warning("start\n######\n #@   #\n #    #\n #    #\n #    #\n ######\nend", 5, 4, 2,
                  "indented");
    check_warning("start\n6 6\n######\n#@   #\n#    #\n#    #\n######\nend", 4, 4, 2,
                  "line of text");
    check_warning("start\n######\n#@   #\n#    #\n#    #\n######\nby me\nend", 4, 4, 7,
                  "line of text");
    check_warning(MARKED("#  █ #"), 4, 4, 4, "`wall = █`");
    check_warning("start\nXXXXXX\nX@   X\nX  X X\nX    X\nX    X\nXXXXXX\nend\n", 4, 4, 4,
                  "`wall = X`");
    CHECK(!level_is_wall(&level, (SnakePoint){2, 1}));
}

static void a_bare_drawing_that_is_in_doubt_warns(void)
{
    check_warning("6 6\n##  ##\n#@   #\n#    #\n######\n", 6, 5, 1, "line of text");
    check_warning("Змея\n##  ##\n#@   #\n#    #\n######\n", 6, 5, 1, "line of text");
    check_warning("##  ##\n#@   # me\n#    #\n######\n", 9, 4, 2, "past the frame");
    check_warning("@...\n..*.\n....\n....\n", 4, 4, 2, "`*` counts as floor");
    check_warning("XXXXXX\nX@   X\nX  # X\nX    X\nX    X\nXXXXXX\n", 6, 6, 1,
                  "`X` counts as floor");
    check_warning("######\n #@   #\n  #    #\n   #    #\n    #    #\n     ######\n", 11, 6, 2,
                  "indented");
}

#define EMPTY_ROWS "######\n#    #\n#    #\n#    #\n#    #\n######\n"

static void a_second_drawing_warns_with_its_line(void)
{
    check_warning(ROWS "\n" EMPTY_ROWS, 4, 10, 8, "a second drawing");
    check_warning("Mine\n" EMPTY_ROWS "\n\n" ROWS, 4, 10, 10, "a second drawing");
    check_warning(ROWS "\n#######\n#     #\n#######\n", 7, 10, 8, "a second drawing");
    check_warning(ROWS "\n# two\n" EMPTY_ROWS, 6, 14, 9, "a second drawing");
    check_warning(ROWS "######\n\n###### two\n" EMPTY_ROWS, 4, 12, 9, "a second drawing");
    check_warning("start\n" ROWS "------\n" EMPTY_ROWS "end\n", 4, 11, 9, "a second drawing");
    check_warning("┌────┐\n│@   │\n│    │\n└────┘\n\n┌────┐\n│    │\n└────┘\n", 4, 5, 6,
                  "a second drawing");
}

static void a_thick_wall_or_a_corridor_is_not_a_second_drawing(void)
{
    Buffer spaced = retype(ROWS EMPTY_ROWS, WITH_BLANK_LINES_BETWEEN);
    check_size(spaced.text, 4, 10);
    buffer_free(&spaced);
    check_size(ROWS EMPTY_ROWS, 4, 10);
    check_size("######\n\n" ROWS "\n######\n", 4, 6);
    check_size(ROWS "# oo #\n" EMPTY_ROWS, 4, 11);
    check_size("......\n######\n\n######\n.@....\n", 6, 5);
}

static void rows_of_one_width_with_no_frame_do_not_warn(void)
{
    check_size("...XX...\n...XX...\n.@.XX.<.\n...XX...\n...XX...\n", 8, 5);
    check_size(". . # # . .\n. @ # # < .\n. . . . . .\n. . # # . .\n", 11, 4);
    check_size("#####---\n#@------\n#-------\n#####---\n", 8, 4);
    check_size("start\n...##...\n.@.##...\n........\n........\n........\n...##...\nend\n", 6, 4);
    check_warning("...XX...\n...XX...\n.@.XX... me\n...XX...\n", 11, 4, 3, "past the frame");
    check_warning("##  ## 1\n#@   # 2\n#    # 3\n##  ## 4\n", 8, 4, 1, "past the frame");
    check_warning("start\n######.\n#@   #\n#    #\n#    #\n#    #\n######\nend\n", 5, 4, 2,
                  "past the frame");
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

#define GAP(marks, row)                                                                            \
    "portals = " marks "\nstart\n###########\n#         #\n# @ a     #\n#         #\n" row         \
    "\n#         #\n###########\nend\n"

static void a_portals_line_makes_portals_of_its_marks(void)
{
    CHECK(parse(GAP("é, a ; two pairs", "# é   a é #")));
    CHECK_TEXT(problem.text, "");
    CHECK_INT(level.portal_pairs, 2);
    CHECK_POINT(level.portals[0].ends[0], 1, 3);
    CHECK_POINT(level.portals[0].ends[1], 7, 3);
    CHECK_POINT(level.portals[1].ends[0], 3, 1);
    CHECK_POINT(level.portals[1].ends[1], 5, 3);
    CHECK(parse(GAP("aa", "#     a A #")) && level.portal_pairs == 1);
    CHECK(parse(GAP("", "#     a   #")) && level.portal_pairs == 0);
}

static void a_faulty_portal_is_refused_with_its_line(void)
{
    check_fault(GAP("a", "#         #"), 5, "`a` has no twin");
    check_fault(GAP("a", "#   a   a #"), 7, "`a` stands a third time");
    check_fault(GAP("ab", "#     a   #"), 1, "`b` is not in the drawing");
    check_fault(GAP("#", "#     a   #"), 1, "`#` is a wall too");
    check_fault(GAP("a@", "#     a   #"), 1, "is the start");
    check_fault(GAP("a", "#         a"), 7, "outer ring");
    check_fault(GAP("a", "#     a#  #"), 7, "floor");
    check_fault(GAP("a", "#a        #") "wrap = yes", 7, "floor");
    check_fault(GAP("ab", "# b   ab  #"), 7, "floor");
}

#define TEN_PAIRS                                                                                  \
    "\nstart\n#######################\n#@\n# 0 1 2 3 4 5 6 7 8 9\n#\n# 0 1 2 3 4 5 6 7 8 "         \
    "9\n#\n#\nend"

static void a_level_has_nine_portals_at_most(void)
{
    CHECK(parse("portals = 123456789" TEN_PAIRS) && level.portal_pairs == 9);
    check_fault("portals = 1234567890" TEN_PAIRS, 1, "`0` is one too many");
}

static uint32_t fingerprint_of(const char *text)
{
    CHECK(parse(text));
    return level_fingerprint(&level);
}

static void the_fingerprint_has_where_portals_lead_and_not_their_marks(void)
{
    const uint32_t two_pairs = fingerprint_of(GAP("ab", "# b   a b #"));
    CHECK(fingerprint_of(GAP("za", "# z   a z #")) == two_pairs);
    CHECK(fingerprint_of(GAP("ab", "# a   b b #")) != two_pairs);
    CHECK(fingerprint_of(GAP("a", "# b   a b #")) != two_pairs);
    CHECK_INT(fingerprint_of(GAP("", "# b   a b #")), 0xD9826A9F); /* as version 1.0 has it */
}

static void the_idea_may_be_nsnakes_comment(void)
{
    CHECK(parse("comment = Cute\n" ROOM));
    CHECK_TEXT(level.idea, "Cute");
    CHECK(parse("idea = \"Small\"\ncomment = Cute\n" ROOM));
    CHECK_TEXT(level.idea, "Small");
}

int main(void)
{
    RUN(a_retyped_level_reads_like_a_clean_one);
    RUN(a_bare_drawing_with_a_gap_in_its_ring_is_all_board);
    RUN(walls_may_be_drawn_without_a_hash);
    RUN(a_wall_line_names_more_walls);
    RUN(a_bare_frame_is_found_among_other_text);
    RUN(what_only_looks_like_a_slip_is_left_as_drawn);
    RUN(a_level_with_start_and_end_keeps_its_board_and_warns);
    RUN(a_bare_drawing_that_is_in_doubt_warns);
    RUN(a_second_drawing_warns_with_its_line);
    RUN(a_thick_wall_or_a_corridor_is_not_a_second_drawing);
    RUN(rows_of_one_width_with_no_frame_do_not_warn);
    RUN(it_wraps_unasked_only_if_that_brings_more_floor_within_reach);
    RUN(each_fault_is_named_with_its_line);
    RUN(the_largest_level_loads_and_one_more_row_does_not);
    RUN(a_portals_line_makes_portals_of_its_marks);
    RUN(a_faulty_portal_is_refused_with_its_line);
    RUN(a_level_has_nine_portals_at_most);
    RUN(the_fingerprint_has_where_portals_lead_and_not_their_marks);
    RUN(the_idea_may_be_nsnakes_comment);
    return check_report();
}
