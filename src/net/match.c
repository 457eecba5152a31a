#include "net/match.h"

#include "util/hash.h"

const char *const presence_names[PRESENCE_COUNT] = {"here", "away", "silent", "gone", "nobody"};
const char *const request_names[REQUEST_COUNT] = {"pause", "go", "skip", "away", "back"};

static uint32_t mix_point(uint32_t hash, SnakePoint point)
{
    return hash_mix(hash_mix(hash, point.x), point.y);
}

/* A difference that slips through these 16 bits has to do so again on every tick. */
static unsigned board_check(const SnakeBoard *board)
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
    return (hash ^ hash >> 16) & 0xFFFF;
}

TickText match_tick_text(const Match *match)
{
    const SnakeBoard *board = run_board(match->venue.run);
    TickText tick = {""};
    for (int snake = 0; snake < match->snakes; snake++) {
        tick.text[snake] = direction_letter(snake_board_heading(board, snake));
    }
    APPEND(tick.text, " %04x", board_check(board));
    return tick;
}

bool member_is_missed(const Member *member)
{
    return member->presence != PRESENCE_HERE && !member->has_stand_in;
}

int match_missed(const Match *match)
{
    for (int snake = 0; snake < match->snakes; snake++) {
        if (member_is_missed(&match->members[snake])) {
            return snake;
        }
    }
    return member_is_missed(&match->members[HOST_MEMBER]) ? HOST_MEMBER : SNAKE_NOBODY;
}

int match_empty_seats(const Match *match)
{
    int empty = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        empty += match->members[snake].presence == PRESENCE_NOBODY;
    }
    return empty;
}

bool match_person_steers(const Match *match, int snake)
{
    const Member *member = &match->members[snake];
    return (member->player.kind == PLAYER_HUMAN || member->player.kind == PLAYER_GUEST) &&
           !member->has_stand_in &&
           snake_board_cause(run_board(match->venue.run), snake) == SNAKE_CAUSE_NONE;
}

bool match_can_skip(const Match *match)
{
    bool can_skip = match->phase == MATCH_PLAYING;
    for (int snake = 0; snake < match->snakes && can_skip; snake++) {
        can_skip = !match_person_steers(match, snake);
    }
    return can_skip;
}

static void keep_record(const Match *match)
{
    match->venue.keep(match->venue.context, &match->venue.run->record);
}

static void open_round(Match *match)
{
    match_pause(match, HOST_MEMBER, true);
}

bool match_begin(Match *match, const Rules *rules, uint64_t seed)
{
    Record plan = record_plan(MODE_PARTY, rules);
    plan.games[0].rules.snakes = match->snakes;
    plan.games[0].seed = seed;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Player player = match->members[snake].player;
        plan.players[snake] = player.kind == PLAYER_GUEST ? (Player){.kind = PLAYER_HUMAN} : player;
    }
    const GameRecord first = mode_plan_game(&plan, 0, NULL);
    if (rules_check(&first.rules)) {
        record_free(&plan);
        return false;
    }
    run_start(match->venue.run, &plan, NULL);
    open_round(match);
    return true;
}

void match_next_round(Match *match)
{
    run_next_game(match->venue.run);
    open_round(match);
}

void match_pause(Match *match, int member, bool was_asked)
{
    snake_game_clear_turns(match->venue.run->game);
    match->phase = MATCH_PAUSED;
    match->paused_by = member;
    match->pause_was_asked = was_asked;
    match->slowed_by = SNAKE_NOBODY;
}

void match_tick(Match *match, Time now)
{
    Run *run = match->venue.run;
    match->events |= run_tick(run);
    match->frame_at = now;
    if (run_game_has_ended(run)) {
        match->phase = standing_of(&run->record).finished ? MATCH_OVER : MATCH_BETWEEN;
    }
    if (match->phase == MATCH_OVER) {
        keep_record(match);
    }
}

void match_end(Match *match)
{
    Run *run = match->venue.run;
    if (match_has_board(match) && match->phase != MATCH_OVER && record_ticks(&run->record) > 0) {
        keep_record(match);
    }
    run_free(run);
    match->phase = MATCH_LOBBY;
}
