/* The play screen's picture: the board, its captions and its name tags. */
#include "screens/screen.h"

#include "draw/overlay.h"
#include "util/utf8.h"

#include <inttypes.h>

enum { TAG_COMMAND_BYTES = 20 };

static bool has_passed_best(const PlayScreen *play)
{
    return play->best > 0 && standing_of(&play->run.record).score > play->best;
}

static Cheer cheer_of(const PlayScreen *play)
{
    const GameRecord *game = record_last_game(&play->run.record);
    const int winner = game->result.winner;
    if (winner != SNAKE_NOBODY && play->roster.yours & ONLY(winner)) {
        return play->phase == PHASE_OVER ? CHEER_WIN : CHEER_CLEARED;
    }
    if (game->rules.snakes > 1) {
        return CHEER_NONE;
    }
    if (play->phase == PHASE_OVER && standing_of(&play->run.record).victory) {
        return CHEER_WIN;
    }
    if (play->phase == PHASE_OVER && play->rank == 1) {
        return CHEER_BEST;
    }
    if (game->stage > 0 && game_is_cleared(game, &game->result)) {
        return CHEER_CLEARED;
    }
    return has_passed_best(play) ? CHEER_PASSED : CHEER_NONE;
}

Scene play_scene(const PlayScreen *play)
{
    return (Scene){
        .board = run_board(&play->run),
        .ghost = play->ghost.run.game ? run_board(&play->ghost.run) : NULL,
        .game = play->run.game,
        .tint = record_last_game(&play->run.record)->stage,
        .cheer = cheer_of(play),
    };
}

/* The whole message would cover the board, so it waits for a pause or the end of the round. */
static void describe_program_trouble(Label *hint, const PlayScreen *play)
{
    for (int snake = 0; snake < COUNT_OF(play->run.seats) && !hint->text[0]; snake++) {
        if (play->run.seats[snake].program.has_problem) {
            roster_add_name(&play->roster, snake, TAG_NAME_WIDTH, hint);
            label_add(hint, ROLE_NOTICE, "'s program is in trouble");
        }
    }
}

/* The panel has the keys that lead on, and this the rest. */
static void describe_keys(Label *hint, const App *app)
{
    const PlayScreen *play = &app->play;
    if (local_can_skip(play) && !play->skips) {
        hint_add(app, hint, ACTION_GO, "skip to the end");
    }
    if (play->phase == PHASE_PLAYING || play->phase == PHASE_COUNTDOWN) {
        hint_add(app, hint, local_can_skip(play) ? ACTION_PAUSE : ACTION_GO, "pause");
        hint_add(app, hint, ACTION_HELP, "keys");
        return;
    }
    const bool has_scores = play->phase == PHASE_OVER && mode_of(&play->run.record)->is_ranked;
    hint_add(app, hint, ACTION_MENU, "menu");
    hint_add(app, hint, has_scores ? ACTION_SCORES : ACTION_HELP, has_scores ? "scores" : "keys");
    hint_add(app, hint, ACTION_QUIT, "quit");
}

static void describe_way_out(Label *keys, const App *app)
{
    Record plan;
    if (play_plan_to_fit(app, &plan)) {
        const Record *record = &app->play.run.record;
        const bool is_alike = plan.mode == record->mode && !record->games[0].rules.on_level;
        hint_add(app, keys, ACTION_CHOOSE,
                 is_alike ? "plays on a board that fits" : "plays Classic on a board that fits");
        record_free(&plan);
    }
    hint_add(app, keys, ACTION_MENU, "menu");
}

/* A ghost that has finished stays on its last score. */
static void describe_lead(Label *label, const PlayScreen *play, int width)
{
    enum { ROOM_FOR_A_WORD = 34 };
    const int ghost_score = play->ghost.run.game ? snake_board_score(run_board(&play->ghost.run), 0)
                                                 : standing_of(&play->ghost_record).score;
    const int lead = standing_of(&play->run.record).score - ghost_score;
    const Role role = lead > 0 ? ROLE_GOOD : ROLE_BAD;
    label_set(label, ROLE_DIM, "%s", width >= ROOM_FOR_A_WORD ? "Lead " : "");
    label_add(label, lead == 0 ? ROLE_PLAIN : role, lead == 0 ? "%d" : "%+d", lead);
}

