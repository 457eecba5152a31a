#include "app/keeper.h"

#include "modes/mode.h"

void keeper_checkpoint(const Host *host, const Record *record)
{
    *host->left_a_save = record_is_worth_saving(record) && host->write_save(host->self, record);
}

void keeper_leave(const Host *host, const Record *record)
{
    keeper_checkpoint(host, record);
    host->release_save(host->self, MAX_SAVES);
    host->write_replay(host->self, record);
}

int keeper_finish(const Host *host, const Record *record)
{
    ScoreBook book = {0};
    int rank = 0;
    if (scores_accept(record)) {
        const ScoreEntry entry = scores_entry(record, "");
        host->load_scores(host->self, &book);
        rank = scores_rank(&book, &entry.table, entry.score);
    }
    scores_free(&book);
    const bool filed = rank == 0 || host->add_score(host->self, record);
    if (filed) { /* or the disk is full, and the save is all that is left of the run */
        host->remove_save(host->self);
    }
    host->release_save(host->self, MAX_SAVES);
    *host->left_a_save = false;
    host->write_replay(host->self, record);
    return filed ? rank : 0;
}
