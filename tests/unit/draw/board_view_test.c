/* A board at rest, at each scale and in each look. */
#include "draw/level_view.h"
#include "draw/snake_shapes.h"
#include "support/easel.h"
#include "util/basics.h"
#include "util/utf8.h"

#include <string.h>

static SnakeGame *coil(void)
{
    return picture_game(0, PICTURE("........", //
                                   ".>>>v.*.", //
                                   ".v<<<..#", //
                                   ".>>@...#"));
}

static SnakeGame *party(void)
{
    return picture_game(0, PICTURE("*.......", //
                                   ".>>>>@..", //
                                   ".>>>>&..", //
                                   ".>>>>C..", //
                                   ".>>>>D..", //
                                   ".>>>>E..", //
                                   ".>>>>F..", //
                                   "........"));
}

static SnakeGame *garden(void)
{
    return picture_game(0, PICTURE(".........", //
                                   ".a..b..*.", //
                                   ".........", //
                                   ".a..b..$.", //
                                   "........#", //
                                   "..>>>@..#"));
}

static void a_snake_has_a_face_a_tail_and_seams_where_it_coils(void)
{
    Easel *easel = easel_new(coil(), IN_COLOR, 2);
    CHECK_TEXT(easel_text(easel), "                |\n"
                                  "  ■█▁▁▁▁██  ●●  |\n"
                                  "  ██▁▁▁▁██    ─┬|\n"
                                  "  █████:      ─┴|\n");
    easel_free(easel);
}

static void marks_leave_the_seams_of_a_coil_whole(void)
{
    Easel *easel = easel_new(picture_game(0, PICTURE(">>>>>v.>v>v.", //
                                                     "v<<<<<.^v^v.", //
                                                     ">>>>>v.^v^v.", //
                                                     "&<<<<<.^>^C.", //
                                                     "............", //
                                                     ">>@........*")),
                             NO_COLOR, 2);
    CHECK_TEXT(easel_text(easel), "■█▁▁▁▁▁▁▁▁██  ███▊=███  |\n"
                                  "██▁▁▁▁▁▁▁▁▁▁  =▊=▊█▊██  |\n"
                                  "▁▁▁▁▁▁▁▁▁▁██  █▊█▊█▊=█  |\n"
                                  ":█♦█████♦███  ▖▗██=▊··  |\n"
                                  "                        |\n"
                                  "■████:                ●●|\n");
    easel_free(easel);
}

static void a_new_snake_shows_its_mark_whichever_way_it_faces(void)
{
    Easel *easel = easel_new(picture_game(0, PICTURE(">>@....v", //
                                                     ".....C.v", //
                                                     ".&<<.^.D", //
                                                     ".....^..", //
                                                     ">>E....*", //
                                                     "........", //
                                                     "........", //
                                                     "........")),
                             IN_COLOR, 2);
    for (int player = 1; player < 5; player++) {
        char mark[UTF8_MAX_BYTES + 1];
        utf8_encode(glyph_of_snake(IN_COLOR, player), mark);
        CHECK_HAS(easel_text(easel), mark);
    }
    easel_free(easel);
}

static void a_large_face_has_two_eyes_with_room_between(void)
{
    for (int scale = 5; scale <= 10; scale++) {
        Easel *easel =
            easel_new(picture_game(0, PICTURE("...*", ".@..", ".^..", ".^..")), IN_COLOR, scale);
        CHECK_INT(easel_count(easel, ROLE_EYE), 2);
        CHECK_LACKS(easel_cell(easel, 1, 1), "●●");
        easel_free(easel);
    }
}

static void ascii_has_its_released_letters(void)
{
    Easel *easel = easel_new(garden(), (Look){THEME_DEFAULT, GLYPHS_ASCII, COLORS_256}, 2);
    CHECK_TEXT(easel_text(easel), "                  |\n"
                                  "  1     2     *   |\n"
                                  "                  |\n"
                                  "  1     2     $   |\n"
                                  "                # |\n"
                                  "    o-o-o-@     # |\n");
    easel_free(easel);
}

