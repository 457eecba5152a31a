#include "screens/saving.h"

#include "game/mode.h"
#include "util/buffer.h"

static void report_loss(const Services *services, const Record *record, const char *fate,
                        const char *reason)
{
    char text[PROBLEM_CAPACITY] = "";
    APPEND(text, "the %s game with score %d %s: %s", mode_of(record)->name,
           standing_of(record).score, fate, reason);
    notices_add_loss(services->notices, text);
}

/* If the list has more than `room` saves that were not given up, returns the one to drop: the least
 * valuable, or of equals the oldest. A save that another terminal has written since the one
 * numbered `newest` is spared. */
static const Save *find_excess(const SaveList *list, int room, int newest)
{
    const Save *least = NULL;
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Save *save = &list->saves[i];
        if (save->given_up) {
            continue;
        }
        count++;
        if (save->number < newest && (!least || save_value(save) <= save_value(least))) {
            least = save;
        }
    }
    return count > room ? least : NULL;
}

/* Drops saves until there is room for the one numbered `newest`. That one is still in play, so it
 * is not listed, here or at another terminal, and cannot be dropped itself. */
static void make_room(const Services *services, int newest)
{
    bool has_dropped = true;
    while (has_dropped) {
        SaveList list = services->list_saves(services->self);
        const Save *excess = find_excess(&list, MAX_SAVES - 1, newest);
        Problem ignored;
        has_dropped = excess && services->remove_save(services->self, excess, &ignored);
        if (has_dropped) {
            report_loss(services, &excess->record, "was dropped", "there were too many saves");
        }
        save_list_free(&list);
    }
}

/* Only the run that was last given up is kept, and that is the one numbered `newest`. */
static void drop_given_up(const Services *services, int newest)
{
    SaveList list = services->list_saves(services->self);
    for (int i = 0; i < list.count; i++) {
        Problem ignored;
        if (list.saves[i].given_up && list.saves[i].number < newest) {
            services->remove_save(services->self, &list.saves[i], &ignored);
        }
    }
    save_list_free(&list);
}

/* Returns the number of the save, or 0 if there is none. */
static int save_on_leaving(const Services *services, const Record *record, bool given_up)
{
    if (!record_is_worth_saving(record)) {
        return 0;
    }
    Problem problem;
    const int number = services->write_save(services->self, record, given_up, &problem);
    if (number == 0) {
        report_loss(services, record, "was not saved", problem.text);
    }
    return number;
}

void saving_checkpoint(const Services *services, const Record *record)
{
    Problem problem;
    if (record_is_worth_saving(record) &&
        !services->write_save(services->self, record, false, &problem)) {
        notices_add(services->notices, "cannot save: %s", problem.text);
    }
}

void saving_leave(const Services *services, const Record *record, Leaving how)
{
    const bool given_up = how == LEAVE_GIVING_UP;
    const int number = save_on_leaving(services, record, given_up);
    if (number > 0 && given_up) {
        drop_given_up(services, number);
    } else if (number > 0) {
        make_room(services, number);
    }
    services->exit_report->left_a_save = number > 0;
    services->release_save(services->self, false);
    services->write_replay(services->self, record);
}

static int find_rank(const Services *services, const Record *record)
{
    const ScoreEntry entry = scores_entry(record, "");
    ScoreBook book = {0};
    services->load_scores(services->self, &book);
    const int rank = scores_rank(&book, &entry.table, entry.score);
    scores_free(&book);
    return rank;
}

static void note_daily_line(const Services *services, const Record *record)
{
    ScoreBook book = {0};
    services->load_scores(services->self, &book);
    const ScoreEntry entry = scores_entry(record, "");
    services->exit_report->daily_line = daily_line(&book, record->mode, &entry);
    scores_free(&book);
}

int saving_finish(const Services *services, const Record *record)
{
    Problem problem;
    const int rank = scores_is_ranked(record) ? find_rank(services, record) : 0;
    const bool lost = rank > 0 && !services->add_score(services->self, record, &problem);
    if (lost) {
        report_loss(services, record, "was not saved", problem.text);
    }
    if (scores_is_ranked(record) && mode_of(record)->has_day) {
        note_daily_line(services, record);
    }
    services->exit_report->left_a_save = false;
    /* If the score could not be written, the run's save is all that is left of it, and stays. */
    const bool remove_save = !lost;
    services->release_save(services->self, remove_save);
    services->write_replay(services->self, record);
    return lost ? 0 : rank;
}

/* The current run's save takes the place of the resumed one, so none has to be dropped. */
bool saving_resume(const Services *services, const Save *save, const Record *current,
                   Problem *problem)
{
    if (current) {
        save_on_leaving(services, current, false);
    }
    if (!services->claim_save(services->self, save, problem)) {
        return false;
    }
    if (current) {
        services->write_replay(services->self, current);
    }
    return true;
}

void saving_delete(const Services *services, const Save *save)
{
    Problem problem;
    if (services->remove_save(services->self, save, &problem)) {
        services->exit_report->left_a_save = false;
    } else {
        report_loss(services, &save->record, "was not deleted", problem.text);
    }
}
