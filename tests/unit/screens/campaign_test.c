/* The campaign on screen, and the page of all levels. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

static Rig *open_stage(int stage)
{
    Rig *rig = rig_new();
    rig->memory.progress.reached = stage;
    rig_play(rig, MODE_CAMPAIGN);
    rig_keys(rig, stage > 1 ? "\n" : "");
    return rig;
}

static void let_the_autopilot_clear(Rig *rig)
{
    run_seat(rig_run(rig), 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    rig_keys(rig, " ");
    while (rig_phase(rig) == PHASE_PLAYING) {
        rig_step(rig);
    }
    rig_wait(rig, 3000);
}

/* The line of the screen that has the text, from there on. */
static const char *rest_of_line(Rig *rig, const char *text)
{
    static char line[512];
    const char *found = strstr(rig_screen(rig), text);
    line[0] = '\0';
    APPEND(line, "%.*s", found ? (int)strcspn(found, "\n") : 0, found ? found : "");
    return line;
}

static void a_level_opens_with_its_name_its_idea_and_its_colours(void)
{
    Rig *rig = open_stage(4);
    CHECK_HAS(rig_screen(rig), "Level 4: Divide");
    CHECK_HAS(rig_screen(rig), "Go over the edge");
    CHECK_INT(rig_scene(rig).tint, 4);
    rig_free(rig);
}

static void a_cleared_level_earns_stars_which_the_picker_shows(void)
{
    Rig *rig = open_stage(1);
    let_the_autopilot_clear(rig);
    char rating[64] = "";
    APPEND(rating, "%d moves", (int)snake_board_ticks(rig_board(rig)));
    CHECK_HAS(rig_screen(rig), "★★★");
    CHECK_HAS(rig_screen(rig), rating);
    CHECK_INT(rig->memory.progress.stars[0], 3);

    rig->memory.progress = (Progress){4, {3, 1, 2}};
    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rig_screen(rig), "6/54 stars");
    CHECK_HAS(rest_of_line(rig, "2 Pillars"), "★☆☆");
    CHECK_HAS(rest_of_line(rig, "4 Divide"), "☆☆☆");
    CHECK_HAS(rest_of_line(rig, "5 Rooms"), "locked");
    rig->display.glyphs = GLYPHS_CONSOLE;
    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rest_of_line(rig, "3 Brackets"), "**.");
    rig_free(rig);
}

static void the_twelfth_level_leads_into_the_second_chapter(void)
{
    Rig *rig = open_stage(12);
    let_the_autopilot_clear(rig);
    CHECK_HAS(rig_screen(rig), "On to Chapter 2");
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Level 13: Twins");
    CHECK_INT(snake_board_portals(rig_board(rig)), 2);
    rig_free(rig);
}

static void the_last_level_ends_the_campaign_with_a_count_of_stars(void)
{
    Rig *rig = open_stage(18);
    rig->memory.progress.stars[0] = 2;
    let_the_autopilot_clear(rig);
    CHECK_HAS(rig_screen(rig), "You win the campaign!");
    CHECK_HAS(rig_screen(rig), "5 of the 54");
    CHECK_INT(rig_scene(rig).celebration, CELEBRATE_WIN);
    CHECK_INT(rig_rank(rig), 1);
    rig_play(rig, MODE_CAMPAIGN);
    CHECK_HAS(rest_of_line(rig, "▶ 18 Nexus"), "★★★");
    rig_free(rig);
}

static void the_end_has_no_food_and_leads_to_missing_stars_or_else_to_endless(void)
{
    Rig *rig = open_stage(18);
    rig->memory.progress = (Progress){18, {3, 3, 2}};
    let_the_autopilot_clear(rig);
    CHECK_INT(rig_count(rig, ROLE_FOOD), 0);
    CHECK_HAS(rig_screen(rig), "space more stars");
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Level 3: Brackets");
    CHECK(rig_count(rig, ROLE_FOOD) > 0);
    rig_free(rig);

    rig = open_stage(18);
    for (int i = 0; i < 17; i++) {
        rig->memory.progress.stars[i] = MAX_STARS;
    }
    let_the_autopilot_clear(rig);
    CHECK_HAS(rig_screen(rig), "All 54 stars are yours");
    CHECK_HAS(rig_screen(rig), "space Endless");
    rig_keys(rig, " ");
    CHECK_INT(rig_run(rig)->record.mode, MODE_ENDLESS);
    rig_free(rig);
}