static void check_all_differ(Easel *easel, const SnakePoint *cells, int count)
{
    for (int a = 0; a < count; a++) {
        char first[400] = "";
        APPEND(first, "%s", easel_cell(easel, cells[a].x, cells[a].y));
        for (int b = 0; b < a; b++) {
            CHECK(strcmp(first, easel_cell(easel, cells[b].x, cells[b].y)) != 0);
        }
    }
}

static void each_thing_has_its_own_shape_or_mark_in_every_look(void)
{
    /* Floor, two portals, food, bonus, wall, body, head, and the ghost's body and head. */
    static const SnakePoint things[] = {{0, 0}, {1, 1}, {4, 1}, {7, 1}, {7, 3},
                                        {8, 5}, {4, 5}, {5, 5}, {2, 2}, {4, 2}};
    SnakeGame *ghost = picture_game(
        0, PICTURE("*........", ".........", ">>>>@....", ".........", ".........", "........."));
    for (int i = 0; i < 3 * 3 * 2; i++) {
        const Look look = {THEME_DEFAULT, (GlyphSet)(i % 3), (ColorDepth)(i / 3 % 3)};
        Easel *easel = easel_new(garden(), look, i < 9 ? 2 : 4);
        easel->scene.ghost = snake_game_board(ghost);
        easel_wait(easel, 0);
        check_all_differ(easel, things, COUNT_OF(things));
        easel_free(easel);
    }
    snake_game_free(ghost);
}

static SnakeGame *twisted_garden(void)
{
    return picture_game(WITH_ROCKS | WITH_POISON | WITH_MICE, PICTURE("......", //
                                                                      ".%.!*.", //
                                                                      "....$.", //
                                                                      ">>@..#"));
}

static void each_twist_has_a_shape_of_its_own(void)
{
    /* Floor, rock, poison, mouse, bonus, wall, body and head. */
    static const SnakePoint things[] = {{0, 0}, {1, 1}, {3, 1}, {4, 1},
                                        {4, 2}, {5, 3}, {1, 3}, {2, 3}};
    for (int i = 0; i < 3 * 3 * 2; i++) {
        const Look look = {THEME_DEFAULT, (GlyphSet)(i % 3), (ColorDepth)(i / 3 % 3)};
        Easel *easel = easel_new(twisted_garden(), look, i < 9 ? 2 : 4);
        check_all_differ(easel, things, COUNT_OF(things));
        easel_free(easel);
    }
}

static void a_ghost_neither_hides_a_rock_nor_shows_its_own(void)
{
    SnakeGame *ghost = picture_game(WITH_ROCKS, PICTURE("*.....", ">>>@..", ".%....", "......"));
    Easel *easel = easel_new(twisted_garden(), IN_COLOR, 2);
    easel->scene.ghost = snake_game_board(ghost);
    easel_wait(easel, 0);
    CHECK_TEXT(easel_cell(easel, 1, 1), "◢◣");
    CHECK_INT(easel_count(easel, ROLE_ROCK), 2);
    easel_free(easel);
    snake_game_free(ghost);
}

static void six_snakes_differ_without_colour(void)
{
    static const SnakePoint bodies[] = {{3, 1}, {3, 2}, {3, 3}, {3, 4}, {3, 5}, {3, 6}};
    for (int i = 0; i < 3 * 2; i++) {
        Easel *easel = easel_new(party(), (Look){THEME_DEFAULT, (GlyphSet)(i % 3), COLORS_NONE},
                                 i < 3 ? 2 : 4);
        check_all_differ(easel, bodies, COUNT_OF(bodies));
        easel_free(easel);
    }
}

