/* The level editor, with made-up keys and mouse. */
#include "screens/editor/view.h"
#include "store/levels/level_format.h"
#include "support/picture.h"
#include "support/rig.h"

/* The cursor starts in the middle, on (4,2). */
static const char small_level[] = "name = Small\nwrap = no\nstart\n"
                                  "##########\n"
                                  "#        #\n"
                                  "#@       #\n"
                                  "#        #\n"
                                  "#        #\n"
                                  "#        #\n"
                                  "##########\nend\n";

static void open_text(Rig *rig, const char *text)
{
    Opening opening = {.kind = OPEN_EDITOR};
    Problem problem;
    CHECK(level_parse(span_of(text), "", WRAP_UNSAID, &opening.level.level, &problem));
    rig_open(rig, &opening);
}

static Rig *open_small(void)
{
    Rig *rig = rig_new();
    open_text(rig, small_level);
    return rig;
}

static const Level *level_of(const Rig *rig)
{
    return editor_level(rig_editor(rig));
}

#define CHECK_DRAWING(rig, ...) check_drawing(HERE, (rig), PICTURE(__VA_ARGS__))
static void check_drawing(Place place, const Rig *rig, Picture rows)
{
    Buffer actual = {0};
    Buffer expected = {0};
    for (SnakePoint point = {0, 0}; point.y < level_of(rig)->height; point.y++) {
        for (point.x = 0; point.x < level_of(rig)->width; point.x++) {
            buffer_format(&actual, "%c", level_mark_at(level_of(rig), point, '.'));
        }
        buffer_format(&actual, "\n");
    }
    for (; *rows; rows++) {
        buffer_format(&expected, "%s\n", *rows);
    }
    check_text(place, actual.text, expected.text);
    buffer_free(&actual);
    buffer_free(&expected);
}

static void mouse(Rig *rig, MouseMove move, bool is_right, int x, int y)
{
    const Viewport view = editor_viewport(rig_editor(rig));
    const Rect cell = layout_cell(&view.layout, (SnakePoint){x - view.cells.x, y - view.cells.y});
    rig_input(rig,
              (Input){INPUT_MOUSE, .mouse = {move, is_right, cell.x + cell.width - 1, cell.y}});
}

static void drag(Rig *rig, bool is_right, SnakePoint from, SnakePoint to)
{
    mouse(rig, MOUSE_PRESS, is_right, from.x, from.y);
    mouse(rig, MOUSE_DRAG, is_right, to.x, to.y);
    mouse(rig, MOUSE_RELEASE, is_right, to.x, to.y);
}

static void the_keys_draw_erase_and_place_and_a_stroke_is_one_step(void)
{
    Rig *rig = open_small();
    rig_keys(rig, " ↓↓\n→→→→→\n←x↑↑↑↑↑↑b");
    CHECK_DRAWING(rig, "......@.", "........", "....#...", "........", "....##.#");
    rig_keys(rig, "uu");
    CHECK_DRAWING(rig, "........", "@.......", "....#...", "........", "....####");
    rig_keys(rig, "u");
    CHECK_DRAWING(rig, "........", "@.......", "....#...", "........", "........");
    rig_keys(rig, "uu");
    CHECK_HAS(rig_screen(rig), "Nothing to undo");
    rig_keys(rig, "rr r");
    CHECK_HAS(rig_screen(rig), "Nothing to redo");
    CHECK_DRAWING(rig, "......#.", "@.......", "....#...", "........", "....####");
    rig_free(rig);
}

static void a_drag_draws_a_whole_line_and_spares_the_start(void)
{
    Rig *rig = open_small();
    CHECK_INT(app_mouse_reports(rig->app), REPORT_DRAGS);
    drag(rig, false, (SnakePoint){7, 1}, (SnakePoint){-3, 1});
    drag(rig, false, (SnakePoint){2, 1}, (SnakePoint){3, 1});
    drag(rig, true, (SnakePoint){6, 4}, (SnakePoint){6, 0});
    CHECK_DRAWING(rig, "........", "@#..##.#", "........", "........", "........");
    drag(rig, false, (SnakePoint){0, 1}, (SnakePoint){6, 1});
    drag(rig, false, (SnakePoint){-1, 3}, (SnakePoint){5, 3});
    CHECK_DRAWING(rig, "........", ".#..##@#", "........", "........", "........");
    rig_keys(rig, "?");
    CHECK_INT(app_mouse_reports(rig->app), REPORT_CLICKS);
    rig_free(rig);
}

