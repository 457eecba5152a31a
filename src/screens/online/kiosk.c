#include "screens/online/kiosk.h"

#include "screens/page.h"
#include "util/utf8.h"

enum { FIELD_WIDTH = 16 };

typedef struct {
    Page page;
    Invitation invitation;
    GuestDropped *dropped;
    Name typed;
} Kiosk;

/* Joining closes this page and frees it, so the invitation is copied first. */
static void join(void *self)
{
    const Kiosk *kiosk = self;
    const Invitation invitation = kiosk->invitation;
    Name name;
    if (name_parse(span_trim(span_of(kiosk->typed.text)), &name)) {
        online_join(kiosk->page.app, &invitation, name, kiosk->dropped);
    }
}

static void clear_name(void *self)
{
    Kiosk *kiosk = self;
    kiosk->typed = (Name){""};
}

static const KeyRow keys[] = {
    {.keys = {PRESS_ENTER}, .run = join, .hint = "join", .hint_order = 1},
    {.keys = {PRESS_ESCAPE}, .run = page_close, .hint = "quit", .hint_order = 2},
    {.keys = {CONTROL_KEY('U')}, .run = clear_name},
};

/* Every letter is text here, even `q`. */
static bool take_input(void *self, Input input)
{
    Kiosk *kiosk = self;
    Name *typed = &kiosk->typed;
    if (input.kind == INPUT_TEXT && !utf8_is_control(input.key)) {
        text_type(typed->text, sizeof typed->text, input.key);
    } else if (input.kind == INPUT_KEY && !text_type(typed->text, sizeof typed->text, input.key)) {
        keys_run(kiosk->page.ops->keys, kiosk, (Binding){.key = input.key});
    }
    return true;
}

static void describe(const void *self, int index, ListRow *row)
{
    const Kiosk *kiosk = self;
    (void)index;
    label_set(&row->name, ROLE_PLAIN, "Your name");
    list_row_set_typed(row, kiosk->typed.text, FIELD_WIDTH);
    label_set(&row->about, ROLE_PLAIN, "What the others call you");
}

void kiosk_open(App *app, const Invitation *invitation, GuestDropped *dropped)
{
    static const PageOps ops = {
        .title = "Snake", .keys = KEY_TABLE(keys), .describe = describe, .intercept = take_input};
    app->is_kiosk = true;
    Kiosk *kiosk = page_open(app, &ops, sizeof *kiosk, 1);
    kiosk->invitation = *invitation;
    kiosk->dropped = dropped;
    kiosk->typed = app->settings.name;
}