static void twins_look_the_same_and_light_up_for_a_snake(void)
{
    Easel *easel = easel_new(
        picture_game(0, PICTURE("........", ">>@.a...", "........", "*...a...", "........")),
        IN_COLOR, 2);
    CHECK_TEXT(easel_cell(easel, 4, 1), "()");
    CHECK_TEXT(easel_cell(easel, 4, 3), "()");
    const Rect twin = layout_cell(&easel->layout, (SnakePoint){4, 3});
    CHECK_INT(canvas_get(&easel->canvas, twin.x, twin.y).paper, role_of_hole(0));
    easel_play(easel, "..");
    CHECK_INT(canvas_get(&easel->canvas, twin.x, twin.y).paper, role_of_portal(0));
    easel_free(easel);
}

static int count_in_cell(const Easel *easel, SnakePoint point, Role role)
{
    const Rect cell = layout_cell(&easel->layout, point);
    int count = 0;
    for (int i = 0; i < cell.width * cell.height; i++) {
        const CanvasCell part =
            canvas_get(&easel->canvas, cell.x + i % cell.width, cell.y + i / cell.width);
        count += part.ink == role || part.paper == role;
    }
    return count;
}

/* At an odd scale, one of the two foods starts half way down a row. */
static void food_and_its_leaf_keep_to_their_cell_at_every_scale(void)
{
    for (int scale = 2; scale <= 9; scale++) {
        Easel *easel = easel_new(picture_game(0, PICTURE(".....", ".1...", "...2.", ">>@..")),
                                 IN_COLOR, scale);
        CHECK_INT(easel->layout.scale.columns, scale);
        CHECK(easel_count(easel, ROLE_FOOD) >= 2 * scale);
        CHECK_INT(easel_count(easel, ROLE_LEAF), scale > 2 ? 2 : 0);
        for (Role role = ROLE_FOOD; role <= ROLE_GLINT; role++) {
            CHECK_INT(count_in_cell(easel, (SnakePoint){1, 1}, role) +
                          count_in_cell(easel, (SnakePoint){3, 2}, role),
                      easel_count(easel, role));
        }
        easel_free(easel);
    }
}

static void twists_keep_to_their_cells_at_every_scale(void)
{
    static const Role roles[] = {ROLE_ROCK, ROLE_POISON, ROLE_MOUSE};
    for (int scale = 2; scale <= 9; scale++) {
        Easel *easel =
            easel_new(picture_game(WITH_MICE, PICTURE("......", ".%.!.1", "%..2..", ">>@...")),
                      IN_COLOR, scale);
        const int inside[] = {
            count_in_cell(easel, (SnakePoint){1, 1}, ROLE_ROCK) +
                count_in_cell(easel, (SnakePoint){0, 2}, ROLE_ROCK),
            count_in_cell(easel, (SnakePoint){3, 1}, ROLE_POISON),
            count_in_cell(easel, (SnakePoint){5, 1}, ROLE_MOUSE) +
                count_in_cell(easel, (SnakePoint){3, 2}, ROLE_MOUSE),
        };
        for (int i = 0; i < COUNT_OF(roles); i++) {
            CHECK(inside[i] >= scale);
            CHECK_INT(easel_count(easel, roles[i]), inside[i]);
        }
        easel_free(easel);
    }
}

static void food_looks_wilted_for_its_last_ticks(void)
{
    Easel *easel = easel_new(picture_game(WITH_WRAP | WITH_WILT,
                                          PICTURE(">>@.....", "........", "...*....", "........")),
                             NO_COLOR, 2);
    easel_play(easel, "........");
    CHECK_TEXT(easel_cell(easel, 3, 2), "●●");
    easel_play(easel, ".");
    CHECK_INT(snake_board_food_life(easel->scene.board, 0), 15);
    CHECK_TEXT(easel_cell(easel, 3, 2), "••");
    easel_free(easel);
}

