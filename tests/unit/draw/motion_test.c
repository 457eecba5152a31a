/* Gliding and effects, in made-up time. */
#include "support/easel.h"
#include "support/rig.h"
#include "support/runs.h"
#include "util/basics.h"

#include <string.h>

enum { FRAME_MS = EASEL_TICK_MS / 4 };

static Easel *open_field(unsigned with)
{
    return easel_new(picture_game(with, PICTURE("........", //
                                                "........", //
                                                "........", //
                                                ">>>@..*.", //
                                                "........")),
                     IN_COLOR, 2);
}

/* The glyphs of a line of cells that runs from `start`, across or down. */
static void check_line(Easel *easel, SnakePoint start, bool is_down, const char *expected)
{
    char line[100] = "";
    for (int i = 0; i < 5; i++) {
        APPEND(line, "%s",
               easel_cell(easel, start.x + (is_down ? 0 : i), start.y + (is_down ? i : 0)));
    }
    CHECK_TEXT(line, expected);
}

static void head_and_tail_keep_their_shape_as_they_glide_in_each_direction(void)
{
    const struct {
        Picture picture;
        bool is_down;
        const char *half_way, *in_place;
    } cases[] = {
        {PICTURE(">>>@.", ".....", ".....", ".....", "....*"), false, " ■██████: ", "  ■██████:"},
        {PICTURE(".@<<<", ".....", ".....", ".....", "....*"), false, " :██████■ ", ":██████■  "},
        {PICTURE(".....", "@....", "^....", "^....", "^...*"), true, "▄▄˙˙████▝▘", "··▀▀██▖▗  "},
        {PICTURE("v....", "v....", "v....", "@....", "....*"), true, "▗▖████..▀▀", "  ▘▝██▄▄··"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Easel *easel = easel_new(picture_game(0, cases[i].picture), IN_COLOR, 2);
        easel_play(easel, ".");
        check_line(easel, (SnakePoint){0, 0}, cases[i].is_down, cases[i].half_way);
        const int head_size = easel_count(easel, role_of_head(0));
        easel_wait(easel, EASEL_TICK_MS / 2);
        check_line(easel, (SnakePoint){0, 0}, cases[i].is_down, cases[i].in_place);
        CHECK_INT(easel_count(easel, role_of_head(0)), head_size);
        easel_free(easel);
    }
}

static void over_an_edge_the_head_is_seen_to_leave_and_to_arrive(void)
{
    Easel *easel = open_field(WITH_WRAP);
    easel_play(easel, "DR....");
    easel_wait(easel, FRAME_MS);
    const Rect inside = easel->layout.inside;
    const int y = inside.y + 4;
    CHECK_INT(canvas_get(&easel->canvas, inside.x, y).paper, role_of_head(0));
    CHECK_INT(canvas_get(&easel->canvas, inside.x + inside.width - 1, y).paper, role_of_head(0));
    CHECK_INT(easel_count(easel, role_of_head(0)), 3);
    easel_free(easel);
}

static void the_eyes_turn_before_the_snake_does(void)
{
    Easel *easel = open_field(0);
    CHECK_TEXT(easel_cell(easel, 3, 3), "█:");
    snake_game_turn(easel->game, 0, SNAKE_UP);
    easel_wait(easel, 0);
    CHECK_TEXT(easel_cell(easel, 3, 3), "█˙");
    snake_game_clear_turns(easel->game);
    snake_game_turn(easel->game, 0, SNAKE_DOWN);
    easel_wait(easel, 0);
    CHECK_TEXT(easel_cell(easel, 3, 3), "█.");
    easel_free(easel);
}

static void a_meal_shows_its_points_for_a_moment(void)
{
    Easel *easel = open_field(0);
    easel_play(easel, "...");
    CHECK_HAS(easel_text(easel), "+1");
    easel_play(easel, "DLLLLL");
    CHECK_LACKS(easel_text(easel), "+1");
    easel_free(easel);
}

static void poison_shows_its_cost_and_the_lost_tail_is_gone_at_once(void)
{
    Easel *easel = easel_new(
        picture_game(WITH_POISON, PICTURE("*........", ".........", ".........", ">>>>>>@!.")),
        IN_COLOR, 2);
    easel_play(easel, ".");
    CHECK_HAS(easel_text(easel), "-3");
    for (int x = 0; x < 4; x++) {
        CHECK_TEXT(easel_cell(easel, x, 3), "  ");
    }
    easel_free(easel);
}

static void in_a_tube_a_meal_leaves_a_lump(void)
{
    Easel *easel = easel_new(
        picture_game(0, PICTURE("........", "........", "........", ">>>>@*..")), IN_COLOR, 3);
    easel_play(easel, "...");
    for (int x = 4; x <= 5; x++) {
        const Rect cell = layout_cell(&easel->layout, (SnakePoint){x, 3});
        const CanvasCell margin = canvas_get(&easel->canvas, cell.x + 1, cell.y);
        CHECK_INT(role_kind(margin.ink) != KIND_GROUND, x == 5);
    }
    easel_free(easel);
}

static void a_crash_shows_at_once_and_the_snake_greys_from_its_head(void)
{
    Easel *easel = open_field(0);
    easel_play(easel, "UUUU");
    CHECK_TEXT(easel_cell(easel, 3, 0), "××");
    CHECK_TEXT(easel_cell(easel, 3, -1), "><");
    CHECK(easel_count(easel, ROLE_ALARM) > 0);
    CHECK(easel_count(easel, role_of_band(SKIN_DEAD, 1)) +
              easel_count(easel, role_of_band(SKIN_DEAD, 2)) ==
          0);
    easel_wait(easel, 1000);
    CHECK_INT(easel_count(easel, ROLE_ALARM), 0);
    for (unsigned band = 0; band < SKIN_BANDS; band++) {
        CHECK_INT(easel_count(easel, role_of_band(0, band)), 0);
    }
    CHECK_INT(motion_deadline(&easel->motion), NEVER);
    easel_free(easel);
}

static void a_snake_that_vanishes_leaves_only_sparks(void)
{
    Easel *easel = easel_new(
        picture_game(0, PICTURE(".....>>@", "........", ">>&.....", ">>C....*")), IN_COLOR, 2);
    easel_play(easel, ".");
    CHECK_INT(snake_board_length(easel->scene.board, 0), 0);
    CHECK(easel_count(easel, role_of_spark(1)) > 0);
    CHECK_INT(easel_count(easel, role_of_head(0)) + easel_count(easel, ROLE_ALARM), 0);
    easel_free(easel);
}

static void each_celebration_is_different_hides_nothing_and_ends(void)
{
    static const Celebration cheers[] = {CELEBRATE_NONE, CELEBRATE_CLEARED, CELEBRATE_BEST,
                                         CELEBRATE_WIN};
    char pictures[COUNT_OF(cheers)][1000] = {""};
    for (int i = 0; i < COUNT_OF(cheers); i++) {
        Easel *easel = open_field(0);
        easel_play(easel, "..");
        const int food = easel_count(easel, ROLE_FOOD);
        easel->scene.celebration = cheers[i];
        easel->next_tick = NEVER;
        easel_wait(easel, 0);
        easel_wait(easel, 400);
        CHECK_INT(motion_deadline(&easel->motion) != NEVER, i > 0);
        APPEND(pictures[i], "%s", easel_text(easel));
        for (int other = 0; other < i; other++) {
            CHECK(strcmp(pictures[i], pictures[other]) != 0);
        }
        for (int ms = 400; ms < 2000; ms += 50) {
            CHECK_INT(easel_count(easel, ROLE_FOOD), food);
            CHECK_INT(easel_count(easel, ROLE_EYE) > 0, true);
            easel_wait(easel, 50);
        }
        CHECK_INT(motion_deadline(&easel->motion), NEVER);
        CHECK_INT(easel_count(easel, role_of_spark(0)), 0);
        easel_free(easel);
    }
}

static void a_jump_in_a_game_shows_no_motion(void)
{
    Easel *easel = open_field(0);
    picture_play(easel->game, "..");
    easel_play(easel, ".");
    CHECK_LACKS(easel_text(easel), "+1");
    CHECK_INT(motion_glide(&easel->motion), DONE);
    easel_free(easel);
}

static void a_glide_hurries_if_the_next_tick_is_brought_forward(void)
{
    Easel *easel = open_field(0);
    easel_play(easel, ".");
    easel->next_tick -= MILLISECONDS(60);
    easel_wait(easel, 20);
    CHECK_INT(motion_glide(&easel->motion), DONE);
    easel_free(easel);
}

static Rig *open_gliding(int tick_ms, GlyphSet glyphs)
{
    Rig *rig = rig_new();
    rig->settings.smooth = settings_default().smooth;
    rig->settings.rules[MODE_CLASSIC].tick_ms = tick_ms;
    rig->display.glyphs = glyphs;
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static void a_tick_has_a_frame_for_each_step_up_to_four_or_sixty_a_second(void)
{
    static const struct {
        int tick_ms;
        GlyphSet glyphs;
        int scale, frames;
    } cases[] = {
        {2000, GLYPHS_UNICODE, 2, 2}, {120, GLYPHS_UNICODE, 3, 3}, {2000, GLYPHS_UNICODE, 5, 4},
        {67, GLYPHS_UNICODE, 5, 4},   {66, GLYPHS_UNICODE, 5, 3},  {40, GLYPHS_UNICODE, 5, 2},
        {20, GLYPHS_UNICODE, 5, 1},   {120, GLYPHS_CONSOLE, 2, 1}, {120, GLYPHS_ASCII, 2, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = open_gliding(cases[i].tick_ms, cases[i].glyphs);
        rig->display.height = 10 * cases[i].scale + 4;
        rig->display.width = 40 * cases[i].scale;
        rig_play(rig, MODE_CLASSIC);
        CHECK_INT(rig_layout(rig).scale.columns, cases[i].scale);
        rig_keys(rig, "↑");
        rig_wait(rig, 5 * cases[i].tick_ms);
        CHECK_INT(snake_board_ticks(rig_board(rig)), 6);
        CHECK_INT(rig->wakeups, 5 * cases[i].frames);
        rig_free(rig);
    }
}

static void with_effects_off_or_in_ascii_nothing_moves_but_the_game(void)
{
    for (int is_ascii = 0; is_ascii <= 1; is_ascii++) {
        Rig *rig = open_gliding(120, is_ascii ? GLYPHS_ASCII : GLYPHS_UNICODE);
        rig->app->settings.effects = is_ascii; /* ASCII has none even when they are on */
        rig_eat(rig, 1);
        CHECK_LACKS(rig_screen(rig), "+1");
        rig_crash(rig);
        CHECK_HAS(rig_screen(rig), "Game over");
        CHECK_INT(rig_count(rig, ROLE_ALARM) + rig_count(rig, role_of_spark(SPARK_RED)), 0);
        CHECK(rig_is_idle(rig));
        rig_free(rig);
    }
}

static void a_boost_shows_for_a_moment_even_with_effects_off(void)
{
    for (GlyphSet glyphs = GLYPHS_ASCII; glyphs <= GLYPHS_UNICODE; glyphs++) {
        Rig *rig = open_gliding(120, glyphs);
        rig->app->settings.effects = false;
        rig_keys(rig, "↑");
        rig_wait(rig, 240);
        CHECK_LACKS(rig_screen(rig), "^");
        rig_keys(rig, "b");
        CHECK_HAS(rig_screen(rig), "^");
        CHECK(rig_count(rig, role_of_head(SKIN_GOLD)) > 0);
        rig_wait(rig, 480);
        CHECK_INT(rig_phase(rig), PHASE_PLAYING);
        CHECK_INT(rig_count(rig, role_of_head(SKIN_GOLD)), 0);
        rig_free(rig);
    }
}

static void a_game_at_rest_stops_waking_within_two_seconds_or_on_a_key(void)
{
    for (int presses = 0; presses <= 1; presses++) {
        Rig *rig = open_gliding(120, GLYPHS_UNICODE);
        rig_eat(rig, 1);
        rig_crash(rig);
        CHECK_HAS(rig_screen(rig), "Game over");
        CHECK(!rig_is_idle(rig));
        if (presses) {
            rig_keys(rig, "↑");
        } else {
            rig_wait(rig, 2000);
        }
        CHECK(rig_is_idle(rig));
        CHECK_LACKS(rig_screen(rig), "★");
        rig_free(rig);
    }
}

static void a_pause_in_mid_glide_sleeps_at_once(void)
{
    Rig *rig = open_gliding(120, GLYPHS_UNICODE);
    rig_eat(rig, 1);
    rig_keys(rig, "p");
    CHECK(rig_is_idle(rig));
    CHECK_INT(motion_glide(&rig->app->motion), DONE);
    rig_free(rig);
}

static void passing_the_best_shows_once(void)
{
    Rig *rig = open_gliding(120, GLYPHS_UNICODE);
    rig_eat(rig, 1);
    CHECK_LACKS(rig_screen(rig), "BEST!");
    rig_crash(rig);
    rig_wait(rig, 500);
    rig_keys(rig, "r");
    rig_eat(rig, 2);
    CHECK_HAS(rig_screen(rig), "BEST!");
    rig_keys(rig, "p");
    rig_eat(rig, 3);
    CHECK_LACKS(rig_screen(rig), "BEST!");
    rig_free(rig);
}

static void the_bell_rings_on_a_meal_and_a_crash_if_it_is_on(void)
{
    for (int on = 0; on <= 1; on++) {
        Rig *rig = rig_new();
        rig->settings.bell |= on;
        rig_play(rig, MODE_CLASSIC);
        rig_keys(rig, "↑");
        CHECK(!rig->app->canvas.bell);
        rig_eat(rig, 1);
        CHECK_INT(rig->app->canvas.bell, on);
        rig->app->canvas.bell = false;
        rig_crash(rig);
        CHECK_INT(rig->app->canvas.bell, on);
        rig_free(rig);
    }
}

static void a_frame_changes_only_the_ends_of_a_long_snake(void)
{
    Easel *easel = easel_new(picture_game(0, PICTURE(">>>>>>>>>>>v", //
                                                     "v<<<<<<<<<<<", //
                                                     ">>>>>>>>>>>v", //
                                                     "v<<<<<<<<<<<", //
                                                     ">@..........", //
                                                     "...........*")),
                             IN_COLOR, 2);
    Canvas *canvas = &easel->canvas;
    for (int frame = 0; frame < 2 * 6; frame++) {
        for (int y = 0; y < canvas->height; y++) {
            canvas_take_damage(canvas, y);
        }
        frame % 2 == 0 ? easel_play(easel, ".") : easel_wait(easel, EASEL_TICK_MS / 2);
        int changed = 0;
        for (int i = 0; i < canvas->width * canvas->height; i++) {
            changed += memcmp(&canvas->cells[i], &canvas->shown[i], sizeof(CanvasCell)) != 0;
        }
        CHECK(changed > 0 && changed <= 10);
    }
    easel_free(easel);
}

static bool shows_in_cell(const Easel *easel, SnakePoint point, Role role)
{
    const Rect cell = layout_cell(&easel->layout, point);
    bool found = false;
    for (int i = 0; i < cell.width * cell.height; i++) {
        const CanvasCell part =
            canvas_get(&easel->canvas, cell.x + i % cell.width, cell.y + i / cell.width);
        found |= part.paper == role || (part.ink == role && part.glyph != ' ');
    }
    return found;
}

static bool shows_head_and_food(const Easel *easel)
{
    const SnakeBoard *board = easel->scene.board;
    const SnakePoint head = snake_board_segment(board, 0, 0);
    const bool gliding = motion_glide(&easel->motion) < DONE;
    bool shows = shows_in_cell(easel, head, role_of_head(0)) ||
                 (gliding && easel_count(easel, role_of_head(0)) > 0);
    for (int i = 0; i < snake_board_foods(board); i++) {
        shows &= shows_in_cell(easel, snake_board_food_at(board, i), ROLE_FOOD);
    }
    return shows;
}

static void no_frame_at_any_scale_hides_the_head_or_a_food(void)
{
    const Picture level = PICTURE("1....2.", ".a.#...", "...#.a.", ">>@..3.", "4......");
    for (int scale = 1; scale <= 7; scale++) {
        Easel *easel = easel_new(picture_game(WITH_WRAP, level), IN_COLOR, scale);
        const SnakeBoard *board = easel->scene.board;
        for (int tick = 0; tick < 40; tick++) {
            easel_play(easel, (char[]){"URDL"[way_to_food(board)], '\0'});
            if (snake_board_status(board) != SNAKE_PLAYING) {
                break;
            }
            for (int frame = 0; frame < 3 && CHECK(shows_head_and_food(easel)); frame++) {
                easel_wait(easel, FRAME_MS + FRAME_MS * frame);
            }
        }
        CHECK(snake_board_ticks(board) > 10);
        easel_free(easel);
    }
}

static void food_shows_at_once_where_a_tail_has_just_been(void)
{
    Easel *easel =
        easel_new(picture_game(0, PICTURE("v<<<<<", ">>>>@*", "v<<<<<", ">>>>&.")), IN_COLOR, 2);
    easel_play(easel, ".");
    CHECK_POINT(snake_board_food_at(easel->scene.board, 0), 5, 2);
    CHECK_TEXT(easel_cell(easel, 5, 2), "●●");
    easel_free(easel);
}

int main(void)
{
    RUN(head_and_tail_keep_their_shape_as_they_glide_in_each_direction);
    RUN(over_an_edge_the_head_is_seen_to_leave_and_to_arrive);
    RUN(the_eyes_turn_before_the_snake_does);
    RUN(a_meal_shows_its_points_for_a_moment);
    RUN(poison_shows_its_cost_and_the_lost_tail_is_gone_at_once);
    RUN(in_a_tube_a_meal_leaves_a_lump);
    RUN(a_crash_shows_at_once_and_the_snake_greys_from_its_head);
    RUN(a_snake_that_vanishes_leaves_only_sparks);
    RUN(each_celebration_is_different_hides_nothing_and_ends);
    RUN(a_jump_in_a_game_shows_no_motion);
    RUN(a_glide_hurries_if_the_next_tick_is_brought_forward);
    RUN(a_tick_has_a_frame_for_each_step_up_to_four_or_sixty_a_second);
    RUN(with_effects_off_or_in_ascii_nothing_moves_but_the_game);
    RUN(a_boost_shows_for_a_moment_even_with_effects_off);
    RUN(a_game_at_rest_stops_waking_within_two_seconds_or_on_a_key);
    RUN(a_pause_in_mid_glide_sleeps_at_once);
    RUN(passing_the_best_shows_once);
    RUN(the_bell_rings_on_a_meal_and_a_crash_if_it_is_on);
    RUN(a_frame_changes_only_the_ends_of_a_long_snake);
    RUN(no_frame_at_any_scale_hides_the_head_or_a_food);
    RUN(food_shows_at_once_where_a_tail_has_just_been);
    return check_report();
}
