/* A page that asks a question, before something that cannot be undone. */
#ifndef SCREENS_QUESTION_H
#define SCREENS_QUESTION_H

#include "screens/app.h"

enum { MAX_ANSWERS = 4 };

typedef struct {
    const char *text;
    void (*run)(void *asker); /* called once the question has closed; it may be NULL */
} QuestionAnswer;

/* The answers end at the first that has no text. The first answer must do nothing, as it is the
 * one that is selected, and going back is the same as giving it. */
void question_ask(App *app, const char *question, const QuestionAnswer answers[MAX_ANSWERS],
                  void *asker);

#endif
