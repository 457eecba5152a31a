/* The keys of a replay come in a fixed order, so this file reads as replay_write.c writes.
 * After the first fault every step does nothing, which spares each of them a check. */
#include "store/replays/replay_format.h"

#include "store/io/lines.h"
#include "store/levels/drawing.h"
#include "util/utf8.h"

enum { MAX_SCORE = 1000000 };

typedef struct {
    Lines lines;
    Pair next;   /* the pair to be read next */
    bool at_end; /* there is no such pair */
    bool failed;
    uint64_t ticks; /* of all moves so far */
    Problem *problem;
} Reader;

static void advance(Reader *reader)
{
    reader->at_end = !lines_next_pair(&reader->lines, &reader->next);
}

static bool next_is(const Reader *reader, const char *key)
{
    return !reader->failed && !reader->at_end && key_is(reader->next.key, key);
}

/* Call once the problem is described. */
static void fail(Reader *reader)
{
    reader->failed = true;
    problem_on_line(reader->problem, reader->lines.number);
}

/* A fault on the last line is the mark of a file that lost its end. */
static void fail_at_next(Reader *reader, const char *key)
{
    Lines after = reader->lines;
    Pair unused;
    if (reader->at_end || (!next_is(reader, "end") && !lines_next_pair(&after, &unused))) {
        problem_set(reader->problem, "the file is cut short: it has no `end` line");
    } else if (next_is(reader, key)) {
        problem_set(reader->problem, "`%.*s` is not a valid value for %s",
                    SPAN_QUOTE(reader->next.value), key);
    } else {
        problem_set(reader->problem, "expected `%s` here, not `%.*s`", key,
                    SPAN_QUOTE(reader->next.key));
    }
    fail(reader);
}

/* Moves past the next pair if it has this key and its value was valid. */
static void accept(Reader *reader, const char *key, bool valid)
{
    if (next_is(reader, key) && valid) {
        advance(reader);
    } else if (!reader->failed) {
        fail_at_next(reader, key);
    }
}

static int read_int(Reader *reader, const char *key, int low, int high)
{
    int value = low;
    accept(reader, key, span_to_int(reader->next.value, low, high, &value));
    return value;
}

static int read_choice(Reader *reader, const char *key, const char *const names[], int count)
{
    const int index = span_find(reader->next.value, names, count);
    accept(reader, key, index >= 0);
    return larger(index, 0);
}

static SnakePoint read_point(Reader *reader, const char *key)
{
    SnakePoint point = {0, 0};
    Span x;
    Span y;
    accept(reader, key,
           span_split(reader->next.value, ",", &x, &y) &&
               span_to_int(x, 0, SNAKE_MAX_SIDE - 1, &point.x) &&
               span_to_int(y, 0, SNAKE_MAX_SIDE - 1, &point.y));
    return point;
}

static void read_level(Reader *reader, Rules *rules)
{
    Level *level = &rules->level;
    rules->on_level = true;
    utf8_copy_name(reader->next.value, level->name, LEVEL_NAME_CAPACITY);
    advance(reader);

    Drawing drawing = {0};
    if (next_is(reader, "portals")) {
        drawing.legend =
            (Legend){.portals = reader->next.value, .portals_line = reader->lines.number};
        accept(reader, "portals", reader->next.value.length <= SNAKE_MAX_PORTALS);
    }
    for (int y = 0; y < rules->size.height && !reader->failed; y++) {
        const Span row = reader->next.value;
        accept(reader, "row",
               row.length == (size_t)rules->size.width &&
                   drawing_add_row(&drawing, row, reader->lines.number, reader->problem));
    }
    if (reader->failed) {
        return;
    }
    reader->failed = !drawing_to_level(&drawing, level, reader->problem);
    if (!reader->failed && level->width != rules->size.width) {
        problem_set(reader->problem, "the rows of the level do not have its size");
        fail(reader);
    }
    level->wrap = rules->wrap;
}

static void read_rules(Reader *reader, Rules *rules)
{
    for (int i = 0; i < COUNT_OF(format_1_rules); i++) {
        const Rule rule = format_1_rules[i];
        accept(reader, rule_specs[rule].field.name, rules_set(rules, rule, reader->next.value));
    }
    for (Rule rule = first_later_rule; rule < RULE_COUNT; rule++) {
        const char *key = rule_specs[rule].field.name;
        if (next_is(reader, key)) {
            accept(reader, key, rules_set(rules, rule, reader->next.value));
        }
    }
    if (next_is(reader, "level")) {
        read_level(reader, rules);
    }
    const char *reason = reader->failed ? NULL : rules_check(rules);
    if (reason) {
        problem_set(reader->problem, "%s", reason);
        fail(reader);
    }
}

static void refuse_length(Reader *reader)
{
    problem_set(reader->problem, "the replay is too long: the limit is %d ticks", MAX_RECORD_TICKS);
    fail(reader);
}

