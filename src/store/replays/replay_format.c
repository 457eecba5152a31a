/* The keys of a replay come in a fixed order. The first half of this file writes them, and the
 * second half reads them in the same order. */
#include "store/replays/replay_format.h"

#include "game/maze/maze.h"
#include "store/io/lines.h"
#include "store/levels/drawing.h"
#include "util/utf8.h"

#include <inttypes.h>

enum {
    LINE_WIDTH = 60, /* short enough that mail does not fold the lines */
    MAX_SCORE = 1000000,
};

/* The rules that every game states, in their order. A rule of a later format is stated only if it
 * differs from its standard value. */
static const Rule format_1_rules[] = {RULE_SIZE,  RULE_WRAP, RULE_BONUS,
                                      RULE_GRACE, RULE_TICK, RULE_SPEED_UP};

/* Returns a snake's own form of a key: `score`, `rival-score`, `score-3`, `score-4` and so on. */
static Phrase snake_key(const char *key, int snake)
{
    Phrase phrase = {""};
    if (snake == 0) {
        APPEND(phrase.text, "%s", key);
    } else if (snake == 1) {
        APPEND(phrase.text, "rival-%s", key);
    } else {
        APPEND(phrase.text, "%s-%d", key, snake + 1);
    }
    return phrase;
}

static void write_level(const Level *level, Buffer *text)
{
    buffer_format(text, "level = %s\n", level->name);
    if (level->portal_pairs > 0) {
        buffer_format(text, "portals = %.*s\n", SPAN_QUOTE(level_portal_marks(level)));
    }
    for (int y = 0; y < level->height; y++) {
        char row[SNAKE_MAX_SIDE + 1] = "";
        for (int x = 0; x < level->width; x++) {
            row[x] = level_mark_at(level, (SnakePoint){x, y}, '.');
        }
        buffer_format(text, "row = %s\n", row);
    }
}

static void write_rule(const Rules *rules, Rule rule, Buffer *text)
{
    buffer_format(text, "%s = %s\n", rule_specs[rule].field.name, rules_text(rules, rule).text);
}

static void write_rules(const Rules *rules, Buffer *text)
{
    for (int i = 0; i < COUNT_OF(format_1_rules); i++) {
        write_rule(rules, format_1_rules[i], text);
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_specs[rule].format > 1 && !rules_is_standard(rules, rule)) {
            write_rule(rules, rule, text);
        }
    }
    if (rules->on_level) {
        write_level(&rules->level, text);
    }
}

/* Writes lines such as `moves = R12 U L3`: each word is a heading, and how many ticks it lasted. */
static void write_moves(const char *key, const MoveLog *log, Buffer *text)
{
    int next = 0;
    while (next < log->count) {
        const size_t line_start = text->length;
        buffer_format(text, "%s =", key);
        for (; next < log->count && text->length - line_start < LINE_WIDTH; next++) {
            const Stretch stretch = log->stretches[next];
            const char word[] = {' ', direction_letter((SnakeDirection)stretch.heading)};
            buffer_add(text, (Span){word, sizeof word});
            if (stretch.ticks > 1) {
                buffer_format(text, "%u", (unsigned)stretch.ticks);
            }
        }
        buffer_add(text, span_of("\n"));
    }
}

static void write_result(const Result *result, int snakes, Buffer *text)
{
    buffer_format(text, "status = %s\n", status_names[result->status]);
    buffer_format(text, "ticks = %" PRIu64 "\n", result->ticks);
    buffer_format(text, "eaten = %d\n", result->eaten);
    for (int snake = 0; snake < snakes; snake++) {
        const SnakePoint head = result->heads[snake];
        buffer_format(text, "%s = %d\n", snake_key("score", snake).text, result->scores[snake]);
        buffer_format(text, "%s = %d,%d\n", snake_key("head", snake).text, head.x, head.y);
    }
    if (snakes > 1) {
        /* The file counts the snakes from 1, which makes SNAKE_NOBODY a 0. */
        buffer_format(text, "winner = %d\n", result->winner + 1);
    }
}