static void emoji_are_a_choice_and_take_two_columns(void)
{
    Easel *easel = easel_new(garden(), IN_COLOR, 2);
    easel->scene.emoji = true;
    easel_wait(easel, 0);
    const Rect food = layout_cell(&easel->layout, (SnakePoint){7, 1});
    CHECK_INT(utf8_char_width(canvas_get(&easel->canvas, food.x, food.y).glyph), 2);
    CHECK_INT(canvas_get(&easel->canvas, food.x + 1, food.y).glyph, WIDE_TAIL);
    CHECK_HAS(easel_text(easel), "💎");
    easel_free(easel);
}

static void an_open_edge_has_no_wall(void)
{
    for (int wraps = 0; wraps <= 1; wraps++) {
        Easel *easel =
            easel_new(picture_game(wraps ? WITH_WRAP : 0, PICTURE(">>@.", "....", "...*", "....")),
                      IN_COLOR, 2);
        const CanvasCell edge =
            canvas_get(&easel->canvas, easel->layout.frame.x, easel->layout.inside.y);
        CHECK_INT(edge.paper, wraps ? ROLE_PAGE : role_of_wall(0));
        CHECK_INT(
            canvas_get(&easel->canvas, easel->layout.frame.x, easel->layout.inside.y + 2).glyph ==
                U'←',
            wraps);
        easel_free(easel);
    }
}

static void a_snake_of_one_cell_shows_its_heading_if_it_has_a_whole_row(void)
{
    for (int i = 0; i < 3 * 3 * 5; i++) {
        const Look look = {THEME_DEFAULT, (GlyphSet)(i % 3), (ColorDepth)(i / 3 % 3)};
        Easel *easel =
            easel_new(picture_level(0, 1, PICTURE("....", "....", "....", "....", "....", ".@..")),
                      look, 1 + i / 9);
        CHECK_INT(snake_board_heading(easel->scene.board, 0), SNAKE_UP);
        if (easel->layout.scale.half_rows == 1) {
            CHECK_LACKS(easel_text(easel), "↑");
        } else {
            CHECK_HAS(easel_text(easel), look.glyphs == GLYPHS_ASCII ? "^" : "↑");
        }
        easel_free(easel);
    }
}

static void check_glyphs(Easel *easel, const char *allowed)
{
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        char bytes[UTF8_MAX_BYTES + 1];
        utf8_encode(easel->canvas.cells[i].glyph, bytes);
        if (easel->canvas.cells[i].glyph > '~') {
            CHECK_HAS(allowed, bytes);
        }
    }
}

/* These are in Debian's default console fonts, which draw heavy, dashed and round lines plain. */
static void the_console_gets_only_what_its_fonts_have(void)
{
    static const char has[] = "─│┌┐└┘┬┴╌╎╭╮╰╯━┃┏┓┗┛═║╔╗╚╝▒■▲◀▶●♦•·×«»←↑→↓";
    SnakeGame *(*const makers[])(void) = {coil, party, garden};
    for (int i = 0; i < 3 * 4; i++) {
        SnakeGame *game = makers[i % 3]();
        Easel *easel = easel_new(game, (Look){THEME_DEFAULT, GLYPHS_CONSOLE, COLORS_8}, 1 + i / 3);
        easel->scene.emoji = true;
        for (const char *key = "RRUUUUUU"; *key; key++) {
            easel->scene.celebration =
                (Celebration)((easel->scene.celebration + 1) % (CELEBRATE_WIN + 1));
            easel_play(easel, (char[]){*key, '\0'});
            easel_wait(easel, 400);
            check_glyphs(easel, has);
        }
        easel_free(easel);
    }
}

static void a_board_stays_within_any_area_that_it_fits(void)
{
    Easel *easel = easel_new(garden(), IN_COLOR, 8);
    easel_play(easel, "U.RU..");
    for (int width = 11; width < 60; width += 3) {
        const Rect area = {7, 5, width, width / 2 + 1};
        const Layout layout = layout_within(IN_COLOR, area, (Size){9, 6}, 0);
        CHECK(layout.fits);
        canvas_clear(&easel->canvas);
        board_view_paint(&easel->canvas, &layout, &easel->scene);
        int outside = 0;
        for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
            const CanvasCell cell = easel->canvas.cells[i];
            outside += !rect_contains(area, i % easel->canvas.width, i / easel->canvas.width) &&
                       (cell.glyph != ' ' || cell.paper != ROLE_PAGE);
        }
        CHECK_INT(outside, 0);
    }
    easel_free(easel);
}

