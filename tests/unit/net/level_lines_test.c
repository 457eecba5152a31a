/* A level on its way from the host to a guest. */
#include "support/check.h"
#include "support/table.h"

#include <string.h>

static void start_on(Table *table, const LevelChoice *choice)
{
    host_set_level(&table->host, choice, &(Notices){0}, table->net.now);
    table_start(table, 10);
}

static const Level *level_at(const TableEnd *end)
{
    return &record_last_game(&end->run->record)->rules.level;
}

static void the_largest_level_arrives_whole_even_for_a_latecomer(void)
{
    LevelChoice choice = {ON_LEVEL,
                          .level = {.width = SNAKE_MAX_SIDE,
                                    .height = SNAKE_MAX_SIDE,
                                    .wrap = true,
                                    .start = {3, 200},
                                    .portals = {{{{2, 2}, {250, 9}}}, {{{7, 7}, {9, 99}}}},
                                    .portal_pairs = 2}};
    memset(choice.level.name, 'n', LEVEL_NAME_CAPACITY - 1);
    level_add_wall(&choice.level, (SnakePoint){0, 0});
    level_add_wall(&choice.level, (SnakePoint){255, 255});
    Table *table = table_new("human guest guest");
    const TableGuest *ann = table_join(table, "Ann", 0);
    start_on(table, &choice);
    CHECK(table_await_tick(table, &ann->end, 3));
    const TableGuest *bob = table_join(table, "Bob", 0);
    CHECK(table_await_tick(table, &bob->end, 3));
    CHECK(level_equal(level_at(&ann->end), &choice.level));
    CHECK(level_equal(level_at(&bob->end), &choice.level));
    table_free(table);
}

static void each_round_has_a_new_maze_and_the_next_match_need_have_none(void)
{
    Table *table = table_new("greedy guest");
    const TableGuest *ann = table_join(table, "Ann", 0);
    start_on(table, &(LevelChoice){ON_MAZES, .maze_size = {14, 12}});
    const uint32_t first = level_fingerprint(level_at(&table->host_end));
    for (int second = 0; second < 600 && match_has_board(table_match(table)); second++) {
        table_wait(table, 1000);
        if (table->host_end.run->record.count == 2) {
            CHECK(level_fingerprint(level_at(&ann->end)) != first);
        }
        host_request(&table->host, REQUEST_GO, table->net.now);
    }
    CHECK_HAS(buffer_span(&ann->end.kept).start, "game = 3\nsize = 14x12");
    CHECK_TEXT(buffer_span(&ann->end.kept).start, buffer_span(&table->host_end.kept).start);

    start_on(table, &(LevelChoice){.kind = ON_OPEN_BOARD});
    table_wait(table, 1);
    CHECK(table_await_tick(table, &ann->end, 3));
    CHECK(!ann->end.run->record.games[0].rules.on_level);
    table_free(table);
}

static const Guest *tell_guest(Table *table, const char *lines)
{
    Stranger *host = table_add_stranger(table);
    stranger_listen(host);
    const TableGuest *ann = table_join(table, "Ann", 0);
    stranger_say(host, "snake 2\nseats 2 1\n");
    stranger_say(host, lines);
    stranger_say(host, "match 1\n");
    table_wait(table, 1);
    return &ann->guest;
}

static void a_guest_refuses_what_is_no_playable_level(void)
{
    static const char *const cases[] = {
        "cells @\n",
        "level rooms\n",
        "level 3 9 Thin\n",
        "level 257 4 Wide\n",
        "level 4 4 Short\ncells @..............\n",
        "level 4 4 Long\ncells @................\n",
        "level 4 4 No start\ncells ................\n",
        "level 4 4 Two starts\ncells @..............@\n",
        "level 4 4 Odd mark\ncells @..............j\n",
        "level 4 4 No room\ncells @..#...#########\n",
        "level 7 4 No twin\ncells @.......a...................\n",
        "level 7 4 Triplets\ncells @.......a.a.a...............\n",
        "level 7 4 No first pair\ncells @.......b.b.................\n",
        "level 7 4 Blocked\ncells @.......a#a.................\n",
        "mazes 11 30\n",
        "mazes 30 257\n",
        "mazes 30 18\ncells .\n",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Table *table = table_new(NULL);
        CHECK_HAS(tell_guest(table, cases[i])->reason.text, "makes no sense");
        table_free(table);
    }
}

static void the_name_is_only_text_and_the_level_decides_the_size(void)
{
    Table *table = table_new(NULL);
    const Guest *guest = tell_guest(table, "level 7 4 ../\033[2J\nrule size 99x99\n"
                                           "cells @.......a.a...\ncells ..............\n");
    if (CHECK(match_has_board(&guest->match))) {
        const Rules *rules = &guest->match.play.run.record.games[0].rules;
        CHECK_TEXT(rules->level.name, "../?[2J");
        CHECK(size_equal(rules->size, (Size){7, 4}));
    }
    table_free(table);
}

int main(void)
{
    RUN(the_largest_level_arrives_whole_even_for_a_latecomer);
    RUN(each_round_has_a_new_maze_and_the_next_match_need_have_none);
    RUN(a_guest_refuses_what_is_no_playable_level);
    RUN(the_name_is_only_text_and_the_level_decides_the_size);
    return check_report();
}
