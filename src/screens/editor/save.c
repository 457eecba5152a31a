#include "screens/editor/save.h"

#include "screens/editor/details.h"
#include "screens/editor/tools.h"
#include "screens/question.h"

#include <string.h>

void editor_restore_draft(Editor *editor)
{
    const Services *services = editor->app->services;
    Level draft;
    if (!editor->file.is_maze && services->load_draft(services->self, &editor->file, &draft)) {
        editor_change(editor, &draft);
        editor->extends_step = false;
        label_set(&editor->message, ROLE_GOOD, "Your unsaved work is back");
        label_add_key(&editor->message, "u", "throws it away");
    }
}

static bool update_draft(Editor *editor, Problem *problem)
{
    const Services *services = editor->app->services;
    const Level *unsaved = editor_is_saved(editor) ? NULL : editor_level(editor);
    editor->last_kept = *editor_level(editor);
    return services->keep_draft(services->self, &editor->file, unsaved, problem) ||
           problem_set(problem, "cannot keep unsaved work: %s", problem->text);
}

bool editor_keep_draft(Editor *editor)
{
    Problem problem;
    if (!update_draft(editor, &problem)) {
        notices_add_again(editor->app->services->notices, problem.text);
        return false;
    }
    return true;
}

void editor_keep_changes(void *self)
{
    Editor *editor = self;
    Problem problem;
    if (!level_equal(editor_level(editor), &editor->last_kept) && !update_draft(editor, &problem)) {
        notices_add(editor->app->services->notices, "%s", problem.text);
    }
}

/* Adds a space and the word, in quotes if a shell would need them. */
static void add_argument(Buffer *command, const char *word)
{
    const bool needs_quotes = strcspn(word, " !\"#$&'()*;<>?[\\]`{|}~") < strlen(word);
    const char *quote = needs_quotes ? "'" : "";
    buffer_format(command, " %s", quote);
    for (const char *c = word; *c; c++) {
        buffer_add(command, *c == '\'' ? span_of("'\\''") : (Span){c, 1});
    }
    buffer_add(command, span_of(quote));
}

void editor_announce_draft(const Editor *editor)
{
    Buffer command = {0};
    buffer_add(&command, span_of("snake edit"));
    if (editor->file.origin[0]) {
        add_argument(&command, editor->file.origin);
    }
    Problem note;
    problem_set(&note, "unsaved work is kept, and `%.400s` goes on with it", command.text);
    notices_add_again(editor->app->services->notices, note.text);
    buffer_free(&command);
}

/* Closing frees the editor, so what the opener needs is copied first. */
static void leave_now(Editor *editor)
{
    void (*left)(void *, const Level *) = editor->left;
    void *opener = editor->opener;
    const Level level = editor->file.level;
    screen_close(editor->app, editor);
    if (left) {
        left(opener, &level);
    }
}

/* Saving may ask a question whose answer is to save again, so these are declared ahead. */
static void save_level(Editor *editor);
static void write_level(Editor *editor, bool may_overwrite);

static void choose_another_name(void *self)
{
    Editor *editor = self;
    editor->file.is_own = false; /* so that the name decides which file it goes to */
    details_open(editor, save_level);
}

static void overwrite(void *self)
{
    write_level(self, true);
}

static void ask_to_overwrite(Editor *editor)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {
        {"Go back", NULL},
        {"Choose another name", choose_another_name},
        {"Overwrite it", overwrite},
    };
    const char *question = "You have a level of that name";
    if (editor->file.is_own) {
        const bool knows_base = editor->file.base != 0; /* a draft of version 1.1 has none */
        question = knows_base ? "The file has changed since this work began"
                              : "The file may have changed since this work began";
    }
    question_ask(editor->app, question, answers, editor);
}

static void write_level(Editor *editor, bool may_overwrite)
{
    const Services *services = editor->app->services;
    const Level *level = editor_level(editor);
    Problem problem;
    if (services->save_level(services->self, &editor->file, level, may_overwrite, &problem)) {
        const char *slash = strrchr(editor->file.origin, '/');
        label_set(&editor->message, ROLE_GOOD, "Saved as %.80s in %s",
                  slash ? slash + 1 : level->name, editor->file.folder);
        editor_keep_draft(editor);
        if (editor->leaves_once_saved) {
            notices_add_again(services->notices, editor->message.text);
            leave_now(editor);
        }
    } else if (problem.kind == PROBLEM_TAKEN) {
        ask_to_overwrite(editor);
    } else {
        notices_add_again(services->notices, problem.text);
        label_set(&editor->message, ROLE_NOTICE, "Not saved");
    }
}

/* A level that cannot be played must not replace one that can, so it stays a draft. */
static void save_level(Editor *editor)
{
    Problem problem;
    if (!sketch_check(editor_level(editor), &problem)) {
        editor_complain(editor, "Not saved", &problem);
    } else if (!editor_level(editor)->name[0]) {
        details_open(editor, save_level);
    } else {
        write_level(editor, false);
    }
}

void editor_save(void *self)
{
    Editor *editor = self;
    editor->leaves_once_saved = false;
    save_level(editor);
}

static void save_and_leave(void *self)
{
    Editor *editor = self;
    editor->leaves_once_saved = true;
    save_level(editor);
}

static void keep_and_leave(void *self)
{
    if (editor_keep_draft(self)) {
        leave_now(self);
    }
}

/* With the saved level as the current one, closing finds nothing unsaved and removes the draft. */
static void discard_and_leave(void *self)
{
    Editor *editor = self;
    undo_list_add(&editor->undo, &editor->file.level);
    leave_now(editor);
}

void editor_leave(void *self)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {
        {"Go on drawing", NULL},
        {"Save it", save_and_leave},
        {"Keep it for later", keep_and_leave},
        {"Throw it away", discard_and_leave},
    };
    Editor *editor = self;
    if (editor_is_saved(editor)) {
        leave_now(editor);
    } else {
        question_ask(editor->app, "There is unsaved work", answers, editor);
    }
}