static void a_level_needs_no_game_and_shrinks_to_fit(void)
{
    Easel *easel = easel_new(garden(), IN_COLOR, 2);
    Level level = {.width = 9, .height = 6, .portal_pairs = 1, .portals = {{{{0, 1}, {1, 1}}}}};
    level_add_wall(&level, (SnakePoint){8, 5});
    canvas_clear(&easel->canvas);
    level_view_paint(&easel->canvas, &easel->layout, &level, 3);
    CHECK_HAS(easel_text(easel), "••                |\n()()");
    CHECK_TEXT(easel_cell(easel, 8, 5), "─┴");
    CHECK_INT(easel_count(easel, role_of_wall(0)), 0);

    level.width = level.height = SNAKE_MAX_SIDE;
    const Rect frame = level_view_paint_within(&easel->canvas, (Rect){0, 0, 18, 10}, &level, 0);
    CHECK(frame.width == 18 && frame.height == 10);
    easel_free(easel);
}

static void the_board_that_fills_a_window_fits_it_and_one_cell_more_would_not(void)
{
    static const Size windows[] = {{80, 24}, {81, 11}, {200, 60}, {24, 12}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Canvas canvas = {.look = IN_COLOR};
        canvas_resize(&canvas, windows[i].width, windows[i].height);
        const Rect area = canvas_bounds(&canvas);
        const Size size = layout_fill(&canvas, 26);
        const Layout layout = layout_within(IN_COLOR, area, size, 26);
        CHECK(layout.fits && layout.scale.columns == 2);
        CHECK_INT(
            layout_within(IN_COLOR, area, (Size){size.width + 1, size.height}, 26).scale.columns,
            1);
        CHECK_INT(
            layout_within(IN_COLOR, area, (Size){size.width, size.height + 1}, 26).scale.columns,
            1);
        const Rect cell = layout_cell(&layout, (SnakePoint){3, 2});
        CHECK_POINT(layout_point(&layout, cell.x + 1, cell.y), 3, 2);
        canvas_free(&canvas);
    }
}

int main(void)
{
    RUN(a_snake_has_a_face_a_tail_and_seams_where_it_coils);
    RUN(marks_leave_the_seams_of_a_coil_whole);
    RUN(a_new_snake_shows_its_mark_whichever_way_it_faces);
    RUN(a_large_face_has_two_eyes_with_room_between);
    RUN(ascii_has_its_released_letters);
    RUN(each_thing_has_its_own_shape_or_mark_in_every_look);
    RUN(each_twist_has_a_shape_of_its_own);
    RUN(a_ghost_neither_hides_a_rock_nor_shows_its_own);
    RUN(six_snakes_differ_without_colour);
    RUN(twins_look_the_same_and_light_up_for_a_snake);
    RUN(food_and_its_leaf_keep_to_their_cell_at_every_scale);
    RUN(twists_keep_to_their_cells_at_every_scale);
    RUN(food_looks_wilted_for_its_last_ticks);
    RUN(emoji_are_a_choice_and_take_two_columns);
    RUN(an_open_edge_has_no_wall);
    RUN(a_snake_of_one_cell_shows_its_heading_if_it_has_a_whole_row);
    RUN(the_console_gets_only_what_its_fonts_have);
    RUN(a_board_stays_within_any_area_that_it_fits);
    RUN(a_level_needs_no_game_and_shrinks_to_fit);
    RUN(the_board_that_fills_a_window_fits_it_and_one_cell_more_would_not);
    return check_report();
}
