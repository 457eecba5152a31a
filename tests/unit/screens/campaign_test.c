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
    rig_keys(rig, "↑");
    CHECK_HAS(rig_screen(rig), "Your own");
    rig_free(rig);
}

static bool hides_a_portal(Rig *rig)
{
    const Canvas *canvas = app_paint(rig->app);
    const Layout layout = rig_layout(rig);
    for (int i = 0; i < 2 * snake_board_portals(rig_board(rig)); i++) {
        const Rect cell = layout_cell(&layout, snake_board_portal(rig_board(rig), i / 2, i % 2));
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            if (canvas_get(canvas, x, cell.y).paper == ROLE_PANEL) {
                return true;
            }
        }
    }
    return false;
}

static void the_opening_of_a_level_hides_no_portal_wherever_the_food_is(void)
{
    enum { FIRST_WITH_PORTALS = 13, LAST = 18, SEEDS = 8 };
    for (int stage = FIRST_WITH_PORTALS; stage <= LAST; stage++) {
        Rig *rig = open_stage(stage);
        for (int seed = 0; seed < SEEDS; seed++) {
            rig->memory.next_seed = (uint64_t)seed;
            rig_play(rig, MODE_CAMPAIGN);
            rig_keys(rig, "\n");
            CHECK_HAS(rig_screen(rig), "to start");
            CHECK(!hides_a_portal(rig));
        }
        rig_free(rig);
    }
}

static void a_maze_is_not_covered_by_the_logo(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    CHECK(rig_panel(rig).art.rows[0][0] != '\0');
    rig_menu(rig, "Levels");
    rig_keys(rig, "\n");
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
    RUN(the_stars_and_the_cup_are_drawn_in_the_usual_window);
    RUN(the_levels_page_has_groups_and_best_scores);
    RUN(the_opening_of_a_level_hides_no_portal_wherever_the_food_is);
    RUN(a_maze_is_not_covered_by_the_logo);
    return check_report();
}