static void mirrors_repeat_walls_across_down_and_both(void)
{
    Rig *rig = open_small();
    rig_keys(rig, "↑↑m →m →↓m →");
    CHECK_DRAWING(rig, "...###..", "@#....#.", "........", ".#....#.", ".....#..");
    rig_keys(rig, " m←x");
    CHECK_DRAWING(rig, "...###..", "@#.....#", "........", "##....##", ".....#..");
    rig_free(rig);
}

static void it_says_why_a_level_cannot_be_played_and_will_not_save_or_try_it(void)
{
    Rig *rig = open_small();
    rig_keys(rig, "p");
    CHECK_HAS(rig_screen(rig), "Now place the portal's twin");
    CHECK_LACKS(rig_screen(rig), "Unplayable");
    rig_keys(rig, "→→→p");
    CHECK_HAS(rig_screen(rig), "the portal at 7,2 needs floor on all four sides");
    rig_keys(rig, "f");
    CHECK_HAS(rig_screen(rig), "Not saved: the portal at 7,2");
    rig_keys(rig, "t");
    CHECK_HAS(rig_screen(rig), "It cannot be played");
    CHECK_INT(rig->memory.level.length, 0);
    rig_keys(rig, "\n←\nf");
    CHECK_HAS(rig->memory.level.text, "portals = a\nstart\n");
    CHECK_HAS(rig->memory.level.text, "#    a a #");
    rig_keys(rig, "x");
    CHECK_INT(level_of(rig)->portal_pairs, 0);
    drag(rig, false, (SnakePoint){1, 0}, (SnakePoint){1, 4});
    CHECK_HAS(rig_screen(rig), "Unplayable: no room for food");
    rig_free(rig);
}

static int count_glyphs(const Rig *rig, uint32_t glyph)
{
    const Rect board = editor_viewport(rig_editor(rig)).layout.inside;
    int count = 0;
    for (int i = 0; i < board.width * board.height; i++) {
        const int x = board.x + i % board.width;
        count += canvas_get(&rig->app->canvas, x, board.y + i / board.width).glyph == glyph;
    }
    return count;
}

static void it_marks_sealed_floor_and_dead_ends_as_they_are_drawn(void)
{
    Rig *rig = open_small();
    drag(rig, false, (SnakePoint){5, 0}, (SnakePoint){5, 4});
    CHECK_HAS(rig_screen(rig), "10 sealed off");
    CHECK_INT(count_glyphs(rig, U'×'), 10);
    drag(rig, false, (SnakePoint){3, 0}, (SnakePoint){3, 2});
    CHECK_HAS(rig_screen(rig), "3 in dead ends, where no food grows");
    CHECK_INT(count_glyphs(rig, U'·'), 3);
    rig_keys(rig, "n");
    rig_select(rig, "Wrap");
    rig_keys(rig, "→\n");
    CHECK_INT(count_glyphs(rig, U'×'), 0);
    rig_free(rig);
}

static void a_name_takes_any_letter_and_a_size_passes_through_small_ones_unharmed(void)
{
    Rig *rig = open_small();
    rig_keys(rig, "→→→ n\x7f\x7f\x7f\x7f\x7f q wé\x7f");
    rig_input(rig, (Input){INPUT_TEXT, .key = U'ц'});
    rig_input(rig, (Input){INPUT_TEXT, .key = '\n'});
    rig_keys(rig, " ↓10↓←←\n");
    CHECK_TEXT(level_of(rig)->name, "q wц");
    CHECK_DRAWING(rig, "..........", "@.........", ".......#..", "..........");
    rig_keys(rig, "u");
    CHECK(level_of(rig)->width == 8 && level_of(rig)->height == 5);
    CHECK_TEXT(level_of(rig)->name, "Small");
    rig_free(rig);
}

