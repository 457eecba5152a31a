#include "screens/game_view.h"

#include "draw/overlay.h"
#include "util/utf8.h"

enum { TAG_COMMAND_BYTES = 20 };

Layout game_layout(const App *app, const Play *play)
{
    return layout_board(&app->canvas, run_board(&play->run), captions_width(play->run.record.mode));
}

Scene game_scene(const Play *play, const Roster *roster)
{
    const GameRecord *game = record_last_game(&play->run.record);
    Scene scene = {.board = run_board(&play->run), .game = play->run.game, .tint = game->stage};
    scene.is_cleared = game_is_cleared(game, &game->result);
    const int winner = game->result.winner;
    if (winner != SNAKE_NOBODY && (roster->yours & ONLY(winner))) {
        scene.celebration = play->phase == PHASE_OVER ? CELEBRATE_WIN : CELEBRATE_CLEARED;
    }
    return scene;
}

/* Adds only a few words. The full notice would cover the board, so it waits until play stops. */
static void add_program_trouble(Label *hint, const Play *play, const Roster *roster)
{
    for (int snake = 0; snake < COUNT_OF(play->run.seats); snake++) {
        if (play->run.seats[snake].program.has_problem) {
            roster_add_name(roster, snake, TAG_NAME_WIDTH, hint);
            label_add(hint, ROLE_NOTICE, "'s program is in trouble");
            return;
        }
    }
}

static void add_bonus(Label *footer, const SnakeBoard *board)
{
    SnakePoint where;
    const int worth = snake_board_bonus(board, &where);
    if (worth > 0) {
        label_next_item(footer);
        label_add(footer, ROLE_BEST, "Bonus %d ", worth);
        label_add_bar(footer, ROLE_BEST, worth, SNAKE_BONUS_WORTH);
    }
}

Captions game_captions(const App *app, const Play *play, const Roster *roster, int stars)
{
    const Record *record = &play->run.record;
    const ShownGame shown = {record, roster, record->count - 1, run_board(&play->run), stars};
    Captions captions = {0};
    captions_for_game(&captions, shown, &app->canvas);
    const GameRecord *game = record_last_game(record);
    if (!mode_of(record)->has_rounds && !game_has_ended(game, &game->result)) {
        add_bonus(&captions.footer, shown.board);
    }
    if (play->phase == PHASE_PLAYING) {
        add_program_trouble(&captions.hint, play, roster);
    }
    return captions;
}

/* Two people at the keyboard each need to know their keys, and a bot's tag says which bot it is. */
static Tag tag_of(const App *app, const Roster *roster, int snake, Player player)
{
    Tag tag = {.snake = snake, .stands_out = roster->yours & ONLY(snake)};
    roster_add_name(roster, snake, TAG_NAME_WIDTH, &tag.label);
    if (tag.stands_out && !roster_is_you(roster, snake)) {
        const bool is_first = snake == roster_your_snake(roster, 0);
        label_add(
            &tag.label, ROLE_DIM, ": %s",
            keymap_steering(&app->settings.keymap, is_first ? FIRST_PLAYER : SECOND_PLAYER).text);
    } else if (player.kind == PLAYER_BOT) {
        label_add(&tag.label, ROLE_DIM, ": %s", player_name(player));
    } else if (player.command.length > 0) {
        Phrase command;
        utf8_copy_printable(player.command, command.text, TAG_COMMAND_BYTES);
        label_add(&tag.label, ROLE_DIM, ": %s", command.text);
    }
    return tag;
}

static void paint_tags_of(Set snakes, App *app, const Layout *layout, const Play *play,
                          const Roster *roster)
{
    const SnakeBoard *board = run_board(&play->run);
    for (int snake = 0; snake < snake_board_players(board); snake++) {
        if ((snakes & ONLY(snake)) && snake_board_length(board, snake) > 0) {
            const Tag tag = tag_of(app, roster, snake, play->run.record.players[snake]);
            overlay_paint_tag(&tag, &app->canvas, layout, board);
        }
    }
}

/* Your own tags go first, so that they get the best places. */
void game_paint_tags(App *app, const Layout *layout, const Play *play, const Roster *roster)
{
    if (run_is_at_round_start(&play->run)) {
        paint_tags_of(roster->yours, app, layout, play, roster);
        paint_tags_of(~roster->yours, app, layout, play, roster);
    } else if (play->phase == PHASE_COUNTDOWN && mode_of(&play->run.record)->has_rounds) {
        paint_tags_of(roster->yours, app, layout, play, roster);
    }
}

void game_report_ticks(App *app, Play *play)
{
    run_report_seats(&play->run, app->services->notices);
    if (play_take_events(play) &
        (SNAKE_EVENT_ATE | SNAKE_EVENT_BONUS | SNAKE_EVENT_POISONED | SNAKE_EVENT_CRASHED)) {
        app->canvas.bell = app->settings.bell;
    }
}