static void describe_captions(Captions *captions, const App *app, const Layout *layout)
{
    const PlayScreen *play = &app->play;
    const Record *record = &play->run.record;
    const GameState state = {record, &play->roster, record->count - 1, run_board(&play->run)};
    captions_for_game(captions, state, &app->canvas);
    if (!mode_of(record)->has_rounds) {
        label_set(&captions->right, has_passed_best(play) ? ROLE_BEST : ROLE_PLAIN, "Best %d",
                  larger(play->best, standing_of(record).score));
    }
    if (play->ghost_record.count > 0 && play->phase != PHASE_READY) {
        describe_lead(&captions->middle, play, layout->status.width);
    }
    if (play->phase == PHASE_READY && !captions->middle.text[0]) {
        label_set(&captions->middle, ROLE_DIM, "Classic Snake");
    }
    if (play->phase == PHASE_PLAYING) {
        describe_program_trouble(&captions->hint, play);
    }
    if (play->phase == PHASE_OVER) {
        label_set(&captions->aside, ROLE_DIM, "seed %" PRIu64, record->games[0].seed);
    }
}

static void describe_own_keys(Captions *captions, const App *app, const Layout *layout)
{
    if (!captions->footer.text[0] || app->play.phase != PHASE_PLAYING) {
        describe_keys(&captions->hint, app);
    }
    if (!layout->fits) {
        describe_way_out(&captions->way_out, app);
    }
}

/* With two at the keyboard each needs to know their keys, and a bot says which it is. */
static Tag tag_of(const App *app, int snake)
{
    const PlayScreen *play = &app->play;
    const Set yours = play->roster.yours;
    const Player player = play->run.record.players[snake];
    Tag tag = {.snake = snake, .stands_out = yours & ONLY(snake)};
    roster_add_name(&play->roster, snake, TAG_NAME_WIDTH, &tag.label);
    if (tag.stands_out && !roster_is_you(&play->roster, snake)) {
        const bool is_first = !(yours & ALL_BELOW(snake));
        label_add(&tag.label, ROLE_DIM, ": %s",
                  is_first ? keymap_steering(&app->settings.keymap).text : "arrows");
    } else if (player.kind == PLAYER_BOT) {
        label_add(&tag.label, ROLE_DIM, ": %s", player_name(player));
    } else if (player.command.length > 0) {
        Phrase command;
        utf8_copy_printable(player.command, command.text, TAG_COMMAND_BYTES);
        label_add(&tag.label, ROLE_DIM, ": %s", command.text);
    }
    return tag;
}

/* Says who is who before a round, and which are yours whenever play is about to go on. */
static void paint_tags(App *app, const Layout *layout, const SnakeBoard *board)
{
    const PlayScreen *play = &app->play;
    const bool is_start = snake_board_ticks(board) == 0;
    const Set yours = is_start || play->phase == PHASE_COUNTDOWN ? play->roster.yours : 0;
    const Set groups[] = {yours, is_start ? ~yours : 0};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        for (int snake = 0; snake < snake_board_players(board); snake++) {
            if (groups[i] & ONLY(snake) && snake_board_length(board, snake) > 0) {
                const Tag tag = tag_of(app, snake);
                tag_paint(&tag, &app->canvas, layout, board);
            }
        }
    }
}

void play_paint_with(App *app, PlayWords words)
{
    const PlayScreen *play = &app->play;
    const Layout layout = play_layout(app);
    const Scene scene = play_scene(play);
    Captions captions = {0};
    describe_captions(&captions, app, &layout);
    words.add_captions(&captions, app, &layout);
    if (!app_paint_board(app, &layout, &scene, &captions)) {
        return;
    }
    const Record *record = &play->run.record;
    if (mode_of(record)->is_ranked) {
        sidebars_paint(&app->canvas, &layout, scene.board, &record_last_game(record)->rules,
                       &play->ladder, standing_of(record).score);
    }
    if (play->phase == PHASE_PLAYING) {
        return;
    }
    if (mode_of(&play->run.record)->has_rounds) {
        paint_tags(app, &layout, scene.board);
    }
    const Panel panel = words.panel(app);
    app_paint_panel(app, &panel, &layout, scene.board);
}

void play_paint(void *self)
{
    App *app = self;
    play_paint_with(app, (PlayWords){describe_own_keys, play_panel});
}