static void a_large_level_scrolls_and_the_mouse_still_finds_its_cells(void)
{
    Rig *rig = open_small();
    rig_keys(rig, "n↓256↓256\n");
    for (int i = 0; i < 254; i++) {
        app_input(rig->app, (Input){INPUT_KEY, .key = PRESS_RIGHT}, rig->now);
        app_input(rig->app, (Input){INPUT_KEY, .key = PRESS_DOWN}, rig->now);
    }
    CHECK_HAS(rig_screen(rig), "←");
    drag(rig, false, (SnakePoint){250, 240}, (SnakePoint){250, 240});
    CHECK(level_is_wall(level_of(rig), (SnakePoint){250, 240}));
    CHECK_INT(editor_viewport(rig_editor(rig)).cells.x, 256 - 39);
    app_resize(rig->app, 8, 5, rig->now);
    CHECK_HAS(rig_screen(rig), "small");
    rig_free(rig);
}

static void a_trial_comes_back_and_keeps_no_score(void)
{
    Rig *rig = open_small();
    rig_keys(rig, " t");
    CHECK_HAS(rig_screen(rig), "Ready");
    CHECK_INT(app_mouse_reports(rig->app), REPORT_CLICKS);
    rig_keys(rig, "↓→");
    rig_wait(rig, 5000);
    CHECK_HAS(rig_screen(rig), "Game over");
    CHECK_POINT(snake_board_segment(run_board(&rig_demo(rig)->run), 0, 0), 3, 2);
    rig_keys(rig, "\x1bv");
    rig_wait(rig, 3000);
    CHECK(snake_board_score(run_board(&rig_demo(rig)->run), 0) > 3);
    rig_keys(rig, "\x1b");
    CHECK_HAS(rig_screen(rig), "unsaved");
    CHECK(rig->memory.book.count == 0 && rig->memory.save_count == 0);
    rig_free(rig);
}

static void it_asks_before_it_overwrites_another_level(void)
{
    Rig *rig = open_small();
    rig->memory.name_is_taken = true;
    rig_keys(rig, " \x13");
    CHECK_HAS(rig_screen(rig), "You have a level of that name");
    rig_keys(rig, "\n");
    CHECK_INT(rig->memory.level.length, 0);
    rig_keys(rig, "f");
    rig_choose(rig, "Overwrite it");
    CHECK_HAS(rig->memory.level.text, "#    #   #");
    CHECK_LACKS(rig_screen(rig), "unsaved");
    CHECK_INT(rig->memory.draft.length, 0);
    rig_free(rig);
}

static void unsaved_work_comes_back_until_it_is_thrown_away(void)
{
    Rig *rig = open_small();
    rig_keys(rig, " →→pq");
    CHECK(app_is_done(rig->app));
    CHECK_HAS(rig->memory.notices.text[0], "unsaved work is kept");
    rig->memory.notices = (Notices){0};
    open_text(rig, small_level);
    CHECK_HAS(rig_screen(rig), "Your unsaved work is back");
    CHECK_DRAWING(rig, "........", "@.......", "....#.a.", "........", "........");
    rig_keys(rig, "\x1b");
    rig_choose(rig, "Throw it away");
    CHECK(app_is_done(rig->app));
    CHECK(rig->memory.draft.length == 0 && rig->memory.level.length == 0);
    rig_free(rig);
}

