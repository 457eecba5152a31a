/* Saving and leaving. Until the player saves, their work goes only to a draft. */
#include "screens/screen.h"

#include <string.h>

bool editor_is_saved(const Editor *editor)
{
    return level_equal(editor_level(editor), &editor->file.level);
}

bool editor_keep_draft(App *app)
{
    Editor *editor = &app->editor;
    const Level *unsaved = editor_is_saved(editor) ? NULL : editor_level(editor);
    Problem problem;
    if (app->services->keep_draft(app->services->self, &editor->file, unsaved, &problem)) {
        return true;
    }
    problem_set(&problem, "cannot keep unsaved work: %s", problem.text);
    notices_insist(app->services->notices, problem.text);
    return false;
}

/* Adds a space and the word, in quotes if a shell would need them. An empty word adds nothing. */
static void add_argument(Buffer *command, const char *word)
{
    const char *quote = word[strcspn(word, " !\"#$&'()*;<>?[\\]`{|}~")] ? "'" : "";
    buffer_format(command, "%s%s", word[0] ? " " : "", quote);
    for (const char *c = word; *c; c++) {
        buffer_add(command, *c == '\'' ? span_of("'\\''") : (Span){c, 1});
    }
    buffer_add(command, span_of(quote));
}

void editor_close(void *self)
{
    App *app = self;
    Editor *editor = &app->editor;
    if (editor_keep_draft(app) && !editor_is_saved(editor)) {
        Buffer command = {0};
        buffer_add(&command, span_of("snake edit"));
        add_argument(&command, editor->file.origin);
        Problem note;
        problem_set(&note, "unsaved work is kept, and `%.400s` goes on with it", command.text);
        notices_insist(app->services->notices, note.text);
        buffer_free(&command);
    }
    undo_list_free(&editor->undo);
    buffer_free(&editor->file.text);
}

static void leave_now(App *app)
{
    app_pop(app);
    if (app->editor.after_leaving) {
        app->editor.after_leaving(app);
    }
}

static void write_level(App *app, bool overwrite);

static void answer_overwrite(App *app, int answer)
{
    enum { BACK, RENAME, OVERWRITE };
    if (answer == RENAME) {
        app->editor.file.is_own = false; /* so that the name decides the file */
        details_open(app, true);
    } else if (answer == OVERWRITE) {
        write_level(app, true);
    }
}

static void answer_overwrite_1(void *app)
{
    answer_overwrite(app, 1);
}

static void answer_overwrite_2(void *app)
{
    answer_overwrite(app, 2);
}

static void write_level(App *app, bool overwrite)
{
    Editor *editor = &app->editor;
    const Level *level = editor_level(editor);
    Problem problem;
    if (app->services->save_level(app->services->self, &editor->file, level, overwrite, &problem)) {
        const char *slash = strrchr(editor->file.origin, '/');
        label_set(&editor->message, ROLE_GOOD, "Saved as %.100s", slash ? slash + 1 : level->name);
        editor_keep_draft(app);
        if (editor->leaves_once_saved) {
            leave_now(app);
        }
    } else if (problem.kind == PROBLEM_TAKEN) {
        question_ask(app,
                     editor->file.is_own ? "The file has changed since it was opened"
                                         : "You have a level of that name",
                     (QuestionAnswer[MAX_ANSWERS]){{"Go back", NULL},
                                                   {"Choose another name", answer_overwrite_1},
                                                   {"Overwrite it", answer_overwrite_2}},
                     app);
    } else {
        notices_insist(app->services->notices, problem.text);
        label_set(&editor->message, ROLE_NOTICE, "Not saved");
    }
}

/* A level that does not load must not replace one that does, so it stays a draft. */
void editor_save(App *app)
{
    Editor *editor = &app->editor;
    Problem problem;
    if (!sketch_check(editor_level(editor), &problem)) {
        editor_complain(editor, "Not saved", &problem);
    } else if (!editor_level(editor)->name[0]) {
        details_open(app, true);
    } else {
        write_level(app, false);
    }
}

static void answer_leave(App *app, int answer)
{
    enum { STAY, SAVE, KEEP, DISCARD };
    Editor *editor = &app->editor;
    editor->leaves_once_saved = answer == SAVE;
    if (answer == SAVE) {
        editor_save(app);
    } else if (answer == KEEP && editor_keep_draft(app)) {
        leave_now(app);
    } else if (answer == DISCARD) {
        undo_list_add(&editor->undo, &editor->file.level);
        leave_now(app);
    }
}

static void answer_leave_1(void *app)
{
    answer_leave(app, 1);
}

static void answer_leave_2(void *app)
{
    answer_leave(app, 2);
}

static void answer_leave_3(void *app)
{
    answer_leave(app, 3);
}

void editor_leave(App *app)
{
    if (editor_is_saved(&app->editor)) {
        leave_now(app);
        return;
    }
    question_ask(app, "There is unsaved work",
                 (QuestionAnswer[MAX_ANSWERS]){{"Go on drawing", NULL},
                                               {"Save it", answer_leave_1},
                                               {"Keep it for later", answer_leave_2},
                                               {"Throw it away", answer_leave_3}},
                 app);
}