static void write_players(const Record *record, Buffer *text)
{
    if (mode_seats_vary(mode_of(record))) {
        buffer_format(text, "players =");
        for (int snake = 0; snake < record->games[0].rules.snakes; snake++) {
            buffer_format(text, " %s", player_name(record->players[snake]));
        }
        buffer_format(text, "\n");
    } else if (mode_of(record)->has_rounds) {
        buffer_format(text, "rival = %s\n", player_name(record->players[1]));
    }
}

/* The oldest format that can hold the record. */
static int oldest_format(const Record *record)
{
    int format = mode_of(record)->format;
    for (int i = 0; i < record->count; i++) {
        format = larger(format, rules_oldest_format(&record->games[i].rules));
    }
    return format;
}

void replay_format(const Record *record, Buffer *text)
{
    buffer_format(text, "format = snake replay %d\n", oldest_format(record));
    buffer_format(text, "mode = %s\n", mode_of(record)->name);
    if (record->date.year > 0) {
        buffer_format(text, "date = %s\n", date_text(record->date).text);
    }
    write_players(record, text);
    if (mode_of(record)->has_stars) {
        buffer_format(text, "stages = %d\nfirst-tick = %d\n", record->stages,
                      record->first_tick_ms);
    }
    for (int i = 0; i < record->count; i++) {
        const GameRecord *game = &record->games[i];
        buffer_format(text, "\ngame = %d\n", i + 1);
        if (mode_of(record)->has_stages) {
            buffer_format(text, "stage = %d\nquota = %d\n", game->stage, game->quota);
        }
        write_rules(&game->rules, text);
        buffer_format(text, "seed = %" PRIu64 "\n", game->seed);
        for (int snake = 0; snake < game->rules.snakes; snake++) {
            write_moves(snake_key("moves", snake).text, &game->moves[snake], text);
        }
        write_result(&game->result, game->rules.snakes, text);
    }
    buffer_format(text, "\nend\n");
}

/* The reader looks one pair ahead. After the first fault each later step does nothing, so the steps
 * can follow each other without a check between them. */
typedef struct {
    Lines lines;
    Pair next;   /* the pair to be read next */
    bool at_end; /* there is no such pair */
    bool failed;
    uint64_t ticks; /* of all moves so far */
    Problem *problem;
} ReplayReader;

static void advance(ReplayReader *reader)
{
    reader->at_end = !lines_next_pair(&reader->lines, &reader->next);
}

static bool next_is(const ReplayReader *reader, const char *key)
{
    return !reader->failed && !reader->at_end && key_is(reader->next.key, key);
}

/* Stops the reader at its current line. The caller has described the problem. */
static void fail(ReplayReader *reader)
{
    reader->failed = true;
    problem_on_line(reader->problem, reader->lines.number);
}

/* Reports that the next pair is not a valid `key`. A fault on the last line most likely means that
 * the file has lost its end, and is reported as that. */
static void fail_at_next_pair(ReplayReader *reader, const char *key)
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

/* Moves past the next pair if it has this key and the caller found its value valid. Otherwise the
 * reader fails. */
static void expect(ReplayReader *reader, const char *key, bool valid)
{
    if (next_is(reader, key) && valid) {
        advance(reader);
    } else if (!reader->failed) {
        fail_at_next_pair(reader, key);
    }
}

static int read_int(ReplayReader *reader, const char *key, int low, int high)
{
    int value = low;
    expect(reader, key, span_to_int(reader->next.value, low, high, &value));
    return value;
}

static int read_choice(ReplayReader *reader, const char *key, const char *const names[], int count)
{
    const int index = span_find(reader->next.value, names, count);
    expect(reader, key, index >= 0);
    return larger(index, 0);
}

static SnakePoint read_point(ReplayReader *reader, const char *key)
{
    SnakePoint point = {0, 0};
    Span x;
    Span y;
    expect(reader, key,
           span_split(reader->next.value, ",", &x, &y) &&
               span_to_int(x, 0, SNAKE_MAX_SIDE - 1, &point.x) &&
               span_to_int(y, 0, SNAKE_MAX_SIDE - 1, &point.y));
    return point;
}

