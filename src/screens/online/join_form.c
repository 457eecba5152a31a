/* Where a guest who came by the menu types or pastes what the host has sent. */
#include "screens/screen.h"

#include "util/utf8.h"

enum { WIDEST_FIELD = 46, BESIDE_FIELD = 18, PRESS_CLEAR = 'U' - '@' };

static const struct {
    const char *label, *about;
} specs[JOIN_FIELD_COUNT] = {
    [JOIN_ADDRESS] = {"Address", "HOST or HOST:PORT, or paste the host's whole line"},
    [JOIN_CODE] = {"Code", "The host's lobby shows it"},
    [JOIN_NAME] = {"Name", "What the others call you"},
};

static Span text_of(const JoinForm *form, JoinField field)
{
    return span_trim(span_of(form->fields[field]));
}

static void fill(JoinForm *form, JoinField field, const char *text)
{
    form->fields[field][0] = '\0';
    APPEND(form->fields[field], "%s", text);
}

/* An empty field is only the next to fill in, and needs no reproach. */
static bool refuse(JoinForm *form, JoinField field, const char *allowed)
{
    form->selected = (int)field;
    if (text_of(form, field).length > 0) {
        problem_set(&form->problem, "%s: use %s", specs[field].label, allowed);
    }
    return false;
}

static bool read_form(JoinForm *form, Invitation *invitation, Name *name)
{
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
    return name_parse(text_of(form, JOIN_NAME), name) || refuse(form, JOIN_NAME, name_allowed);
}

/* Every letter is text here, so the keys are fixed and not looked up. */
static bool take_input(void *self, Input input)
{
    App *app = self;
    JoinForm *form = &app->join_form;
    const Key key = input.kind == INPUT_KEY ? input.key : 0;
    Invitation invitation;
    Name name;
    if (input.kind != INPUT_KEY && input.kind != INPUT_TEXT) {
        return true;
    }
    const bool is_pasted_control = input.kind == INPUT_TEXT && utf8_is_control(input.key);
    text_type(form->fields[form->selected], sizeof form->fields[0],
              is_pasted_control ? ' ' : input.key);
    form->problem.text[0] = '\0';
    if (key == PRESS_UP || key == PRESS_DOWN || key == PRESS_TAB) {
        menu_navigate(app, key == PRESS_UP ? ACTION_UP : ACTION_DOWN, &form->selected,
                      JOIN_FIELD_COUNT);
    } else if (key == PRESS_CLEAR) {
        fill(form, (JoinField)form->selected, "");
    } else if (key == PRESS_ESCAPE) {
        app_pop(app);
    } else if (key == PRESS_ENTER && read_form(form, &invitation, &name)) {
        online_join(app, &invitation, name, true);
    }
    return true;
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const JoinForm *form = &app->join_form;
    const int width = clamp(app->canvas.width - BESIDE_FIELD, 2, WIDEST_FIELD);
    label_set(&row->name, ROLE_PLAIN, "%s", specs[index].label);
    list_row_set_typed(row, form->fields[index], width);
    const bool has_problem = form->problem.text[0];
    label_set(&row->about, has_problem ? ROLE_BAD : ROLE_PLAIN, "%s",
              has_problem ? form->problem.text : specs[index].about);
}

static void paint(void *self)
{
    App *app = self;
    List list = {.title = "Join a game",
                 .count = JOIN_FIELD_COUNT,
                 .selected = app->join_form.selected,
                 .describe = describe,
                 .context = app};
    label_add_key(&list.hint, "enter", "join");
    label_add_key(&list.hint, "esc", "back");
    label_add_key(&list.hint, "ctrl-u", "clear");
    menu_paint_list(app, &list);
}

void join_form_open(App *app)
{
    static const ScreenOps screen = {.paint = paint, .intercept = take_input};
    JoinForm *form = &app->join_form;
    app_push(app, &screen);
    form->problem.text[0] = '\0';
    if (text_of(form, JOIN_NAME).length == 0) {
        fill(form, JOIN_NAME, app->settings.name.text);
    }
}
