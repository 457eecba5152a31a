#include "screens/play/view.h"

#include "screens/game_view.h"
#include "screens/play/panels.h"

static bool has_passed_best(const PlayScreen *screen, int score)
{
    return play_screen_best(screen) > 0 && score > play_screen_best(screen);
}

static Celebration celebration_when_alone(const PlayScreen *screen)
{
    const Record *record = &screen->play.run.record;
    const GameRecord *game = record_last_game(record);
    const Standing standing = standing_of(record);
    if (standing.victory) {
        return CELEBRATE_WIN;
    }
    if (screen->placing.rank == 1) {
        return CELEBRATE_BEST;
    }
    if (game->stage > 0 && game_is_cleared(game, &game->result)) {
        return CELEBRATE_CLEARED;
    }
    return has_passed_best(screen, standing.score) ? CELEBRATE_PASSED : CELEBRATE_NONE;
}

Scene play_view_scene(const PlayScreen *screen)
{
    Scene scene = game_scene(&screen->play, &screen->roster);
    scene.is_boosted = play_is_boosted(&screen->play, screen->app->now);
    if (screen->ghost.run.game) {
        scene.ghost = run_board(&screen->ghost.run);
    }
    if (snake_board_players(scene.board) == 1) {
        scene.celebration = celebration_when_alone(screen);
    }
    return scene;
}

/* How far the score is ahead of the ghost's. A ghost that has finished stays on its last score. */
static void describe_lead(Label *label, const PlayScreen *screen, int score, int width)
{
    enum { ROOM_FOR_A_WORD = 34 };
    const int ghost_score = screen->ghost.run.game
                                ? snake_board_score(run_board(&screen->ghost.run), 0)
                                : standing_of(&screen->ghost_record).score;
    const int lead = score - ghost_score;
    label_set(label, ROLE_DIM, "%s", width >= ROOM_FOR_A_WORD ? "Lead " : "");
    if (lead == 0) {
        label_add(label, ROLE_PLAIN, "0");
    } else {
        label_add(label, lead > 0 ? ROLE_GOOD : ROLE_BAD, "%+d", lead);
    }
}

static Captions captions_of(const PlayScreen *screen, const Layout *layout, int score,
                            const Label *hint)
{
    const Play *play = &screen->play;
    Captions captions =
        game_captions(screen->app, play, &screen->roster, play_screen_stars(screen));
    if (!mode_of(&play->run.record)->has_rounds) {
        label_set(&captions.right, has_passed_best(screen, score) ? ROLE_BEST : ROLE_PLAIN,
                  "Best %d", larger(play_screen_best(screen), score));
    }
    if (screen->ghost_record.count > 0 && play->phase != PHASE_READY) {
        describe_lead(&captions.middle, screen, score, layout->status.width);
    }
    if (play->phase == PHASE_READY && !captions.middle.text[0]) {
        label_set(&captions.middle, ROLE_DIM, "Classic Snake");
    }
    /* During play, a footer, such as a bonus that is counting down, takes the place of the keys. */
    if (!captions.footer.text[0] || play->phase != PHASE_PLAYING) {
        label_next_item(&captions.hint);
        label_append(&captions.hint, hint);
    }
    captions.too_small_keys = *hint;
    return captions;
}

void play_view_paint(const PlayScreen *screen, const Label *hint)
{
    App *app = screen->app;
    const Record *record = &screen->play.run.record;
    const int score = standing_of(record).score;
    const Layout layout = game_layout(app, &screen->play);
    const Scene scene = play_view_scene(screen);
    const Captions captions = captions_of(screen, &layout, score, hint);
    if (!app_paint_board(app, &layout, &scene, &captions)) {
        return;
    }
    if (mode_of(record)->is_ranked) {
        sidebars_paint(&app->canvas, &layout, scene.board, &record_last_game(record)->rules,
                       &screen->high_scores, score);
    }
    if (screen->play.phase != PHASE_PLAYING) {
        game_paint_tags(app, &layout, &screen->play, &screen->roster);
        const Panel panel = play_panel(screen);
        app_paint_panel(app, &panel, &layout, scene.board);
    }
}
