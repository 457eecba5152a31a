/* The campaign on the play screen: how a level opens, what it earns, and the end of it all. */
#include "screens/screen.h"

#include "draw/counters.h"

void play_rate_stage(App *app)
{
    PlayScreen *play = &app->play;
    const int stage = record_last_game(&play->run.record)->stage;
    play->rating = par_rate(&play->run.record);
    Progress gain = {.reached = smaller(stage + 1, MAX_STAGES)};
    gain.stars[stage - 1] = play->rating.stars;
    const Progress progress = app->services->add_progress(app->services->self, &gain);
    play->all_stars = progress_stars(&progress);
}

/* A save does not carry the idea, so it comes from the campaign. */
void play_describe_stage(Panel *panel, const App *app)
{
    const Campaign *campaign = &app->services->campaign;
    const GameRecord *game = record_last_game(&app->play.run.record);
    Level level;
    campaign->load(smaller(game->stage, campaign->stages), &level);
    label_set(panel_line(panel), ROLE_ACCENT, "Level %d: %s", game->stage, game->rules.level.name);
    label_set(panel_line(panel), ROLE_PLAIN, "%s", level.idea);
}

static void add_rating(Panel *panel, const App *app)
{
    const Rating rating = app->play.rating;
    Label *line = panel_line(panel);
    label_add_stars(line, rating.stars, app->canvas.look);
    label_next_item(line);
    label_add(line, ROLE_PLAIN, "%d moves", rating.moves);
    label_next_item(line);
    label_add(line, ROLE_PLAIN, "par %d", rating.par);
}

void play_describe_cleared(Panel *panel, const App *app)
{
    const int stage = record_last_game(&app->play.run.record)->stage;
    const char *chapter = campaign_chapter(stage + 1);
    panel->art = art_of_stars(app->play.rating.stars);
    label_set(panel_line(panel), ROLE_GOOD, "Level %d cleared", stage);
    add_rating(panel, app);
    if (chapter) {
        label_set(panel_line(panel), ROLE_BEST, "On to %s", chapter);
    }
}

void play_describe_finale(Panel *panel, const App *app)
{
    const int most = MAX_STARS * app->services->campaign.stages;
    const int stars = app->play.all_stars;
    panel->art = art_small_cup;
    label_set(panel_line(panel), ROLE_BEST, "You win the campaign!");
    add_rating(panel, app);
    if (stars >= most) {
        label_set(panel_line(panel), ROLE_BEST, "All %d stars are yours", most);
    } else {
        label_set(panel_line(panel), ROLE_PLAIN, "You have %d of the %d stars", stars, most);
    }
}