static void read_level(ReplayReader *reader, Rules *rules)
{
    Level *level = &rules->level;
    rules->on_level = true;
    utf8_copy_name(reader->next.value, level->name, LEVEL_NAME_CAPACITY);
    advance(reader);

    Drawing drawing = {0};
    if (next_is(reader, "portals")) {
        drawing.legend =
            (Legend){.portals = reader->next.value, .portals_line = reader->lines.number};
        expect(reader, "portals", reader->next.value.length <= SNAKE_MAX_PORTALS);
    }
    for (int y = 0; y < rules->size.height && !reader->failed; y++) {
        const Span row = reader->next.value;
        expect(reader, "row",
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

static void read_rules(ReplayReader *reader, Rules *rules)
{
    for (int i = 0; i < COUNT_OF(format_1_rules); i++) {
        const Rule rule = format_1_rules[i];
        expect(reader, rule_specs[rule].field.name, rules_set(rules, rule, reader->next.value));
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const char *key = rule_specs[rule].field.name;
        if (rule_specs[rule].format > 1 && next_is(reader, key)) {
            expect(reader, key, rules_set(rules, rule, reader->next.value));
        }
    }
    if (next_is(reader, "level")) {
        read_level(reader, rules);
    }
    if (reader->failed) {
        return;
    }
    const char *reason = rules_check(rules);
    if (reason) {
        problem_set(reader->problem, "%s", reason);
        fail(reader);
    }
}

static void fail_too_long(ReplayReader *reader)
{
    problem_set(reader->problem, "the replay is too long: the limit is %d ticks", MAX_RECORD_TICKS);
    fail(reader);
}

/* Reads words such as `R12` and `U`. */
static bool read_stretches(ReplayReader *reader, Span words, MoveLog *log)
{
    for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words)) {
        SnakeDirection heading = SNAKE_UP;
        uint64_t ticks = 1;
        const Span count = span_skip(word, 1);
        if (!direction_from_letter(word.start[0], &heading) ||
            (count.length > 0 && !span_to_u64(count, &ticks)) || ticks == 0) {
            return false;
        }
        if (ticks > MAX_RECORD_TICKS - reader->ticks - log->ticks) {
            fail_too_long(reader);
            return false;
        }
        move_log_add(log, heading, (uint32_t)ticks);
    }
    return true;
}

static void read_moves(ReplayReader *reader, const char *key, MoveLog *log)
{
    while (next_is(reader, key)) {
        expect(reader, key, read_stretches(reader, reader->next.value, log));
    }
}

/* A damaged round can be salvaged only as far as every snake has moves. So after a fault the moves
 * of the remaining snakes are still read, on a copy of the reader. */
static void read_moves_past_fault(ReplayReader reader, const char *key, MoveLog *log)
{
    Problem ignored;
    reader.problem = &ignored;
    reader.failed = false;
    while (!reader.at_end && !next_is(&reader, key) && !next_is(&reader, "status")) {
        advance(&reader);
    }
    read_moves(&reader, key, log);
}

static void read_result(ReplayReader *reader, int snakes, Result *result)
{
    result->status = (SnakeStatus)read_choice(reader, "status", status_names, SNAKE_OVER + 1);
    const bool is_number = span_to_u64(reader->next.value, &result->ticks);
    if (next_is(reader, "ticks") && result->ticks > MAX_RECORD_TICKS) {
        fail_too_long(reader);
    }
    expect(reader, "ticks", is_number);
    result->eaten = read_int(reader, "eaten", 0, MAX_SCORE);
    for (int snake = 0; snake < snakes; snake++) {
        result->scores[snake] = read_int(reader, snake_key("score", snake).text, 0, MAX_SCORE);
        result->heads[snake] = read_point(reader, snake_key("head", snake).text);
    }
    if (snakes > 1) {
        result->winner = read_int(reader, "winner", 0, snakes) - 1;
    }
}

/* player_parse knows only names and never a command, so no replay can start a program. */
static bool read_player_list(Span words, Record *record, int *snakes)
{
    *snakes = 0;
    for (Span word = span_take_word(&words); word.length > 0; word = span_take_word(&words)) {
        Player player;
        if (*snakes == mode_of(record)->most_snakes || !player_parse(word, &player) ||
            player_plays_alone(player)) {
            return false;
        }
        record->players[*snakes] = player;
        (*snakes)++;
    }
    return *snakes >= mode_of(record)->fewest_snakes;
}

/* Returns the number of snakes. */
static int read_players(ReplayReader *reader, Record *record)
{
    int snakes = mode_of(record)->fewest_snakes;
    if (mode_seats_vary(mode_of(record))) {
        expect(reader, "players", read_player_list(reader->next.value, record, &snakes));
    } else if (mode_of(record)->has_rounds) {
        const int rival = read_choice(reader, "rival", rival_names, COUNT_OF(rival_names));
        player_parse(span_of(rival_names[rival]), &record->players[1]);
    }
    return snakes;
}

static void read_game(ReplayReader *reader, Record *record, int snakes)
{
    if (record->count == MAX_RECORD_GAMES) {
        problem_set(reader->problem, "too many games: the limit is %d", MAX_RECORD_GAMES);
        fail(reader);
        return;
    }
    const int number = record->count + 1;
    read_int(reader, "game", number, number); /* no other number is valid */
    GameRecord *game = record_add_game(record);
    if (mode_of(record)->has_stages) {
        const int last_stage = mode_of(record)->is_endless ? MAX_RECORD_GAMES : record->stages;
        game->stage = read_int(reader, "stage", 1, last_stage);
        game->quota = read_int(reader, "quota", 1, MAX_SCORE);
    }
    game->rules = rules_standard();
    game->rules.snakes = snakes;
    read_rules(reader, &game->rules);
    expect(reader, "seed", span_to_u64(reader->next.value, &game->seed));
    if (reader->failed) {
        record_truncate(record, record->count - 1); /* without its rules it cannot be played */
        return;
    }
    uint64_t most_ticks = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (reader->failed) {
            read_moves_past_fault(*reader, snake_key("moves", snake).text, &game->moves[snake]);
        } else {
            read_moves(reader, snake_key("moves", snake).text, &game->moves[snake]);
        }
        if (game->moves[snake].ticks > most_ticks) {
            most_ticks = game->moves[snake].ticks;
        }
    }
    reader->ticks += most_ticks;
    read_result(reader, snakes, &game->result);
}