static void the_status_line_has_the_stars_that_you_are_on_course_for(void)
{
    Rig *rig = open_stage(1);
    CHECK_HAS(rig_screen(rig), "★★★ for few moves, no crash");
    rig_eat(rig, 1);
    CHECK_HAS(rig_screen(rig), "Level 1 ★★★");
    rig_crash(rig);
    CHECK_HAS(rig_screen(rig), "Level 1 ★★☆");
    rig_wait(rig, 500);
    rig_keys(rig, " ");
    for (int lap = 0; lap < 40; lap++) {
        static const char *const turns[] = {"→", "↓", "←", "↑"};
        for (int i = 0; i < COUNT_OF(turns); i++) {
            rig_keys(rig, turns[i]);
            rig_wait(rig, 120);
        }
    }
    CHECK_HAS(rig_screen(rig), "Level 1 ★☆☆");
    rig_eat(rig, 5);
    CHECK_HAS(rig_screen(rig), "moves, and you crashed");
    CHECK_HAS(rig_screen(rig), "The next level is faster");
    CHECK_INT(rig->memory.progress.stars[0], 1);
    rig_wait(rig, 500);
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Level 2 ★★★");
    rig_free(rig);
}

static void a_lost_life_takes_no_star_that_was_stored(void)
{
    Rig *rig = open_stage(1);
    rig->memory.progress.stars[0] = 3;
    rig_crash(rig);
    rig_wait(rig, 500);
    rig_keys(rig, " ");
    let_the_autopilot_clear(rig);
    CHECK_HAS(rig_screen(rig), "Level 1 cleared");
    CHECK_LACKS(rig_screen(rig), "Level 1 ★★★");
    CHECK_INT(rig->memory.progress.stars[0], 3);
    rig_free(rig);
}

static void the_stars_and_the_cup_are_drawn_in_the_usual_window(void)
{
    static const int stages[] = {1, 18};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        Rig *rig = open_stage(stages[i]);
        let_the_autopilot_clear(rig);
        CHECK(rig_count(rig, role_of_band(SKIN_GOLD, 1)) > 0);
        rig_free(rig);
    }
}

static void the_levels_page_has_groups_and_best_scores(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Levels");
    CHECK_HAS(rig_screen(rig), "Built in");
    CHECK_LACKS(rig_screen(rig), "best");
    rig_choose(rig, "Pillars");
    rig_eat(rig, 2);
    rig_crash(rig);
    rig_menu(rig, "Levels");
    CHECK_HAS(rest_of_line(rig, "Pillars"), "best 2");
    CHECK_LACKS(rest_of_line(rig, "Pond"), "best");
    CHECK_HAS(rig_screen(rig), "▶ broken"); /* the player's one level */
    CHECK(rig_find(rig, "Your own").y < rig_find(rig, "Draw a new level").y);
    CHECK(rig_find(rig, "Draw a new level").y < rig_find(rig, "▶ broken").y);
    CHECK(rig_find(rig, "▶ broken").y < rig_find(rig, "Built in").y);
    rig_free(rig);
}

static void a_maze_is_not_covered_by_the_logo(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    CHECK(rig_panel(rig).art.rows[0][0] != '\0');
    rig_menu(rig, "Levels > Pond");
    CHECK_HAS(rig_screen(rig), "Ready");
    CHECK(rig_panel(rig).art.rows[0][0] == '\0');
    rig_free(rig);
}

int main(void)
{
    RUN(a_level_opens_with_its_name_its_idea_and_its_colours);
    RUN(a_cleared_level_earns_stars_which_the_picker_shows);
    RUN(the_twelfth_level_leads_into_the_second_chapter);
    RUN(the_last_level_ends_the_campaign_with_a_count_of_stars);
    RUN(the_end_has_no_food_and_leads_to_missing_stars_or_else_to_endless);
    RUN(the_status_line_has_the_stars_that_you_are_on_course_for);
    RUN(a_lost_life_takes_no_star_that_was_stored);
    RUN(the_stars_and_the_cup_are_drawn_in_the_usual_window);
    RUN(the_levels_page_has_groups_and_best_scores);
    RUN(a_maze_is_not_covered_by_the_logo);
    return check_report();
}
