#include "screens/question.h"

#include "screens/page.h"

typedef struct {
    Page page;
    QuestionAnswer answers[MAX_ANSWERS];
    void *asker;
} Question;

static void give_answer(void *self)
{
    const Question *question = self;
    const QuestionAnswer answer = question->answers[question->page.selected];
    void *asker = question->asker;
    page_close(self);
    if (answer.run) {
        answer.run(asker);
    }
}

static void describe(const void *self, int index, ListRow *row)
{
    const Question *question = self;
    label_set(&row->name, ROLE_PLAIN, "%s", question->answers[index].text);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = give_answer, .hint = "choose", .hint_order = 1},
    PAGE_BACK_KEY,
};

void question_ask(App *app, const char *question, const QuestionAnswer answers[MAX_ANSWERS],
                  void *asker)
{
    static const PageOps ops = {.keys = KEY_TABLE(keys), .describe = describe};
    Question *self = page_open(app, &ops, sizeof *self, 0);
    label_set(&self->page.title, ROLE_TITLE, "%s", question);
    self->asker = asker;
    for (int i = 0; i < MAX_ANSWERS && answers[i].text; i++) {
        self->answers[self->page.count++] = answers[i];
    }
}