/* Reads words such as `R12` and `U`. */
static bool read_stretches(Reader *reader, Span words, MoveLog *log)
{
    for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words)) {
        SnakeDirection heading = SNAKE_UP;
        uint64_t ticks = 1;
        if (!direction_from_letter(word.start[0], &heading) ||
            (word.length > 1 && !span_to_u64(span_skip(word, 1), &ticks)) || ticks == 0) {
            return false;
        }
        if (ticks > MAX_RECORD_TICKS - reader->ticks - log->ticks) {
            refuse_length(reader);
            return false;
        }
        move_log_add(log, heading, (uint32_t)ticks);
    }
    return true;
}

static void read_moves(Reader *reader, const char *key, MoveLog *log)
{
    while (next_is(reader, key)) {
        accept(reader, key, read_stretches(reader, reader->next.value, log));
    }
}

/* A round can be salvaged only as far as every snake has moves, so these are read past a fault. */
static void read_moves_past_fault(Reader reader, const char *key, MoveLog *log)
{
    Problem ignored;
    reader.problem = &ignored;
    reader.failed = false;
    while (!reader.at_end && !next_is(&reader, key) && !next_is(&reader, "status")) {
        advance(&reader);
    }
    read_moves(&reader, key, log);
}

static void read_result(Reader *reader, int snakes, Result *result)
{
    result->status = (SnakeStatus)read_choice(reader, "status", status_names, SNAKE_OVER + 1);
    const bool counted = span_to_u64(reader->next.value, &result->ticks);
    if (next_is(reader, "ticks") && result->ticks > MAX_RECORD_TICKS) {
        refuse_length(reader);
    }
    accept(reader, "ticks", counted);
    result->eaten = read_int(reader, "eaten", 0, MAX_SCORE);
    for (int snake = 0; snake < snakes; snake++) {
        result->scores[snake] = read_int(reader, replay_key("score", snake).text, 0, MAX_SCORE);
        result->heads[snake] = read_point(reader, replay_key("head", snake).text);
    }
    if (snakes > 1) {
        result->winner = read_int(reader, "winner", 0, snakes) - 1;
    }
}

/* There is no way to give a command here, so no file can start a program. */
static bool read_player_list(Span words, Record *record, int *snakes)
{
    *snakes = 0;
    for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words)) {
        Player player;
        if (*snakes == mode_of(record)->most_snakes || !player_parse(word, &player) ||
            player_plays_alone(player)) {
            return false;
        }
        record->players[(*snakes)++] = player;
    }
    return *snakes >= mode_of(record)->fewest_snakes;
}

/* Returns how many there are. */
static int read_players(Reader *reader, Record *record)
{
    int snakes = mode_of(record)->fewest_snakes;
    if (mode_seats_vary(mode_of(record))) {
        accept(reader, "players", read_player_list(reader->next.value, record, &snakes));
    } else if (mode_of(record)->has_rounds) {
        const int rival = read_choice(reader, "rival", rival_names, COUNT_OF(rival_names));
        player_parse(span_of(rival_names[rival]), &record->players[1]);
    }
    return snakes;
}

static void read_game(Reader *reader, Record *record, int snakes)
{
    if (record->count == MAX_RECORD_GAMES) {
        problem_set(reader->problem, "too many games: the limit is %d", MAX_RECORD_GAMES);
        fail(reader);
        return;
    }
    read_int(reader, "game", record->count + 1, record->count + 1);
    GameRecord *game = record_add_game(record);
    if (mode_of(record)->has_stages) {
        game->stage = read_int(reader, "stage", 1, record->stages);
        game->quota = read_int(reader, "quota", 1, MAX_SCORE);
    }
    game->rules = rules_standard();
    game->rules.snakes = snakes;
    read_rules(reader, &game->rules);
    accept(reader, "seed", span_to_u64(reader->next.value, &game->seed));
    if (reader->failed) {
        record_truncate(record, record->count - 1); /* without its rules it cannot be played */
        return;
    }
    uint64_t most_ticks = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (reader->failed) {
            read_moves_past_fault(*reader, replay_key("moves", snake).text, &game->moves[snake]);
        } else {
            read_moves(reader, replay_key("moves", snake).text, &game->moves[snake]);
        }
        most_ticks = game->moves[snake].ticks > most_ticks ? game->moves[snake].ticks : most_ticks;
    }
    reader->ticks += most_ticks;
    read_result(reader, snakes, &game->result);
}

bool replay_parse(Span text, Record *record, Problem *problem)
{
    *record = (Record){0};
    Reader reader = {.lines = lines_of(text), .problem = problem};
    if (!lines_expect_format(&reader.lines, "replay", REPLAY_VERSION, problem)) {
        text_check(text, problem); /* which may know a better reason */
        return false;
    }
    advance(&reader);
    accept(&reader, "mode", mode_parse(reader.next.value, &record->mode));
    if (next_is(&reader, "date")) {
        accept(&reader, "date", date_parse(reader.next.value, &record->date));
    }
    const int snakes = read_players(&reader, record);
    if (mode_of(record)->has_stages) {
        record->stages = read_int(&reader, "stages", 1, MAX_STAGES);
        record->first_tick_ms = read_int(&reader, "first-tick", MIN_TICK_MS, MAX_TICK_MS);
    }
    do {
        read_game(&reader, record, snakes);
    } while (next_is(&reader, "game"));
    accept(&reader, "end", true);
    return !reader.failed;
}
