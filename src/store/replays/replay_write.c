#include "store/replays/replay_format.h"

#include <inttypes.h>

/* Short enough that mail does not fold the lines. */
enum { LINE_WIDTH = 60 };

Phrase replay_key(const char *key, int snake)
{
    Phrase phrase = {""};
    APPEND(phrase.text, "%s%s", snake == 1 ? "rival-" : "", key);
    if (snake > 1) {
        APPEND(phrase.text, "-%d", snake + 1);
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
    for (Rule rule = first_later_rule; rule < RULE_COUNT; rule++) {
        if (!rules_keep_standard(rules, rule)) {
            write_rule(rules, rule, text);
        }
    }
    if (rules->on_level) {
        write_level(&rules->level, text);
    }
}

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
        buffer_format(text, "%s = %d\n", replay_key("score", snake).text, result->scores[snake]);
        buffer_format(text, "%s = %d,%d\n", replay_key("head", snake).text, head.x, head.y);
    }
    if (snakes > 1) {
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

static bool fits_format_1(const Record *record)
{
    bool fits = !mode_seats_vary(mode_of(record));
    for (const GameRecord *game = record->games; game < record->games + record->count; game++) {
        fits &= !game->rules.on_level || game->rules.level.portal_pairs == 0;
        for (Rule rule = first_later_rule; rule < RULE_COUNT; rule++) {
            fits &= rules_keep_standard(&game->rules, rule);
        }
    }
    return fits;
}

void replay_format(const Record *record, Buffer *text)
{
    buffer_format(text, "format = snake replay %d\n", fits_format_1(record) ? 1 : REPLAY_VERSION);
    buffer_format(text, "mode = %s\n", mode_of(record)->name);
    if (record->date.year > 0) {
        buffer_format(text, "date = %s\n", date_text(record->date).text);
    }
    write_players(record, text);
    if (mode_of(record)->has_stages) {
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
            write_moves(replay_key("moves", snake).text, &game->moves[snake], text);
        }
        write_result(&game->result, game->rules.snakes, text);
    }
    buffer_format(text, "\nend\n");
}
