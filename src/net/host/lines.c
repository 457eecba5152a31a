#include "net/host/lines.h"

#include "net/connection.h"
#include "net/level_lines.h"

#include <inttypes.h>

static void add_member(Buffer *lines, const Match *match, int index, int version)
{
    const Member *member = &match->members[index];
    Presence presence = member->presence;
    if (presence == PRESENCE_SMALL && version < PROTOCOL_WITH_BOARD_SIZE) {
        presence = PRESENCE_AWAY;
    }
    buffer_format(lines, "seat %d %s %s %s %s\n", index, player_name(member->player),
                  presence_names[presence], member->has_stand_in ? "yes" : "no", member->name.text);
}

void host_lines_add_members(Buffer *lines, const Match *match, int own, int version)
{
    for (int snake = 0; snake < match->snakes; snake++) {
        add_member(lines, match, snake, version);
    }
    add_member(lines, match, HOST_MEMBER, version);
    if (version >= PROTOCOL_WITH_BOARD_SIZE && match->next_size.width > 0) {
        buffer_format(lines, "board %d %d\n", match->next_size.width, match->next_size.height);
    }
    if (own == SNAKE_NOBODY) {
        buffer_format(lines, "seats %d\n", match->snakes);
    } else {
        buffer_format(lines, "seats %d %d\n", match->snakes, own);
    }
}

static void add_moves(Buffer *lines, const GameRecord *game)
{
    MoveCursor cursors[SNAKE_MAX_SNAKES] = {0};
    for (uint64_t tick = 0; tick < game->result.ticks; tick++) {
        char letters[SNAKE_MAX_SNAKES + 1] = "";
        for (int snake = 0; snake < game->rules.snakes; snake++) {
            SnakeDirection heading = SNAKE_UP;
            move_log_next(&game->moves[snake], &cursors[snake], &heading);
            letters[snake] = direction_letter(heading);
        }
        buffer_format(lines, "past %s\n", letters);
    }
}

/* A rule at its standard is left out. So a release that adds a rule can still host older guests,
 * as long as that rule is not used. */
void host_lines_add_history(Buffer *lines, const Match *match)
{
    const Record *record = &match->play.run.record;
    const GameRecord *first = &record->games[0];
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule != RULE_SPEED && !rules_is_standard(&first->rules, rule)) {
            buffer_format(lines, "rule %s %s\n", rule_specs[rule].field.name,
                          rules_text(&first->rules, rule).text);
        }
    }
    const LevelChoice level = level_choice_of(&first->rules);
    level_lines_add(lines, &level);
    buffer_format(lines, "match %" PRIu64 "\n", first->seed);
    for (int index = 0; index < record->count; index++) {
        if (index > 0) {
            buffer_format(lines, "round\n");
        }
        add_moves(lines, &record->games[index]);
    }
}

void host_lines_add_phase(Buffer *lines, const Match *match)
{
    if (match->play.phase == PHASE_NONE) {
        buffer_format(lines, "lobby\n");
    } else if (match->play.phase == PHASE_COUNTDOWN) {
        buffer_format(lines, "count %d\n", match->play.countdown);
    } else if (match->play.phase == PHASE_PLAYING) {
        buffer_format(lines, "play\n");
    } else if (match->play.phase == PHASE_PAUSED) {
        buffer_format(lines, "%s %d\n", match->pause_cause == PAUSE_ASKED ? "pause" : "halt",
                      match->paused_by);
    }
}
