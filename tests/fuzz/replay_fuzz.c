/* Whatever is salvaged from a replay passes its check, reads back the same after it is written, and
 * can be resumed. */
#include "fuzz/fuzz.h"
#include "game/mode.h"
#include "game/playback.h"
#include "game/run.h"
#include "game/salvage.h"
#include "game/scores.h"
#include "store/levels/level_catalog.h"
#include "store/replays/replay_format.h"

#include <string.h>

/* Longer games are legal, but they would slow the search and show it nothing new. */
enum { MOST_TICKS = 20000 };

static void require_round_trip(const Record *record)
{
    Buffer text = {0};
    Buffer again = {0};
    Record copy;
    Problem problem;
    replay_format(record, &text);
    REQUIRE(replay_parse(buffer_span(&text), &copy, &problem));
    REQUIRE(playback_check(&copy, &problem));
    replay_format(&copy, &again);
    REQUIRE(strcmp(text.text, again.text) == 0);
    record_free(&copy);
    buffer_free(&text);
    buffer_free(&again);
}

static void require_seeking(const Record *record)
{
    Playback playback;
    playback_init(&playback, record);
    const uint64_t length = playback_length(&playback);
    playback_seek(&playback, length);
    REQUIRE(playback.position == length && !playback_step(&playback));
    playback_seek(&playback, length / 2);
    REQUIRE(playback.position == length / 2);
    playback_free(&playback);
}

static void require_resuming(Record *record)
{
    const Campaign campaign = level_catalog_campaign();
    Run run;
    run_resume(&run, record, &campaign);
    REQUIRE(run_tick(&run) != 0);
    require_round_trip(&run.record);
    run_free(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Record record;
    Problem problem;
    REQUIRE(replay_parse((Span){(const char *)data, size}, &record, &problem) ||
            is_one_line(&problem));
    if (record_ticks(&record) <= MOST_TICKS && !playback_check(&record, &problem)) {
        record_salvage(&record);
    }
    if (record_ticks(&record) <= MOST_TICKS && record.count > 0) {
        REQUIRE(is_printable(scores_table_name(&record).text));
        require_round_trip(&record);
        require_seeking(&record);
        if (!standing_of(&record).finished) {
            require_resuming(&record);
        }
    }
    record_free(&record);
    return 0;
}
