/* Any settings file leaves a playable game, and a choice written into it takes effect. */
#include "cli/config.h"
#include "fuzz/fuzz.h"
#include "store/config_edit.h"
#include "store/io/lines.h"

static Options read_settings(Span text)
{
    Options options = options_default();
    Notices notices = {0};
    config_apply(text, "config", &options, &notices);
    for (int i = 0; i < notices.count; i++) {
        REQUIRE(is_printable(notices.text[i]));
    }
    return options;
}

/* A `level` line makes the reader open the file that it names. Random input must not open files. */
static bool names_a_level(Span text)
{
    Lines lines = lines_of(text);
    Pair pair;
    while (lines_next_pair(&lines, &pair)) {
        if (key_is(value_without_quotes(pair.key), "level")) {
            return true;
        }
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    if (names_a_level(text)) {
        return 0;
    }
    const Options options = read_settings(text);
    REQUIRE(rules_check(&options.settings.rules[MODE_CLASSIC]) == NULL);
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        REQUIRE(is_printable(keymap_keys(&options.settings.keymap, action, BOTH_PLAYERS).text));
    }

    Problem problem;
    if (text_check(text, &problem)) {
        Buffer edited = {0};
        config_edit(text, &(ConfigChange){"speed", "9", "tick"}, &edited);
        REQUIRE(!text_check(buffer_span(&edited), &problem) ||
                read_settings(buffer_span(&edited)).settings.rules[MODE_CLASSIC].tick_ms ==
                    speed_to_tick(9));
        buffer_free(&edited);
    }
    return 0;
}
