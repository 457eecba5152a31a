#include "store/progress.h"

#include "modes/campaign.h"
#include "store/lines.h"

enum { PROGRESS_VERSION = 1, MAX_PROGRESS_BYTES = 1 << 20 };

static bool parse_progress(Span text, void *result, Problem *problem)
{
    Lines lines = lines_of(text);
    const bool has_format = lines_expect_format(&lines, "progress", PROGRESS_VERSION, problem);
    if (!has_format && problem->kind == PROBLEM_NEWER) {
        return false;
    }
    bool has_stage = false;
    bool ended = false;
    Pair pair;
    for (lines = lines_of(text); lines_next_pair(&lines, &pair);) {
        has_stage |= key_is(pair.key, "reached") && span_to_int(pair.value, 1, MAX_STAGES, result);
        ended |= key_is(pair.key, "end");
    }
    return has_format &&
           ((has_stage && ended) || problem_set(problem, "it lacks its `reached` or `end` line"));
}

int progress_reach(Store *store, int stage)
{
    const Path path = store_path(store, "progress");
    int reached = 1;
    Problem problem;
    if (stage > 1 && !store_prepare(store, "", &problem)) {
        store_warn(store, &problem);
        return stage;
    }
    store_lock(store);
    StoredFile file = store_load(store, &path, MAX_PROGRESS_BYTES, parse_progress, &reached);
    if (file.state == LOAD_DAMAGED || stage > reached) {
        Buffer text = {0};
        buffer_format(&text, "format = snake progress %d\nreached = %d\nend\n", PROGRESS_VERSION,
                      larger(stage, reached));
        store_rewrite(store, &file, buffer_span(&text));
        buffer_free(&text);
    }
    store_unlock(store);
    return larger(stage, reached);
}
