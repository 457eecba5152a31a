#include "screens/online/lobby_view.h"

#include "draw/snake_shapes.h"
#include "screens/online/people_view.h"
#include "ui/list.h"
#include "util/utf8.h"

enum { MOST_NOTES = 8 };

/* The lines below the seats. Where the window is low, the last are lost. */
typedef struct {
    Label lines[MOST_NOTES];
    int count;
} Notes;

static const char *role_in_lobby(const Online *online, int snake)
{
    const Match *match = online->match;
    const Member *member = &match->members[snake];
    const int person = member->player.kind == PLAYER_HUMAN ? HOST_MEMBER : snake;
    if (match->members[person].presence == PRESENCE_SMALL) {
        return "window too small";
    }
    if (member->player.kind == PLAYER_HUMAN) {
        return online->is_host ? "you" : "host";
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
    const Online *online = context;
    const Member *member = &online->match->members[snake];
    char mark[UTF8_MAX_BYTES + 1];
    utf8_encode(glyph_of_snake(online->app->canvas.look, snake), mark);
    if (member->presence == PRESENCE_NOBODY) {
        label_set(&row->name, ROLE_DIM, "%s Waiting", mark);
    } else {
        const Span name = online_short_name(member->name.text[0] ? member->name.text
                                                                 : player_name(member->player));
        label_set(&row->name, role_of_name(snake), "%s %.*s", mark, (int)name.length, name.start);
    }
    label_add(&row->name, ROLE_PLAIN, "%*s",
              larger(ONLINE_NAME_WIDTH + 2 - label_width(&row->name), 0), "");
    label_set(&row->detail, ROLE_DIM, "%-6s", role_in_lobby(online, snake));
}

static void describe_server_row(const void *context, int index, ListRow *row)
{
    const Online *online = context;
    if (index < online->match->snakes) {
        describe_seat(online, index, row);
    } else {
        const Span name = online_short_name(people_view_person(&online->guest, index)->name.text);
        label_set(&row->name, ROLE_PLAIN, "  %.*s", (int)name.length, name.start);
    }
    row->detail = people_view_detail(&online->guest, index);
}

/* If the notes are full, this returns the last one again, as panel_line does. */
static Label *add_note(Notes *notes)
{
    notes->count = smaller(notes->count + 1, MOST_NOTES);
    return &notes->lines[notes->count - 1];
}

static void warn_of_small_window(Notes *notes, const Online *online)
{
    const Layout layout = online_layout(online);
    if (!layout.fits) {
        label_set(add_note(notes), ROLE_NOTICE, "Your window is too small: the board needs %dx%d",
                  layout.needed_width, layout.needed_height);
    }
}

static Notes host_notes(const Online *online, const Label *hint)
{
    const Listener *listener = &online->host.listener;
    const bool is_open = !listener_is_private(listener);
    Notes notes = {0};
    label_set(add_note(&notes), ROLE_PLAIN, "Send a friend this line:");
    label_set(add_note(&notes), ROLE_ACCENT, "%s", invitation_text(&listener->invitation).text);
    if (listener->choices.count > 1) {
        Label *choice = add_note(&notes);
        label_set(choice, ROLE_DIM, "Address %d of %d", listener->chosen + 1,
                  listener->choices.count);
        label_add_key(choice, key_text(KEY_NEXT_ADDRESS).text, "show the next");
    }
    warn_of_small_window(&notes, online);
    Label *audience = add_note(&notes);
    if (online->host.audience.count > 0) {
        label_set(audience, ROLE_DIM, "%d watching", online->host.audience.count);
    }
    *add_note(&notes) = *hint;
    Label *level = add_note(&notes);
    label_set(level, ROLE_DIM, "%s", level_choice_name(&online->host.level));
    label_add_key(level, key_text(KEY_LEVEL).text, "choose a level");
    Label *reach = add_note(&notes);
    label_set(reach, ROLE_DIM,
              is_open ? "Open to the network, not encrypted" : "Open to this machine and SSH");
    label_add_key(reach, key_text(KEY_LISTEN).text,
                  is_open ? "this machine only" : "open to the network");
    return notes;
}

static Notes guest_notes(const Online *online, const Label *hint)
{
    const Guest *guest = &online->guest;
    Notes notes = {0};
    warn_of_small_window(&notes, online);
    Label *state = add_note(&notes);
    if (!guest_has_joined(guest)) {
        label_set(state, ROLE_PLAIN, "Calling %s", guest->address.text);
    } else if (guest->match.is_served) {
        label_set(state, ROLE_PLAIN,
                  online_host_is_silent(online) ? "The server is silent"
                                                : "Any player starts the match");
    } else {
        label_set(state, ROLE_PLAIN, "%s %s", guest->match.members[HOST_MEMBER].name.text,
                  online_host_is_silent(online) ? "is silent" : "starts the match");
    }
    /* A kiosk must not show the code. */
    if (online_is_renamed(online) && online->app->is_kiosk) {
        label_set(add_note(&notes), ROLE_PLAIN, "Your name was taken, so you are %s",
                  guest->match.members[guest->match.own].name.text);
    } else if (online_is_renamed(online)) {
        label_set(add_note(&notes), ROLE_PLAIN, "Your name was taken. To come back to your snake:");
        label_set(add_note(&notes), ROLE_ACCENT, "%s %s", invitation_text(&guest->invitation).text,
                  name_option_text(&guest->match.members[guest->match.own].name).text);
    }
    *add_note(&notes) = people_view_summary(guest);
    *add_note(&notes) = *hint;
    return notes;
}

/* Returns the rows that the notes take. With an area of no height it paints nothing. */
static int paint_notes(const Notes *notes, Canvas *canvas, Rect area)
{
    int rows = 0;
    for (int i = 0; i < notes->count; i++) {
        const Rect rest = {area.x, area.y + rows, area.width, larger(area.height - rows, 0)};
        rows += larger(label_paint_centred(&notes->lines[i], canvas, rest), 1);
    }
    return rows;
}

/* The logo, the seats and the notes stand one above the other in the middle of the window. In a low
 * window the logo goes first, and then the last notes. The line to send always stays. */
void lobby_view_paint(const Online *online, const Label *hint)
{
    enum {
        BOX_ROWS = 6,  /* that the list's box takes besides the seats, when it has room */
        LINE_ROWS = 3, /* for the first notes, which have the line to send */
        LOGO_ROWS = 5,
    };
    Canvas *canvas = &online->app->canvas;
    List seats = {.title = "Lobby",
                  .count = online->match->snakes,
                  .read_only = true,
                  .describe = describe_seat,
                  .context = online};
    const Notes notes = online->is_host ? host_notes(online, hint) : guest_notes(online, hint);
    const int note_rows = paint_notes(&notes, canvas, (Rect){0, 0, canvas->width, 0});
    const int room = canvas->height - note_rows;
    if (online->match->is_served) {
        seats.title = online->match->members[HOST_MEMBER].name.text;
        seats.describe = describe_server_row;
        /* The notes count those for whom the window has no row. */
        seats.count =
            larger(seats.count, smaller(people_view_rows(&online->guest), room - BOX_ROWS));
    }
    const int least = smaller(list_height(&seats, canvas->width), canvas->height - LINE_ROWS);
    const int seat_rows = seats.count > 0 ? clamp(room, least, seats.count + BOX_ROWS) : 0;
    const int most_rows = larger(seats.count, SNAKE_MAX_SNAKES) + BOX_ROWS;
    const int logo_rows = room >= most_rows + LOGO_ROWS + 1 ? LOGO_ROWS + 1 : 0;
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