/* A maze is written as any level is, so that a release without mazes can still play the replay.
 * A run is known to be in mazes only because each game has the maze of its seed. */
static void recognise_mazes(Record *record)
{
    bool are_mazes = mode_of(record)->takes_level;
    for (int i = 0; i < record->count && are_mazes; i++) {
        are_mazes = maze_is_of_seed(&record->games[i].rules.level, record->games[i].seed);
    }
    for (int i = 0; i < record->count; i++) {
        record->games[i].rules.maze = are_mazes;
    }
}

static bool read_format(Lines *lines, Problem *problem)
{
    const Span text = lines->rest;
    if (!lines_expect_format(lines, "replay", REPLAY_VERSION, problem)) {
        text_check(text, problem); /* for UTF-16 or a binary file, this gives a clearer reason */
        return false;
    }
    return true;
}

bool replay_check_start(Span start, Problem *problem)
{
    Lines lines = lines_of(start);
    Pair first;
    const bool is_all_comments = !lines_next_pair(&lines, &first);
    /* Long comments can push the format's line to the very end of `start`. */
    const bool may_be_cut_short = lines.number > 1 && lines.rest.length == 0;
    if (is_all_comments || may_be_cut_short) {
        return true;
    }
    lines = lines_of(start);
    return read_format(&lines, problem);
}

bool replay_parse(Span text, Record *record, Problem *problem)
{
    *record = (Record){0};
    ReplayReader reader = {.lines = lines_of(text), .problem = problem};
    if (!read_format(&reader.lines, problem)) {
        return false;
    }
    advance(&reader);
    expect(&reader, "mode", mode_parse(reader.next.value, &record->mode));
    if (next_is(&reader, "date")) {
        expect(&reader, "date", date_parse(reader.next.value, &record->date));
    }
    const int snakes = read_players(&reader, record);
    if (mode_of(record)->has_stars) {
        record->stages = read_int(&reader, "stages", 1, MAX_STAGES);
        record->first_tick_ms = read_int(&reader, "first-tick", MIN_TICK_MS, MAX_TICK_MS);
    }
    do {
        read_game(&reader, record, snakes);
    } while (next_is(&reader, "game"));
    expect(&reader, "end", true); /* it has no value that could be invalid */
    recognise_mazes(record);
    return !reader.failed;
}
