/* The lobby: who has a seat, and at the host the line that brings a friend in. */
#include "screens/screen.h"

#include "draw/snake_shapes.h"
#include "util/utf8.h"

enum { NAME_WIDTH = 16, MOST_NOTES = 6 };

/* The lines below the seats. Where the window is low, the last are lost. */
typedef struct {
    Label lines[MOST_NOTES];
    int count;
} Notes;

static const char *standing_in_lobby(const App *app, int snake)
{
    const Match *match = online_match(app);
    const Member *member = &match->members[snake];
    if (member->player.kind == PLAYER_HUMAN) {
        return app->online.is_host ? "you" : "host";
    }
    if (member->player.kind != PLAYER_GUEST) {
        return "bot";
    }
    if (member->presence == PRESENCE_HERE) {
        return snake == match->own ? "you" : "guest";
    }
    return member->presence == PRESENCE_NOBODY ? "" : presence_names[member->presence];
}

static void describe_seat(const void *context, int snake, ListRow *row)
{
    const App *app = context;
    const Member *member = &online_match(app)->members[snake];
    char mark[UTF8_MAX_BYTES + 1];
    utf8_encode(glyph_of_snake(app->canvas.look, snake), mark);
    if (member->presence == PRESENCE_NOBODY) {
        label_set(&row->name, ROLE_DIM, "%s Waiting", mark);
    } else {
        Span rest = span_of(member->name.text[0] ? member->name.text : player_name(member->player));
        const Span name = text_take_row(&rest, NAME_WIDTH);
        label_set(&row->name, role_of_name(snake), "%s %.*s", mark, (int)name.length, name.start);
    }
    label_add(&row->name, ROLE_PLAIN, "%*s", larger(NAME_WIDTH + 2 - label_width(&row->name), 0),
              "");
    label_set(&row->detail, ROLE_DIM, "%-6s", standing_in_lobby(app, snake));
}

static Label *add_note(Notes *notes)
{
    return &notes->lines[notes->count++];
}

static bool has_bot(const Match *match)
{
    bool found = false;
    for (int snake = 0; snake < match->snakes; snake++) {
        found |= match->members[snake].player.kind == PLAYER_BOT;
    }
    return found;
}

static void add_host_keys(Label *keys, const App *app)
{
    const Host *host = &app->online.host;
    const Match *match = &host->company.match;
    hint_add(app, keys, ACTION_GO, match_empty_seats(match) > 0 ? "start with bots" : "start");
    if (company_has_room(&host->company)) {
        label_add_key(keys, (char[]){KEY_ADD_BOT, '\0'}, "add bot");
    }
    if (has_bot(match)) {
        label_add_key(keys, (char[]){KEY_REMOVE_BOT, '\0'}, "remove bot");
    }
    hint_add(app, keys, ACTION_QUIT, "quit");
}

static Notes host_notes(const App *app)
{
    const Listener *listener = &app->online.host.listener;
    const bool is_open = !listener_is_private(listener);
    Notes notes = {0};
    label_set(add_note(&notes), ROLE_PLAIN, "Send a friend this line:");
    label_set(add_note(&notes), ROLE_ACCENT, "%s", invitation_text(&listener->invitation).text);
    add_note(&notes);
    add_host_keys(add_note(&notes), app);
    Label *reach = add_note(&notes);
    label_set(reach, ROLE_DIM,
              is_open ? "Open to the network, not encrypted" : "Open to this machine and SSH");
    label_add_key(reach, (char[]){KEY_LISTEN, '\0'},
                  is_open ? "this machine only" : "open to the network");
    return notes;
}

static Notes guest_notes(const App *app)
{
    const Guest *guest = &app->online.guest;
    Notes notes = {0};
    Label *state = add_note(&notes);
    if (guest->match.phase == MATCH_CALLING) {
        label_set(state, ROLE_PLAIN, "Calling %s", address_text(&guest->invitation.address).text);
    } else {
        label_set(state, ROLE_PLAIN, "%s %s", guest->match.members[HOST_MEMBER].name.text,
                  online_host_is_silent(app) ? "is silent" : "starts the match");
    }
    add_note(&notes);
    Label *keys = add_note(&notes);
    hint_add(app, keys, ACTION_MENU, "leave");
    hint_add(app, keys, ACTION_QUIT, "quit");
    return notes;
}

/* Returns the rows that they take. An area of no height only measures. */
static int paint_notes(const Notes *notes, Canvas *canvas, Rect area)
{
    int rows = 0;
    for (int i = 0; i < notes->count; i++) {
        const Rect rest = {area.x, area.y + rows, area.width, larger(area.height - rows, 0)};
        rows += larger(label_paint_centred(&notes->lines[i], canvas, rest), 1);
    }
    return rows;
}

void lobby_paint(App *app)
{
    /* Round the seats with room to breathe, and for the line to send whatever else is lost. */
    enum { BOX_ROWS = 6, LINE_ROWS = 3, LOGO_ROWS = 5 };
    Canvas *canvas = &app->canvas;
    const List seats = {.title = "Lobby",
                        .count = online_match(app)->snakes,
                        .read_only = true,
                        .describe = describe_seat,
                        .context = app};
    const Notes notes = app->online.is_host ? host_notes(app) : guest_notes(app);
    const int note_rows = paint_notes(&notes, canvas, (Rect){0, 0, canvas->width, 0});
    const int room = canvas->height - note_rows;
    const int least = smaller(list_height(&seats, canvas->width), canvas->height - LINE_ROWS);
    const int seat_rows = seats.count > 0 ? clamp(room, least, seats.count + BOX_ROWS) : 0;
    const int logo_rows = room >= SNAKE_MAX_SNAKES + BOX_ROWS + LOGO_ROWS + 1 ? LOGO_ROWS + 1 : 0;
    Rect area = canvas_centre(canvas, canvas->width, logo_rows + seat_rows + note_rows);
    if (logo_rows > 0) {
        art_paint(&art_logo, canvas, (Rect){0, area.y, area.width, LOGO_ROWS});
    }
    area.y += logo_rows;
    if (seats.count > 0) {
        list_paint(&seats, canvas, (Rect){0, area.y, area.width, seat_rows});
    }
    paint_notes(&notes, canvas, (Rect){0, area.y + seat_rows, area.width, note_rows});
}