static void the_command_that_goes_on_can_be_pasted_into_a_shell(void)
{
    static const char *const cases[][2] = {
        {"", "`snake edit` goes"},
        {"/a/b-2.nsnake", "`snake edit /a/b-2.nsnake` goes"},
        {"Al's $5 maze", "`snake edit 'Al'\\''s $5 maze'` goes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = open_small();
        APPEND(rig_editor(rig)->file.origin, "%s", cases[i][0]);
        rig_keys(rig, " q");
        CHECK_HAS(rig->memory.notices.text[0], cases[i][1]);
        rig_free(rig);
    }
}

static void the_cursor_does_not_look_like_a_portal(void)
{
    Rig *rig = open_small();
    CHECK_HAS(rig_screen(rig), ">");
    CHECK_LACKS(rig_screen(rig), "[");
    rig_free(rig);
}

static void on_a_full_disk_it_stays_open_and_says_so(void)
{
    Rig *rig = open_small();
    rig->memory.is_full = true;
    rig_keys(rig, " \x1b");
    rig_choose(rig, "Save it");
    CHECK_HAS(rig_screen(rig), "the disk is full");
    rig_keys(rig, "\x1b");
    rig_choose(rig, "Keep it for later");
    CHECK(!app_is_done(rig->app));
    CHECK(!editor_is_saved(rig_editor(rig)));
    rig_free(rig);
}

static void the_levels_page_opens_the_editor_and_is_returned_to(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Levels");
    rig_select(rig, "Pillars");
    rig_keys(rig, "e");
    CHECK_TEXT(level_of(rig)->name, "Pillars");
    rig_keys(rig, "\x1b");
    CHECK_HAS(rig_screen(rig), "▶ Pillars");
    rig_choose(rig, "Draw a new level");
    rig_keys(rig, " \x1b");
    rig_choose(rig, "Save it");
    CHECK_HAS(rig_screen(rig), "Save as");
    rig_keys(rig, "Mine\n");
    CHECK_HAS(rig->memory.level.text, "name = Mine\n");
    CHECK_HAS(rig_screen(rig), "Saved as Mine in memory");
    rig_keys(rig, "↓n");
    CHECK_TEXT(level_of(rig)->name, level_blank().name);
    rig_free(rig);
}

static void the_mouse_places_the_start_and_portals(void)
{
    Rig *rig = open_small();
    rig_click_on(rig, " start  portal");
    CHECK_HAS(rig_screen(rig), "▶start");
    drag(rig, false, (SnakePoint){7, 4}, (SnakePoint){7, 4});
    rig_click_on(rig, " portal ");
    drag(rig, false, (SnakePoint){2, 1}, (SnakePoint){2, 1});
    CHECK_HAS(rig_screen(rig), "click where it goes");
    drag(rig, false, (SnakePoint){4, 3}, (SnakePoint){5, 3});
    rig_click_on(rig, " wall  start");
    drag(rig, false, (SnakePoint){0, 0}, (SnakePoint){1, 0});
    CHECK_DRAWING(rig, "##......", "..a.....", "........", ".....a..", ".......@");
    rig_keys(rig, "uu");
    CHECK_DRAWING(rig, "........", "..a.....", "........", "........", ".......@");
    rig_free(rig);
}

int main(void)
{
    RUN(the_keys_draw_erase_and_place_and_a_stroke_is_one_step);
    RUN(a_drag_draws_a_whole_line_and_spares_the_start);
    RUN(mirrors_repeat_walls_across_down_and_both);
    RUN(it_says_why_a_level_cannot_be_played_and_will_not_save_or_try_it);
    RUN(it_marks_sealed_floor_and_dead_ends_as_they_are_drawn);
    RUN(a_name_takes_any_letter_and_a_size_passes_through_small_ones_unharmed);
    RUN(a_large_level_scrolls_and_the_mouse_still_finds_its_cells);
    RUN(a_trial_comes_back_and_keeps_no_score);
    RUN(it_asks_before_it_overwrites_another_level);
    RUN(unsaved_work_comes_back_until_it_is_thrown_away);
    RUN(the_command_that_goes_on_can_be_pasted_into_a_shell);
    RUN(the_cursor_does_not_look_like_a_portal);
    RUN(on_a_full_disk_it_stays_open_and_says_so);
    RUN(the_levels_page_opens_the_editor_and_is_returned_to);
    RUN(the_mouse_places_the_start_and_portals);
    return check_report();
}
