#include "net/match.h"

#include "util/hash.h"

const char *const presence_names[PRESENCE_COUNT] = {"here",   "away", "small",
                                                    "silent", "gone", "nobody"};
const char *const request_names[REQUEST_COUNT] = {"pause", "go", "skip", "away", "small", "back"};

Presence presence_reported(Request request)
{
    if (request == REQUEST_SMALL) {
        return PRESENCE_SMALL;
    }
    return request == REQUEST_AWAY ? PRESENCE_AWAY : PRESENCE_HERE;
}

static uint32_t mix_point(uint32_t hash, SnakePoint point)
{
    return hash_mix(hash_mix(hash, point.x), point.y);
}

/* Sixteen bits are enough. A difference that they miss by chance is still there on the next tick,
 * and is almost sure to be caught then. */
static unsigned board_checksum(const SnakeBoard *board)
{
    uint32_t hash = hash_mix(HASH_START, (int)snake_board_ticks(board));
    hash = hash_mix(hash, (int)snake_board_status(board));
    for (int food = 0; food < snake_board_foods(board); food++) {
        hash = mix_point(hash, snake_board_food_at(board, food));
        hash = hash_mix(hash, snake_board_food_life(board, food));
    }
    for (int snake = 0; snake < snake_board_players(board); snake++) {
        hash = hash_mix(hash, snake_board_score(board, snake));
        hash = hash_mix(hash, (int)snake_board_cause(board, snake));
        for (int segment = 0; segment < snake_board_length(board, snake); segment++) {
            hash = mix_point(hash, snake_board_segment(board, snake, segment));
        }
    }
    return (hash ^ (hash >> 16)) & 0xFFFF;
}

TickText match_tick_text(const Match *match)
{
    const SnakeBoard *board = run_board(&match->play.run);
    TickText tick = {""};
    for (int snake = 0; snake < match->snakes; snake++) {
        tick.text[snake] = direction_letter(snake_board_heading(board, snake));
    }
    APPEND(tick.text, " %04x", board_checksum(board));
    return tick;
}

bool match_is_out(const Match *match, int member)
{
    const Play *play = &match->play;
    return member != SNAKE_NOBODY && member < match->snakes &&
           (play_is_running(play) || play->phase == PHASE_PAUSED) &&
           snake_board_cause(run_board(&play->run), member) != SNAKE_CAUSE_NONE;
}

bool match_waits_for(const Match *match, int member)
{
    return match->members[member].presence != PRESENCE_HERE &&
           !match->members[member].has_stand_in && !match_is_out(match, member);
}

bool match_may_pause(const Match *match, int member)
{
    return !match_is_out(match, member) || match_can_skip(match);
}

int match_first_missing(const Match *match)
{
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match_waits_for(match, snake)) {
            return snake;
        }
    }
    return match_waits_for(match, HOST_MEMBER) ? HOST_MEMBER : SNAKE_NOBODY;
}

int match_empty_seats(const Match *match)
{
    int empty = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match->members[snake].presence == PRESENCE_NOBODY) {
            empty++;
        }
    }
    return empty;
}

/* The snakes of people, as against those of bots, programs and stand-ins. */
static Set people_of(const Match *match)
{
    Set people = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Member *member = &match->members[snake];
        const PlayerKind kind = member->player.kind;
        if ((kind == PLAYER_HUMAN || kind == PLAYER_GUEST) && !member->has_stand_in) {
            people |= ONLY(snake);
        }
    }
    return people;
}

bool match_person_steers(const Match *match, int snake)
{
    return (people_of(match) & ONLY(snake)) &&
           snake_board_cause(run_board(&match->play.run), snake) == SNAKE_CAUSE_NONE;
}

bool match_can_skip(const Match *match)
{
    return play_can_skip(&match->play, people_of(match));
}

/* The record lists guests as humans, so that it is the same at every terminal. */
bool match_begin(Match *match, const Rules *rules, uint64_t seed, Problem *problem)
{
    Record plan = record_plan(MODE_PARTY, rules);
    plan.games[0].rules.snakes = match->snakes;
    plan.games[0].seed = seed;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Player player = match->members[snake].player;
        plan.players[snake] = player.kind == PLAYER_GUEST ? (Player){.kind = PLAYER_HUMAN} : player;
    }
    const GameRecord first = mode_plan_game(&plan, 0, NULL);
    const char *reason = rules_check(&first.rules);
    if (reason) {
        record_free(&plan);
        return problem_set(problem, "cannot start: %s", reason);
    }
    play_start(&match->play, &plan, NULL);
    match_pause(match, HOST_MEMBER, PAUSE_ASKED);
    return true;
}

/* Guests may come and go during a pause, so it forgets whose link was slow. */
void match_pause(Match *match, int member, PauseCause cause)
{
    play_pause(&match->play);
    match->paused_by = member;
    match->pause_cause = cause;
    match->slowed_by = SNAKE_NOBODY;
}

static void save_replay(Match *match)
{
    match->saver.save(match->saver.context, &match->play.run.record);
}

void match_tick(Match *match, Time now)
{
    play_tick(&match->play, now);
    if (match->play.phase == PHASE_OVER) {
        save_replay(match);
    }
}

void match_end(Match *match)
{
    if (play_is_under_way(&match->play)) {
        save_replay(match);
    }
    play_free(&match->play);
}
