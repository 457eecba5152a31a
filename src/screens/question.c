/* A question with a few answers, asked before something that cannot be undone. */
#include "screens/screen.h"

static int count_answers(const Question *question)
{
    int count = 0;
    while (count < MAX_ANSWERS && question->answers[count]) {
        count++;
    }
    return count;
}

static void describe(const void *context, int index, ListRow *row)
{
    label_set(&row->name, ROLE_PLAIN, "%s", ((const Question *)context)->answers[index]);
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Question *question = &app->menus.question;
    const bool goes_back = input.action == ACTION_BACK || input.action == ACTION_MENU;
    if (goes_back ||
        menu_navigate(app, input.action, &question->selected, count_answers(question))) {
        app_pop(app);
        question->answered(app, goes_back ? 0 : question->selected);
    }
}

static void paint(void *self)
{
    App *app = self;
    const Question *question = &app->menus.question;
    const Label hint = menu_hint(app, "choose");
    menu_paint_list(app, &(List){.title = question->text.text,
                                 .hint = hint,
                                 .count = count_answers(question),
                                 .selected = question->selected,
                                 .describe = describe,
                                 .context = question});
}

void question_open(App *app, const Question *question)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    app_push(app, &screen);
    app->menus.question = *question;
}
