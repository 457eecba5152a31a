#include "screens/online/join_form.h"

#include "screens/online/online.h"
#include "screens/page.h"
#include "util/utf8.h"

/* A field is as wide as the window, less the room for its label and the box, but has a limit. */
enum { WIDEST_FIELD = 46, BESIDE_FIELD = 18 };

static const struct {
    const char *label, *about;
} fields[JOIN_FIELD_COUNT] = {
    [JOIN_ADDRESS] = {"Address", "HOST or HOST:PORT, or paste the host's whole line"},
    [JOIN_CODE] = {"Code", "The host's lobby shows it"},
    [JOIN_NAME] = {"Name", "What the others call you"},
};

typedef struct {
    Page page;
    JoinText *typed; /* kept with the settings, so that it outlasts the page */
    Problem problem; /* why the last try to join failed; its text may be empty */
} JoinForm;

static Span text_of(const JoinForm *form, JoinField field)
{
    return span_trim(span_of(form->typed->fields[field].text));
}

static void fill(JoinForm *form, JoinField field, const char *text)
{
    form->typed->fields[field].text[0] = '\0';
    APPEND(form->typed->fields[field].text, "%s", text);
}

/* Selects the field that is wrong. If it is empty, it is just the next to fill in, and no error is
 * shown. Returns false. */
static bool refuse(JoinForm *form, JoinField field, const char *allowed)
{
    form->page.selected = (int)field;
    if (text_of(form, field).length > 0) {
        problem_set(&form->problem, "%s: use %s", fields[field].label, allowed);
    }
    return false;
}

static bool read_form(JoinForm *form, Invitation *invitation, Name *name)
{
    /* The host's whole line may have been pasted into either field. */
    if (invitation_parse(text_of(form, JOIN_ADDRESS), invitation) ||
        invitation_parse(text_of(form, JOIN_CODE), invitation)) {
        fill(form, JOIN_ADDRESS, address_text(&invitation->address).text);
        fill(form, JOIN_CODE, invitation->code.text);
    }
    if (!address_parse(text_of(form, JOIN_ADDRESS), &invitation->address)) {
        return refuse(form, JOIN_ADDRESS, address_allowed);
    }
    if (!code_parse(text_of(form, JOIN_CODE), &invitation->code)) {
        return refuse(form, JOIN_CODE, code_allowed);
    }
    if (!name_parse(text_of(form, JOIN_NAME), name)) {
        return refuse(form, JOIN_NAME, name_allowed);
    }
    return true;
}

static void reopen_with_reason(App *app, const Problem *reason, GuestStatus status)
{
    (void)status;
    app_go_home(app);
    join_form_open(app);
    JoinForm *form = screen_top(app);
    form->problem = *reason;
}

static void join(void *self)
{
    JoinForm *form = self;
    Invitation invitation;
    Name name;
    if (read_form(form, &invitation, &name)) {
        online_join(form->page.app, &invitation, name, reopen_with_reason);
    }
}

static void clear_field(void *self)
{
    JoinForm *form = self;
    fill(form, (JoinField)form->page.selected, "");
}

/* Every letter is text here, so these keys are fixed, whatever the player has bound. */
static const KeyRow keys[] = {
    {.keys = {PRESS_ENTER}, .run = join, .hint = "join", .hint_order = 1},
    {.keys = {PRESS_ESCAPE}, .run = page_close, .hint = "back", .hint_order = 2},
    {.keys = {CONTROL_KEY('U')}, .run = clear_field, .hint = "clear", .hint_order = 3},
    {.keys = {PRESS_UP}, .run = page_select_previous},
    {.keys = {PRESS_DOWN, PRESS_TAB}, .run = page_select_next},
    {.keys = {PRESS_HOME, PRESS_END, PRESS_PAGE_UP, PRESS_PAGE_DOWN}, .run_key = page_jump},
};

static bool take_input(void *self, Input input)
{
    JoinForm *form = self;
    InvitationText *field = &form->typed->fields[form->page.selected];
    if (input.kind == INPUT_TEXT) {
        form->problem.text[0] = '\0';
        text_type(field->text, sizeof field->text, utf8_is_control(input.key) ? ' ' : input.key);
    } else if (input.kind == INPUT_KEY) {
        form->problem.text[0] = '\0';
        if (!text_type(field->text, sizeof field->text, input.key)) {
            keys_run(form->page.ops->keys, form, (Binding){.key = input.key});
        }
    }
    return true;
}

static void describe(const void *self, int index, ListRow *row)
{
    const JoinForm *form = self;
    const int width = clamp(form->page.app->canvas.width - BESIDE_FIELD, 2, WIDEST_FIELD);
    label_set(&row->name, ROLE_PLAIN, "%s", fields[index].label);
    list_row_set_typed(row, form->typed->fields[index].text, width);
    if (form->problem.text[0]) {
        label_set(&row->about, ROLE_BAD, "%s", form->problem.text);
    } else {
        label_set(&row->about, ROLE_PLAIN, "%s", fields[index].about);
    }
}

static void close_form(void *self)
{
    JoinForm *form = self;
    form->typed->selected = (JoinField)form->page.selected;
}

void join_form_open(App *app)
{
    static const PageOps ops = {.title = "Join a game",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .intercept = take_input,
                                .mouse_reports = REPORT_NOTHING, /* A click may paste. */
                                .close = close_form};
    JoinForm *form = page_open(app, &ops, sizeof *form, JOIN_FIELD_COUNT);
    form->typed = &app->settings.join_text;
    form->page.selected = (int)form->typed->selected;
    if (text_of(form, JOIN_NAME).length == 0) {
        fill(form, JOIN_NAME, app->settings.name.text);
    }
}
