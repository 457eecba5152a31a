#include "screens/saving.h"

#include "game/mode.h"
#include "util/buffer.h"

static void tell(const Host *host, const Record *record, const char *fate, const char *reason)
{
    char text[PROBLEM_CAPACITY] = "";
    APPEND(text, "the %s game with score %d %s: %s", mode_of(record)->name,
           standing_of(record).score, fate, reason);
    notices_tell_loss(host->notices, text);
}

/* Of saves beyond `room`, the one to go: the least valuable, or of equals the oldest.
 * One that another terminal has written since `newest` is spared. */
static const Save *find_excess(const SaveList *list, int room, int newest)
{
    const Save *least = NULL;
    for (int i = 0; i < list->count; i++) {
        const Save *save = &list->saves[i];
        room -= !save->given_up;
        if (!save->given_up && save->number < newest &&
            (!least || save_value(save) <= save_value(least))) {
            least = save;
        }
    }
    return room < 0 ? least : NULL;
}

/* These two are called while the save `newest` is in play, so that it is on nobody's list. */
static void make_room(const Host *host, int newest)
{
    for (bool dropped = true; dropped;) {
        SaveList list = host->list_saves(host->self);
        const Save *excess = find_excess(&list, MAX_SAVES - 1, newest);
        Problem ignored;
        dropped = excess && host->remove_save(host->self, excess, &ignored);
        if (dropped) {
            tell(host, &excess->record, "was dropped", "there were too many saves");
        }
        save_list_free(&list);
    }
}

static void drop_given_up(const Host *host, int newest)
{
    SaveList list = host->list_saves(host->self);
    for (int i = 0; i < list.count; i++) {
        Problem ignored;
        if (list.saves[i].given_up && list.saves[i].number < newest) {
            host->remove_save(host->self, &list.saves[i], &ignored);
        }
    }
    save_list_free(&list);
}

/* Returns the number of the save, or 0 if there is none. */
static int save_on_leaving(const Host *host, const Record *record, bool given_up)
{
    if (!record_is_worth_saving(record)) {
        return 0;
    }
    Problem problem;
    const int number = host->write_save(host->self, record, given_up, &problem);
    if (number == 0) {
        tell(host, record, "was not saved", problem.text);
    }
    return number;
}

static void end_run(const Host *host, const Record *record, bool remove_save)
{
    host->release_save(host->self, remove_save);
    host->visit->run_was_kept = false;
    host->write_replay(host->self, record);
}

void keeper_checkpoint(const Host *host, const Record *record)
{
    Problem problem;
    if (record_is_worth_saving(record) && !host->write_save(host->self, record, false, &problem)) {
        notices_add(host->notices, "cannot save: %s", problem.text);
    }
}

void keeper_leave(const Host *host, const Record *record, Leaving how)
{
    /* A run that the player once chose to keep is not lost to two presses of a key. */
    const bool given_up = how == LEAVE_GIVING_UP && !host->visit->run_was_kept;
    const int number = save_on_leaving(host, record, given_up);
    if (number > 0) {
        (given_up ? drop_given_up : make_room)(host, number);
    }
    host->visit->left_a_save = number > 0;
    end_run(host, record, false);
}

static int find_rank(const Host *host, const Record *record)
{
    const ScoreEntry entry = scores_entry(record, "");
    ScoreBook book = {0};
    host->load_scores(host->self, &book);
    const int rank = scores_rank(&book, &entry.table, entry.score);
    scores_free(&book);
    return rank;
}

static void note_day(const Host *host, const Record *record)
{
    ScoreBook book = {0};
    host->load_scores(host->self, &book);
    host->visit->daily_line = daily_line(&book, record->date, standing_of(record).score);
    scores_free(&book);
}

int keeper_finish(const Host *host, const Record *record)
{
    Problem problem;
    const int rank = scores_accept(record) ? find_rank(host, record) : 0;
    const bool lost = rank > 0 && !host->add_score(host->self, record, &problem);
    if (lost) {
        tell(host, record, "was not saved", problem.text);
    }
    if (scores_accept(record) && mode_of(record)->has_day) {
        note_day(host, record);
    }
    host->visit->left_a_save = false;
    end_run(host, record, !lost); /* with the disk full, its save is all that is left of it */
    return lost ? 0 : rank;
}

/* One save takes the place of the other, so none has to go. */
bool keeper_resume(const Host *host, const Save *save, const Record *current, Problem *problem)
{
    if (current) {
        save_on_leaving(host, current, false);
    }
    if (!host->claim_save(host->self, save, problem)) {
        return false;
    }
    if (current) {
        host->write_replay(host->self, current);
    }
    host->visit->run_was_kept = !save->given_up;
    return true;
}

void keeper_delete(const Host *host, const Save *save)
{
    Problem problem;
    if (host->remove_save(host->self, save, &problem)) {
        host->visit->left_a_save = false;
    } else {
        tell(host, &save->record, "was not deleted", problem.text);
    }
}
