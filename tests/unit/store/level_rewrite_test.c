/* Saving a level over its old file changes the level, and loses no text. */
#include "core/random.h"
#include "store/levels/level_format.h"
#include "support/check.h"
#include "support/retype.h"
#include "util/field.h"

#include <stdio.h>

#define SAVED "name = Den\nwrap = no\nstart\n######\n#@   #\n#    #\n#    #\n#    #\n######\nend\n"

static void check_saved(const char *old_text, const char *expected)
{
    const Level level = {.name = "Den", .width = 4, .height = 4};
    Buffer text = {0};
    level_rewrite(span_of(old_text), &level, &text);
    CHECK_TEXT(text.text, expected);
    buffer_free(&text);
}

static void text_round_a_bare_frame_becomes_comments(void)
{
    check_saved("; my first level\n# two\nTitle\n\n"
                "######\n#@   #\n\n#    # <-\n#    #\n#    #\n######\n\nby me",
                "; my first level\n# two\n; Title\n\n" SAVED "; #    # <-\n\n; by me\n");
}

static void text_that_counted_as_floor_becomes_comments(void)
{
    check_saved("; 1\n; 2\n##  ##\n#@   #\n#    # !\n#дом #\n##  ##\n6 6\n",
                "; 1\n; 2\n" SAVED "; #    # !\n; #дом #\n; 6 6\n");
    check_saved("start\n\n# v2 #\n#@   #\n#    # why\n#    #\n#    #\n######\n\nend\n",
                "; # v2 #\n" SAVED "; #    # why\n");
}

static void marks_of_the_picture_do_not_become_comments(void)
{
    check_saved("", SAVED);
    check_saved("XXXXXX\nX@~~~X\nX oo X\nXo *oX\nXXxxXX\nXXXXXX\n", SAVED);
    check_saved("portals = ab\nstart\n######\n#@ab #\n# ba #\n#    #\n#    #\n######\nend\n",
                SAVED);
    check_saved("start\nend\n" SAVED, SAVED);
}

enum { MOST_TEXTS = 32 };

/* A file as someone might type it, and each piece of text in it. */
typedef struct {
    Random random;
    Buffer text;
    Phrase texts[MOST_TEXTS];
    int text_count;
} TypedFile;

static bool one_in(TypedFile *file, int count)
{
    return random_below(&file->random, count) == 0;
}

/* The number makes each text unlike the others. */
static void add_text(TypedFile *file, const char *prefix)
{
    static const char *const words[] = {"my level", "Exit", "end of it", "Змея", "caf\xE9 #"};
    Phrase *text = &file->texts[file->text_count++];
    APPEND(text->text, "%s%s (%d)", prefix, words[random_below(&file->random, COUNT_OF(words))],
           file->text_count);
    buffer_add(&file->text, span_of(text->text));
}

static void add_lines_of_text(TypedFile *file, bool has_keys)
{
    for (int count = random_below(&file->random, 4); count > 0; count--) {
        if (has_keys && one_in(file, 3)) {
            buffer_add(&file->text, span_of(one_in(file, 2) ? "wrap = no " : "wall = X "));
            add_text(file, "; ");
        } else if (one_in(file, 2)) {
            add_text(file, one_in(file, 2) ? "; " : "# ");
        } else {
            add_text(file, has_keys ? "author = " : "");
        }
        buffer_add(&file->text, span_of(one_in(file, 4) ? "\n\n" : "\n"));
    }
}

static void add_drawing(TypedFile *file)
{
    static const char *const walls[] = {"#", "#", "X", "█", "*"};
    const char *wall = walls[random_below(&file->random, COUNT_OF(walls))];
    const char *floor = one_in(file, 2) ? " " : ".";
    const int side = 6 + random_below(&file->random, 5);
    const bool has_gaps = one_in(file, 3);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const bool on_ring = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            const bool is_wall = on_ring ? !(has_gaps && one_in(file, 5)) : one_in(file, 8);
            const char *mark = is_wall ? wall : floor;
            buffer_add(&file->text, span_of(x == 2 && y == 2 ? "@" : mark));
        }
        if (one_in(file, 8)) {
            buffer_add(&file->text, span_of(" "));
            add_text(file, one_in(file, 2) ? "<- " : "");
        }
        buffer_add(&file->text, span_of(one_in(file, 20) ? "\n\n" : "\n"));
    }
}

static void type_file(TypedFile *file)
{
    const bool has_keys = one_in(file, 3);
    add_lines_of_text(file, has_keys);
    if (has_keys) {
        buffer_add(&file->text, span_of("start\n"));
        add_lines_of_text(file, false);
    }
    add_drawing(file);
    buffer_add(&file->text, span_of(has_keys ? "end\n" : ""));
    add_lines_of_text(file, has_keys);
    Buffer retyped = retype(file->text.text, (Retyping)random_below(&file->random, RETYPINGS));
    buffer_free(&file->text);
    file->text = retyped;
}

static void change_level(Level *level)
{
    APPEND(level->name, " 2");
    level->wrap = !level->wrap;
    level->height++;
    level_add_wall(level, (SnakePoint){0, level->height - 1});
    level->portals[0] = (PortalPair){{{1, level->height - 1}, {3, level->height - 1}}};
    level->portal_pairs = 1;
}

static bool check_save(const TypedFile *file, const Level *level)
{
    Buffer once = {0};
    Buffer twice = {0};
    Level loaded;
    Problem problem;
    level_rewrite(buffer_span(&file->text), level, &once);
    level_rewrite(buffer_span(&once), level, &twice);
    bool holds = CHECK(level_parse_sketch(buffer_span(&once), "", &loaded, &problem)) &&
                 CHECK(level_equal(&loaded, level)) && CHECK_TEXT(problem.text, "") &&
                 CHECK_TEXT(twice.text, once.text);
    for (int i = 0; holds && i < file->text_count; i++) {
        holds = CHECK_HAS(once.text, file->texts[i].text);
    }
    buffer_free(&once);
    buffer_free(&twice);
    return holds;
}

static void any_file_that_loads_is_saved_with_all_its_text_and_then_stays_the_same(void)
{
    enum { SEEDS = 1000 };
    int saved = 0;
    bool holds = true;
    for (int seed = 0; holds && seed < SEEDS; seed++) {
        TypedFile file = {.random = {(uint64_t)seed}};
        type_file(&file);
        Level level;
        Problem problem;
        if (level_parse_sketch(buffer_span(&file.text), "Den", &level, &problem)) {
            change_level(&level);
            holds = check_save(&file, &level);
            saved++;
        }
        if (!holds) {
            printf("with seed %d:\n%s\n", seed, file.text.text);
        }
        buffer_free(&file.text);
    }
    CHECK(saved > SEEDS * 9 / 10);
}

int main(void)
{
    RUN(text_round_a_bare_frame_becomes_comments);
    RUN(text_that_counted_as_floor_becomes_comments);
    RUN(marks_of_the_picture_do_not_become_comments);
    RUN(any_file_that_loads_is_saved_with_all_its_text_and_then_stays_the_same);
    return check_report();
}
